#!/bin/sh
# usage: lib.sh TRIPLE DIRECTORY
#
# Builds DIRECTORY/libvalid_plan.a with our one object and nothing else. Cargo's own archive also
# holds Rust's compiler builtins, whose weak sqrt, fmod, memcpy and __aeabi_* can silently replace
# those of the C program.
set -eu
triple=$1 directory=$2

case $triple in
thumb* | arm*-none-* | riscv32*-none-* | avr* | msp430* | xtensa*) profile=small ;;
*) profile=release ;;
esac
case $triple:${RUSTFLAGS-} in
avr-none:*target-cpu*) ;;
avr-none:*) export RUSTFLAGS="${RUSTFLAGS-} -Ctarget-cpu=atmega328p" ;;
esac
case $triple in
*-msvc) raw=valid_plan.lib ;;
*) raw=libvalid_plan.a ;;
esac
scripts/cargo-for.sh "$triple" rustc -p valid-plan-ffi --profile $profile --crate-type staticlib \
    --no-default-features
raw=target/$triple/$profile/$raw

# GNU ar cannot index Apple's objects; llvm-ar can index any.
ar=${AR:-$(command -v llvm-ar || echo ar)}
case $triple:$(uname):$ar in
*-apple-*:Darwin:*) ;;
*-apple-*:ar) echo "error: an archive for $triple needs llvm-ar." >&2 && exit 1 ;;
esac
mkdir -p "$directory"
rm -f "$directory/libvalid_plan.a"
"$ar" p "$raw" "$("$ar" t "$raw" | grep '^valid_plan[-.]')" >"$directory/valid_plan.o"
"$ar" rcs "$directory/libvalid_plan.a" "$directory/valid_plan.o"
rm "$directory/valid_plan.o"
