#!/bin/sh
# usage: native.sh TRIPLE DIRECTORY
#
# Builds what needs the system's own linker: the command, and the shared library if Rust can make
# one. An empty TRIPLE is this machine's. A Windows DLL comes from shared.sh.
set -eu
. packaging/rust.sh
triple=${1:-$host} directory=$2
built=$CARGO_TARGET_DIR/$triple/release
mkdir -p "$directory"

command=valid-plan shared=
case $triple in
*-windows-*)
    command=valid-plan.exe
    [ ! -e "$directory/libvalid_plan.a" ] || packaging/shared.sh "$triple" "$directory"
    ;;
*-musl*) ;;
*-apple-*) shared=libvalid_plan.dylib soname=libvalid_plan.1.dylib ;;
*) shared=libvalid_plan.so soname=libvalid_plan.so.1 ;;
esac
packaging/cargo-for.sh "$triple" build --release -p valid-plan
cp "$built/$command" "$directory"
if [ -n "$shared" ]; then
    packaging/cargo-for.sh "$triple" build --release -p valid-plan-ffi
    cp "$built/$shared" "$directory/$soname"
    ln -sf "$soname" "$directory/$shared"
fi
