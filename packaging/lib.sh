#!/bin/sh
# usage: lib.sh TRIPLE DIRECTORY
#
# Builds DIRECTORY/libvalid_plan.a with our one object and nothing else. Cargo's own archive also
# holds Rust's compiler builtins, whose weak sqrt, fmod, memcpy and __aeabi_* can silently replace
# those of the C program. Beside it are that object, and for a microcontroller its assembly.
# An empty TRIPLE is this machine's. make, CMake and Meson all call this.
set -eu
. packaging/rust.sh
name=${1:-$host} directory=$2
triple=$(echo "$name" | sed 's/^avr6/avr/') # Rust has one name for every AVR.
open_scratch "$directory"
. packaging/flags.sh

case $triple in
thumb*-none-* | arm*-none-* | riscv32*-none-* | avr* | msp430* | xtensa*) profile=small level='"s"' ;;
*) profile=release level=3 ;;
esac
# Settings on the command line win over the user's own, with which the archive might not be one object.
set -- --profile $profile --target-dir "$(cargo_folder "$name")"
for setting in opt-level=$level lto=true codegen-units=1 'panic="abort"' debug=false debug-assertions=false overflow-checks=false; do
    set -- "$@" --config "profile.$profile.$setting"
done
# A profile's flags come before the user's, wherever those are set. RUSTFLAGS would replace them.
if [ "$flags" ]; then
    export RUSTC_BOOTSTRAP=1
    # shellcheck disable=SC2086 # One word for each flag.
    set -- "$@" -Zprofile-rustflags --config "profile.$profile.rustflags=[$(printf '"%s",' $flags)]" \
        --config "profile.$profile.build-override.rustflags=[]"
fi
# A Windows object records its own path, and so would differ from one checkout to the next. Xtensa's
# object and the Arduino library are made from the assembly.
CARGO_INCREMENTAL=0 packaging/cargo-for.sh "$triple" rustc -p valid-plan-ffi --crate-type staticlib \
    --no-default-features "$@" -- "--remap-path-prefix=$CARGO_TARGET_DIR=" "--emit=$([ $profile = release ] || echo asm,)link"
built=$(cargo_folder "$name")/$triple/$profile
case $triple in *-msvc) raw=$built/valid_plan.lib ;; *) raw=$built/libvalid_plan.a ;; esac

# GNU ar cannot index Apple's objects or WebAssembly; llvm-ar can index any.
ar=${AR:-$(command -v llvm-ar || echo ar)}
command -v "$ar" >/dev/null || fail "the archive needs ar or llvm-ar on PATH."
case $triple:$(uname):$ar in
*-apple-*:Darwin:*) ;;
*-apple-*:ar | wasm*:ar) fail "an archive for $triple needs llvm-ar." ;;
esac
member=$("$ar" t "$raw" | grep '^valid_plan[-._]') object=$scratch/valid_plan.o
[ "$(echo "$member" | wc -l)" -eq 1 ] || fail "your flags for rustc keep the library from being one object."

if has_own_spec "$triple"; then
    packaging/xtensa.sh "$triple" "$built/deps/${member%%.*}.s" "$object"
else
    "$ar" p "$raw" "$member" >"$object"
    # A microcontroller's C library lacks the note on the stack, and ld warns when only some objects
    # have it. RISC-V's attributes name extensions that older linkers refuse, such as zmmul.
    if [ $profile = small ]; then
        cp "$built/deps/${member%%.*}.s" "$scratch/valid_plan.s"
        set -- --remove-section=.note.GNU-stack --remove-section=.riscv.attributes "$object"
        rust_tool rust-objcopy "$@" 2>/dev/null || "${OBJCOPY:-llvm-objcopy}" "$@" ||
            lacks "with no llvm-objcopy or OBJCOPY, ld may warn of an executable stack, or refuse a RISC-V archive."
    fi
fi
"$ar" rcs "$scratch/libvalid_plan.a" "$object"

# What install.sh must know: the target, and the bits of its pointers. rustc knows no Xtensa chip of ours.
bits=$(rustc --print cfg --target "$triple" 2>/dev/null | sed -n 's/^target_pointer_width="\(.*\)"/\1/p')
echo "$name ${bits:-32}" >"$scratch/target"
mv "$scratch"/* "$directory"
