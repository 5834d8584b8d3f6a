"""The kernels for 8-bit chips, under simavr. The proofs do not cover them."""

import re
from pathlib import Path

import pytest

from support.builds import archive, prebuilt
from support.shell import passes, sh

pytestmark = pytest.mark.tools("avr-gcc simavr")
# The second has a program counter of three bytes.
CHIPS = {"atmega328p": "avr-none", "atmega2560": "avr6-none"}


def program(chip, library, exhaustive=False):
    """Builds tests/c/avr.c, and gives the command that runs it."""
    sh(f"avr-gcc -mmcu={chip} -c $C/avr.S -o guard.o")
    options = f"-std=gnu99 $FLAGS -O2 -DEXHAUSTIVE={int(exhaustive)} -Wl,--gc-sections"
    sh(f"avr-gcc -mmcu={chip} {options} $C/avr.c $C/board.c guard.o {library}")
    return f"simavr -m {chip} -f 16000000 a.out"


def assembly(chip):
    return (prebuilt(CHIPS[chip]) / f"src/{chip}.inc").read_text()


def verdict_in(source):
    return re.search(r"verdict_by_plant:\n(.*?\bret\b)", source, re.DOTALL)[1]


def test_every_pair_and_every_byte_on_the_unos_chip():
    passes(program("atmega328p", archive("avr-none"), exhaustive=True))


@pytest.mark.parametrize("chip", CHIPS)
def test_random_plans_with_arduinos_assembly(chip):
    passes(program(chip, prebuilt(CHIPS[chip]) / "src/valid_plan.S"))


def test_the_mega_has_the_verdict_that_the_uno_has():
    uno, mega = (re.sub(r"\.L\w+", "label", verdict_in(assembly(chip))) for chip in CHIPS)
    assert uno == mega


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (r"(cpi\s+r\d+), 10\b", r"\1, 9"),
        (r"(subi\s+r\d+), -96", r"\1, -128"),
        (r"\bret\b", "inc r7\n ret"),
        # This leaves a table's byte below the stack pointer for a moment, where only an interrupt harms it.
        (r"\tlsl\s", r"\tpop r0\n pop r0\n" + r" in r30, 61\n subi r30, 2\n out 61, r30\n\g<0>"),
    ],
    ids=["plant 9 is unknown", "two rows of one name", "a lost register", "unsafe in an interrupt"],
)
def test_a_planted_fault_in_the_assembly_is_found(right, wrong):
    source = assembly("atmega328p")
    verdict = verdict_in(source)
    faulty, places = re.subn(right, wrong, verdict)
    assert places == 1
    Path("faulty.s").write_text(source.replace(verdict, faulty))
    assert "avr.c: failed" in sh(f"timeout 60 {program('atmega328p', 'faulty.s')}")
