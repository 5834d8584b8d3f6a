"""Finds the data that Arrow holds, whoever wraps it."""

import math
import sys
from collections.abc import Iterator
from typing import Any

from ._native import Chunk, chunks

Shape = tuple[int, ...]


def is_arrow(value: object) -> bool:
    return hasattr(value, "__arrow_c_array__") or hasattr(value, "__arrow_c_stream__")


def is_pandas_table(value: object) -> bool:
    return hasattr(value, "iloc") and hasattr(value, "columns")


def arrow_chunks(value: Any) -> list[Chunk] | None:
    """The chunks of a column or a table, or None if Arrow does not hold all of its values."""
    if is_pandas_table(value):
        if {getattr(dtype, "storage", None) for dtype in value.dtypes} != {"pyarrow"}:
            return None
        columns = [column.array.__arrow_array__() for _, column in value.items()]
        return chunks(sys.modules["pyarrow"].table(columns, [""] * len(columns)))
    dtype = getattr(value, "dtype", None)
    if getattr(dtype, "storage", None) == "pyarrow":
        return chunks(getattr(value, "array", value).__arrow_array__())
    # pandas offers Arrow too, but would need pyarrow to make a copy.
    if not is_arrow(value) or hasattr(value, "iloc"):
        return None
    polars = sys.modules.get("polars")
    if polars and isinstance(value, polars.DataFrame):
        if polars.Object in value.dtypes:
            return None  # It offers only the objects' addresses.
        value = value.cast({polars.Null: polars.UInt8})
    elif polars and isinstance(value, polars.Series):
        if dtype == polars.Object:
            return None
        value = value.cast(without_null_type(polars, dtype))
    return chunks(value)


def without_null_type(polars: Any, dtype: Any) -> Any:
    """polars exports its type Null in a form that Arrow refuses. Null bytes mean the same."""
    if dtype == polars.List:
        return polars.List(without_null_type(polars, dtype.inner))
    if dtype == polars.Array:
        return polars.Array(without_null_type(polars, dtype.inner), dtype.size)
    return polars.UInt8 if dtype == polars.Null else dtype


def full_shape(value: Any, parts: list[Chunk]) -> Shape:
    """Its length, and then a table's columns or the axes of a polars Array."""
    length = sum(map(len, parts))
    if parts and parts[0].fields is not None:
        return (length, len(parts[0].fields))
    return (length, *getattr(getattr(value, "dtype", None), "shape", ()))


def flat_objects(parts: list[Chunk], shape: Shape) -> Iterator[object]:
    """The Python values, in the order of an array of this shape."""
    items = (part.item(index) for part in parts for index in range(len(part)))
    return (leaf for item in items for leaf in leaves(item, shape[1:]))


def as_objects(parts: list[Chunk], shape: Shape) -> Any:
    import numpy as np

    return np.fromiter(flat_objects(parts, shape), object).reshape(shape)


def leaves(item: Any, axes: Shape) -> Iterator[object]:
    """What nested lists hold. A missing list is NaN throughout, since a null may be an empty plot."""
    if not axes:
        yield item
    elif item is None:
        yield from [math.nan] * math.prod(axes)
    else:
        for inner in item:
            yield from leaves(inner, axes[1:])
