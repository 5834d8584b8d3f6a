"""Counts cycles, flash and stack on an ATmega328P, beside the rivals in avr.c, for footprint.py."""

import re
import subprocess
import sys
from typing import NamedTuple

ARCHIVE = "target/dist/avr-none/libvalid_plan.a"
IMAGE = "target/firmware/avr.elf"
CALLS = ["verdict", "conflicts", "all_candidates", "candidates"]


class Spent(NamedTuple):
    partly_planted: int  # Cycles.
    full: int  # Cycles.
    flash: int
    stack: int


# The side, the height of beds, and what each of the CALLS may spend.
GARDENS = {
    (9, 3): [
        Spent(1650, 2850, 130, 48),
        Spent(8300, 13600, 760, 260),
        Spent(15500, 18000, 640, 120),
        Spent(820, 1000, 500, 32),
    ],
    (6, 2): [
        Spent(5600, 8800, 9500, 330),
        Spent(10000, 15300, 9500, 330),
        Spent(13000, 17400, 7900, 330),
        Spent(1850, 2300, 4300, 120),
    ],
}


def output(*command: str) -> str:
    ended = subprocess.run(command, check=False, capture_output=True, text=True)
    if ended.returncode:
        sys.exit(ended.stderr)
    return ended.stdout + ended.stderr


def measure(side: int, height: int, call: str) -> tuple[Spent, list[int]]:
    """What a whole image with this call spends, and its two answers."""
    garden = [f"-DSIDE={side}", f"-DHEIGHT={height}", f"-DWITH_REPEAT={int('conflicts' in call)}"]
    options = "-mmcu=atmega328p -std=gnu99 -Os -Wall -Wextra -Werror -pedantic -Iinclude"
    trimmed = "-ffunction-sections -fdata-sections -Wl,--gc-sections"
    files = ["benches/avr.c", ARCHIVE, "-o", IMAGE]
    output("avr-gcc", *options.split(), *trimmed.split(), *garden, f"-DCALL={call}", *files)
    text, data = map(int, output("avr-size", IMAGE).split()[6:8])
    printed = output("simavr", "-m", "atmega328p", "-f", "16000000", IMAGE)
    numbers = [int(number) for number in re.findall(r"(\d+),", printed)]
    answers, cycles, stacks = numbers[0::3], numbers[1::3], numbers[2::3]
    return Spent(cycles[0], cycles[1], text + data, max(stacks)), answers


def races() -> list[str]:
    """Prints each call beside its rival. Returns those that are over budget."""
    output("make", "-s", "lib", "TARGET=avr-none")
    over = []
    if re.search(
        r"^\.(ro)?data|^\.bss|^\.progmem", output("avr-size", "-A", ARCHIVE), re.MULTILINE
    ):
        over.append("the archive for AVR has static RAM or a table")
    print("| ATmega328P | speed | cycles, a third planted | cycles, full | flash | stack |")
    print("| --- | --- | --- | --- | --- | --- |")
    for (side, height), budgets in GARDENS.items():
        empty, _ = measure(side, height, "no_call")
        for call, budget in zip(CALLS, budgets, strict=True):
            name = f"{side}x{side} {call.replace('_', ' ')}"
            ours, answers = measure(side, height, f"our_{call}")
            theirs, their_answers = measure(side, height, f"their_{call}")
            if answers != their_answers:
                sys.exit(f"{name} on AVR: the rival's answers differ")
            ours, theirs = (
                both._replace(flash=both.flash - empty.flash) for both in (ours, theirs)
            )
            speed = min(theirs.partly_planted / ours.partly_planted, theirs.full / ours.full)
            cells = (f"{our} ({their})" for our, their in zip(ours, theirs, strict=True))
            print(f"| {name} | {speed:.2f} |", " | ".join(cells), "|")
            if any(spent > limit for spent, limit in zip(ours, budget, strict=True)):
                over.append(f"{name} on AVR: {ours}, against {budget}")
    return over
