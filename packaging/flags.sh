# shellcheck shell=sh disable=SC2154 # The script that sources this sets $triple.
# Sourced by lib.sh. Adds to RUSTFLAGS what the archive for $triple needs.
unset CARGO_ENCODED_RUSTFLAGS # Cargo would take these in their place.
add_flags() { export RUSTFLAGS="${RUSTFLAGS-} $*"; }

# usage: add_landing_pads FLAG. Without them, a hardened program loses its protection of indirect
# calls. The flags are unstable, so a later Rust may refuse them.
add_landing_pads() {
    if RUSTC_BOOTSTRAP=1 rustc --target "$triple" "$1" --print cfg >/dev/null 2>&1; then
        export RUSTC_BOOTSTRAP=1
        add_flags "$1" --cfg=landing_pads
    else
        echo "warning: this rustc refuses $1, so the archive has no landing pads and no mark for" \
            "them. A program that links it runs without IBT or BTI." >&2
    fi
}

case $triple in
x86_64-*linux* | i686-*linux*) add_landing_pads -Zcf-protection=full ;;
aarch64-*linux*) add_landing_pads -Zbranch-protection=bti,pac-ret ;;
# These cores can be set to trap on an unaligned access. Rust has that in mind for the smaller ones
# only, and warns that the feature is unstable.
thumbv7*-none-* | thumbv8m.main-none-*) add_flags -Ctarget-feature=+strict-align -Awarnings ;;
avr-none)
    case ${RUSTFLAGS-} in
    *target-cpu*) ;;
    *) add_flags -Ctarget-cpu=atmega328p ;;
    esac
    # In Rust's default symbol names is a $, which ends a line for the AVR assembler.
    add_flags -Csymbol-mangling-version=v0
    ;;
esac
