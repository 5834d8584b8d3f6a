"""CMake with clang and a sysroot, and a project with two Arm cores."""

from pathlib import Path

import pytest

from support.builds import prebuilt
from support.cmake import NO_LINKING, SUBDIRECTORY, builds, chooses, project
from support.docs import README_PROGRAM
from support.shell import ROOT, refusal, sh

pytestmark = pytest.mark.tools("cmake clang arm-none-eabi-gcc aarch64-linux-gnu-gcc qemu-aarch64")
CLANG_TARGETS = {
    "aarch64-none-linux-android21": "aarch64-linux-android",
    "armv7-none-linux-androideabi21": "armv7-linux-androideabi",
    "i686-none-linux-android21": "i686-linux-android",
    "x86_64-none-linux-android21": "x86_64-linux-android",
    "x86_64-linux-gnu": "x86_64-unknown-linux-gnu",
    "i686-linux-gnu": "i686-unknown-linux-gnu",
    "armv7a-linux-gnueabihf": "armv7-unknown-linux-gnueabihf",
    "riscv64-linux-gnu": "riscv64gc-unknown-linux-gnu",
    "s390x-linux-gnu": "s390x-unknown-linux-gnu",
    "x86_64-w64-mingw32": "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc": "x86_64-pc-windows-msvc",
    "arm64-apple-macos11": "aarch64-apple-darwin",
    "arm64-apple-ios14": "aarch64-apple-ios",
    "wasm32-wasi": "wasm32-unknown-unknown",
    "aarch64-none-elf": "aarch64-unknown-none-softfloat",
    "armv6m-none-eabi": "thumbv6m-none-eabi",
    "armv8m.main-none-eabi": "thumbv8m.main-none-eabi",
    "riscv32-unknown-elf": "riscv32imac-unknown-none-elf",
    "avr": "avr-none",
}
# For each archive, the cores that can run it. The others must be stopped.
RUNS_ON = {
    "thumbv6m-none-eabi": "m0plus m3 m4 m23 m33",
    "thumbv7m-none-eabi": "m3 m4 m33",
    "thumbv7em-none-eabi": "m4 m33",
    "thumbv8m.base-none-eabi": "m23 m33",
    "thumbv8m.main-none-eabi": "m33",
}


def clang(target):
    return (
        f"-DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET={target} -DCMAKE_SYSROOT=$PWD/sysroot"
    )


@pytest.mark.parametrize("target", CLANG_TARGETS)
def test_clang_with_a_sysroot_chooses(target):
    project(library=ROOT)
    Path("sysroot").mkdir()
    system = "Windows -DCMAKE_RC_COMPILER=true" if "msvc" in target else "Generic"
    arguments = f"-DCMAKE_SYSTEM_NAME={system} {clang(target)} {NO_LINKING}"
    chooses(CLANG_TARGETS[target], arguments, CFLAGS="-mmcu=atmega328p" if target == "avr" else "")


@pytest.mark.parametrize("source", ["checkout", "zip"])
def test_readme_program_through_clang_with_a_sysroot(source):
    triple = "aarch64-unknown-linux-gnu"
    project(library=ROOT if source == "checkout" else prebuilt(triple))
    Path("main.c").write_text(README_PROGRAM)
    sh("mkdir -p sysroot/usr && ln -s /usr/aarch64-linux-gnu /usr/aarch64-linux-gnu/* sysroot/usr")
    toolchain = "-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER_EXTERNAL_TOOLCHAIN=/usr"
    builds(triple, f"{toolchain} {clang('aarch64-linux-gnu')}")
    assert sh("qemu-aarch64 -L /usr/aarch64-linux-gnu build/app") == "invalid\n"


@pytest.mark.parametrize("triple", RUNS_ON)
def test_a_target_for_a_smaller_arm_core_does_not_build(triple):
    lines = f"""{SUBDIRECTORY}
        foreach(core {RUNS_ON["thumbv6m-none-eabi"]})
          add_library(${{core}} OBJECT main.c)
          target_compile_options(${{core}} PRIVATE -mcpu=cortex-${{core}})
          target_link_libraries(${{core}} PRIVATE valid_plan::valid_plan)
        endforeach()"""
    project(lines, prebuilt(triple))
    fitting = RUNS_ON[triple].split()
    arguments = f"-DCMAKE_SYSTEM_NAME=Generic {NO_LINKING}"
    chooses(triple, arguments, CC="arm-none-eabi-gcc", CFLAGS=f"-mcpu=cortex-{fitting[0]}")
    for core in RUNS_ON["thumbv6m-none-eabi"].split():
        if core in fitting:
            sh(f"cmake --build build --target {core}")
        else:
            assert "-Dvalid_plan_TARGET=" in refusal(f"cmake --build build --target {core}")
