"""The assembly by which the zip is an Arduino library, on each chip."""

import json
import re
from pathlib import Path

import pytest

from support.builds import TARGETS, VERSION, prebuilt
from support.docs import snippet
from support.firmware import CHECK_ON_CHIP, firmware, run_on_avr, run_on_xtensa
from support.shell import RUSTLESS_PATH, passes, refusal, sh

pytestmark = pytest.mark.tools(
    "simavr avr-gcc arm-none-eabi-gcc riscv64-unknown-elf-gcc xtensa-lx106-elf-gcc"
    " qemu-system-arm qemu-system-riscv32 qemu-xtensa"
)
AVR, CORTEX_M, RV32 = "avr-none", "thumbv6m-none-eabi", "riscv32imc-unknown-none-elf"
TIMED_OUT = 124


def assembly(triple):
    return prebuilt(triple) / "src/valid_plan.S"


def test_the_unos_code_on_a_chip_with_the_same_core():
    sh(f"avr-gcc -mmcu=atmega328p -c {assembly(AVR)}")
    run_on_avr("atmega644", "valid_plan.o")


def test_atmega2560():
    run_on_avr("atmega2560", assembly("avr6-none"))


@pytest.mark.parametrize("chip", ["cortex-m0", "cortex-m4f", "rv32imc", "rv32imafc"])
def test_chip(chip):
    passes(f"{firmware(chip, assembly(RV32 if 'rv32' in chip else CORTEX_M))} {CHECK_ON_CHIP}")


@pytest.mark.parametrize("chip", ["cortex-m0", "cortex-m4"])
@pytest.mark.parametrize("core", ["SAMD", "NRF5"])
def test_a_core_that_passes_no_mcpu(core, chip):
    sh(f"arm-none-eabi-gcc -DARDUINO_ARCH_{core} -c {assembly(CORTEX_M)}")
    passes(f"{firmware(chip, '$PWD/valid_plan.o')} {CHECK_ON_CHIP}")


def test_a_chip_with_no_code_is_named():
    assert "Nano Every" in refusal(f"avr-gcc -mmcu=avrxmega3 -c {assembly(AVR)}")
    assert "no code for the chip" in refusal(f"arm-none-eabi-gcc -c {assembly(CORTEX_M)}")


@pytest.mark.parametrize(
    ("chip", "flag"), [("esp8266", "-mtext-section-literals -DARDUINO_ARCH_ESP8266"), ("esp32", "")]
)
def test_xtensa_with_the_flags_of_its_core(chip, flag):
    triple = f"xtensa-{chip}-none-elf"
    compiler = f"{TARGETS[triple]['cc']} {flag} -mlongcalls -ffunction-sections -Wl,--gc-sections"
    run_on_xtensa(f"{compiler} $C/check.c {assembly(triple)}", TARGETS[triple]["run"])


@pytest.mark.parametrize(
    ("flags", "section"), [("-DARDUINO_ARCH_ESP8266", ".irom0.text"), ("", ".text")]
)
def test_the_esp8266s_code_goes_to_flash(flags, section):
    compiler = f"xtensa-lx106-elf-gcc -mtext-section-literals {flags}"
    listing = sh(f"{compiler} -c {assembly('xtensa-esp8266-none-elf')} && size -A valid_plan.o")
    filled = re.findall(r"^(\S*(?:text|literal)\S*) +[1-9]", listing, re.MULTILINE)
    assert filled and all(name.startswith(f"{section}.") for name in filled), filled


def test_platformio_manifest():
    manifest = json.loads((prebuilt(AVR) / "library.json").read_text())
    assert [manifest[key] for key in ("frameworks", "platforms", "version")] == ["*", "*", VERSION]


def test_no_field_of_arduinos_manifest_is_empty():
    assert not re.search("=$|@", (prebuilt(AVR) / "library.properties").read_text(), re.MULTILINE)


@pytest.mark.tools("arduino-builder")
def test_firmware_md_arduino():
    Path("libraries").symlink_to(prebuilt(AVR).parent)
    sh(snippet("firmware.md:arduino"), PATH=RUSTLESS_PATH)
    output = sh("timeout 5 simavr -m atmega328p -f 16000000 build/CheckPlan.ino.elf", TIMED_OUT)
    for line in "the plan is valid", "these fit at (2, 0): 3 7 8 9", "plant 2 repeats in its bed":
        assert line in output
