"""Batches, from each place where users keep them."""

import io
import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from samples import FULL, REPEAT, VALID, as_text

from valid_plan import (
    Layout,
    _sources,
    candidate_masks,
    candidates,
    conflict_flags,
    parse_plans,
    valid_plans,
)

# 0 is a repeat, 1 is valid and 2 is complete too.
KINDS = np.random.default_rng(1).integers(0, 3, 700)
PLANS = np.array([REPEAT, VALID, FULL], np.uint8)[KINDS]
TEXTS = [as_text(plots) for plots in PLANS]


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(_sources, "PIECE_PLOTS", 81 * 300)
    monkeypatch.setattr(_sources, "FIRST_PIECE", 10)


class Tensor:
    """Like PyTorch's, which gives no array while it records gradients."""

    def __init__(self, array, requires_grad=True):
        self.array, self.requires_grad = array, requires_grad

    def detach(self):
        return Tensor(self.array, False)

    def __array__(self):
        assert not self.requires_grad
        return self.array


class OnlyArrow:
    def __init__(self, items):
        self.__arrow_c_stream__ = pa.chunked_array([items]).__arrow_c_stream__


def chunked(texts, kind):
    return pa.chunked_array([["cut"], texts[:5], [], texts[5:]], kind)[1:]


COLUMNS = {
    "pandas": pd.Series,
    "pandas, objects": lambda texts: pd.Series(texts, dtype=object),
    "pandas, Python strings": lambda texts: pd.Series(texts, dtype="string[python]"),
    "pandas, Arrow": lambda texts: pd.Series(texts, dtype=pd.ArrowDtype(pa.string())),
    "pandas, categories": lambda texts: pd.Series(texts, dtype="category"),
    "pandas, values": lambda texts: pd.Series(texts).values,
    "pandas, index": pd.Index,
    "polars": pl.Series,
    "polars, sliced": lambda texts: pl.concat([pl.Series(["cut"]), pl.Series(texts)])[1:],
    "polars, categories": lambda texts: pl.Series(texts, dtype=pl.Categorical),
    "Arrow, sliced": lambda texts: pa.array([None, "cut", None, *texts])[3:],
    "Arrow, chunked": lambda texts: chunked(texts, pa.string()),
    "Arrow, large": lambda texts: chunked(texts, pa.large_string()),
    "Arrow, views": lambda texts: chunked(texts, pa.string_view()),
    "Arrow, dictionary": lambda texts: pa.array(texts).dictionary_encode(),
    "Arrow, nothing else": OnlyArrow,
    "objects": lambda texts: np.array(texts, object),
    "U": lambda texts: np.array([text or "" for text in texts]),
    "U, swapped": lambda texts: np.array([text or "" for text in texts], ">U90").repeat(2)[::2],
    "S": lambda texts: np.array([(text or "").encode() for text in texts]),
    "T": lambda texts: np.array(texts, np.dtypes.StringDType(na_object=None)),
}
FLAT = PLANS.reshape(-1, 81)
TABLES = {
    "pandas": pd.DataFrame(FLAT.astype(int)),
    "pandas, nullable": pd.DataFrame(FLAT).astype("Int64"),
    "pandas, strings": pd.DataFrame(FLAT).astype(str),
    "pandas, a list in each row": pd.Series(PLANS.tolist()),
    "polars": pl.DataFrame(FLAT),
    "polars, a list in each row": pl.Series(FLAT.tolist()),
    "Arrow": pa.table({str(at): column for at, column in enumerate(FLAT.T)}),
    "Arrow, a list in each row": pa.array(FLAT.tolist()),
    "tensor": Tensor(PLANS.astype(np.float32)),
    "memoryview": memoryview(PLANS.astype(">i4")),
    "characters": PLANS.astype("U1"),
    "None": np.where(PLANS, PLANS.astype(object), None),
    "row strings": np.array([[as_text(row) for row in plots] for plots in PLANS], "S"),
}


def check(plans):
    verdicts = valid_plans(plans)
    assert verdicts.dtype == bool and np.array_equal(verdicts, KINDS > 0)
    assert np.array_equal(valid_plans(plans, complete=True), KINDS == 2)
    assert parse_plans(plans).dtype == np.uint8 and np.array_equal(parse_plans(plans), PLANS)
    assert np.array_equal(conflict_flags(plans), conflict_flags(PLANS))
    assert np.array_equal(candidate_masks(plans), candidate_masks(PLANS))


@pytest.mark.parametrize("name", TABLES)
def test_tables(name):
    check(TABLES[name])


