"""Prints exact flash, stack and instruction counts, and enforces the budgets of Cortex-M0 and AVR.

Run by `make footprint`.
"""

import re
import subprocess
import sys
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import avr

OUT = Path("target/firmware")
TRACE = OUT / "trace.log"
SOURCES = ["benches/probe.c", "benches/rivals.c"]
CHIPS = ["cortex-m0", "cortex-m3", "cortex-m4f", "rv32imac"]
FUNCTIONS = ["baseline", *Path("crates/ffi/symbols.txt").read_text().split()]
BUILT: set[str] = set()
ARM64_BATCH = 64
ARM64_FUNCTIONS = [
    "baseline",
    "valid_plan",
    "valid_plan_batch",
    "valid_plan_conflicts",
    "valid_plan_all_candidates",
]


class Cost(NamedTuple):
    flash: int
    ram: int
    stack: int
    instructions: int


# What Cortex-M0 may spend on the worst plan.
BUDGETS = {
    "valid_plan": {"flash": 256, "stack": 96, "instructions": 1700},
    "valid_plan_conflicts": {"flash": 900, "instructions": 6000},
    "valid_plan_all_candidates": {"flash": 900, "instructions": 6000},
    "valid_plan_candidates": {"instructions": 500},
    "valid_plan_parse": {"stack": 48, "instructions": 1400},
    "valid_plan_layout_conflicts": {"stack": 400},
    "valid_plan_layout_batch": {"stack": 450},
    "valid_plan_layout_all_candidates": {"stack": 400},
    "valid_plan_layout_candidates": {"stack": 200},
    "valid_plan_groups_conflicts": {"flash": 599, "stack": 149},
    "valid_plan_groups_all_candidates": {"flash": 599, "stack": 149},
}

RACES = ["verdict", "candidates", "all_candidates", "conflicts"]
# The side and the height of beds, or 0 for a map; and the instructions that each race may take.
GARDENS = {
    "6x6": (6, 2, [1750, 560, 3300, 3600]),
    "9x9, mapped beds": (9, 0, [3750, 2250, 6700, 7000]),
    "15x15": (15, 3, [7300, 1100, 15400, 16300]),
}
PARSE_RACE = 1000  # Instructions. Only a 9x9 plan has a text.
RACE_STACK = 400 + 24  # The library's budget up to side 15, and the frame of the race's own call.


