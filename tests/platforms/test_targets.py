"""Each target of packaging/targets.ini, with its archive as the zip has it."""

import re
from pathlib import Path

import pytest

from support.builds import TARGETS, archive, prebuilt
from support.cmake import NO_LINKING, builds, chooses, project
from support.firmware import CHECK_ON_CHIP, firmware, qemu_for, run_on_avr, run_on_xtensa
from support.shell import ROOT, RUSTLESS_PATH, passes, sh
from support.symbols import EXPORTS, assert_slim


def each_target(having="cc"):
    cases = []
    for triple, target in TARGETS.items():
        commands = [target[key].split()[0] for key in ("cc", "link", "run") if key in target]
        commands += [target.get("tools", ""), qemu_for(target.get("chips", ""))]
        marks = [pytest.mark.tools(" ".join(["cmake llvm-ar llvm-nm llvm-objdump", *commands]))]
        if "wine" in commands:
            marks.append(pytest.mark.xdist_group("wine"))
        if having in target:
            cases.append(pytest.param(triple, target, id=triple, marks=marks))
    return pytest.mark.parametrize(("triple", "target"), cases)


def test_the_probe_and_the_platform_table_name_the_same_targets():
    probe = (ROOT / "packaging/probe.h").read_text()
    answers = [answer.split() for answer in re.findall(r"{valid_plan target (.*)}", probe)]
    assert sorted(best for best, *_ in answers) == sorted(TARGETS)
    assert {triple for answer in answers for triple in answer} == set(TARGETS)
    table = re.findall(
        r"^\| `(.*?)`.*\| (.*) \|$", (ROOT / "docs/platforms.md").read_text(), re.MULTILINE
    )
    runs = {triple: "run" in target or "chips" in target for triple, target in TARGETS.items()}
    assert {triple: tested != "only built" for triple, tested in table} == runs


@each_target()
def test_the_archive_is_slim_and_indexed(triple, target):
    assert_slim("llvm-nm", archive(triple))
    assert "valid_plan in valid_plan.o" in sh(f"llvm-nm --print-armap {archive(triple)}")


@each_target("forbidden")
def test_a_soft_float_archive_uses_no_forbidden_register(triple, target):
    code = sh(f"llvm-objdump -d --no-show-raw-insn {archive(triple)}")
    assert not re.search(target["forbidden"], code)


@each_target()
def test_cmake_chooses_it_with_no_rust(triple, target):
    project(library=prebuilt(triple))
    compiler, _, flags = target["cc"].partition(" ")
    arguments = (
        f'-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER={compiler} -DCMAKE_C_FLAGS="{flags}"'
    )
    if compiler.startswith(("clang", "xtensa")):
        chooses(triple, f"{arguments} {NO_LINKING}", PATH=RUSTLESS_PATH)
    else:
        libgcc = "-DCMAKE_C_STANDARD_LIBRARIES=-lgcc" if "-nostdlib" in flags else ""
        builds(triple, f"{arguments} {libgcc}", PATH=RUSTLESS_PATH)


@each_target("run")
def test_c_programs(triple, target):
    compiler, runner = target.get("link", target["cc"]), target["run"]
    for program in target.get("programs", "check exhaustive").split():
        if triple.startswith("xtensa"):
            run_on_xtensa(f"{compiler} $C/{program}.c {archive(triple)}", runner)
        elif triple.startswith("avr"):
            run_on_avr(runner.split()[2], archive(triple))
        else:
            output = {"wine": "a.exe", "node": "a.js"}.get(runner.split()[0], "a.out")
            sh(f"{compiler} $FLAGS $C/{program}.c $C/board.c {archive(triple)} -o {output}")
            passes(f"{runner} {Path(output).resolve()}")


@each_target("chips")
def test_firmware(triple, target):
    every_function = "LDFLAGS=-Wl,-e,valid_plan" + "".join(f",-u,{name}" for name in EXPORTS)
    for chip in target["chips"].split():
        make = firmware(chip, archive(triple))
        assert sh(f"{make} triple").strip() == triple
        sh(f"{make} NAME=bare START= MAIN= LDLIBS={target.get('needs', '')} {every_function}")
        sh(f"timeout 300 {make} run")
        passes(f"{make} {CHECK_ON_CHIP}")


@pytest.mark.tools("xtensa-lx106-elf-gcc")
@pytest.mark.parametrize("triple", [triple for triple in TARGETS if "xtensa" in triple])
def test_xtensa_has_no_table_since_an_esp8266_reads_flash_only_in_words(triple):
    assert not re.search(r"\.(ro)?data\.", sh(f"readelf -SW {archive(triple)}"))


@pytest.mark.parametrize("triple", [triple for triple in TARGETS if "riscv32" in triple])
def test_rv32_names_no_extension_that_an_old_linker_refuses(triple):
    assert not re.search(rb"zmmul|zca", archive(triple).read_bytes())


@pytest.mark.tools("arm-none-eabi-gcc riscv64-unknown-elf-gcc aarch64-linux-gnu-gcc")
@pytest.mark.tools("qemu-system-arm qemu-system-riscv32 qemu-aarch64 avr-gcc simavr")
def test_footprint_is_within_its_budgets():
    print(sh("make -s footprint", cwd=ROOT))
