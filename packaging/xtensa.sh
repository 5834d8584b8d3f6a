#!/bin/sh
# usage: xtensa.sh TRIPLE ASSEMBLY OBJECT
#
# Turns the assembly that Rust wrote for an Xtensa chip into an object, with XTENSA_CC or else with
# the ESP8266's GCC. It also leaves the corrected assembly beside the object, with the ending .s.
#
# LLVM puts each function's literals at the end of the function before it. Its own object therefore
# does not link, and its assembly would keep unused functions alive.
set -eu
. packaging/rust.sh
triple=$1 assembly=$2 object=$3
compiler=${XTENSA_CC:-xtensa-lx106-elf-gcc}
command -v "$compiler" >/dev/null || fail "$triple needs $compiler, or another Xtensa GCC named by XTENSA_CC."

corrected=${object%.o}.s
awk '$1 ~ /^\.literal/ { literals = literals $0 "\n"; next }
     $1 == ".p2align" { printf "%s", literals; literals = "" }
     !/\.note\.GNU-stack/' "$assembly" >"$corrected"

case $triple in
xtensa-esp32-*) set -- -mabi=windowed -Wa,packaging/xtensa/windowed.s ;;
*) set -- ;;
esac
"$compiler" "$@" -c "$corrected" -o "$object"
