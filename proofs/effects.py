"""What a run on unknown plans may do, and what it yields. Both lifters share this."""

from collections.abc import Callable
from dataclasses import dataclass, field

import claripy
from claripy.ast import BV, Bool

# Odd, since a plan need not be aligned.
PLANS = 0x5000_0001
ANSWER = 0x6000_0000
# No proof needs more than two. This many mean a branch on each plot, which would never end.
MOST_PATHS = 8


class Unproved(Exception):
    """The code did something that is forbidden, or that the proof cannot follow."""


@dataclass
class Path:
    """One way through the code: the plans that take it, and a formula for each byte it answers."""

    conditions: list[Bool]
    answer: list[BV]

    @property
    def taken(self) -> Bool:
        return claripy.And(claripy.true(), *self.conditions)


@dataclass
class Bounds:
    writable: list[range]
    read_only: list[range]
    looked_up: dict[object, BV] = field(default_factory=dict)

    def check(self, start: int, size: int, writing: bool) -> None:
        allowed = self.writable if writing else self.writable + self.read_only
        if not any(start in span and start + size - 1 in span for span in allowed):
            raise Unproved(f"it {'writes' if writing else 'reads'} {size} bytes at {start:#x}")

    def look_up(self, address: BV, size: int, load: Callable[[int], BV]) -> BV:
        """Reads a table at an address that depends on one plot, for each byte that it can hold."""
        address = claripy.simplify(address)  # Several plots may have been loaded as one word.
        unknown = [leaf for leaf in address.leaf_asts() if leaf.symbolic]
        if len(unknown) != 1 or len(unknown[0]) != 8:
            raise Unproved("an address depends on more than one plot")
        # Candidates look each plot up 20 times. A table never changes, so once is enough.
        key, plot = (address.hash(), size), unknown[0]
        if key not in self.looked_up:
            starts = [
                concrete(claripy.replace(address, plot, claripy.BVV(n, 8))) for n in range(256)
            ]
            if not all(any(start in span for span in self.read_only) for start in starts):
                raise Unproved("it looks a plot up outside its tables")
            *entries, last = map(load, starts)
            found = last
            for byte, entry in enumerate(entries):
                if entry.hash() != last.hash():
                    found = claripy.If(plot == byte, entry, found)
            self.looked_up[key] = found
        return self.looked_up[key]


def limit_paths(count: int) -> None:
    if count > MOST_PATHS:
        raise Unproved("it branches on the plan")


def plots(count: int) -> list[BV]:
    return [claripy.BVS(f"plot{at}", 8, explicit_name=True) for at in range(count)]


def concrete(value: BV) -> int:
    if value.symbolic:
        raise Unproved("an address, a size or a jump depends on the plan")
    return int(value.concrete_value)


def lanes(vector: BV, bits: int = 8) -> list[BV]:
    """From the lowest up."""
    return list(reversed(vector.chop(bits)))


def joined(lanes: list[BV]) -> BV:
    return claripy.Concat(*reversed(lanes))


def pick(table: list[BV], index: BV) -> BV:
    """The lane of `table` at `index`, or 0 past its end."""
    found = claripy.BVV(0, 8)
    if not index.symbolic:
        return table[concrete(index)] if concrete(index) < len(table) else found
    for at, lane in enumerate(table):
        if lane.symbolic or concrete(lane) != 0:
            found = claripy.If(index == at, lane, found)
    return found


def larger(a: BV, b: BV) -> BV:
    return claripy.If(a > b, a, b)  # Comparisons are unsigned in claripy.


def smaller(a: BV, b: BV) -> BV:
    return claripy.If(a < b, a, b)


def saturating_sub(a: BV, b: BV) -> BV:
    return claripy.If(a > b, a - b, claripy.BVV(0, 8))
