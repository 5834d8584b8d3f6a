#!/bin/sh
# usage: shared.sh TRIPLE DIRECTORY
#
# Links the object that lib.sh has left in DIRECTORY into a shared library, if TRIPLE is a system for which we have one.
# An empty TRIPLE is this machine's, for `make install`: that library is linked with CC and LDFLAGS.
# The others are for any machine of their kind, and only Windows needs a C toolchain for them.
#
# -lvalid_plan prefers a shared library to the archive beside it. So such a .so goes in the folder
# shared/, and the DLL's import library is not named libvalid_plan.dll.a.
# shellcheck disable=SC2086 # CC and LDFLAGS may have several words.
set -eu
. packaging/rust.sh
triple=${1:-$host} directory=$2
object=$directory/valid_plan.o

# usage: link_here NAME PLAIN_NAME FLAG...
link_here() {
    name=$1 plain=$2 && shift 2
    ${CC:-cc} ${LDFLAGS-} "$@" "$object" -o "$directory/$name"
    ln -sf "$name" "$directory/$plain"
}

# usage: link_elf SONAME LIBC
link_elf() {
    # Android 15 demands pages of 16 KB, and 64-bit Arm Linux may have 64 KB.
    lld() { rust_tool rust-lld -flavor gnu -shared -z max-page-size=65536 -z common-page-size=16384 "$@"; }
    lld --version >/dev/null 2>&1 || { lacks "there is no shared library, which needs Rust's rust-lld." && return; }
    open_scratch "$directory/shared"
    # A stand-in is enough to record the need for the C library, which has memset.
    echo '{ local: *; };' >"$scratch/.empty"
    lld -soname "$2" --version-script "$scratch/.empty" "$object" -o "$scratch/.libc"
    # Cargo's own archive has the helpers that a C compiler would bring, such as 32-bit Arm's division.
    lld -soname "$1" --strip-all --eh-frame-hdr -z now -z text -Bsymbolic --gc-sections "$object" \
        "$scratch/.libc" "$(cargo_folder "$triple")/$triple/release/libvalid_plan.a" -o "$scratch/libvalid_plan.so"
    # A C program asks for the SONAME, and other languages for the plain name. A zip has no links.
    [ "$1" = libvalid_plan.so ] || cp "$scratch/libvalid_plan.so" "$scratch/$1"
    mv "$scratch"/* "$directory/shared"
}

case $1:$triple in
*-pc-windows-gnu)
    mingw=${triple%%-*}-w64-mingw32-gcc
    command -v $mingw >/dev/null || { lacks "there is no DLL, which needs $mingw." && exit; }
    $mingw -shared -s "$object" -o "$directory/valid_plan.dll" \
        "-Wl,--no-insert-timestamp,--disable-auto-image-base,--out-implib,$directory/valid_plan.dll.lib"
    ;;
:*-musl* | :*-windows-*) ;;
:*-apple-*) link_here libvalid_plan.1.dylib libvalid_plan.dylib -dynamiclib -install_name @rpath/libvalid_plan.1.dylib ;;
# The library needs no start files, and some systems' own would cost it its marks for IBT and BTI.
:*) link_here libvalid_plan.so.1 libvalid_plan.so -shared -nostartfiles -s -Wl,-soname,libvalid_plan.so.1,-z,relro,-z,now,--gc-sections ;;
*:x86_64-unknown-linux-gnu | *:aarch64-unknown-linux-gnu) link_elf libvalid_plan.so.1 libc.so.6 ;;
*-android*) link_elf libvalid_plan.so libc.so ;;
esac
