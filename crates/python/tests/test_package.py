"""Tests the installed package."""

import copy
import ctypes
import doctest
import importlib.metadata
import json
import pickle
import re
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from samples import CHECKOUT, FULL, REPEAT, VALID, as_text, with_plot

import valid_plan as package
from valid_plan import (
    Flag,
    Layout,
    Repeat,
    candidate_masks,
    candidates,
    conflict_flags,
    repeats,
    valid_plan,
    valid_plans,
)

LINES = (CHECKOUT / "crates/core/tests/vectors.txt").read_text().splitlines()
TEXT_CASES = (CHECKOUT / "crates/core/tests/text-cases.jsonl").read_text().splitlines()
INTEGERS = ["u1", "i1", "<u2", ">i2", "u4", ">i4", "u8", "i8"]


@pytest.mark.parametrize("case", [line for line in LINES if line and line[0] != "#"])
def test_vector(case):
    shape, planted, probe = ([*map(int, re.findall(r"\d+", f))] for f in case.split("|")[1:])
    side, rows, columns, rules, *bed_map = shape or [9, 3, 3, 0]
    beds = {"bed_map": bed_map} if bed_map else {"beds": (rows, columns)}
    layout = Layout(**beds, diagonals=bool(rules)) if shape else None
    plots, expected, flags = np.zeros((3, side, side), np.uint8)
    for row, column, plant, flag in np.reshape(np.array(planted, int), (-1, 4)):
        plots[row, column], expected[row, column] = plant, flag

    if (expected == 64).any():
        for call in (
            valid_plan,
            repeats,
            valid_plans,
            conflict_flags,
            candidate_masks,
        ):
            with pytest.raises(ValueError, match=r"plot \(\d, \d\) holds \d+"):
                call(plots, layout=layout)
        return
    for repeat in repeats(plots.tolist(), layout=layout):
        for place in repeat.plots:
            assert plots[place] == repeat.plant
            flags[place] |= Flag[repeat.group.upper()].value
    assert (flags == expected).all()
    assert (conflict_flags([plots, plots], layout=layout) == expected).all()
    valid = not expected.any()
    assert valid_plan(plots.tolist(), layout=layout) is valid
    assert valid_plans(np.stack([plots] * 40), layout=layout).tolist() == [valid] * 40
    assert candidates(plots, *probe[:2], layout=layout) == set(probe[2:])
    masks = candidate_masks(plots[None], layout=layout)
    assert masks.dtype == (np.uint16 if side <= 15 else np.uint64)
    assert int(masks[0, *probe[:2]]) == sum(1 << plant for plant in probe[2:])


@pytest.mark.parametrize("case", [*map(json.loads, TEXT_CASES)], ids=lambda case: case["name"])
def test_text_case(case):
    plan, layout = case["plan"], Layout(beds=case["beds"])
    batches = [[plan], np.array([plan, None], object)[:1]]
    if isinstance(plan, str):
        batches += [np.array([plan]), np.array([plan.encode()])]
    for batch in batches:
        if case["reads"] is None:
            with pytest.raises((TypeError, ValueError), match="^plan 0: "):
                valid_plans(batch, layout=layout)
            assert list(valid_plans(batch, layout=layout, errors="invalid")) == [False]
            continue
        plots = [int(c.replace(".", "0"), 36) for c in case["reads"]]
        for call in (valid_plans, conflict_flags, candidate_masks):
            assert np.array_equal(call(batch, layout=layout), call([plots], layout=layout))
        complete = valid_plan(plots, layout=layout) and 0 not in plots
        assert valid_plan(plan, layout=layout, complete=True) is complete
        assert list(valid_plans(batch, layout=layout, complete=True)) == [complete]


@pytest.mark.parametrize("plots, valid", [(VALID, True), (REPEAT, False)])
def test_every_form_of_a_plan(plots, valid):
    text = "".join(map(str, plots.flat))
    packed = bytes(plots.flatten().tolist())
    forms = [plots.tolist(), tuple(map(tuple, plots)), list(plots), plots.flatten().tolist()]
    forms += [packed, bytearray(packed), memoryview(packed), memoryview(packed).cast("B", (9, 9))]
    forms += [text, text.replace("0", "."), re.findall(".{9}", text)]
    forms += [plots.astype(dtype) for dtype in [*INTEGERS, "f2", "f8", "U1", "S1", "O"]]
    forms += [memoryview(plots.astype(">i4")), memoryview((ctypes.c_uint8 * 81)(*packed))]
    forms += [np.str_(text), list(plots.astype("f4").flat), np.array(re.findall(".{9}", text), "S")]
    forms += [np.asfortranarray(plots), plots.repeat(2, 1)[:, ::2], plots[::-1], plots.flatten()]
    assert [valid_plan(form) for form in forms] == [valid] * len(forms)
    assert valid_plans(forms) == [valid] * len(forms)


