"""Arrow's encodings: each keeps its nulls, whole, chunked and sliced."""

import decimal
import io
import subprocess
import sys
import tracemalloc

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet as pq
import pytest
from samples import FULL, REPEAT, VALID, as_text

from valid_plan import Layout, conflict_flags, valid_plan, valid_plans

PLANS = [FULL, None, FULL, FULL, REPEAT, None, None, VALID]
VERDICTS = [True, False, True, True, False, False, False, True]


def flat(plots):
    return plots.flatten().tolist()


def packed(plots):
    return bytes(flat(plots))


def with_nulls(plots):
    return [plot or None for plot in flat(plots)]


def row_texts(plots):
    return [as_text(row) for row in plots]


def square(kind):
    return pa.list_(pa.list_(kind, 9), 9)


NUMBERS = ["uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64", "int64", "float32"]
LISTS = [pa.list_, pa.large_list, pa.list_view, pa.large_list_view, lambda t: pa.list_(t, 81)]
TYPES = [
    *((kind, as_text) for kind in (pa.string(), pa.large_string(), pa.string_view())),
    *((kind, packed) for kind in (pa.binary(), pa.large_binary(), pa.binary_view(), pa.binary(81))),
    *((pa.list_(pa.type_for_alias(name), 81), flat) for name in NUMBERS),
    *((lists(pa.float64()), form) for lists in LISTS for form in (flat, with_nulls)),
    (pa.list_(pa.string()), lambda plots: [*as_text(plots)]),
    (pa.list_(pa.string()), row_texts),
    (pa.list_(pa.dictionary(pa.int8(), pa.string())), row_texts),
    (pa.list_(pa.list_(pa.int64())), np.ndarray.tolist),
    (square(pa.uint8()), np.ndarray.tolist),
]


def dictionary(array, null_keys):
    """The nulls are among the keys, or else among the values."""
    mask = array.is_null().to_numpy(zero_copy_only=False) if null_keys else None
    return pa.DictionaryArray.from_arrays(pa.array(np.arange(len(array)), "int8", mask=mask), array)


def runs(array):
    starts = [0, 1, 2, 4, 5, 7]
    values = pa.concat_arrays([array[start : start + 1] for start in starts])
    return pa.RunEndEncodedArray.from_arrays([*starts[1:], len(array)], values)


ENCODINGS = {
    "plain": lambda array: array,
    "null keys": lambda array: dictionary(array, True),
    "null values": lambda array: dictionary(array, False),
    "runs": runs,
    "extension": lambda a: pa.ExtensionArray.from_storage(pa.opaque(a.type, "plan", "garden"), a),
}


def check(column, expected=VERDICTS):
    assert valid_plans(column, errors="invalid").tolist() == expected
    with pytest.raises(ValueError, match=f"^plan {expected.index(False)}: "):
        valid_plans(column)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "kind, form", TYPES, ids=lambda value: getattr(value, "__name__", str(value))
)
def test_a_null_between_valid_plans(kind, form, encoding):
    array = ENCODINGS[encoding](pa.array([p if p is None else form(p) for p in PLANS], kind))
    check(array)
    check(array[1:], VERDICTS[1:])
    check(pa.chunked_array([array[:3], array[:0], array[3:]]))
    check(pa.chunked_array([array, array])[5:11], (2 * VERDICTS)[5:11])
    check(pd.Series(pd.arrays.ArrowExtensionArray(array)))
    assert np.array_equal(conflict_flags(array[2:5]), conflict_flags(np.array(PLANS[2:5])))


TEXTS = [p if p is None else as_text(p) for p in PLANS]
FLATS = [p if p is None else flat(p) for p in PLANS]


def through_parquet(series):
    file = io.BytesIO()
    pd.DataFrame({"plan": series}).to_parquet(file)
    return pq.read_table(file)["plan"]


