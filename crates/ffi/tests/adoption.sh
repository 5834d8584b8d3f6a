#!/bin/sh
# Adopts the library as a team would, from outside the checkout. Run by `make test-all`.
# It runs every snippet of docs/linking.md and docs/firmware.md, by the name on its fence.
# shellcheck disable=SC2086 # Lists of flags and files are split on purpose.
set -eu
. crates/ffi/tests/common.sh
scripts/need.sh cmake ninja pkgconf clang python3 llvm-ar wine simavr arduino-builder musl-gcc \
    arm-none-eabi-gcc riscv64-unknown-elf-gcc aarch64-linux-gnu-gcc s390x-linux-gnu-gcc \
    x86_64-w64-mingw32-gcc qemu-system-arm qemu-system-riscv32
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
export VALID_PLAN="$PWD" PREFIX="$outside/prefix"
pages='docs/linking.md docs/firmware.md' app=$outside/app
mkdir "$app" "$outside/used"
cat >"$app/main.c" <<'END'
#include <valid_plan.h>
int main(void) {
    static uint8_t plots[VALID_PLAN_PLOTS] = {0, 2, 0, 2}, flags[VALID_PLAN_PLOTS];
    return valid_plan(plots) || valid_plan_conflicts(plots, flags) != VALID_PLAN_ROW;
}
END

snippet() {
    touch "$outside/used/$1"
    sed -n "/^\`\`\`[a-z]* $1\$/,/^\`\`\`\$/p" $pages | grep -v '^```' || fail "no snippet $1"
}
# usage: typed FOLDER SNIPPET
typed() {
    commands=$(snippet "$2")
    (cd "$1" && sh -ec "$commands")
}
# usage: configure LINES [CMAKE ARGUMENT]... LINES link the library to `app`.
configure() {
    printf 'cmake_minimum_required(VERSION 3.16)\nproject(app C)\n%s\nadd_executable(app main.c)\n%s\n' \
        "${before-}" "$1" >"$app/CMakeLists.txt"
    shift && rm -rf "$app/build"
    cmake -S "$app" -B "$app/build" "$@"
}
# usage: builds TRIPLE LINES [CMAKE ARGUMENT]...
builds() {
    triple=$1 && shift
    prints 0 "valid_plan: the target is $triple -- " configure "$@"
    prints 0 "Linking C executable" cmake --build "$app/build"
}

step "an install"
typed . install
typed "$app" by-hand
"$app/static"
"$app/shared"
prints 0 "Generating done" configure "$(snippet package)" "-DCMAKE_PREFIX_PATH=$PREFIX"
cmake --build "$app/build" >/dev/null
"$app/build/app"
typed . uninstall
[ -z "$(find "$PREFIX" ! -type d)" ] || fail "uninstall leaves files"

step "make lib"
typed "$app" dll
wine "$app/app.exe"
(export OBJCOPY=false && typed "$app" cortex-m0) # Rust's own must do.
prints 0 "and at (2, 0): invalid" typed "$app" example

step "FetchContent, for the host and for a Cortex-M4F"
copy=$outside/copy
mkdir "$copy" && tar -c --exclude=./target --exclude=./.git --exclude=node_modules . | tar -xC "$copy"
git -C "$copy" init -qb main && git -C "$copy" add -A
git -C "$copy" -c user.name=test -c user.email=test@localhost commit -qm test
git -C "$copy" clean -qfdx
snippet toolchain >"$outside/m4f.cmake"
fetch=$(snippet fetch) url=-DVALID_PLAN_URL=file://$copy
builds x86_64-unknown-linux-gnu "$fetch" "$url"
! grep -E 'Compiling (clap|pyo3|criterion|valid-plan )' $out/output || fail "it builds more than core and ffi"
"$app/build/app"
[ -z "$(git -C "$app/build/_deps/valid_plan-src" status --porcelain --ignored)" ] || fail "it writes to its source"
slim nm "$app/build/_deps/valid_plan-build/x86_64-unknown-linux-gnu/libvalid_plan.a"
builds thumbv7em-none-eabihf "$fetch" "$url" -GNinja "-DCMAKE_TOOLCHAIN_FILE=$outside/m4f.cmake"

step "add_subdirectory on a checkout"
subdirectory=$(snippet subdirectory)
ln -s "$copy" "$app/valid-plan"
builds x86_64-unknown-linux-gnu "$subdirectory" -GNinja
"$app/build/app"
prints 0 "no work to do" cmake --build "$app/build"
readme=$(grep -E '^(add_subdirectory|target_link_libraries)' README.md)
[ "$readme" = "$subdirectory" ] || fail "the README has other CMake lines"
prints ! "Rust is missing" without_rust configure "$subdirectory"
[ -z "$(git -C "$copy" status --porcelain --ignored)" ] || fail "it writes to its source"
rm "$app/valid-plan"

