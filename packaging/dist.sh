#!/bin/sh
# Builds target/dist/valid-plan-VERSION-prebuilt.zip: one folder that serves CMake and Arduino
# without Rust. Two builds with the same tools give the same bytes.
set -eu
. packaging/rust.sh
need python3 llvm-ar x86_64-w64-mingw32-gcc xtensa-lx106-elf-gcc
rm -f target/dist/*.zip
stage=target/dist/prebuilt/valid-plan
# shellcheck disable=SC2046 # One word for each target.
packaging/stage.sh $stage $(all_targets)
python3 packaging/pack.py $stage "target/dist/valid-plan-$version-prebuilt.zip"
