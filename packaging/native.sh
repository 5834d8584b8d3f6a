#!/bin/sh
# usage: native.sh TRIPLE DIRECTORY
#
# Builds what needs the system's own linker: the command, and the shared library from the archive in
# DIRECTORY. An empty TRIPLE is this machine's.
set -eu
. packaging/rust.sh
triple=${1:-$host} directory=$2
built=$CARGO_TARGET_DIR/$triple/release
mkdir -p "$directory"

command=valid-plan
case $triple in
*-windows-*)
    command=valid-plan.exe
    [ ! -e "$directory/libvalid_plan.a" ] || packaging/shared.sh "$triple" "$directory"
    ;;
*-musl*) ;;
*-apple-*)
    packaging/cargo-for.sh "$triple" build --release -p valid-plan-ffi
    cp "$built/libvalid_plan.dylib" "$directory/libvalid_plan.1.dylib"
    ln -sf libvalid_plan.1.dylib "$directory/libvalid_plan.dylib"
    ;;
*)
    # The library needs no start files, and some systems' own would cost it its marks for IBT and BTI.
    cc -shared -nostartfiles -s -Wl,-soname,libvalid_plan.so.1,-z,relro,-z,now,--gc-sections \
        -Wl,--whole-archive "$directory/libvalid_plan.a" -Wl,--no-whole-archive -o "$directory/libvalid_plan.so.1"
    ln -sf libvalid_plan.so.1 "$directory/libvalid_plan.so"
    ;;
esac
packaging/cargo-for.sh "$triple" build --release -p valid-plan
cp "$built/$command" "$directory"
