"""What the functions take, said without importing NumPy."""

from collections.abc import Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias


class Array(Protocol):
    """A NumPy array of integers."""

    @property
    def shape(self) -> tuple[int, ...]: ...
    def tolist(self) -> Any: ...


Run: TypeAlias = Sequence[SupportsIndex] | str | Array
Plan: TypeAlias = Run | Sequence[Run]
