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
# Arduino demands an address. The workflow gives the repository's.
url=${VALID_PLAN_URL:-https://en.wikipedia.org/wiki/Sudoku}
for manifest in library.properties library.json; do
    sed -e "s/@VERSION@/$version/" -e "s|@URL@|$url|" packaging/arduino/$manifest >"$stage/$manifest"
done

[ $# = 0 ] || printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" packaging/stage-target.sh "$stage"