def test_what_other_libraries_make():
    check(pa.chunked_array([TEXTS]).dictionary_encode())
    check(pc.run_end_encode(pa.chunked_array([TEXTS])))
    check(through_parquet(pd.Series(TEXTS, dtype="category")))
    check(through_parquet(pd.Series(FLATS)))
    check(pl.Series(TEXTS, dtype=pl.Enum(sorted({*TEXTS} - {None}))))
    check(pl.Series(TEXTS, dtype=pl.Object))
    check(pl.Series(FLATS, dtype=pl.Array(pl.UInt8, 81)))
    check(pl.Series([p if p is None else p.tolist() for p in PLANS], dtype=pl.Array(int, (9, 9))))
    check(pl.Series([p if p is None else with_nulls(p) for p in PLANS]))
    for nothing in (pa.nulls(81), pl.Series([None] * 81), pa.array([None] * 81, "float64")):
        check(nothing, [False] * 81)


def test_a_null_plot_is_empty_but_a_null_row_is_missing():
    for column in (pa.array, pl.Series):
        assert valid_plans(column([[5] + [None] * 80])).tolist() == [True]
        assert valid_plan(column([5] + [None] * 80))
        check(column([FULL.tolist(), [None, *FULL.tolist()[1:]]]), [True, False])
    assert valid_plan(pa.chunked_array([["5", None] + ["."] * 79]).dictionary_encode())


@pytest.mark.parametrize("kind", [pa.null(), pa.uint8(), pa.float64(), pa.string()], ids=str)
def test_a_plan_of_nothing_but_nulls_is_missing(kind):
    for plan, lists in [([None] * 81, pa.list_(kind)), ([[None] * 9] * 9, square(kind))]:
        column = pa.array([plan], lists)
        for same in (column, pl.Series(column), pd.Series(pd.arrays.ArrowExtensionArray(column))):
            check(same, [False])
        with pytest.raises(ValueError, match="nothing but nulls"):
            valid_plan(column.values)
        assert valid_plans([plan, column.values], errors="invalid") == [True, False]


def test_plots_that_failed_to_convert_are_missing():
    check(pl.Series(["x" * 81]).str.split("").cast(pl.List(pl.UInt8), strict=False), [False])


CSV_READERS = {
    "pandas": pd.read_csv,
    "pandas on Arrow": lambda file: pd.read_csv(file, dtype_backend="pyarrow"),
    "polars": pl.read_csv,
    "pyarrow": pyarrow.csv.read_csv,
}


@pytest.mark.parametrize("others", [[], ["0"], ["."]], ids=["alone", "zeros", "dots"])
@pytest.mark.parametrize("reader", CSV_READERS)
def test_a_row_of_commas_is_missing(reader, others):
    lines = [[f"c{at}" for at in range(81)], *([plot] * 81 for plot in others), [""] * 81]
    file = io.BytesIO("".join(",".join(line) + "\n" for line in lines).encode())
    check(CSV_READERS[reader](file), [True] * len(others) + [False])


@pytest.mark.parametrize("form", ["text", "numbers", "characters"])
@pytest.mark.parametrize("library", ["pandas", "polars", "pyarrow"])
def test_a_left_join_leaves_a_missing_plan(library, form):
    plots = {"text": [as_text(FULL)], "numbers": flat(FULL), "characters": as_text(FULL)}[form]
    asked, answers = {"id": [1, 2]}, {"id": [1], **{f"c{at}": [p] for at, p in enumerate(plots)}}
    if library == "pandas":
        table = pd.DataFrame(asked).merge(pd.DataFrame(answers), how="left").drop(columns="id")
    elif library == "polars":
        table = pl.DataFrame(asked).join(pl.DataFrame(answers), "id", "left").sort("id").drop("id")
    else:
        table = pa.table(asked).join(pa.table(answers), "id").sort_by("id").drop_columns("id")
    check(table["c0"] if form == "text" else table, [True, False])


def test_a_polars_table_with_objects():
    columns = {str(at): [plot] for at, plot in enumerate(flat(FULL))}
    table = pl.DataFrame(columns).with_columns(pl.Series("0", columns["0"], pl.Object))
    assert valid_plans(table).tolist() == [True]