def run(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def firmware(chip: str, *arguments: str) -> None:
    # The first image for a chip brings its archive up to date. The others need not ask again.
    archive = "MAKE=true" if chip in BUILT else "CARGO_TERM_QUIET=true"
    run("make", "-sC", "examples/firmware", f"CHIP={chip}", archive, *arguments)
    BUILT.add(chip)


def tracing(qemu: str, log: str) -> list[str]:
    """QEMU flags that log each instruction's function and registers."""
    step = "-singlestep"
    if "one-insn-per-tb" in run(qemu, "--help"):
        step = "-accel tcg,one-insn-per-tb=on" if "system" in qemu else "-one-insn-per-tb"
    return [*step.split(), "-d", "exec,cpu,nochain", "-D", log]


def traced_calls() -> dict[str, tuple[int, int]]:
    """For each function, the most stack bytes and instructions of any call that `main` made."""
    step = r"^Trace .*\] (\S*)$(?s:.*?)(?:R13=|SP=|x2/sp +)([0-9a-f]+)"
    steps = re.findall(step, TRACE.read_text(), re.MULTILINE)
    TRACE.unlink()  # It is large.
    worst: dict[str, tuple[int, int]] = {}
    for _, call in groupby(steps, key=lambda step: step[0] == "main"):
        functions, registers = zip(*call, strict=True)
        pointers = [int(register, 16) for register in registers]
        stack, count = worst.get(functions[0], (0, 0))
        worst[functions[0]] = max(stack, pointers[0] - min(pointers)), max(count, len(pointers))
    return worst


def size(chip: str, function: str, *arguments: str) -> tuple[int, int]:
    """Flash and static RAM of an image that holds only the function and what it needs."""
    only = f"LDFLAGS=-Wl,-e,{function},-u,{function}"
    firmware(chip, "NAME=size", "START=", "MAIN=../../benches/rivals.c", only, *arguments)
    tool = "riscv64-unknown-elf-size" if chip == "rv32imac" else "arm-none-eabi-size"
    text, data, bss = map(int, run(tool, str(OUT / f"size-{chip}.elf")).split()[6:9])
    return text + data, data + bss


def trace(chip: str, sources: list[str], *arguments: str) -> dict[str, tuple[int, int]]:
    main = " ".join(f"../../{source}" for source in sources)
    flags = " ".join(tracing("qemu-system-arm", f"../../{TRACE}"))
    firmware(chip, "run", "NAME=probe", f"MAIN={main}", f"QEMU_FLAGS={flags}", *arguments)
    return traced_calls()


def microcontroller(chip: str) -> dict[str, Cost]:
    calls = trace(chip, SOURCES)
    return {name: Cost(*size(chip, name), *calls[name]) for name in FUNCTIONS}


def races() -> list[str]:
    """Prints each call beside its rival on Cortex-M0. Returns those that are over budget."""
    over, parse = [], ""
    row("the rival's instructions over ours", *RACES)
    row(*["---"] * (1 + len(RACES)))
    for name, (side, height, budgets) in GARDENS.items():
        shape = f"CPPFLAGS=-DSIDE={side} -DHEIGHT={height}"
        calls, cells = trace("cortex-m0", ["benches/races.c"], shape), []
        for race, budget in zip(RACES, budgets, strict=True):
            (_, theirs), (stack, ours) = calls[f"their_{race}"], calls[f"our_{race}"]
            cells.append(f"{theirs / ours:.2f} ({theirs} / {ours})")
            if ours > budget or stack > RACE_STACK:
                over.append(f"{race} in {name}: {ours} instructions, {stack} bytes of stack")
        row(name, *cells)
        if side == 9:
            (_, theirs), (_, ours) = calls["their_parse"], calls["our_parse"]
            parse = f"{theirs / ours:.2f} ({theirs} / {ours})"
            if ours > PARSE_RACE:
                over.append(f"parse: {ours} instructions")
    print(f"\nvalid_plan_parse: {parse}")
    return over


def arm64(triple: str) -> list[int]:
    """Instructions for each plan."""
    run("make", "-s", "lib", f"TARGET={triple}", "CARGO_TERM_QUIET=true")
    archive, program = f"target/dist/{triple}/libvalid_plan.a", str(OUT / "probe-arm64")
    flags = ["-O3", "-static", "-fno-reorder-functions", "-Iinclude", f"-DBATCH={ARM64_BATCH}"]
    run("aarch64-linux-gnu-gcc", *flags, *SOURCES, archive, "-o", program)
    run("qemu-aarch64", *tracing("qemu-aarch64", str(TRACE)), program)
    counts = {name: count for name, (_, count) in traced_calls().items()}
    counts["valid_plan_batch"] //= ARM64_BATCH
    return [counts[name] for name in ARM64_FUNCTIONS]


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def main() -> None:
    costs = {chip: microcontroller(chip) for chip in CHIPS}
    row("flash bytes / stack bytes / instructions", *CHIPS)
    row(*["---"] * (1 + len(CHIPS)))
    for name in FUNCTIONS:
        cells = (costs[chip][name] for chip in CHIPS)
        row(f"`{name}`", *(f"{c.flash} / {c.stack} / {c.instructions}" for c in cells))

    print()
    row("aarch64, instructions per plan", *(f"`{name}`" for name in ARM64_FUNCTIONS))
    row(*["---"] * (1 + len(ARM64_FUNCTIONS)))
    row("NEON", *arm64("aarch64-unknown-linux-gnu"))
    row("scalar", *arm64("aarch64-unknown-none-softfloat"))

    print()
    over = races()
    size("cortex-m0", "valid_plan", "LDLIBS=")  # With no library, an undefined symbol fails.
    for name, budget in BUDGETS.items():
        spent = costs["cortex-m0"][name]
        if any(getattr(spent, kind) > limit for kind, limit in budget.items()):
            over.append(f"{name}: {spent}, against {budget}")
    print()
    over += avr.races()
    if over:
        sys.exit("\n".join(["Over budget:", *over]))
    if any(cost.ram for chip in CHIPS for cost in costs[chip].values()):
        sys.exit("a function uses static RAM")


if __name__ == "__main__":
    main()