@pytest.mark.parametrize("dtype", [*INTEGERS, "f2", ">f4", "f8", "O"])
def test_arrays_of_plans(dtype):
    expected = np.random.default_rng(1).random(100) < 0.5
    plans = np.where(expected[:, None, None], VALID, REPEAT).astype(dtype)
    for same in (plans, plans.reshape(-1, 81), np.asfortranarray(plans), plans[:, ::-1]):
        verdicts = valid_plans(same)
        assert verdicts.dtype == bool and (verdicts == expected).all()
    assert (valid_plans(plans[::-3]) == expected[::-3]).all()
    assert valid_plans(plans[:0]).shape == (0,)
    plans[70, 4, 7] = 10
    with pytest.raises(ValueError, match=r"plan 70: plot \(4, 7\) holds 10"):
        valid_plans(plans)


@pytest.mark.parametrize("value", [10, 256, 257, -1, -255, 2**32 + 1, 2**64 + 1])
def test_nothing_is_narrowed(value):
    message = rf"plot \(4, 7\) holds {value},"
    with pytest.raises(ValueError, match=message):
        valid_plan(with_plot(value))
    plans = [VALID.tolist(), with_plot(value)]
    for batch in [plans, np.array(plans)][: 1 + (value < 2**63)]:
        with pytest.raises(ValueError, match="plan 1: " + message):
            valid_plans(batch)


@pytest.mark.parametrize(
    "error, call",
    [
        *(
            (TypeError, lambda v=v: valid_plan(with_plot(v)))
            for v in (1.5, "12", b"1", True, np.True_)
        ),
        *((TypeError, lambda v=v: valid_plan(v)) for v in (None, 5, {}, iter([0] * 81))),
        *((ValueError, lambda v=v: valid_plan(with_plot(v))) for v in (1.5, "12", np.nan, np.inf)),
        (TypeError, lambda: valid_plan(np.ma.masked_equal(VALID, 2))),
        (TypeError, lambda: valid_plan(memoryview(VALID.astype(complex)))),
        (TypeError, lambda: valid_plan(VALID > 0)),
        (TypeError, lambda: valid_plan(VALID, layout=(3, 3))),
        (TypeError, lambda: valid_plans(VALID[None], layout=(3, 3))),
        (TypeError, lambda: valid_plans(VALID[None] > 0)),
        (TypeError, lambda: valid_plans(np.ma.masked_equal(VALID[None], 2))),
        *(
            (TypeError, lambda v=v: valid_plans(v))
            for v in ("0" * 81, bytes(81), {"a": 1}, {""}, 5)
        ),
        (TypeError, lambda: valid_plans([], complete="no")),
        (ValueError, lambda: valid_plans([], errors="ignore")),
        (TypeError, lambda: Layout(bed_map=[[None, 1], [0, 1]])),
        (TypeError, lambda: candidates(VALID, 0.0, 0)),
        (TypeError, lambda: Layout(beds=(2, 2), bed_map=[0])),
        *((ValueError, lambda v=v: valid_plan(v)) for v in ([], [0] * 9, [0] * 80, "0" * 82)),
        *((ValueError, lambda v=v: valid_plan(v * 81)) for v in (b"1", "O", "\ud800", [[0]])),
        (ValueError, lambda: valid_plan([[0] * 8, [0] * 10] + [[0] * 9] * 7)),
        (ValueError, lambda: valid_plan(with_plot(10**5000))),
        (ValueError, lambda: valid_plan(range(10**15))),
        (ValueError, lambda: valid_plan(np.broadcast_to(0, (9, 10**15)))),
        (ValueError, lambda: valid_plan(VALID.reshape(3, 27))),
        (ValueError, lambda: valid_plans(VALID[:8])),
        *((ValueError, lambda v=v: candidates(VALID, 0, v)) for v in (9, -1, 2**64)),
        *((ValueError, lambda v=v: Layout(beds=v)) for v in ((0, 3), (8, 8), (-3, -3), (3,))),
        *((ValueError, lambda v=v: Layout(bed_map=v)) for v in ([], "0001", "0022", "00110")),
        (MemoryError, lambda: valid_plans(np.broadcast_to(np.uint8(0), (10**15, 81)))),
    ],
)
def test_bad_arguments(error, call):
    with pytest.raises(error):
        call()


