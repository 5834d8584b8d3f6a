"""Finds the data that Arrow holds, whoever wraps it."""

import math
import sys
from collections.abc import Iterator
from typing import Any

from ._native import Chunk, chunks

Shape = tuple[int, ...]


def is_arrow(value: object) -> bool:
    return hasattr(value, "__arrow_c_array__") or hasattr(value, "__arrow_c_stream__")


def arrow_chunks(value: Any) -> list[Chunk] | None:
    """The chunks of a column or a table, or None if Arrow does not hold its values."""
    dtype = getattr(value, "dtype", None)
    if getattr(dtype, "storage", None) == "pyarrow":
        return chunks(getattr(value, "array", value).__arrow_array__())
    # pandas offers Arrow too, but would need pyarrow to make a copy.
    if not is_arrow(value) or hasattr(value, "iloc"):
        return None
    polars = sys.modules.get("polars")
    if polars and isinstance(value, polars.DataFrame):
        value = value.cast({polars.Null: polars.UInt8})
    elif polars and isinstance(value, polars.Series):
        if dtype == polars.Object:
            return None  # It offers only the objects' addresses.
        value = value.cast(without_null_type(polars, dtype))
    return chunks(value)


def without_null_type(polars: Any, dtype: Any) -> Any:
    """polars exports its type Null in a form that Arrow refuses. Null bytes mean the same."""
    if dtype == polars.List:
        return polars.List(without_null_type(polars, dtype.inner))
    if dtype == polars.Array:
        return polars.Array(without_null_type(polars, dtype.inner), dtype.size)
    return polars.UInt8 if dtype == polars.Null else dtype


def item_shape(value: Any, parts: list[Chunk]) -> Shape:
    """The axes after the first: a table's columns, or those of a polars Array."""
    if parts and parts[0].fields is not None:
        return (len(parts[0].fields),)
    return tuple(getattr(getattr(value, "dtype", None), "shape", ()))


def as_objects(value: Any, parts: list[Chunk]) -> Any:
    """A NumPy array of the Python values, with all its axes."""
    import numpy as np

    axes = item_shape(value, parts)
    items = (part.item(index, lossy=True) for part in parts for index in range(len(part)))
    array = np.fromiter((leaf for item in items for leaf in leaves(item, axes)), object)
    return array.reshape(sum(map(len, parts)), *axes)


def leaves(item: Any, axes: Shape) -> Iterator[object]:
    """What nested lists hold. A missing list is NaN throughout, since None is an empty plot."""
    if not axes:
        yield item
    elif item is None:
        yield from [math.nan] * math.prod(axes)
    else:
        for inner in item:
            yield from leaves(inner, axes[1:])
