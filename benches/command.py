"""Times the command on each common form of file, beside release 1.0.0 from git's history.

Run by `make bench-command`. Prints the best of five runs with `--quiet`, and the peak memory.
"""

import json
import random
import subprocess
import tarfile
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

RELEASE = "508b2ea"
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


def build_release() -> Path:
    source = subprocess.run(["git", "archive", RELEASE], check=True, capture_output=True).stdout
    with tarfile.open(fileobj=BytesIO(source)) as archive:
        archive.extractall(OUT / "release", filter="data")
    build = ["cargo", "build", "-qr", "--locked", "-p", "valid-plan", "--target-dir=target"]
    subprocess.run(build, check=True, cwd=OUT / "release")
    return OUT / "release/target/release/valid-plan"


def measure(command: Path, file: Path) -> tuple[float, int]:
    """Seconds, and megabytes at the peak. GNU time's own child starts with none of our memory."""
    start = time.perf_counter()
    run = subprocess.run(
        ["time", "-f%M", command, "--quiet", file], check=True, capture_output=True
    )
    return time.perf_counter() - start, round(int(run.stderr) / 1000)


def main() -> None:
    random.seed(1)
    commands, file = [build_release(), Path("target/dist/host/valid-plan")], OUT / "plans"
    print("| File | MB | Seconds | Times as fast as 1.0.0 | Peak MB | Peak MB in 1.0.0 |")
    print("|---|---|---|---|---|---|")
    for name, (head, write, count, tail) in FORMS.items():
        records = "".join(write(puzzle()) for _ in range(DISTINCT_PLANS))
        size = file.write_text(head + records * (count // DISTINCT_PLANS) + tail)
        runs = [[measure(command, file) for command in commands] for _ in range(5)]
        (old, old_peak), (new, peak) = map(min, zip(*runs, strict=True))
        print(f"| {name} | {size / 1e6:.0f} | {new:.3f} | {old / new:.1f} | {peak} | {old_peak} |")
    file.unlink()


if __name__ == "__main__":
    main()
