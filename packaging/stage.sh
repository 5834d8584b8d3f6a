#!/bin/sh
# usage: stage.sh FOLDER [TRIPLE]...
#
# Fills FOLDER as the one folder of the prebuilt zip, with the libraries for these targets.
set -eu
. packaging/rust.sh
stage=$1 && shift
rm -rf "$stage" && mkdir -p "$stage/src" "$stage/packaging"

cp -R LICENSE LICENSE-THIRD-PARTY CMakeLists.txt meson.build meson_options.txt include "$stage"
cp packaging/zip-readme.md "$stage/README.md"
cp -R packaging/cmake packaging/probe.h packaging/link-flags.txt "$stage/packaging" && rm "$stage/packaging/cmake/build.cmake"
cp -R examples/arduino "$stage/examples"
cp include/valid_plan.h include/valid_plan.hpp packaging/arduino/valid_plan.S "$stage/src"
for manifest in library.properties library.json; do
    sed "s/@VERSION@/$version/" packaging/arduino/$manifest >"$stage/$manifest"
done

# Without flock, cargo-for.sh cannot keep two builds from changing the toolchain at once.
if command -v flock >/dev/null; then jobs=$(getconf _NPROCESSORS_ONLN); else jobs=1; fi
[ $# = 0 ] || printf '%s\n' "$@" | xargs -n 1 -P "$jobs" packaging/stage-target.sh "$stage"
