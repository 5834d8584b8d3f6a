"""Leads a batch to the native half, a piece at a time, from wherever its owner keeps it."""

import math
import operator
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from itertools import islice
from numbers import Real
from typing import Any

from ._arrow import Shape, arrow_chunks, as_objects, flat_objects, full_shape, is_arrow
from ._native import Batch, Chunk
from ._values import NUMBERS, as_list, holder_of, to_array

# Between two pieces Python notices Ctrl-C, and no copy is larger than one piece.
PIECE_PLOTS = 1 << 23
# Room for the answers about an iterator of unknown length, until it proves to be longer.
FIRST_PIECE = 1024
# How many items of an array of strings or objects show whether they are plots, rows or plans.
SAMPLE = 1000
# No garden has this plant.
NO_PLANT = 255


def is_column(plans: object) -> bool:
    """Whether the plans lie in an array or a column. If not, they must be objects to iterate."""
    if type(plans) is list:
        return False
    if isinstance(plans, memoryview):
        return True
    # These can be iterated too, but over characters, numbers, keys or in no order.
    if not isinstance(plans, str | bytes | bytearray | Mapping | AbstractSet):
        if not isinstance(plans, Sequence) and (hasattr(plans, "__array__") or is_arrow(plans)):
            return True
        if isinstance(plans, Iterable):
            return False
    raise TypeError(f"expected a list, an array or a column of plans, not {type(plans).__name__}")


def from_objects(batch: Batch, plans: Iterable[object]) -> bytearray:
    """The answers, packed."""
    size, most = batch.answer_size, PIECE_PLOTS // batch.work or 1
    room = min(operator.length_hint(plans, FIRST_PIECE) + 1, most)
    answers, items = bytearray(), iter(plans)
    while True:
        piece = bytearray(room * size)
        count = batch.objects(items, len(answers) // size, piece)
        answers += memoryview(piece)[: count * size]
        if count < room:
            return answers
        room = min(2 * room, most)


def from_column(batch: Batch, plans: Any) -> Any:
    """The answers, as NumPy bytes: the batch's leading axes, and then one for each answer."""
    import numpy as np

    parts = arrow_chunks(plans)
    holder = holder_of(plans, parts)
    if parts is None:
        array = to_array(plans)
        if array.ndim == 1 and array.dtype.kind == "f" and np.isnan(array).all():
            array = array.astype(object)  # What pandas makes of a column with no answer in it.
        plan = plan_shape(array.dtype, array.shape, array.flat, batch.side)
    elif has_plans_as_items(shape := full_shape(plans, parts), parts, batch.side):
        answers = np.empty((shape[0], batch.answer_size), np.uint8)
        first = 0
        for chunk in parts:
            fill(batch.held_by(holder), chunk, first, answers[first : first + len(chunk)])
            first += len(chunk)
        return answers
    elif len(shape) > 1 or hasattr(plans, "__array__"):
        plan = plan_shape(np.dtype(object), shape, flat_objects(parts, shape), batch.side)
        array = as_objects(parts, shape)
    else:
        raise TypeError(f"expected strings or lists in this {type(plans).__name__}")

    leading = array.shape[: array.ndim - len(plan)]
    answers = np.empty((math.prod(leading), batch.answer_size), np.uint8)
    array = array.reshape(len(answers), *plan)
    fill(batch.held_by(holder if plan else "column"), array, 0, answers)
    return answers.reshape(*leading, batch.answer_size)


def has_plans_as_items(shape: Shape, parts: list[Chunk], side: int) -> bool:
    """Whether Arrow's type alone says so. If not, `plan_shape` must look at the values."""
    axes = shape[1:]
    if parts and parts[0].fields is not None:
        return axes == (side * side,) and all(parts[0].fields)
    if axes:
        return axes in [(side * side,), (side, side)]
    return not any(part.holds_numbers for part in parts)


def plan_shape(dtype: Any, shape: Shape, items: Iterable[object], side: int) -> Shape:
    """The last axes of an array, which make one plan. There are none if each item is a plan."""
    if dtype.kind not in NUMBERS + "USTO":
        raise TypeError(f"expected an array of numbers or of strings, not {dtype}")
    # In a garden of one plot both fit, and (N, 1) is still N plans.
    square, flat = (side, side), (side * side,)
    grids = [flat, square] if len(shape) == 2 else [square, flat]
    grid = next((grid for grid in grids if shape[-len(grid) :] == grid), None)

    # Nulls say nothing of their kind. Objects are numbers where a CSV reader took plans for those.
    sample = [] if dtype.kind in NUMBERS else list(filter(plots_in, islice(items, SAMPLE)))
    are_numbers = bool(sample) and all(isinstance(item, Real) for item in sample)
    is_numbers = dtype.kind in NUMBERS or are_numbers
    if not is_numbers and len(shape) == 1:
        return ()
    if not is_numbers and shape:
        lengths = Counter(map(plots_in, sample))
        usual = max(lengths, key=lengths.__getitem__, default=1 if grid else 0)
        if usual != 1:
            return (side,) if usual == side == shape[-1] else ()
    if grid:
        return grid
    expected = f"(..., {side}, {side}) or (..., {side * side})"
    advice = ". Read a column of digits with dtype=str" if len(shape) == 1 else ""
    raise ValueError(f"expected plots in the shape {expected}, not {shape}{advice}")


def plots_in(item: object) -> int:
    """0 for the likes of None and NaN, which could stand for a plot or for a plan."""
    if isinstance(item, Real):
        return int(isinstance(item, int) or not math.isnan(item))
    return operator.length_hint(item)


def fill(batch: Batch, plans: Any, first: int, answers: Any) -> None:
    """Answers for a chunk, or along an array's first axis. Errors number the plans from `first`."""
    step = PIECE_PLOTS // max(batch.work, getattr(plans, "itemsize", 0)) or 1
    for start in range(0, len(answers), step):
        room = answers[start : start + step]
        if isinstance(plans, Chunk):
            malformed = batch.arrow(plans, start, room)
        else:
            malformed = fill_piece(batch, plans[start : start + step], first + start, room)
        if malformed is not None and batch.raises:
            at = start + malformed
            plan = item(plans, at, first + at)
            batch.objects(iter([plan]), first + at, room[:1])  # Raises, and says why.


def item(plans: Any, at: int, number: int) -> object:
    """One plan as Python values. An error calls it plan `number`."""
    if not isinstance(plans, Chunk):
        return as_list(plans[at : at + 1])[0]
    try:
        return plans.plan(at)
    except ValueError as error:
        raise ValueError(f"plan {number}: {error}") from None


def fill_piece(batch: Batch, plans: Any, first: int, answers: Any) -> int | None:
    """Returns the number of the first malformed plan, unless that has been dealt with."""
    import numpy as np

    kind = plans.dtype.kind
    is_padded = kind in "US" and plans.ndim == 1
    if kind not in NUMBERS and not is_padded:
        batch.objects(iter(as_list(plans)), first, answers)
        return None
    if kind == "f":
        with np.errstate(invalid="ignore"):
            narrowed = plans.astype(np.uint8)
        plans = np.where(narrowed == plans, narrowed, np.uint8(NO_PLANT))
    memory = np.ascontiguousarray(plans, plans.dtype.newbyteorder("=")).view(np.uint8)
    if is_padded:
        return batch.padded(memory, plans.itemsize, kind == "U", answers)
    return batch.integers(memory, plans.itemsize, answers)
