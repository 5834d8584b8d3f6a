"""The DLL and the command, under Wine."""

import re
from pathlib import Path

import pytest

from support.builds import UNOPTIMISED, archive
from support.cmake import project
from support.docs import snippet
from support.shell import ROOT, passes, sh
from support.symbols import EXPORTS

TRIPLE, MINGW = "x86_64-pc-windows-gnu", "x86_64-w64-mingw32-gcc"
pytestmark = [pytest.mark.tools(f"{MINGW} wine cmake"), pytest.mark.xdist_group("wine")]
DLL_NOT_FOUND = 0xC0000135 & 255  # A shell sees only the last byte of a Windows status.


def test_the_dll_is_needed_and_works():
    built = archive(TRIPLE).parent
    listing = sh(f"x86_64-w64-mingw32-objdump -p {built}/valid_plan.dll")
    assert re.findall(r"^\t\[ *\d+\] ([a-z_]+)$", listing, re.MULTILINE) == EXPORTS
    sh(f"{MINGW} $FLAGS $CHECK {built}/valid_plan.dll.lib")
    assert "valid_plan.dll" in sh("wine a.exe", DLL_NOT_FOUND, WINEDEBUG="-all,err+module")
    sh(f"cp {built}/valid_plan.dll .")
    passes("wine a.exe")


def test_the_archive_is_not_hidden_by_the_dll():
    sh(f"{MINGW} $FLAGS main.c -L{archive(TRIPLE).parent} -lvalid_plan && wine a.exe")


def test_linking_md_dll():
    sh(snippet("linking.md:dll") + "wine app.exe")


def test_the_installed_dll_through_cmake():
    sh(f"make -C $VALID_PLAN install TARGET={TRIPLE} PREFIX=$PWD/prefix")
    project("find_package(valid_plan REQUIRED)\ntarget_link_libraries(app valid_plan::valid_plan)")
    windows = f"-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER={MINGW}"
    sh(f"cmake -B prefix/bin {windows} -DCMAKE_PREFIX_PATH=$PWD/prefix -Dvalid_plan_SHARED=ON")
    sh("cmake --build prefix/bin && wine prefix/bin/app.exe")
    assert b"valid_plan.dll" in Path("prefix/bin/app.exe").read_bytes()


def test_the_command_expands_wildcards(tmp_path):
    sh(f"{UNOPTIMISED} packaging/command.sh {TRIPLE} {tmp_path}", cwd=ROOT)
    sh("cp $VALID_PLAN/examples/plans/* .")
    # Wine 8 lacks this part of Windows, from which Rust takes the seeds of its hash maps.
    seeds = "int ProcessPrng(char *bytes, size_t n) { while (n--) bytes[n] = 1; return 1; }"
    sh(f"echo '{seeds}' | {MINGW} -shared -include stddef.h -x c - -o bcryptprimitives.dll")
    assert "2 plans: 1 valid, 1 invalid" in sh("wine valid-plan.exe '*.txt'", 1)
    assert "*.sdk: error" in sh("wine valid-plan.exe '*.sdk'", 2)
