#!/bin/sh
# Builds the prebuilt zip again in a copy of the checkout, which must give the same bytes as the one
# from `make dist`. It builds nothing in the checkout itself, and so can run beside other tests.
set -eu
. crates/ffi/tests/project.sh
copy=$outside/copy log=$outside/log
copy_checkout "$copy"
mkdir "$copy/target" && ln -s "$PWD/target/tools" "$copy/target/tools"
make -sC "$copy" dist >"$log" 2>&1 || { cat "$log" && fail "the second build of the zip"; }
step "two builds of the zip give the same bytes"
cmp "$zip" "$copy/target/dist/${zip##*/}"
