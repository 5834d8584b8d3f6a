"""What each call must answer, as claims about a plan's 81 bytes and the bytes of the answer."""

from functools import reduce
from itertools import combinations
from operator import or_

from z3 import UGT, ULE, And, BitVecRef, BitVecVal, BoolRef, Concat, If, Not, Or

Plan = list[BitVecRef]
Answer = list[BitVecRef]

PLANTS = range(1, 10)
ROWS = [[9 * row + column for column in range(9)] for row in range(9)]
COLUMNS = [[9 * row + column for row in range(9)] for column in range(9)]
BEDS = [
    [9 * (top + row) + left + column for row in range(3) for column in range(3)]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
GROUPS = ROWS + COLUMNS + BEDS


def valid(plan: Plan) -> BoolRef:
    """No byte is above 9, and no two plots of a group hold the same plant."""
    known = [ULE(plot, 9) for plot in plan]
    holds = [[plot == plant for plant in PLANTS] for plot in plan]
    pairs = {pair for group in GROUPS for pair in combinations(group, 2)}
    repeats = [And(both) for a, b in sorted(pairs) for both in zip(holds[a], holds[b], strict=True)]
    return And(*known, Not(Or(repeats)))


def verdict(plan: Plan, answer: Answer) -> list[BoolRef]:
    return [answer[0] == bit_if(valid(plan), 1)]


def conflicts(plan: Plan, answer: Answer) -> list[BoolRef]:
    """Each plot's flags, and then their OR."""
    claims = []
    for at, plot in enumerate(plan):
        row, column, bed = (
            And(plot != 0, elsewhere(plan, at, groups, plot)) for groups in (ROWS, COLUMNS, BEDS)
        )
        repeats = bit_if(row, 1) | bit_if(column, 2) | bit_if(bed, 4)
        claims.append(answer[at] == If(UGT(plot, 9), 64, repeats))
    return [*claims, answer[81] == reduce(or_, answer[:81])]


def all_candidates(plan: Plan, answer: Answer) -> list[BoolRef]:
    """Each plot's mask, with its low byte first."""
    claims = []
    for at in range(81):
        mask = BitVecVal(0, 16)
        for plant in PLANTS:
            mask = If(elsewhere(plan, at, GROUPS, plant), mask, mask | 1 << plant)
        claims.append(Concat(answer[2 * at + 1], answer[2 * at]) == mask)
    return claims


def elsewhere(plan: Plan, at: int, groups: list[list[int]], plant: BitVecRef | int) -> BoolRef:
    """Whether another plot holds `plant`, in one of those `groups` that plot `at` belongs to."""
    others = {other for group in groups if at in group for other in group} - {at}
    return Or([plan[other] == plant for other in sorted(others)])


def bit_if(condition: BoolRef, bit: int) -> BitVecRef:
    return If(condition, BitVecVal(bit, 8), BitVecVal(0, 8))