@pytest.mark.parametrize("name", COLUMNS)
def test_columns(name):
    column = COLUMNS[name]
    check(column(TEXTS))
    for length in (1, 9, 81):  # These are no plan's plots or rows.
        assert np.array_equal(valid_plans(column(TEXTS[:length])), KINDS[:length] > 0)
    for bad in (None, "", "I cannot solve this.", "é" * 81, TEXTS[0][:80]):
        plans = column([*TEXTS[:650], bad, *TEXTS[651:]])
        expected = (KINDS > 0) & (np.arange(700) != 650)
        assert np.array_equal(valid_plans(plans, errors="invalid"), expected)
        parsed = parse_plans(plans, errors="invalid")
        assert (parsed[650] == 255).all() and (parsed != PLANS).sum() == 81
        for call in (valid_plans, parse_plans, conflict_flags, candidate_masks):
            with pytest.raises(ValueError, match="^plan 650: "):
                call(plans)


def test_masks_are_the_candidates():
    masks = candidate_masks(REPEAT)
    for place in np.ndindex(9, 9):
        assert masks[place] == sum(1 << plant for plant in candidates(REPEAT, *place))


@pytest.mark.parametrize("leading", [(), (0,), (2, 0), (9,), (81,), (9, 9), (2, 81), (2, 3, 4)])
def test_any_leading_shape(leading):
    picks = np.arange(int(np.prod(leading))).reshape(leading)
    forms = [PLANS[picks], FLAT[picks], PLANS[picks].astype("U1")]
    for plans in forms + ([np.array(TEXTS)[picks]] if leading else []):
        assert np.array_equal(valid_plans(plans), KINDS[picks] > 0)
        assert np.array_equal(parse_plans(plans), PLANS[picks])
        assert conflict_flags(plans).shape == candidate_masks(plans).shape == (*leading, 9, 9)


@pytest.mark.parametrize("value", [2.5, np.nan, np.inf, -1.0, 256.0, 257, -255, 2**32 + 1, "12"])
def test_a_bad_plot_spoils_only_its_plan(value):
    plans = np.array([VALID] * 700).astype(np.array(value).dtype)
    plans[650, 4, 7] = value
    assert np.flatnonzero(~valid_plans(plans, errors="invalid")).tolist() == [650]
    assert np.argwhere(parse_plans(plans, errors="invalid") == 255)[:, 0].tolist() == [650] * 81
    with pytest.raises(ValueError, match=r"^plan 650: plot \(4, 7\) holds"):
        valid_plans(plans)


def test_parsed_plans_are_a_copy_in_any_garden():
    assert not np.shares_memory(parse_plans(PLANS), PLANS)
    layout, plans = Layout(beds=(1, 2)), ["1.\n.2", bytes([1, 0, 0, 3]), None]
    expected = [[[1, 0], [0, 2]], *[[[255, 255]] * 2] * 2]
    assert parse_plans(plans, layout=layout, errors="invalid").tolist() == expected
    with pytest.raises(ValueError, match="not 'ignore'"):
        parse_plans(PLANS, errors="ignore")


@pytest.mark.parametrize("space", [" ", "\u2003"])
@pytest.mark.parametrize("column", [list, pa.array, np.array])
def test_the_longest_text(column, space):
    plans = column([TEXTS[0].rjust(length, space) for length in (10**6, 10**6 + 1)])
    assert parse_plans(plans, errors="invalid")[:, 0, 0].tolist() == [PLANS[0, 0, 0], 255]
    with pytest.raises(ValueError, match="^plan 1: expected at most 1000000 characters"):
        parse_plans(plans)


def test_a_generator_may_yield_one_list_again():
    def plans():
        plots = []
        for plan in FLAT.tolist():
            plots[:] = plan
            yield plots

    assert valid_plans(plans()) == (KINDS > 0).tolist()
    assert np.array_equal(conflict_flags(plans()), conflict_flags(PLANS))
    assert valid_plans(iter([])) == [] and candidate_masks([]).shape == (0, 9, 9)
    with pytest.raises(ValueError, match="^plan 700: "):
        valid_plans(iter([*TEXTS, ""]))


def test_a_generators_own_error_is_no_verdict():
    with pytest.raises(ValueError, match="^invalid literal"):
        valid_plans((int(text) for text in ["x"]), errors="invalid")


def test_what_pandas_makes_of_a_csv():
    def column(text):
        return pd.read_csv(io.StringIO("id,answer\n" + text))["answer"]

    assert valid_plans(column("1,\n2,\n"), errors="invalid").tolist() == [False, False]
    assert valid_plans(column("")).shape == (0,)
    for numbers in (pd.Series([int(as_text(FULL)), None]), pd.Series([float(as_text(FULL))])):
        with pytest.raises(ValueError, match="dtype=str"):
            valid_plans(numbers, errors="invalid")
    with pytest.raises(TypeError, match="expected strings"):
        valid_plans(OnlyArrow([1, 2]))


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_pyarrow_is_not_needed(library):
    code = f"import sys; sys.modules['pyarrow'] = None; import valid_plan as v, {library} as p; "
    code += "assert v.valid_plans(p.Series(['.' * 81, '1' * 81])).tolist() == [True, False]"
    subprocess.run([sys.executable, "-c", code], check=True)
