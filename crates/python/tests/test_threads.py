"""Other threads, and Ctrl-C. This runs on the free-threaded interpreter too."""

import itertools
import signal
import sys
import sysconfig
import threading

import numpy as np
import pytest
from samples import VALID, as_text

from valid_plan import Layout, _sources, valid_plan, valid_plans


def test_other_threads_run_meanwhile():
    """With no switch on a timer, the second thread can run only if the GIL is let go."""
    plans, go, ran = np.zeros((200_000, 81), np.uint8), threading.Event(), []
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=lambda: (go.wait(), ran.append(True))).start()
        go.set()
        assert any(len(valid_plans(plans)) and ran for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)


def test_another_thread_resizes_the_list():
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        assert not sys._is_gil_enabled()
    plots, done = [0] * 81, threading.Event()

    def resize():
        while not done.is_set():
            plots.clear()
            plots.extend([0] * 81)

    thread = threading.Thread(target=resize)
    thread.start()
    try:
        for _ in range(300_000):
            try:
                assert valid_plan(plots)
            except (IndexError, ValueError):
                pass
    finally:
        done.set()
        thread.join()


@pytest.mark.parametrize("errors", ["raise", "invalid"])
@pytest.mark.parametrize(
    "plan", [as_text(VALID), f" {as_text(VALID)}", VALID, VALID.tolist(), list(VALID)]
)
def test_ctrl_c_ends_the_batch(plan, errors):
    """No Python code runs between these plans, so only the package can notice the signal."""
    plans = itertools.repeat(plan, 10**9)
    handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for _ in range(10):
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 0.003)
                valid_plans(plans, errors=errors)
        assert next(plans) is plan
    finally:
        signal.signal(signal.SIGALRM, handler)


def test_a_long_list_of_groups_makes_pieces_short(monkeypatch):
    """Python notices Ctrl-C between pieces, so each may take only so much work."""
    pairs = 100_000
    layout, sizes = Layout(groups=[[(0, 0), (8, 8)]] * pairs), []
    monkeypatch.setattr(_sources, "fill_piece", lambda _, plans, *rest: sizes.append(len(plans)))
    valid_plans(np.zeros((1000, 81), np.uint8), layout=layout)
    assert sum(sizes) == 1000 and max(sizes) * 2 * pairs <= _sources.PIECE_PLOTS


@pytest.mark.parametrize("method", ["__index__", "__repr__", "__array__"])
def test_ctrl_c_inside_a_plot_is_not_a_malformed_plan(method):
    def interrupt(self):
        raise KeyboardInterrupt

    value = type("Value", (), {method: interrupt})()
    with pytest.raises(KeyboardInterrupt):
        valid_plans([value if method == "__array__" else [value] * 81], errors="invalid")
