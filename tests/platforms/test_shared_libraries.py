"""The zip's shared libraries for Linux and Android."""

import re

import pytest

from support.builds import HOST, TARGETS, archive
from support.shell import ROOT, passes, sh
from support.symbols import EXPORTS, exports

pytestmark = pytest.mark.tools("llvm-nm aarch64-linux-gnu-gcc qemu-aarch64")
LINUX = [HOST, "aarch64-unknown-linux-gnu"]


@pytest.mark.parametrize("triple", LINUX + [triple for triple in TARGETS if "android" in triple])
def test_it_needs_only_libc_and_suits_pages_of_16_kb(triple):
    library = archive(triple).parent / "shared/libvalid_plan.so"
    assert exports("llvm-nm -D", library) == EXPORTS
    assert set(sh(f"llvm-nm -Duj {library}").split()) <= {"memset", "memcpy"}
    assert "Shared library: [libc.so" in sh(f"readelf -d {library}")
    alignments = re.findall(r"LOAD .* (\w+)\n", sh(f"readelf -lW {library}"))
    assert {int(alignment, 16) % 16384 for alignment in alignments} == {0}
    relro = re.findall(r"GNU_RELRO +\w+ (\w+) \w+ \w+ (\w+)", sh(f"readelf -lW {library}"))
    assert [(int(start, 16) + int(size, 16)) % 16384 for start, size in relro] == [0]


@pytest.mark.parametrize(("triple", "program"), [(LINUX[0], "$EXHAUSTIVE"), (LINUX[1], "$CHECK")])
def test_it_runs(triple, program):
    folder = archive(triple).parent / "shared"
    sh(f"{TARGETS[triple]['cc']} $FLAGS {program} -L{folder} -lvalid_plan -Wl,-rpath,{folder}")
    passes(f"{TARGETS[triple]['run']} ./a.out")


def test_the_archive_is_not_hidden_by_it():
    sh(f"cc $FLAGS main.c -L{archive(HOST).parent} -lvalid_plan")
    assert "valid_plan" not in sh("readelf -d a.out")


def test_make_lib_gives_the_same():
    triple, library = "aarch64-linux-android", "shared/libvalid_plan.so"
    sh(f"make lib TARGET={triple}", cwd=ROOT)
    sh(f"cmp target/dist/{triple}/{library} {archive(triple).parent}/{library}", cwd=ROOT)
