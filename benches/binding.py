"""Times the Python package beside 27 sets and beside NumPy. Run by `make bench-bindings`."""

import itertools
import random
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import numpy_rival
import pandas as pd
import polars as pl

from valid_plan import Layout, candidate_masks, conflict_flags, parse_plans, valid_plan, valid_plans

PLANS = 200_000
ANSWERS = 100_000
RACE_SECONDS = 8  # Long enough to outlast a busy spell on a shared machine.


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


def race(count: int, contenders: dict[str, Callable[[], object]]) -> None:
    """The first is the rival. They take turns, so that a busy moment does not favour one."""
    rounds, end = [], timeit.default_timer() + RACE_SECONDS
    while timeit.default_timer() < end:
        rounds.append([timeit.timeit(run, number=1) for run in contenders.values()])
    times = [min(times) for times in zip(*rounds, strict=True)]
    for name, time in zip(contenders, times, strict=True):
        print(f"{name}: {time / count * 1e9:.0f} ns, {times[0] / time:.1f} times")
    print()


random.seed(1)
lists = [partly_filled() for _ in range(5000)]
assert all(map(with_sets, lists)) and all(map(valid_plan, lists))
race(
    len(lists),
    {
        "27 sets": lambda: [with_sets(plots) for plots in lists],
        "valid_plan, nested lists": lambda: [valid_plan(plots) for plots in lists],
    },
)

# About half of these have a repeat.
rng = np.random.default_rng(1)
plans = np.array(lists, np.uint8).reshape(-1, 81)[rng.integers(len(lists), size=PLANS)]
plans[np.arange(PLANS), rng.integers(81, size=PLANS)] = rng.integers(10, size=PLANS)
padded = (plans + ord("0")).view("S81").ravel()
texts = padded.astype(str).tolist()
sources: dict[str, Any] = {
    "uint8": plans,
    "int64": plans.astype(np.int64),
    "a list of strings": texts,
    "pandas, Arrow strings": pd.Series(texts, dtype="string[pyarrow]"),
    "pandas, objects": pd.Series(texts, dtype=object),
    "polars": pl.Series(texts),
    "Arrow": pl.Series(texts).to_arrow(compat_level=pl.CompatLevel.oldest()),
    "Arrow, fixed_size_list<uint8>": pl.Series(plans).to_arrow(),
    "NumPy objects": np.array(texts, object),
    "NumPy U": padded.astype(str),
    "NumPy S": padded,
}
assert all(
    (valid_plans(source) == numpy_rival.verdicts(plans)).all() for source in sources.values()
)
assert ((conflict_flags(plans) > 0).reshape(-1, 81) == numpy_rival.clashes(plans)).all()
assert (candidate_masks(plans).reshape(-1, 81) == numpy_rival.candidates(plans))[plans == 0].all()
race(
    PLANS,
    {"NumPy's verdicts, uint8": partial(numpy_rival.verdicts, plans)}
    | {f"valid_plans, {name}": partial(valid_plans, source) for name, source in sources.items()},
)
for name, rival, ours in [
    ("conflict_flags", numpy_rival.clashes, conflict_flags),
    ("candidate_masks", numpy_rival.candidates, candidate_masks),
]:
    race(PLANS, {"NumPy, uint8": partial(rival, plans), f"{name}, uint8": partial(ours, plans)})


def scores_with_a_regular_expression(table: pd.DataFrame) -> Any:
    def characters(column: "pd.Series[str]") -> Any:
        return np.array(column.str.replace("[^0-9.]", "", regex=True), "U81")[:, None].view("U1")

    clues, answers = characters(table.puzzle), characters(table.answer)
    keeps_clues = ((clues == answers) | (clues == ".") | (clues == "0")).all(axis=1)
    return keeps_clues & valid_plans(table.answer, complete=True, errors="invalid")


def scores(table: pd.DataFrame) -> Any:
    """The recipe of docs/python.md."""
    clues, answers = parse_plans(table.puzzle), parse_plans(table.answer, errors="invalid")
    keeps_clues = ((clues == answers) | (clues == 0)).all(axis=(1, 2))
    return keeps_clues & valid_plans(answers, complete=True, errors="invalid")


def race_to_score(name: str, between_plots: str, between_rows: str) -> None:
    """About half of the answers are right."""
    full = np.array([(r * 3 + r // 3 + c) % 9 for r in range(9) for c in range(9)])
    answers = rng.permuted(np.tile(np.arange(1, 10), (ANSWERS, 1)), axis=1)[:, full]
    puzzles = answers * (rng.random(answers.shape) < 0.35)
    answers[::2, 40] = rng.integers(10, size=ANSWERS // 2)
    form = between_rows.join([between_plots.join(["{}"] * 9)] * 9)
    table = pd.DataFrame({"answer": [form.format(*plots) for plots in answers.tolist()]})
    table["puzzle"] = ["".join(map(str, plots)) for plots in puzzles.tolist()]
    assert (scores(table) == scores_with_a_regular_expression(table)).all()
    race(
        ANSWERS,
        {
            f"scores with a regular expression, {name}": lambda: scores_with_a_regular_expression(
                table
            ),
            "scores with parse_plans": lambda: scores(table),
        },
    )


race_to_score("answers of one line", "", "")
race_to_score("answers of nine spaced lines", " ", "\n")


def with_groups(plots: list[list[int]], groups: list[list[tuple[int, int]]]) -> bool:
    for group in groups:
        seen = set()
        for r, c in group:
            if plant := plots[r][c]:
                if plant in seen:
                    return False
                seen.add(plant)
    return with_sets(plots)


def race_with_groups(name: str, groups: list[list[tuple[int, int]]]) -> None:
    layout, valid = Layout(groups=groups), np.array(lists, np.uint8)
    valid[conflict_flags(valid, layout=layout) > 0] = 0  # So that neither side stops early.
    nested = valid.tolist()
    assert all(with_groups(plots, groups) for plots in nested)
    assert valid_plans(valid, layout=layout).all()
    race(
        len(nested),
        {
            f"sets, {name}": lambda: [with_groups(plots, groups) for plots in nested],
            "valid_plans, nested lists": lambda: valid_plans(nested, layout=layout),
            "valid_plans, uint8": lambda: valid_plans(valid, layout=layout),
        },
    )


places = [(r, c) for r in range(9) for c in range(9)]
windows = [[(r + i // 3, c + i % 3) for i in range(9)] for r in (1, 5) for c in (1, 5)]
pairs = itertools.combinations(places, 2)
race_with_groups("windows", windows)
race_with_groups(
    "a knight's move", [[a, b] for a, b in pairs if abs((a[0] - b[0]) * (a[1] - b[1])) == 2]
)
