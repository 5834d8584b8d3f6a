# shellcheck shell=sh disable=SC2154 # The script that sources this sets $name, $triple and $scratch.
# Sourced by lib.sh. Sets $flags to those that rustc needs for the archive.
flags=

# usage: try FLAG... Takes the flags if this rustc really compiles with them: they are unstable, and
# some fail only once they meet a prebuilt `core`.
try() {
    if is_installed "$triple"; then crate='#![no_std]'; else crate='#![feature(no_core)] #![no_core]'; fi
    echo "$crate" | RUSTC_BOOTSTRAP=1 rustc --target "$triple" --crate-type lib "$@" -o "$scratch/.probe" - \
        2>/dev/null && flags="$flags $*"
}
no_pads() { lacks "this rustc refuses $1, so a program that links the archive runs without IBT or BTI."; }
unsafe() { fail "this rustc refuses $1, and the archive for $triple would not be safe without it."; }

case $name in
x86_64-*linux* | i686-*linux*) try -Zcf-protection=full --cfg=landing_pads || no_pads -Zcf-protection ;;
aarch64-*linux*)
    # Rust 1.96 demands the last flag, which earlier ones refuse, and 1.89 knows no gcs. marks.rs says
    # why the mismatch is safe.
    set -- --cfg=landing_pads -Zbranch-protection=bti,pac-ret
    try "$1" "$2,gcs" || try "$1" "$2,gcs" -Cunsafe-allow-abi-mismatch=branch-protection || try "$@" ||
        no_pads -Zbranch-protection
    ;;
# A boot loader may keep a pointer in x18, as U-Boot does.
aarch64-*-none*) try -Ctarget-feature=+reserve-x18 -Awarnings || unsafe +reserve-x18 ;;
# These cores can be set to trap on an unaligned access. Rust has that in mind for the smaller ones only.
thumbv7*-none-* | thumbv8m.main-none-*) try -Ctarget-feature=+strict-align -Awarnings || unsafe +strict-align ;;
# In Rust's default symbol names is a $, which ends a line for the AVR assembler.
avr-none) flags='-Ctarget-cpu=atmega328p -Csymbol-mangling-version=v0' ;;
avr6-none) flags='-Ctarget-cpu=atmega2560 -Csymbol-mangling-version=v0' ;;
esac
