"""Times the command on each common form of file, beside `wc -l`.

Run by `make bench-command`. Prints the best of several runs with `--quiet`, and the peak memory.
Other builds of the command may be named as arguments, and each then gets two more columns.
"""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

COMMAND = "target/dist/host/valid-plan"
ROUNDS = 15
OUT = Path("target/bench-command")
DISTINCT_PLANS = 1000

Plan = list[list[int]]


def text(plan: Plan, between: str = "", empty: str = "0", end: str = "") -> str:
    return "".join(between.join(str(plot or empty) for plot in row) + end for row in plan)


def full() -> Plan:
    plants = random.sample(range(1, 10), 9)
    return [[plants[(r * 3 + r // 3 + c) % 9] for c in range(9)] for r in range(9)]


def puzzle() -> Plan:
    return [[plant * (random.random() < 0.35) for plant in row] for row in full()]


def record(plots: object) -> str:
    return json.dumps({"id": random.randrange(10**6), "puzzle": plots}) + "\n"


# What starts the file, a record, how many of those there are, and what ends the file.
FORMS: dict[str, tuple[str, Callable[[Plan], str], int, str]] = {
    "bare lines": ("", lambda p: text(p) + "\n", 4_000_000, ""),
    "a hash and a rating": (
        "",
        lambda p: f"{random.getrandbits(48):012x} {text(p)}  7.2\n",
        1_000_000,
        "",
    ),
    "`quizzes,solutions` CSV": (
        "quizzes,solutions\n",
        lambda p: f"{text(p)},{text(full())}\n",
        500_000,
        "",
    ),
    "JSON Lines, a string": ("", lambda p: record(text(p)), 500_000, ""),
    "JSON Lines, a nested list": ("", record, 100_000, ""),
    "CSV sheets": ("", lambda p: "Garden\n" + text(p, ",", "", "\n"), 100_000, ""),
    "blocks": ("", lambda p: "Grid 01\n" + text(p, end="\n"), 200_000, ""),
    "blocks without gaps": ("", lambda p: text(p, end="\n"), 100_000, ""),
    "one JSON list": ("[", lambda p: json.dumps(p) + ",", 100_000, json.dumps(full()) + "]"),
}


def measure(command: list[str], file: Path) -> tuple[float, int]:
    """Seconds, and megabytes at the peak. GNU time's own child starts with none of our memory."""
    start = time.perf_counter()
    run = subprocess.run(["time", "-f%M", *command, file], check=True, capture_output=True)
    return time.perf_counter() - start, round(int(run.stderr) / 1000)


def main() -> None:
    random.seed(1)
    OUT.mkdir(parents=True, exist_ok=True)
    file, others = OUT / "plans", sys.argv[1:]
    commands = [["wc", "-l"], *([build, "--quiet"] for build in [COMMAND, *others])]
    titles = ["File", "MB", "Seconds", "Times as long as `wc -l`", "Peak MB"]
    titles += [f"{title} {other}" for other in others for title in ("Times as long as", "MB of")]
    print("|", " | ".join(titles), "|\n" + "|---" * len(titles) + "|")
    for name, (head, write, count, tail) in FORMS.items():
        records = "".join(write(puzzle()) for _ in range(DISTINCT_PLANS))
        size = file.write_text(head + records * (count // DISTINCT_PLANS) + tail)
        runs = [[measure(command, file) for command in commands] for _ in range(ROUNDS)]
        (floor, _), (ours, peak), *rest = map(min, zip(*runs, strict=True))
        cells = [name, f"{size / 1e6:.0f}", f"{ours:.3f}", f"{ours / floor:.0f}", str(peak)]
        cells += [cell for seconds, peak in rest for cell in (f"{ours / seconds:.2f}", str(peak))]
        print("|", " | ".join(cells), "|")
    file.unlink()


if __name__ == "__main__":
    main()
