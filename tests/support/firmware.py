"""Runs the C tests on emulated microcontrollers."""

from support.shell import passes, sh

CHECK_ON_CHIP = "run NAME=check MAIN=$C/check.c CPPFLAGS=-I$PWD"


def firmware(chip, library):
    """The command that builds examples/firmware with a library that exists already."""
    settings = f"CHIP={chip} ARCHIVE={library} OUT=$PWD MAKE=true"
    return f"make -sC $VALID_PLAN/examples/firmware {settings}"


def qemu_for(chip):
    return {"cort": "qemu-system-arm", "rv32": "qemu-system-riscv32"}.get(chip[:4], "")


def run_on_avr(chip, library):
    """The tests need more flash than an ATmega328P has, but keep to its 2 KB of RAM."""
    linking = "-Wl,--gc-sections,--defsym=__stack=0x8ff"
    sh(f"avr-gcc -mmcu={chip} -std=gnu99 $FLAGS -Os {linking} $CHECK {library}")
    passes(f"simavr -m {chip} -f 16000000 a.out")


def run_on_xtensa(compile, qemu):
    sh(f"{compile} $FLAGS $C/xtensa.c $VALID_PLAN/examples/firmware/memory.c")
    passes(f"{qemu} a.out")