step "two builds of the zip give the same bytes"
typed . dist
mkdir "$copy/target" && ln -s "$PWD/target/tools" "$copy/target/tools"
make -sC "$copy" dist
zip=target/dist/$(basename "$copy"/target/dist/*.zip)
cmp "$zip" "$copy/$zip"

step "the zip, with no Rust"
python3 -m zipfile -e "$zip" "$app"
without_rust builds x86_64-unknown-linux-gnu "$subdirectory"
"$app/build/app"
# usage: chooses TRIPLE COMPILER FLAGS [CMAKE ARGUMENT]...
chooses() {
    triple=$1 compiler=$2 options=$3 && shift 3
    without_rust builds "$triple" "$subdirectory" "-DCMAKE_C_COMPILER=$compiler" "-DCMAKE_C_FLAGS=$options" "$@"
}
bare=-DCMAKE_SYSTEM_NAME=Generic
for chip in $chips; do
    firmware="make -sC examples/firmware CHIP=$chip"
    case $chip in
    rv32*) set -- riscv64-unknown-elf-gcc '-ffreestanding -nostdlib -e main' ;;
    *) set -- arm-none-eabi-gcc --specs=nosys.specs ;;
    esac
    chooses "$($firmware triple)" "$1" "$($firmware cpu) $2" $bare -DCMAKE_C_STANDARD_LIBRARIES=-lgcc
done
chooses avr-none avr-gcc -mmcu=atmega328p $bare
chooses x86_64-unknown-linux-musl musl-gcc -static
chooses x86_64-unknown-none cc -mgeneral-regs-only
chooses aarch64-unknown-linux-gnu aarch64-linux-gnu-gcc -flto
chooses s390x-unknown-linux-gnu s390x-linux-gnu-gcc ''
chooses x86_64-pc-windows-gnu x86_64-w64-mingw32-gcc '' -DCMAKE_SYSTEM_NAME=Windows
chooses thumbv6m-none-eabi arm-none-eabi-gcc '-mcpu=cortex-m3 --specs=nosys.specs' $bare -Dvalid_plan_TARGET=thumbv6m-none-eabi
for triple in x86_64-pc-windows-msvc x86_64-apple-darwin aarch64-apple-darwin; do
    prints ! "target=$triple=" clang "--target=$(echo $triple | sed s/darwin/macos11/)" -E cmake/probe.h
done
prints ! "Xtensa" cc -D__XTENSA__ -E cmake/probe.h
arm="$bare -DCMAKE_C_COMPILER=arm-none-eabi-gcc -DCMAKE_C_FLAGS=--specs=nosys.specs"
prints ! "They need -mcpu" configure "$subdirectory" $arm
prints ! "no archive for sparc" configure "$subdirectory" -Dvalid_plan_TARGET=sparc
before='add_compile_options("SHELL:-mcpu=cortex-m3 -mthumb" $<$<COMPILE_LANGUAGE:C>:-Os>)
add_link_options(-mcpu=cortex-m3 -mthumb)'
builds thumbv7m-none-eabi "$subdirectory" $arm
before='enable_language(CXX)
set(CMAKE_CXX_STANDARD 14)'
without_rust builds x86_64-unknown-linux-gnu "$subdirectory
add_executable(garden $PWD/examples/cpp/garden.cpp)
target_link_libraries(garden PRIVATE valid_plan::hpp)"

step "the zip as an Arduino library"
mkdir -p "$outside/arduino/libraries" && mv "$app/valid-plan" "$outside/arduino/libraries"
without_rust typed "$outside/arduino" arduino
# A sketch never ends.
timeout 5 simavr -m atmega328p -f 16000000 "$outside/arduino/build/CheckPlan.ino.elf" >$out/output 2>&1 || true
for line in 'the plan is valid' 'these fit at (2, 0): 3 7 8 9' 'plant 2 repeats in its bed'; do
    grep -aqF "$line" $out/output || { cat $out/output && fail "the sketch does not print '$line'"; }
done
assembly=$outside/arduino/libraries/valid-plan/src/valid_plan.S
for chip in atmega328p atmega2560; do
    avr-gcc -mmcu=$chip -std=gnu99 $flags -Os -Wl,--gc-sections $check "$assembly" -o $out/program
    passes simavr -m $chip -f 16000000 $out/program
done
for chip in cortex-m0 cortex-m4f rv32imc; do
    passes make -sC examples/firmware run CHIP=$chip NAME=check MAIN=../../$tests/check.c \
        CPPFLAGS=-I../../$out "ARCHIVE=$assembly"
done

step "every snippet has run"
sed -n 's/^```\([a-z]\)/\1/p' $pages | while read -r language name; do
    [ -f "$outside/used/$name" ] || fail "a snippet has not run: $language $name"
done
[ $(($(cat $pages | grep -c '^```[a-z]') * 2)) = "$(cat $pages | grep -c '^```')" ] || fail "a snippet has no name"
