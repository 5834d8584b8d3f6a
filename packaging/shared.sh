#!/bin/sh
# usage: shared.sh TRIPLE DIRECTORY
#
# Links DIRECTORY/libvalid_plan.a into a shared library for other languages to load, if TRIPLE is a
# system for which we ship one. Only Windows needs a C toolchain for that.
#
# -lvalid_plan prefers a shared library to the archive beside it. So a .so goes in the folder
# shared/, and the DLL's import library is not named libvalid_plan.dll.a.
set -eu
. packaging/rust.sh
triple=$1 directory=$2
archive=$directory/libvalid_plan.a
# Cargo's own archive has the helpers that a C compiler would bring, such as 32-bit Arm's division.
builtins=$(cargo_folder "$triple")/$triple/release/libvalid_plan.a

# usage: link_elf EMULATION SONAME LIBC
link_elf() {
    # Android 15 demands pages of 16 KB, and 64-bit Arm Linux may have 64 KB.
    lld() { rust_tool rust-lld -flavor gnu -shared -z max-page-size=65536 "$@"; }
    if ! lld --version >/dev/null 2>&1; then
        echo "warning: built the archive but no shared library, which needs Rust's rust-lld." >&2
        return
    fi
    open_scratch "$directory/shared"
    # An empty stand-in is enough to record the need for the C library, which has memset.
    stand_in=$scratch/$3
    lld -m "$1" -soname "$3" "$archive" -o "$stand_in"
    lld -m "$1" -soname "$2" --strip-all --eh-frame-hdr -z now -z text -Bsymbolic \
        --gc-sections --whole-archive "$archive" --no-whole-archive "$stand_in" "$builtins" -o "$scratch/libvalid_plan.so"
    rm "$stand_in"
    # A C program asks for the SONAME, and other languages for the plain name. A zip has no links.
    [ "$2" = libvalid_plan.so ] || cp "$scratch/libvalid_plan.so" "$scratch/$2"
    mv "$scratch"/* "$directory/shared"
}

link_dll() {
    mingw=${triple%%-*}-w64-mingw32-gcc
    if ! command -v "$mingw" >/dev/null; then
        echo "warning: built the archive but no DLL, which needs $mingw." >&2
        return
    fi
    "$mingw" -shared -s -Wl,--whole-archive "$archive" -Wl,--no-whole-archive -o "$directory/valid_plan.dll" \
        "-Wl,--no-insert-timestamp,--disable-auto-image-base,--out-implib,$directory/valid_plan.dll.lib"
}

case $triple in
x86_64-unknown-linux-gnu) link_elf elf_x86_64 libvalid_plan.so.1 libc.so.6 ;;
aarch64-unknown-linux-gnu) link_elf aarch64linux libvalid_plan.so.1 libc.so.6 ;;
x86_64-linux-android) link_elf elf_x86_64 libvalid_plan.so libc.so ;;
i686-linux-android) link_elf elf_i386 libvalid_plan.so libc.so ;;
aarch64-linux-android) link_elf aarch64linux libvalid_plan.so libc.so ;;
armv7-linux-androideabi) link_elf armelf_linux_eabi libvalid_plan.so libc.so ;;
*-pc-windows-gnu) link_dll ;;
esac
