from collections.abc import Sequence
from typing import Self, SupportsIndex, final

from ._types import Plan

__all__ = ["Layout", "candidates", "repeats", "valid_buffer", "valid_list", "valid_plan"]

@final
class Layout:
    def __new__(
        cls,
        *,
        beds: tuple[int, int] | None = None,
        bed_map: Plan | None = None,
        diagonals: bool = False,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, object]]: ...
    @property
    def side(self) -> int: ...

def valid_plan(plots: Plan, *, layout: Layout | None = None) -> bool: ...
def candidates(
    plots: Plan, row: SupportsIndex, column: SupportsIndex, *, layout: Layout | None = None
) -> set[int]: ...
def repeats(
    plots: Plan, layout: Layout | None
) -> list[tuple[int, str, int, list[tuple[int, int]]]]: ...
def valid_list(plans: Sequence[Plan], layout: Layout | None, first: int) -> list[bool]: ...
def valid_buffer(plans: object, layout: Layout | None) -> bytearray: ...
