#!/bin/sh
# Builds target/dist/valid-plan-VERSION-prebuilt.zip: one folder that serves CMake and Arduino
# without Rust. Two builds with the same tools give the same bytes.
set -eu
. packaging/rust.sh
packaging/need.sh python3 llvm-ar x86_64-w64-mingw32-gcc xtensa-lx106-elf-gcc
unset RUSTFLAGS AR XTENSA_CC # The archives must suit every CPU of their target.
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
stage=target/dist/prebuilt/valid-plan
rm -rf $stage && mkdir -p $stage/src $stage/packaging/cmake $stage/examples

cp -R LICENSE packaging/zip/* CMakeLists.txt include $stage
cp -R packaging/cmake/find_target.cmake packaging/cmake/probe.h packaging/cmake/install.cmake packaging/cmake/package $stage/packaging/cmake
awk '/^[a-z]/ { print $1 }' packaging/targets.txt | while read -r triple; do
    packaging/lib.sh "$triple" "$stage/lib/$triple" </dev/null
    packaging/shared.sh "$triple" "$stage/lib/$triple"
    rm "$stage/lib/$triple/pointer-bits"
done

# usage: assembly NAME TRIPLE [RUSTFLAGS]
assembly() {
    raw=$CARGO_TARGET_DIR/assembly/$1.s
    mkdir -p "${raw%/*}"
    # In Rust's default symbol names is a $, which ends a line for the AVR assembler.
    RUSTFLAGS="-Csymbol-mangling-version=v0 ${3-}" packaging/lib.sh "$2" "${raw%.s}" "--emit=asm=$raw"
    # The board's own flags are to name the CPU and the float ABI.
    grep -vE '^\s*\.(eabi_attribute|attribute|cpu|fpu|file|ident)\b|\.note\.GNU-stack' "$raw" >"$stage/src/$1.inc"
}
assembly atmega328p avr-none
assembly atmega2560 avr-none -Ctarget-cpu=atmega2560
assembly cortex-m thumbv6m-none-eabi
assembly rv32im riscv32imc-unknown-none-elf
for chip in esp8266 esp32; do
    grep -vE '^\s*\.(file|ident)\b' $stage/lib/xtensa-$chip-none-elf/valid_plan.s >$stage/src/$chip.inc
    rm $stage/lib/xtensa-$chip-none-elf/valid_plan.s
done
cp include/valid_plan.h include/valid_plan.hpp packaging/arduino/valid_plan.S $stage/src
cp -R examples/arduino/* $stage/examples
for manifest in library.properties library.json; do
    sed "s/@VERSION@/$version/" packaging/arduino/$manifest >$stage/$manifest
done

python3 packaging/pack.py $stage "target/dist/valid-plan-$version-prebuilt.zip"
