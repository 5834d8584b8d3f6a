"""Joins the ways that a branch on a plot takes, where they meet again.

A branch on each of 36 plots makes 2^36 paths. Joined after each, they are one path, on which a byte
may be "this if the plot is empty, and otherwise that".
"""

from collections.abc import Callable

import claripy
from angr import SimState

# Ways that have not met within so many blocks of code stay apart.
LONGEST_DETOUR = 12


def rejoin(
    fork: SimState, ways: list[SimState], successors: Callable[[SimState], list[SimState]]
) -> list[SimState]:
    """One state for all the `ways` from `fork`, if they soon meet. Otherwise just those ways."""
    # Every plan that comes to the fork follows one of these.
    trails = [[way] for way in ways]
    for _ in range(LONGEST_DETOUR):
        for address in (state.addr for state in trails[0]):
            arrivals = [
                next((each for each in way if each.addr == address), None) for way in trails
            ]
            if all(state is not None for state in arrivals):
                return [joined(fork, list({id(state): state for state in arrivals}.values()))]
        trails = [[*trail, state] for trail in trails for state in successors(trail[-1])]
    return ways


def joined(fork: SimState, states: list[SimState]) -> SimState:
    before = list(fork.solver.constraints)
    known = {condition.hash() for condition in before}
    all_ways = states[0].copy()
    for state in states[1:]:
        taken = claripy.And(*(c for c in state.solver.constraints if c.hash() not in known))
        for ours, theirs in (all_ways.registers, state.registers), (all_ways.memory, state.memory):
            for at in sorted(ours.changed_bytes(theirs)):
                here, there = ours.load(at, 1), theirs.load(at, 1)
                if here.hash() != there.hash():
                    ours.store(at, claripy.If(taken, there, here))
    all_ways.solver.reload_solver(before)
    return all_ways
