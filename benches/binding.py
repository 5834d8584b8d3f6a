"""Times the Python package beside the usual version with 27 sets. Run by `make bench-bindings`."""

import random
import timeit
from collections.abc import Callable, Sequence

import numpy as np

from valid_plan import valid_plan, valid_plans


def with_sets(plots: list[list[int]]) -> bool:
    rows: list[set[int]] = [set() for _ in range(9)]
    columns: list[set[int]] = [set() for _ in range(9)]
    beds: list[set[int]] = [set() for _ in range(9)]
    for r in range(9):
        for c in range(9):
            if plant := plots[r][c]:
                b = r // 3 * 3 + c // 3
                if plant in rows[r] or plant in columns[c] or plant in beds[b]:
                    return False
                rows[r].add(plant)
                columns[c].add(plant)
                beds[b].add(plant)
    return True


def partly_filled() -> list[list[int]]:
    plants = random.sample(range(1, 10), 9)
    full = ([plants[(r * 3 + r // 3 + c) % 9] for c in range(9)] for r in range(9))
    return [[plant if random.random() < 0.35 else 0 for plant in row] for row in full]


random.seed(1)
plans = [partly_filled() for _ in range(5000)]
array = np.array(plans, np.uint8)
contenders: dict[str, Callable[[], Sequence[object] | np.ndarray]] = {
    "27 sets": lambda: [with_sets(plots) for plots in plans],
    "valid_plan, nested lists": lambda: [valid_plan(plots) for plots in plans],
    "valid_plans, uint8 array": lambda: valid_plans(array),
}
assert all(all(run()) for run in contenders.values())
times = {name: min(timeit.repeat(run, number=1, repeat=20)) for name, run in contenders.items()}
for name, time in times.items():
    print(f"{name}: {time / len(plans) * 1e9:.0f} ns, {times['27 sets'] / time:.0f} times")