def test_a_stream_may_need_the_gil_on_another_thread():
    code = """if True:
        import pyarrow as pa, pyarrow.dataset as ds, valid_plan
        batch = pa.record_batch({"plan": ["." * 81]})
        scanner = ds.Scanner.from_batches((batch for _ in range(3)), schema=batch.schema)
        assert valid_plan.valid_plans(scanner.to_reader()).tolist() == [[True]] * 3"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=120)


def test_a_stream_that_fails_gives_its_own_message():
    file = io.BytesIO(b"a,b\n" + b"1,2\n" * 1000 + b"1\n")
    stream = pyarrow.csv.open_csv(file, pyarrow.csv.ReadOptions(block_size=100))
    with pytest.raises(ValueError, match="Expected 2 columns, got 1"):
        valid_plans(stream, errors="invalid")


@pytest.mark.parametrize("error", [KeyboardInterrupt, RuntimeError])
def test_only_ctrl_c_in_a_streams_generator_stays_what_it_is(error):
    batch = pa.record_batch({"plan": ["." * 81]})

    def batches():
        yield batch
        raise error("KeyboardInterrupt")

    with pytest.raises(ValueError if error is RuntimeError else KeyboardInterrupt):
        valid_plans(pa.RecordBatchReader.from_batches(batch.schema, batches()), errors="invalid")


def test_metadata_may_hold_any_bytes():
    junk = {b"\xff": b"\xfe\x00"}

    def table(array):
        return pa.table([array], pa.schema([pa.field("plan", array.type, metadata=junk)], junk))

    for same in (table(pa.array(TEXTS)), table(pa.array(TEXTS)).to_batches()[0]):
        assert valid_plans(same, errors="invalid")[:, 0].tolist() == VERDICTS
    check(pa.array(FLATS, pa.list_(pa.field("plot", pa.uint8(), metadata=junk))))
    with pytest.raises(TypeError, match="permutation"):
        valid_plans(table(PERMUTED))


def test_a_long_column_of_numbers_is_refused_unread():
    column = pa.array(np.zeros(10**6, np.uint8))
    for call in (valid_plans, valid_plan):
        tracemalloc.start()
        with pytest.raises(ValueError, match="shape"):
            call(column)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert peak < len(column)


PERMUTED = pa.FixedShapeTensorArray.from_numpy_ndarray(np.array([FULL, FULL]).swapaxes(1, 2))
STRUCTS = pa.array([{str(at): row for at, row in enumerate(FULL.tolist())}] * 2)
NESTINGS = {
    "table": lambda array: pa.table({"plan": array}),
    "pandas table": lambda array: pd.DataFrame({"plan": pd.arrays.ArrowExtensionArray(array)}),
    "mixed table": lambda array: pd.DataFrame(
        {"a": "", "b": pd.arrays.ArrowExtensionArray(array)}
    ).astype({"a": object}),
    "dictionary": lambda array: pa.DictionaryArray.from_arrays([0, 1, 0], array),
    "runs": lambda array: pa.RunEndEncodedArray.from_arrays([1, 3], array),
    "list": lambda array: pa.ListArray.from_arrays([0, 1, 2], array),
}


@pytest.mark.parametrize("nesting", NESTINGS)
@pytest.mark.parametrize("array, name", [(PERMUTED, "permutation"), (STRUCTS, "Struct")])
def test_a_type_is_checked_at_every_depth(array, name, nesting):
    with pytest.raises(TypeError, match=name):
        valid_plans(NESTINGS[nesting](array), errors="invalid")


def test_a_null_in_a_table():
    columns = {str(at): [plot, None, plot] for at, plot in enumerate(flat(FULL))}
    table = pa.table(columns)
    encoded = pa.table({name: table[name].dictionary_encode() for name in columns})
    in_pandas = [t.to_pandas(types_mapper=pd.ArrowDtype) for t in (table, encoded)]
    for same in (table, encoded, table.to_batches()[0], pl.DataFrame(columns), *in_pandas):
        check(same, [True, False, True])

    check(pl.DataFrame({**columns, "80": [None] * 3}), [False] * 3)

    answers = pa.table({"answer": pa.chunked_array([TEXTS]).dictionary_encode()})
    null_values = pa.table({"answer": dictionary(pa.array(TEXTS), False)})
    for table in (answers, null_values):
        for same in (table, table.to_pandas(types_mapper=pd.ArrowDtype)):
            assert valid_plans(same, errors="invalid")[:, 0].tolist() == VERDICTS


def test_tables_and_polars_arrays_keep_their_axes():
    assert valid_plans(pl.DataFrame(REPEAT)).shape == () and not valid_plan(pl.DataFrame(REPEAT))
    pairs = pl.Series([[flat(FULL), flat(REPEAT)], None], dtype=pl.Array(int, (2, 81)))
    assert valid_plans(pairs, errors="invalid").tolist() == [[True, False], [False, False]]


@pytest.mark.parametrize("value", [10, 256, -1, 2.5, float("nan"), "12", "é"])
def test_a_bad_plot_is_named(value):
    plots = [type(value)(0)] * 81
    column = pa.array([plots, [*plots[:43], value, *plots[44:]]])
    assert valid_plans(column, errors="invalid").tolist() == [True, False]
    with pytest.raises(ValueError, match=r"^plan 1: plot \(4, 7\) holds"):
        valid_plans(column)


def test_a_garden_of_one_plot():
    for plans in ([[1]], [[[1]]], [["1"]], ["1"], [b"\1"]):
        assert valid_plans(pa.array(plans), layout=Layout(beds=(1, 1))).tolist() == [True]


@pytest.mark.parametrize("kind", [pa.binary(), pa.large_binary(), pa.binary_view()])
def test_text_that_is_not_utf8(kind):
    text = {pa.binary(): pa.string(), pa.large_binary(): pa.large_string()}.get(
        kind, pa.string_view()
    )
    column = pa.array([b"." * 81, b"\xe9" + b"." * 80], kind).view(text)
    assert valid_plans(column, errors="invalid").tolist() == [True, False]
    with pytest.raises(ValueError, match="^plan 1: this text is not UTF-8"):
        valid_plans(column)


def test_a_dictionary_key_past_the_end():
    column = pa.DictionaryArray.from_arrays([0, 7, -1], TEXTS[:1], safe=False)
    check(column, [True, False, False])


@pytest.mark.parametrize("method", ["__arrow_c_array__", "__arrow_c_stream__"])
@pytest.mark.parametrize("first_reader", [valid_plans, pa.chunked_array])
def test_the_same_capsules_twice(method, first_reader):
    source = pa.array(TEXTS[:1]) if "array" in method else pa.chunked_array([TEXTS[:1]])
    capsules = getattr(source, method)()
    holder = type("Holder", (), {method: lambda *_, **__: capsules})()
    first_reader(holder)
    with pytest.raises(ValueError, match="already been read"):
        valid_plans(holder)


@pytest.mark.parametrize(
    "column, name",
    [
        (pa.array([[True] * 81]), "Boolean"),
        (pa.array([[decimal.Decimal(0)] * 81]), "Decimal"),
        (pa.array([0] * 81, pa.date32()), "Date32"),
        (PERMUTED, "permutation"),
    ],
)
def test_other_types_are_refused_by_name(column, name):
    with pytest.raises(TypeError, match=name):
        valid_plans(column, errors="invalid")


def test_fixed_size_lists_are_not_copied():
    plans = np.zeros((100_000, 9, 9), np.uint8)
    column = pa.FixedSizeListArray.from_arrays(plans.ravel(), 81)
    for same in (column, pa.FixedShapeTensorArray.from_numpy_ndarray(plans), pl.Series(column)):
        tracemalloc.start()
        assert valid_plans(same).all()
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert peak < plans.nbytes / 10
