"""The parts that are simpler in Python than in Rust."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

from . import _native
from ._native import Layout
from ._types import Array, Plan

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Repeat:
    """A plant that appears more than once in a group."""

    __module__ = "valid_plan"  # Pickles keep this name.

    plant: int
    group: str
    """One of "row", "column", "bed" and "diagonal"."""
    index: int
    """Which such group. Diagonal 0 starts at the top left, and 1 at the top right."""
    plots: tuple[tuple[int, int], ...]
    """The row and column of each plot of the group that holds the plant."""

    def __str__(self) -> str:
        plots = " and ".join(map(str, self.plots))
        return f"plant {self.plant} repeats in {self.group} {self.index}, at {plots}"


def repeats(plots: Plan, *, layout: Layout | None = None) -> list[Repeat]:
    """Every repeat in a plan: rows, then columns, beds and diagonals."""
    found = _native.repeats(plots, layout)
    return [Repeat(plant, group, index, tuple(places)) for plant, group, index, places in found]


@overload
def valid_plans(plans: Sequence[Plan], *, layout: Layout | None = None) -> list[bool]: ...
@overload
def valid_plans(plans: Array, *, layout: Layout | None = None) -> NDArray[numpy.bool_]: ...
def valid_plans(plans: Any, *, layout: Layout | None = None) -> Any:
    """A verdict for each plan: a list for a list, and an array for a NumPy array.

    An array has the shape (N, 9, 9) or (N, 81). It is checked without holding the GIL, and
    without a copy if it is contiguous uint8.
    """
    if isinstance(plans, Sequence) and not isinstance(plans, str | bytes | bytearray | memoryview):
        return _native.valid_list(plans, layout, 0)
    np = sys.modules.get("numpy")  # Whoever has an array has imported it.
    if np is None or not isinstance(plans, np.ndarray) or hasattr(plans, "mask"):
        raise TypeError(f"expected a list of plans or a plain array, not {type(plans).__name__}")
    if plans.dtype.kind not in "iu":
        raise TypeError(f"expected an array of integers, not {plans.dtype}")
    if not isinstance(layout, Layout | None):
        raise TypeError(f"expected a Layout, not {type(layout).__name__}")
    side = layout.side if layout else 9
    if plans.shape[1:] not in ((side, side), (side * side,)):
        shapes = f"(N, {side}, {side}) or (N, {side * side})"
        raise ValueError(f"expected the shape {shapes}, not {plans.shape}")

    packed = np.ascontiguousarray(plans, np.uint8)
    if plans.dtype != np.uint8 and plans.size and (plans.min() < 0 or plans.max() > side):
        first = int(((plans < 0) | (plans > side)).argmax()) // (side * side)
        _native.valid_list([plans[first]], layout, first)  # Raises, and names the plot.
    return np.frombuffer(_native.valid_buffer(packed.reshape(-1), layout), np.bool_)
