#!/bin/sh
# Tests `make install`, the installed CMake package, and what make may do. Run by `make test-all`.
# shellcheck disable=SC2086 # Lists of flags and files are split on purpose.
set -eu
. crates/ffi/tests/common.sh
packaging/need.sh cmake pkgconf clang++
here=$PWD/$out/install
rm -rf "$here" && mkdir -p "$here"

# usage: configure LINES [CMAKE ARGUMENT]...
configure() {
    rm -rf "$here/project" && mkdir "$here/project"
    printf 'cmake_minimum_required(VERSION 3.19)\nproject(app NONE)\n%s\n' "$1" >"$here/project/CMakeLists.txt"
    shift
    cmake -S "$here/project" -B "$here/project/build" "-DCMAKE_PREFIX_PATH=$here/moved" "$@"
}

step "prefix, libdir and includedir, with no Rust as under sudo"
folders="libdir=$here/prefix/lib/deep/er includedir=$here/prefix/headers"
without_rust make -s install "prefix=$here/prefix" $folders
[ -x "$here/prefix/bin/valid-plan" ] || fail "prefix is ignored"
cp -R "$here/prefix" "$here/moved"
make -s uninstall "prefix=$here/prefix" $folders
[ -z "$(find "$here/prefix" ! -type d)" ] || fail "uninstall leaves files"
lib=$here/moved/lib/deep/er
# shellcheck disable=SC2046
cc -I$out $check $(PKG_CONFIG_PATH=$lib/pkgconfig pkgconf --cflags --libs valid_plan) "-Wl,-rpath,$lib" -o $out/program
passes $out/program

step "the CMake package"
ln -s deep/er/cmake "$here/moved/lib/cmake"
for accepted in '' 0.1 1.0 '1.0...<2' 0.1...9 'OPTIONAL_COMPONENTS gui'; do
    prints 0 "Generating done" configure "find_package(valid_plan $accepted REQUIRED)"
done
for refused in 2.0 '0.1...<1.0' 0.1...0.9 '0.1 EXACT'; do
    prints ! "requested version" configure "find_package(valid_plan $refused REQUIRED)"
done
prints ! "no components" configure "find_package(valid_plan REQUIRED COMPONENTS gui)"
prints ! "8-byte pointers" configure "find_package(valid_plan REQUIRED)" -DCMAKE_SIZEOF_VOID_P=4
# shellcheck disable=SC2016 # The variable is CMake's.
prints 0 "soname=libvalid_plan.so.1" configure 'find_package(valid_plan REQUIRED)
get_target_property(soname valid_plan::valid_plan IMPORTED_SONAME)
message("soname=${soname}")' -Dvalid_plan_SHARED=ON

step "a compiler whose default is C++14"
prints ! "needs C++17" clang++ -std=c++14 -Iinclude -fsyntax-only examples/cpp/garden.cpp
cp -R tests/adoption/consumer "$here" && cp examples/cpp/garden.cpp "$here/consumer"
cmake -S "$here/consumer" -B "$here/consumer/build" "-DCMAKE_PREFIX_PATH=$here/moved" \
    -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_STANDARD=14 >/dev/null
cmake --build "$here/consumer/build" >/dev/null
prints 0 "plant 2 clashes at (2, 0)" "$here/consumer/build/consumer"

step "another target"
rm -rf "$here/moved"
make -s install TARGET=thumbv6m-none-eabi "PREFIX=$here/moved"
prints 0 "Machine: ARM" readelf -h "$here/moved/lib/libvalid_plan.a"
[ -z "$(find "$here/moved" -name '*.so*' -o -name valid-plan)" ] || fail "the host's files are there"
prints 0 "Generating done" configure "find_package(valid_plan REQUIRED)" -DCMAKE_SIZEOF_VOID_P=4
prints ! "no SHARED library" configure "find_package(valid_plan REQUIRED)" -Dvalid_plan_SHARED=ON

step "without Rust"
for goal in all example lib dist npm; do
    prints ! "Rust is missing" without_rust make -sB $goal
    grep -q prebuilt.zip $out/output || fail "make $goal does not point to the zip"
done

step "only tests install packages, and a change to the toolchain is announced"
mkdir "$here/bin"
# usage: mock COMMAND SCRIPT
mock() { printf '#!/bin/sh\n%s\n' "$2" >"$here/bin/$1" && chmod +x "$here/bin/$1"; }
# shellcheck disable=SC2031 # Only without_rust's own PATH is changed.
mocked() { env -u MAY_INSTALL "PATH=$here/bin:$PATH" "$@"; }
mock node false
mock sudo 'exec "$@"'
mock apt-get 'echo apt-get ran >&2; false'
prints ! "Please install it" mocked make -s npm
! grep -q "apt-get ran" $out/output || fail "make npm installs packages"
prints ! "apt-get ran" mocked MAY_INSTALL=1 packaging/need.sh npm

mock micromamba false
# shellcheck disable=SC2016 # The mock expands it.
mock rustup '[ "$2" = list ] && echo msp430-none-elf'
mocked "CARGO_TARGET_DIR=$here/target" packaging/cargo-for.sh msp430-none-elf help >$out/output 2>&1 || true
grep -q "changing your Rust toolchain: rustup target add msp430" $out/output || fail "no announcement"

step "VALID_PLAN_NO_INSTALL"
rm -rf "$here/target"
# This Rust has neither the target nor the source of its library.
mock rustc "[ \"\$*\" != '--print sysroot' ] || exec echo '$here'; exec '$(command -v rustc)' \"\$@\""
for installer in rustup micromamba apt-get; do mock $installer "echo $installer >>'$here/installed'"; done
# usage: forbidden WHAT_IS_MISSING COMMAND...
forbidden() {
    missing=$1 && shift
    prints ! "forbids installing what is missing: $missing" mocked MAY_INSTALL=1 "$@"
    [ ! -e "$here/installed" ] || fail "$* ran $(cat "$here/installed")"
}
forbidden npm VALID_PLAN_NO_INSTALL=1 make -s test-js
# The checkout's own target/ may hold source that another test fetched, so this builds in an empty
# folder. That must be an argument of make, since the Makefile overrides the environment.
forbidden "the Rust target msp430-none-elf" VALID_PLAN_NO_INSTALL=1 \
    make -s lib TARGET=msp430-none-elf "CARGO_TARGET_DIR=$here/target"
cmake -S . -B "$here/build" -Dvalid_plan_TARGET=msp430-none-elf -DVALID_PLAN_NO_INSTALL=1 >/dev/null
forbidden "the Rust target msp430-none-elf" cmake --build "$here/build"