def test_a_list_that_shrinks_while_it_is_read():
    class Shrinking:
        def __index__(self):
            plots.clear()
            return 0

    plots = [Shrinking()] + [0] * 80
    with pytest.raises(IndexError):
        valid_plan(plots)


def test_layouts_are_values():
    for layout in (Layout(beds=(2, 3), diagonals=True), Layout(bed_map=list("0101"))):
        assert len({layout, copy.deepcopy(layout), eval(repr(layout))}) == 1


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_protocol_of_pickle(protocol):
    values = [
        Layout(beds=(2, 3), diagonals=True),
        Layout(bed_map="0101"),
        Flag.BED,
        repeats(REPEAT),
    ]
    assert pickle.loads(pickle.dumps(values, protocol)) == values


def test_lines():
    assert Layout(bed_map="0 1\n1 0\n") == Layout(bed_map="0110")
    rows = re.findall(".{9}", as_text(VALID))
    for lines, message in [
        (rows[1:], "a line for each of 9 rows, not 8 lines"),
        ([*rows[:8], "12345678"], "row 8 needs 9 plots, not 8"),
        ([*rows[:8], "1 2 x . . . . . ."], r"plot \(8, 2\) holds 'x'"),
    ]:
        with pytest.raises(ValueError, match=message):
            valid_plan("\n".join(lines))


def test_repeats_pickle_under_their_public_name():
    stored = pickle.dumps(repeats(REPEAT))
    assert b"_api" not in stored and pickle.loads(stored) == repeats(REPEAT)


WITH_GROUPS = [
    Layout(diagonals=True, groups=[[(0, 0), (4, 5)], [(8, 8), (2, 1), (3, 3)]]),
    Layout(bed_map=[0, 1, 0, 1], groups=[[(0, 0), (1, 1)]]),
    Repeat(7, "extra", 1, ((2, 1), (3, 3))),
    Flag(17),
]


@pytest.mark.parametrize(
    ("release", "more"), [("1.0.0", []), ("1.1.0", [Flag(9)]), ("1.2.0", WITH_GROUPS)]
)
def test_each_releases_pickles_load(release, more):
    layouts = [Layout(), Layout(beds=(2, 3), diagonals=True), Layout(bed_map=[0, 1, 0, 1])]
    _, *stored = (CHECKOUT / f"tests/releases/{release}/pickles.txt").read_text().splitlines()
    loaded = [pickle.loads(bytes.fromhex(line)) for line in stored]
    assert loaded == 2 * [[*layouts, Repeat(1, "row", 0, ((0, 0), (0, 1))), *more]]


def test_a_uint8_array_is_not_copied():
    plans = np.zeros((100_000, 9, 9), np.uint8)
    tracemalloc.start()
    assert valid_plans(plans).all()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < plans.nbytes / 10


@pytest.mark.parametrize("space", ["\n", " "])
def test_a_huge_text_is_refused_in_little_memory(space):
    code = f"""if True:
        import resource, valid_plan
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        valid_plan.valid_plan("1" + {space!r} * 10**8 + "1")"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert run.stderr.splitlines()[-1].startswith("ValueError: ")


def test_numpy_is_optional():
    code = "import sys; sys.modules['numpy'] = None; import valid_plan as v; "
    code += "assert v.valid_plans(['.' * 81, '1' * 81]) == [True, False]"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_docs():
    assert "site-packages" in package.__file__
    readme = importlib.metadata.metadata("valid-plan").get_payload()
    assert ">>>" in readme
    python, rule = ((CHECKOUT / f"docs/{page}.md").read_text() for page in ("python", "rule"))
    for text in python + readme, rule:
        lines = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, "", "", 0)
        result = doctest.DocTestRunner().run(lines)
        assert result.attempted > 5 and not result.failed


def test_the_docs_dask_program(tmp_path):
    (program,) = (CHECKOUT / "docs/python.md").read_text().split("```python\n")[1:]
    full = as_text(FULL)
    lines = "\n".join(as_text(row) for row in FULL)
    (tmp_path / "answers-1.csv").write_text(f'id,answer\n1,{full}\n2,"{lines}"\n')
    (tmp_path / "answers-2.csv").write_text(f"id,answer\n3,\n4,{full}\n")
    command = [sys.executable, "-c", program.split("```")[0]]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "0.75\n"
