"""A null means the same in each library and type, whatever the other rows hold."""

import io

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from samples import FULL, REPEAT, VALID

from valid_plan import parse_plans, valid_plan, valid_plans

SEEDS = range(3)
MALFORMED = [255] * 81
ADVICE = "fill it with 0"


def batch(rng):
    """Plans with no nulls, one, some, a whole tail of them as in a cut line, or nothing else."""
    plans = []
    for _ in range(10):
        plots = [VALID, REPEAT, FULL, 0 * FULL][rng.integers(4)].flatten().astype(object)
        at, some = rng.integers(81), rng.random(81) < 0.5
        plots[[[], [], at, some, slice(at, None), slice(None)][rng.integers(6)]] = None
        plans.append(plots.tolist())
    return plans


def as_characters(plans):
    return [[plot if plot is None else ".123456789"[plot] for plot in plots] for plots in plans]


def tables(plans):
    """One batch as each kind of table, with a column for each plot."""
    for cells, kind, nullable in [
        (plans, "uint8", "UInt8"),
        (as_characters(plans), "string", "string"),
    ]:
        arrow_type = pa.type_for_alias(kind)
        columns = [pa.array(column, arrow_type) for column in zip(*cells, strict=True)]
        arrow = pa.table(columns, list(map(str, range(81))))
        yield from (arrow, arrow.to_pandas(), arrow.to_pandas(types_mapper=pd.ArrowDtype))
        yield pa.table([column.dictionary_encode() for column in columns], arrow.column_names)
        yield from (pl.DataFrame(arrow), pl.DataFrame(cells, orient="row"))
        yield from (pd.DataFrame(cells), pd.DataFrame(cells, dtype=object))
        types = [nullable, "category", pd.ArrowDtype(arrow_type), object]
        yield from (pd.DataFrame(cells).astype(dtype) for dtype in types)
        yield pd.DataFrame(cells).astype(nullable).astype("category")
        yield pd.DataFrame(cells).astype({at: types[at % 4] for at in range(81)})


def columns(plans):
    """One batch as each kind of column, with a plan in each item."""
    rows = np.array(plans, object).reshape(-1, 9, 9).tolist()
    for items in (plans, as_characters(plans), rows):
        arrow = pa.array(items)
        yield from (arrow, arrow.to_pandas(), arrow.to_numpy(zero_copy_only=False))
        yield from (pl.Series(arrow), pd.Series(pd.arrays.ArrowExtensionArray(arrow)))
        yield from (pd.Series(items), pl.Series(items, dtype=pl.Object))
    yield pd.Series(map(tuple, plans), dtype="category")
    yield pd.Series([[pd.NA if plot is None else plot for plot in plots] for plots in plans])


def in_a_table(plots):
    return MALFORMED if None in plots else plots


def in_a_column(plots):
    return MALFORMED if plots == [None] * 81 else [plot or 0 for plot in plots]


def taken(source, rows):
    return source[rows] if isinstance(source, pl.DataFrame | pl.Series) else source.take(rows)


def check(source, expected):
    assert parse_plans(source, errors="invalid").reshape(-1, 81).tolist() == expected, source
    verdicts = [plots != MALFORMED and valid_plan(plots) for plots in expected]
    assert valid_plans(source, errors="invalid").tolist() == verdicts
    if MALFORMED in expected:
        with pytest.raises(ValueError, match=f"^plan {expected.index(MALFORMED)}: .*null"):
            valid_plans(source)
    else:
        assert valid_plans(source).tolist() == verdicts


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("forms, rule", [(tables, in_a_table), (columns, in_a_column)])
def test_no_plans_answer_changes(forms, rule, seed):
    rng = np.random.default_rng(seed)
    plans = batch(rng)
    for count in (len(plans), 3, 1):
        rows = sorted(rng.choice(len(plans), count, replace=False).tolist())
        fewer = [plans[row] for row in rows]
        # Rows go before the types are inferred, or after.
        for source in (*forms(fewer), *(taken(whole, rows) for whole in forms(plans))):
            check(source, list(map(rule, fewer)))


def test_a_row_that_categories_lack():
    table = pd.DataFrame(np.eye(1, 81, dtype="uint8")).astype("category").reindex([0, 1])
    assert valid_plans(table, errors="invalid").tolist() == [True, False]


@pytest.mark.parametrize("plot", ["0", "."])
@pytest.mark.parametrize(
    "read", [pd.read_csv, lambda file: pd.read_csv(file, dtype_backend="pyarrow"), pl.read_csv]
)
def test_a_csv_that_is_cut_short(read, plot):
    lines = [map(str, range(81)), [plot] * 81, [plot] * 3]
    table = read(io.BytesIO("\n".join(map(",".join, lines)).encode()))
    with pytest.raises(ValueError, match=rf"^plan 1: plot \(0, 3\) .*{ADVICE}"):
        valid_plans(table)


def test_the_advice_works():
    table = pd.DataFrame([[0] * 80 + [None]])
    with pytest.raises(ValueError, match=ADVICE):
        valid_plans(table)
    assert valid_plans(table.fillna(0)).tolist() == [True]


@pytest.mark.parametrize("table", [pd.DataFrame, pl.DataFrame])
def test_a_table_that_is_one_plan(table):
    columns = {str(at): ["."] * 9 for at in range(9)} | {"8": ["."] * 8 + [None]}
    for call in (valid_plan, valid_plans):
        with pytest.raises(ValueError, match=rf"plot \(8, 8\) .*{ADVICE}"):
            call(table(columns))


def test_a_table_that_mixes_arrow_and_objects():
    table = pd.DataFrame([[0] * 81, [0] * 80 + ["."]]).astype({0: "int8[pyarrow]"})
    assert valid_plans(table).tolist() == [True, True]


def test_lists_and_numpys_plots_have_no_missing_plans():
    nothing = [None] * 81
    assert valid_plan(nothing) and valid_plan(np.array(nothing))
    assert valid_plans([nothing]) == valid_plans(np.array([nothing])).tolist() == [True]


@pytest.mark.parametrize("null", [np.nan, pd.NA])
def test_pandas_nulls_are_no_plots_elsewhere(null):
    plots = [0] * 80 + [null]
    assert valid_plans([plots, np.array(plots), pd.Series(plots)], errors="invalid") == [False] * 3
