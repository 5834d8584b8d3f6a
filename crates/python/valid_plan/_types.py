"""What the functions take, said without importing NumPy."""

from collections.abc import Iterator, Sequence, ValuesView
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, TypeVar

Item_co = TypeVar("Item_co", covariant=True)


class Float(Protocol):
    def is_integer(self) -> bool: ...


class Listable(Protocol):
    @property
    def shape(self) -> tuple[int, ...]: ...
    def tolist(self) -> Any: ...


class Array(Protocol):
    def __array__(self) -> Any: ...


class ArrowArray(Protocol):
    def __arrow_c_array__(self) -> Any: ...


class ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> Any: ...


class Several(Protocol[Item_co]):
    """A sequence that is not a string: `str.__contains__` does not take any object."""

    def __contains__(self, value: object, /) -> bool: ...
    def __iter__(self) -> Iterator[Item_co]: ...
    def __getitem__(self, index: int, /) -> Item_co: ...


Run: TypeAlias = Sequence[SupportsIndex | Float | str | None] | Listable | Array
Plan: TypeAlias = Run | Sequence[Run]

# Where the plans of a batch come from. None is a missing plan.
Column: TypeAlias = Array | ArrowArray | ArrowStream | memoryview
Objects: TypeAlias = Several[Plan | None] | Iterator[Plan | None] | ValuesView[Plan | None]
Errors: TypeAlias = Literal["raise", "invalid"]
