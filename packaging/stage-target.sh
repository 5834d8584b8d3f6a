#!/bin/sh
# usage: stage-target.sh FOLDER TRIPLE
#
# Adds one target to the folder of the zip: its libraries, and its share of the Arduino library.
set -eu
. packaging/rust.sh
stage=$1 triple=$2
libraries=$stage/lib/$triple
# The archives must suit every CPU of their target. An empty RUSTFLAGS hides those of Cargo's settings.
unset CARGO_ENCODED_RUSTFLAGS AR XTENSA_CC
export RUSTFLAGS='' FOR_THE_ZIP=1
packaging/lib.sh "$triple" "$libraries"
packaging/shared.sh "$triple" "$libraries"

# usage: for_arduino NAME. The board's own flags are to name the CPU and the float ABI. For the
# ESP8266, valid_plan.S says in which section the code lies.
for_arduino() {
    grep -vE '^\s*\.(eabi_attribute|attribute|cpu|fpu|file|ident)\b|\.note\.GNU-stack' "$libraries/valid_plan.s" |
        if [ "$1" = esp8266 ]; then sed 's/\(\.section[[:space:]]*\)\.text/\1CODE_SECTION/'; else cat; fi >"$stage/src/$1.inc"
}
case $triple in
thumbv6m-none-eabi) for_arduino cortex-m ;;
riscv32imc-unknown-none-elf) for_arduino rv32im ;;
xtensa-esp8266-none-elf) for_arduino esp8266 ;;
xtensa-esp32-none-elf) for_arduino esp32 ;;
avr-none) for_arduino atmega328p ;;
avr6-none) for_arduino atmega2560 ;;
esac
rm -f "$libraries/target" "$libraries"/valid_plan.[os]
