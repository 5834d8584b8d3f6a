#!/bin/sh
# usage: lib.sh TRIPLE DIRECTORY
#
# Builds DIRECTORY/libvalid_plan.a with our one object and nothing else. Cargo's own archive also
# holds Rust's compiler builtins, whose weak sqrt, fmod, memcpy and __aeabi_* can silently replace
# those of the C program. For a microcontroller, valid_plan.s beside it is the same code as assembly.
# An empty TRIPLE is this machine's. Both make and CMake call this.
set -eu
. packaging/rust.sh
triple=${1:-$host} directory=$2

case $triple in
thumb* | arm*-none-* | riscv32*-none-* | avr* | msp430* | xtensa*) profile=small ;;
*) profile=release ;;
esac
cargo_folder=$(cargo_folder "$triple")
built=$cargo_folder/$triple/$profile
. packaging/flags.sh
case $triple in
*-msvc) raw=$built/valid_plan.lib ;;
*) raw=$built/libvalid_plan.a ;;
esac
# Xtensa's object and the Arduino library are made from the assembly.
if [ $profile = small ]; then set -- "--emit=asm=$built/valid_plan.s"; else set --; fi
# A Windows object records its own path, and so would differ from one checkout to the next.
packaging/cargo-for.sh "$triple" rustc -p valid-plan-ffi --profile $profile --crate-type staticlib \
    --no-default-features --target-dir "$cargo_folder" -- "--remap-path-prefix=$CARGO_TARGET_DIR=" "$@"

# GNU ar cannot index Apple's objects or WebAssembly; llvm-ar can index any.
ar=${AR:-$(command -v llvm-ar || echo ar)}
command -v "$ar" >/dev/null || { echo "error: the archive needs ar or llvm-ar on PATH." >&2 && exit 1; }
case $triple:$(uname):$ar in
*-apple-*:Darwin:*) ;;
*-apple-*:ar | wasm*:ar) echo "error: an archive for $triple needs llvm-ar." >&2 && exit 1 ;;
esac
open_scratch "$directory"
object=$scratch/valid_plan.o

if has_own_spec "$triple"; then
    packaging/xtensa.sh "$triple" "$built/valid_plan.s" "$object"
else
    "$ar" p "$raw" "$("$ar" t "$raw" | grep '^valid_plan[-.]')" >"$object"
    # A microcontroller's C library lacks the note on the stack, and ld warns when only some objects
    # have it. RISC-V's attributes name extensions that older linkers refuse, such as zmmul.
    if [ $profile = small ]; then
        cp "$built/valid_plan.s" "$scratch"
        set -- --remove-section=.note.GNU-stack --remove-section=.riscv.attributes "$object"
        rust_tool rust-objcopy "$@" 2>/dev/null || "${OBJCOPY:-llvm-objcopy}" "$@" ||
            echo "warning: with no llvm-objcopy or OBJCOPY, ld may warn of an executable stack," \
                "and an old ld for RISC-V may refuse the archive." >&2
    fi
fi
"$ar" rcs "$scratch/libvalid_plan.a" "$object"
rm "$object"

# What an installed CMake package must know.
if has_own_spec "$triple"; then echo 32; else
    rustc --print cfg --target "$triple" | sed -n 's/^target_pointer_width="\(.*\)"/\1/p'
fi >"$scratch/pointer-bits"
mv "$scratch"/* "$directory"
