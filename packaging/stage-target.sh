#!/bin/sh
# usage: stage-target.sh FOLDER TRIPLE
#
# Adds one target to the folder of the zip: its libraries, and its share of the Arduino library.
set -eu
. packaging/rust.sh
stage=$1 triple=$2
libraries=$stage/lib/$triple
unset RUSTFLAGS AR XTENSA_CC # The archives must suit every CPU of their target.
packaging/lib.sh "$triple" "$libraries"
packaging/shared.sh "$triple" "$libraries"

# usage: for_arduino NAME <ASSEMBLY. The board's own flags are to name the CPU and the float ABI.
for_arduino() {
    grep -vE '^\s*\.(eabi_attribute|attribute|cpu|fpu|file|ident)\b|\.note\.GNU-stack' >"$stage/src/$1.inc"
}
case $triple in
thumbv6m-none-eabi) for_arduino cortex-m <"$libraries/valid_plan.s" ;;
riscv32imc-unknown-none-elf) for_arduino rv32im <"$libraries/valid_plan.s" ;;
xtensa-esp8266-none-elf)
    # valid_plan.S says in which section the code lies.
    sed 's/\(\.section[[:space:]]*\)\.text/\1CODE_SECTION/' "$libraries/valid_plan.s" | for_arduino esp8266
    ;;
xtensa-esp32-none-elf) for_arduino esp32 <"$libraries/valid_plan.s" ;;
avr-none)
    for_arduino atmega328p <"$libraries/valid_plan.s"
    open_scratch "$libraries"
    RUSTFLAGS=-Ctarget-cpu=atmega2560 packaging/lib.sh avr-none "$scratch"
    for_arduino atmega2560 <"$scratch/valid_plan.s"
    ;;
esac
rm -f "$libraries/pointer-bits" "$libraries/valid_plan.s"
