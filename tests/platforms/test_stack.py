"""The stack that docs/rule.md states for a batch, measured for the whole call."""

import re

import pytest

from support.builds import HOST, archive
from support.shell import ROOT, sh

AARCH64 = "aarch64-unknown-linux-gnu"
# The dynamic linker would otherwise take kilobytes of stack to look up memset, in the first call.
PROGRAM = "$FLAGS -pthread -Wl,-z,now $C/stack.c"
STEP = 512  # The docs round up to half a KB.


def stated(column):
    page = (ROOT / "docs/rule.md").read_text()
    rows = re.findall(
        r"^\| (?:9x9 plans|with diagonals.*?) \| (.+) \| (.+) \|$", page, re.MULTILINE
    )
    return [float(row[column]) * 1024 for row in rows]


def assert_true_and_tight(limits, runners):
    runs = [map(int, sh(f"{runner} ./a.out 2>warnings").split()) for runner in runners]
    most = [max(batch) for batch in zip(*runs, strict=True)]
    for limit, measured in zip(limits, most, strict=True):
        assert limit - 2 * STEP < measured <= limit, most


@pytest.mark.tools("qemu-x86_64")
def test_a_batchs_stack_on_x86_64():
    sh(f"cc {PROGRAM} {archive(HOST)}")
    assert_true_and_tight(stated(0), ["", "qemu-x86_64 -cpu Haswell", "qemu-x86_64 -cpu qemu64"])


@pytest.mark.tools("qemu-aarch64 aarch64-linux-gnu-gcc")
def test_a_batchs_stack_on_aarch64():
    sh(f"aarch64-linux-gnu-gcc {PROGRAM} {archive(AARCH64)}")
    assert_true_and_tight(stated(1), ["qemu-aarch64 -L /usr/aarch64-linux-gnu"])
