#!/bin/sh
# Adopts the library as a team would, from outside the checkout. Run by `make test-all`.
# It runs every snippet of docs/linking.md and docs/firmware.md, by the name on its fence.
# shellcheck disable=SC2086 # Lists of flags and files are split on purpose.
set -eu
. crates/ffi/tests/project.sh
packaging/need.sh cmake ninja pkgconf python3 wine simavr arduino-builder avr-gcc arm-none-eabi-gcc \
    x86_64-w64-mingw32-gcc qemu-system-arm
export PREFIX="$outside/prefix"
pages='docs/linking.md docs/firmware.md'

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

step "an install by CMake"
copy=$outside/copy
copy_checkout "$copy"
typed "$copy" cmake-install
git -C "$copy" clean -qfd
prints 0 "Generating done" configure "$(snippet package)" "-DCMAKE_PREFIX_PATH=$PREFIX"
cmake --build "$app/build" >/dev/null
"$app/build/app"

step "an install for an ATmega328P fits its flash, with no flag from the user"
avr="-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=avr-gcc -DCMAKE_C_FLAGS=-mmcu=atmega328p"
make -s install TARGET=avr-none "PREFIX=$outside/by-make"
cmake -S . -B "$outside/avr" $avr "-DCMAKE_INSTALL_PREFIX=$outside/by-cmake" >/dev/null
cmake --build "$outside/avr" --target install >/dev/null
for installed in "$outside/by-make" "$outside/by-cmake"; do
    prints 0 "Generating done" configure "$(snippet package)" "-DCMAKE_PREFIX_PATH=$installed" $avr
    prints 0 "Built target app" cmake --build "$app/build"
    package=$(PKG_CONFIG_PATH=$installed/lib/pkgconfig pkgconf --cflags --libs valid_plan)
    avr-gcc -mmcu=atmega328p "$app/main.c" $package -o "$app/app.elf"
done

step "make lib"
typed "$app" dll
wine "$app/app.exe"
(export OBJCOPY=false && typed "$app" cortex-m0) # Rust's own must do.
prints 0 "and at (2, 0): invalid" typed "$app" example

step "FetchContent, for the host and for a Cortex-M4F"
snippet toolchain >"$outside/m4f.cmake"
fetch=$(snippet fetch) url=-DVALID_PLAN_URL=file://$copy
builds x86_64-unknown-linux-gnu "$fetch" "$url"
! grep -E 'Compiling (clap|pyo3|criterion|valid-plan )' $out/output || fail "it builds more than core and ffi"
"$app/build/app"
[ -z "$(git -C "$app/build/_deps/valid_plan-src" status --porcelain --ignored)" ] || fail "it writes to its source"
slim nm "$app/build/_deps/valid_plan-build/x86_64-unknown-linux-gnu/libvalid_plan.a"
builds thumbv7em-none-eabihf "$fetch" "$url" -GNinja "-DCMAKE_TOOLCHAIN_FILE=$outside/m4f.cmake"

step "add_subdirectory on a checkout"
[ "$(snippet subdirectory)" = "$subdirectory" ] || fail "the README has other CMake lines"
ln -s "$copy" "$app/valid-plan"
builds x86_64-unknown-linux-gnu "$subdirectory" -GNinja
"$app/build/app"
prints 0 "no work to do" cmake --build "$app/build"
prints ! "Rust is missing" without_rust configure "$subdirectory"
[ -z "$(git -C "$copy" status --porcelain --ignored)" ] || fail "it writes to its source"
rm "$app/valid-plan"

step "the zip as an Arduino library"
typed . dist
unpack_zip "$outside/arduino/libraries"
without_rust typed "$outside/arduino" arduino
# A sketch never ends.
timeout 5 simavr -m atmega328p -f 16000000 "$outside/arduino/build/CheckPlan.ino.elf" >$out/output 2>&1 || true
for line in 'the plan is valid' 'these fit at (2, 0): 3 7 8 9' 'plant 2 repeats in its bed'; do
    grep -aqF "$line" $out/output || { cat $out/output && fail "the sketch does not print '$line'"; }
done

every_snippet_has_run
