"""No archive for bare metal makes an unaligned access. Xtensa's run in test_targets.py."""

from pathlib import Path

import pytest

from support.builds import TARGETS, archive
from support.firmware import firmware
from support.shell import passes, sh

pytestmark = pytest.mark.tools(
    "arm-none-eabi-gcc aarch64-linux-gnu-gcc qemu-system-arm qemu-system-aarch64"
)
CORES = {
    chip: triple
    for triple in TARGETS
    if "thumb" in triple
    for chip in TARGETS[triple]["chips"].split()
}
CORES["cortex-a53"] = "aarch64-unknown-none-softfloat"
# The C library's own memcpy may make unaligned accesses.
BOARD = "$C/trap.c $VALID_PLAN/examples/firmware/memory.c"
TRAPPED = 99


def trapping(core, program):
    """The command that runs a program with the trap on."""
    library = archive(CORES[core])
    if core != "cortex-a53":
        flags = 'CPPFLAGS="-I$PWD -mno-unaligned-access" LDFLAGS=-Wl,--wrap=main LDLIBS=-lgcc'
        return f'{firmware(core, library)} run MAIN="{program} {BOARD}" {flags}'
    bare = "-ffreestanding -nostdlib -static -mstrict-align -mgeneral-regs-only -Wl,-Ttext-segment=0x40100000"
    sh(f"aarch64-linux-gnu-gcc $FLAGS {bare} {program} {BOARD} {library}")
    return f"qemu-system-aarch64 -M virt -cpu {core} -display none -nic none -semihosting -kernel a.out"


@pytest.mark.parametrize("program", ["check", "alignment"])
@pytest.mark.parametrize("core", CORES)
def test_with_the_trap_on(core, program):
    passes(trapping(core, f"$C/{program}.c"))


@pytest.mark.parametrize("core", CORES)
def test_the_trap_works(core):
    Path("odd.c").write_text(
        "int words[2], *volatile odd = (int *)((char *)words + 1);\nint main(void) { return *odd; }\n"
    )
    command = trapping(core, "$PWD/odd.c")
    assert f" {TRAPPED}\n" in sh(f"timeout 60 {command} || echo status $?")
