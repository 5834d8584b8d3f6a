#!/bin/sh
# Tests the assembly by which the zip is an Arduino library, on each chip. Run by `make test-all`.
# shellcheck disable=SC2086 # Lists of flags and files are split on purpose.
set -eu
. crates/ffi/tests/project.sh
packaging/need.sh simavr avr-gcc arm-none-eabi-gcc riscv64-unknown-elf-gcc xtensa-lx106-elf-gcc \
    qemu-system-arm qemu-system-riscv32 qemu-xtensa
unpack_zip "$outside"
assembly=$outside/valid-plan/src/valid_plan.S

# usage: firmware CHIP OBJECT
firmware() {
    passes make -sC examples/firmware run "CHIP=$1" NAME=check MAIN=../../$tests/check.c \
        CPPFLAGS=-I../../$out "ARCHIVE=$2"
}

step "AVR"
avr-gcc -mmcu=atmega328p -c "$assembly" -o "$outside/uno.o"
on_avr atmega644 "$outside/uno.o"
on_avr atmega2560 "$assembly"
# The core of the Nano Every's ATmega4809.
prints ! "Nano Every" avr-gcc -mmcu=avrxmega3 -c "$assembly" -o $out/program

step "Cortex-M and RV32"
for chip in cortex-m0 cortex-m4f rv32imc rv32imafc; do firmware $chip "$assembly"; done

step "a SAMD core that passes no -mcpu"
arm-none-eabi-gcc -DARDUINO_ARCH_SAMD -c "$assembly" -o "$outside/samd.o"
for chip in cortex-m0 cortex-m4; do firmware $chip "$outside/samd.o"; done
prints ! "no code for the chip" arm-none-eabi-gcc -c "$assembly" -o $out/program

step "ESP8266 and ESP32, with the assembler flags of their cores"
xtensa="xtensa-lx106-elf-gcc $flags -ffreestanding -nostdlib -mlongcalls -ffunction-sections -Wl,--gc-sections
    $tests/check.c $tests/xtensa.c examples/firmware/memory.c $assembly -o $out/program"
$xtensa -mtext-section-literals
passes qemu-xtensa -cpu lx106 -xtensa-abi-call0 $out/program
$xtensa -mabi=windowed -Wa,packaging/xtensa/windowed.s
passes qemu-xtensa -cpu dc233c $out/program

step "PlatformIO's manifest"
python3 - "$outside/valid-plan/library.json" "$zip" <<'END'
import json, sys
manifest = json.load(open(sys.argv[1]))
assert manifest["frameworks"] == manifest["platforms"] == "*"
assert f"-{manifest['version']}-" in sys.argv[2]
END
