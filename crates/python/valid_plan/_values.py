"""What the native half asks about values that are not plain lists, tuples or strings."""

import struct
import sys
from collections.abc import Sequence
from typing import Any

from ._arrow import Shape, arrow_chunks, as_objects, full_shape, is_arrow, is_pandas_table
from ._native import Chunk

LARGEST_SIDE = 63
# NumPy's kinds of signed integers, unsigned ones and floats.
NUMBERS = "iuf"
MASKED = "expected a plain array: if masked plots are empty, use .filled(0)"


class PlanError(TypeError, ValueError):
    """For the likes of 2.5 and "12" as a plot, or None as a plan: a caller may expect either."""


def as_sequence(value: Any, is_in_column: bool) -> Sequence[Any] | None:
    """The items of a sequence or of an array, or None for any other value."""
    if hasattr(value, "__array__") and (parts := arrow_chunks(value)) is not None:
        shape = full_shape(value, parts)
        refuse_if_too_large(shape)
        value = as_objects(parts, shape)
    if not hasattr(value, "shape") or not hasattr(value, "tolist"):
        if isinstance(value, Sequence):
            return value
        if not hasattr(value, "__array__"):
            return None
        value = to_array(value)
    elif not isinstance(value, memoryview) and isinstance(value, Sequence):
        return value  # NumPy's strings have a shape too.
    shape = tuple(value.shape)
    if not shape:
        return None
    refuse_if_too_large(shape)
    numpy: Any = sys.modules.get("numpy")
    if is_in_column and numpy and type(value) is numpy.ndarray and value.dtype.kind == "f":
        value = numpy.where(numpy.isnan(value), None, value)  # How `to_pandas` writes a null.
    return unpacked(value) if isinstance(value, memoryview) else as_list(value)


def refuse_if_too_large(shape: Shape) -> None:
    if len(shape) > 2 or max(shape) > LARGEST_SIDE ** (3 - len(shape)):
        raise ValueError(f"an array of shape {shape} is no plan")


def holder_of(value: object, parts: list[Chunk] | None = None) -> str:
    """What holds the plots, which decides what a null means. `nulls.rs` has the rule."""
    if hasattr(value, "columns") or parts and parts[0].fields:
        return "table"
    return "column" if is_arrow(value) or hasattr(value, "iloc") else "list"


def as_list(array: Any) -> list[Any]:
    """An array's items, with NumPy's byte strings as text."""
    if hasattr(array, "filled") and sys.modules["numpy"].ma.is_masked(array):
        raise TypeError(MASKED)
    if getattr(getattr(array, "dtype", None), "kind", None) == "S":
        array = sys.modules["numpy"].char.decode(array, "utf-8", "replace")
    items: list[Any] = array.tolist()
    return items


def unpacked(view: memoryview) -> list[Any]:
    """Like `tolist`, which knows only the machine's own formats, and not "<B" or ">i"."""
    try:
        plots = [plot for (plot,) in struct.iter_unpack(view.format, view.tobytes())]
    except (struct.error, ValueError):
        raise TypeError(f"expected a memoryview of numbers, not of {view.format!r}") from None
    width = len(plots) // (len(view) or 1)
    return plots if view.ndim == 1 else [plots[row * width :][:width] for row in range(len(view))]


def to_array(value: Any) -> Any:
    """A NumPy array of a value with `__array__` or a buffer, with no copy where that can be."""
    import numpy as np

    if isinstance(value, np.ma.MaskedArray):
        raise TypeError(MASKED)
    if not is_pandas_table(value):
        return np.asarray(value.detach() if getattr(value, "requires_grad", False) else value)
    if all(dtype.kind in NUMBERS for dtype in value.dtypes):
        is_nullable = any(hasattr(dtype, "na_value") for dtype in value.dtypes)
        return value.to_numpy(float, na_value=np.nan) if is_nullable else value.to_numpy()
    # Column by column, since pandas may turn a null into 0 when it joins columns of categories.
    cells = np.empty(value.shape, object)
    for at in range(value.shape[1]):
        parts = arrow_chunks(column := value.iloc[:, [at]])
        cells[:, [at]] = column.astype(object) if parts is None else as_objects(parts, column.shape)
    return cells
