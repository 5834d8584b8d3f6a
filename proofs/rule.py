"""What each call must answer, as claims about a plan's 81 bytes and the bytes of the answer."""

from functools import reduce
from itertools import combinations
from operator import or_

from z3 import UGT, ULE, And, BitVecRef, BitVecVal, BoolRef, Concat, If, Not, Or

Plan = list[BitVecRef]
Answer = list[BitVecRef]


def groups_of(height: int, width: int) -> list[list[list[int]]]:
    """The plots of each row, of each column and of each bed, in a garden with beds of this size."""
    side = height * width
    rows = [[side * row + column for column in range(side)] for row in range(side)]
    columns = [[side * row + column for row in range(side)] for column in range(side)]
    beds = [
        [side * (top + row) + left + column for row in range(height) for column in range(width)]
        for top in range(0, side, height)
        for left in range(0, side, width)
    ]
    return [rows, columns, beds]


PLANTS = range(1, 10)
GROUPS = [group for kind in groups_of(3, 3) for group in kind]


def valid(plan: Plan) -> BoolRef:
    """No byte is above 9, and no two plots of a group hold the same plant."""
    known = [ULE(plot, 9) for plot in plan]
    holds = [[plot == plant for plant in PLANTS] for plot in plan]
    pairs = {pair for group in GROUPS for pair in combinations(group, 2)}
    repeats = [And(both) for a, b in sorted(pairs) for both in zip(holds[a], holds[b], strict=True)]
    return And(*known, Not(Or(repeats)))


def verdict(plan: Plan, answer: Answer) -> list[BoolRef]:
    return [answer[0] == bit_if(valid(plan), 1)]


def conflicts(plan: Plan, answer: Answer, height: int = 3, width: int = 3) -> list[BoolRef]:
    """Each plot's flags, and then their OR."""
    claims = []
    for at, plot in enumerate(plan):
        row, column, bed = (
            And(plot != 0, elsewhere(plan, at, kind, plot)) for kind in groups_of(height, width)
        )
        repeats = bit_if(row, 1) | bit_if(column, 2) | bit_if(bed, 4)
        claims.append(answer[at] == If(UGT(plot, height * width), 64, repeats))
    return [*claims, answer[len(plan)] == reduce(or_, answer[: len(plan)])]


def conflicts_6x6(plan: Plan, answer: Answer) -> list[BoolRef]:
    return conflicts(plan[:36], answer, 2, 3)


def all_candidates(plan: Plan, answer: Answer) -> list[BoolRef]:
    """Each plot's mask, with its low byte first."""
    claims = []
    for at in range(81):
        mask = BitVecVal(0, 16)
        for plant in PLANTS:
            mask = If(elsewhere(plan, at, GROUPS, plant), mask, mask | 1 << plant)
        claims.append(Concat(answer[2 * at + 1], answer[2 * at]) == mask)
    return claims


candidates = all_candidates  # Each plot is asked about in turn.


def parse(text: Plan, answer: Answer) -> list[BoolRef]:
    """The plots, which are all 255 unless the text is a plan, and then whether it is."""
    is_plan = And([Or(each == ord("."), ULE(each - ord("0"), 9)) for each in text])
    plots = [If(each == ord("."), 0, each - ord("0")) for each in text]
    claims = [answer[at] == If(is_plan, plot, 255) for at, plot in enumerate(plots)]
    return [*claims, answer[81] == bit_if(is_plan, 1)]


def elsewhere(plan: Plan, at: int, groups: list[list[int]], plant: BitVecRef | int) -> BoolRef:
    """Whether another plot holds `plant`, in one of those `groups` that plot `at` belongs to."""
    others = {other for group in groups if at in group for other in group} - {at}
    return Or([plan[other] == plant for other in sorted(others)])


def bit_if(condition: BoolRef, bit: int) -> BitVecRef:
    return If(condition, BitVecVal(bit, 8), BitVecVal(0, 8))
