"""The parts that are simpler in Python than in Rust."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntFlag
from typing import TYPE_CHECKING, Any, overload

from . import _native
from ._native import Batch, Layout
from ._sources import from_column, from_objects, is_column
from ._types import Column, Errors, Objects, Plan

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray


class Flag(IntFlag):
    """The bits of `conflict_flags`: the kinds of group in which a plot's plant repeats."""

    __module__ = "valid_plan"  # Pickles keep this name.

    ROW = 1
    COLUMN = 2
    BED = 4
    DIAGONAL = 8
    EXTRA = 16


@dataclass(frozen=True)
class Repeat:
    """A plant that appears more than once in a group."""

    __module__ = "valid_plan"  # Pickles keep this name.

    plant: int
    group: str
    """One of "row", "column", "bed", "diagonal" and "extra"."""
    index: int
    """Which such group. Diagonal 0 starts at the top left, and 1 at the top right."""
    plots: tuple[tuple[int, int], ...]
    """The row and column of each plot of the group that holds the plant."""

    def __str__(self) -> str:
        plots = " and ".join(map(str, self.plots))
        return f"plant {self.plant} repeats in {self.group} {self.index}, at {plots}"


def repeats(plots: Plan, *, layout: Layout | None = None) -> list[Repeat]:
    """Every repeat in a plan: rows, then columns, beds, diagonals and extra groups."""
    found = _native.repeats(plots, layout)
    return [Repeat(plant, group, index, tuple(places)) for plant, group, index, places in found]


@overload
def valid_plans(
    plans: Column, *, layout: Layout | None = ..., complete: bool = ..., errors: Errors = ...
) -> NDArray[numpy.bool_]: ...
@overload
def valid_plans(
    plans: Objects, *, layout: Layout | None = ..., complete: bool = ..., errors: Errors = ...
) -> list[bool]: ...
def valid_plans(
    plans: Any, *, layout: Layout | None = None, complete: bool = False, errors: str = "raise"
) -> Any:
    """A verdict for each plan: NumPy booleans for an array or a column, and otherwise a list.

    With `complete=True`, a plan with an empty plot is not valid. With `errors="invalid"`, nor is a
    malformed or missing one, which would otherwise end the batch.
    """
    batch = Batch(layout, "verdicts", complete, errors)
    if is_column(plans):
        return from_column(batch, plans)[..., 0].view(bool)
    return memoryview(from_objects(batch, plans)).cast("?").tolist()


def parse_plans(
    plans: Column | Objects, *, layout: Layout | None = None, errors: Errors = "raise"
) -> NDArray[numpy.uint8]:
    """The plots of each plan, in the shape (..., side, side).

    With `errors="invalid"`, a malformed or missing plan is filled with 255.
    """
    return _for_each_plot(Batch(layout, "plots", False, errors), plans)


def conflict_flags(
    plans: Column | Objects, *, layout: Layout | None = None
) -> NDArray[numpy.uint8]:
    """The `Flag` bits of each plot of each plan, in the shape (..., side, side).

    Every plot that takes part in a repeat is flagged, the first one too.
    """
    return _for_each_plot(Batch(layout, "flags", False, "raise"), plans)


def candidate_masks(
    plans: Column | Objects, *, layout: Layout | None = None
) -> NDArray[numpy.uint16 | numpy.uint64]:
    """The `candidates` of each plot of each plan, in the shape (..., side, side).

    Bit p is plant p. The masks are uint16 up to a side of 15, and uint64 above.
    """
    return _for_each_plot(Batch(layout, "masks", False, "raise"), plans)


def _for_each_plot(batch: Batch, plans: Any) -> NDArray[Any]:
    import numpy as np

    side, size = batch.side, batch.answer_size
    if is_column(plans):
        answers = from_column(batch, plans)
    else:
        answers = np.frombuffer(from_objects(batch, plans), np.uint8).reshape(-1, size)
    plots: NDArray[Any] = answers.view(f"u{size // side**2}")
    return plots.reshape(*plots.shape[:-1], side, side)
