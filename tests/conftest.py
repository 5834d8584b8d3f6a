"""Gives each test its environment, its tools and a scratch folder of its own."""

import os
import shutil
import warnings

import pytest

from support.shell import ROOT, RUN, once, sh

WARNINGS = "-Wall -Wextra -Werror -pedantic"
SUITES_WITH_OTHER_TARGETS = {"platforms", "languages", "adoption"}
os.environ.pop("MAKEFLAGS", None)  # Each `make` in a test stands for one that a user types.
os.environ |= {
    "VALID_PLAN": str(ROOT),
    "CHECKOUT": str(ROOT),
    "PATH": f"{ROOT}/target/tools/bin:{os.environ['PATH']}",
    "CARGO_TARGET_DIR": f"{ROOT}/target",
    # Both only slow a build that is thrown away.
    "CARGO_INCREMENTAL": "0",
    "CARGO_PROFILE_DEV_DEBUG": "false",
    "CC": os.environ.get("CC", "cc"),
    "CXX": os.environ.get("CXX", "c++"),
    "WARNINGS": WARNINGS,
    "FLAGS": f"-O2 {WARNINGS} -I{ROOT}/include -I.",
    "C": f"{ROOT}/tests/c",
    "CHECK": f"{ROOT}/tests/c/check.c {ROOT}/tests/c/board.c",
    "EXHAUSTIVE": f"{ROOT}/tests/c/exhaustive.c {ROOT}/tests/c/board.c",
    "NODE_PATH": "/usr/share/nodejs",  # Debian's Emscripten needs this with any Node but Debian's.
    "WINEPREFIX": f"{ROOT}/target/wine",
    "WINEDEBUG": "-all",
}


def need(*tests):
    lists = [mark.args[0] for test in tests for mark in test.iter_markers("tools")]
    if any(test.path.parent.name in SUITES_WITH_OTHER_TARGETS for test in tests):
        lists.append("rust-targets")
    return f"make toolchains TOOLS='{' '.join(sorted(set(' '.join(lists).split())))}'"


def pytest_xdist_auto_num_workers():
    return os.cpu_count() + 1  # A worker often waits for a build that another has started.


def pytest_collection_finish(session):
    try:
        if not session.config.option.collectonly:
            once(need(*session.items))
    except AssertionError as error:  # Only the tests that lack a tool are to fail.
        warnings.warn(str(error), stacklevel=1)


def pytest_report_teststatus(report):
    if report.when == "call" and not report.skipped:
        letter = "." if report.passed else "F"
        return report.outcome, letter, f"{report.outcome.upper()} in {report.duration:.1f} s"


def pytest_unconfigure(config):
    if not hasattr(config, "workerinput"):
        shutil.rmtree(RUN)


@pytest.fixture(autouse=True)
def scratch(request, tmp_path, monkeypatch):
    once(f"VALID_PLAN_NO_INSTALL=1 {need(request.node)}")
    monkeypatch.chdir(tmp_path)
    sh("awk -f $C/vectors.awk $VALID_PLAN/crates/core/tests/vectors.txt >vectors.inc")
    sh("cp $C/main.c .")
