#!/bin/sh
# Tests CMakeLists.txt as other projects use it, from a checkout and from the zip. Run by `make test-all`.
# shellcheck disable=SC2086,SC2016 # Lists of flags are split on purpose, and some variables are CMake's.
set -eu
. crates/ffi/tests/project.sh
packaging/need.sh cmake ninja pkgconf clang emcmake arm-none-eabi-gcc riscv64-unknown-elf-gcc avr-gcc \
    aarch64-linux-gnu-gcc arm-linux-gnueabi-gcc arm-linux-gnueabihf-gcc i686-linux-gnu-gcc \
    xtensa-lx106-elf-gcc qemu-arm qemu-xtensa
host=x86_64-unknown-linux-gnu checkout=$outside/checkout prebuilt=$outside/valid-plan
copy_checkout "$checkout"
unpack_zip "$outside"

# usage: from FOLDER. The project's folder valid-plan is then that one.
from() { ln -sfn "$1" "$app/valid-plan"; }

step "the README's program on 32-bit Arm Linux and under Emscripten"
mv "$app/main.c" "$outside"
sed -n '/^```c$/,/^}/p' README.md | sed 1d >"$app/main.c"
for source in "$checkout" "$prebuilt"; do
    from "$source"
    builds armv7-unknown-linux-gnueabihf "$subdirectory" -DCMAKE_C_COMPILER=arm-linux-gnueabihf-gcc
    prints 0 invalid qemu-arm -L /usr/arm-linux-gnueabihf "$app/build/app"
    (wrapper=emcmake && builds wasm32-unknown-unknown "$subdirectory")
    prints 0 invalid node --no-experimental-fetch "$app/build/app.js"
done
mv "$outside/main.c" "$app"

step "an ESP8266, from a checkout"
from "$checkout"
builds xtensa-esp8266-none-elf "$subdirectory
target_sources(app PRIVATE $PWD/$tests/xtensa.c $PWD/examples/firmware/memory.c)" -DCMAKE_SYSTEM_NAME=Generic \
    -DCMAKE_C_COMPILER=xtensa-lx106-elf-gcc "-DCMAKE_C_FLAGS=-ffreestanding -nostdlib"
qemu-xtensa -cpu lx106 -xtensa-abi-call0 "$app/build/app"

step "an unknown system takes rustc's host, but only for this machine"
builds $host "$subdirectory" -GNinja -DCMAKE_C_FLAGS=-U__linux__
"$app/build/app"

step "the archive is rebuilt when what it comes from changes"
for file in Cargo.toml crates/core/Cargo.toml crates/ffi/Cargo.toml crates/ffi/build.rs crates/core/src/lib.rs; do
    prints 0 "no work to do" cmake --build "$app/build"
    touch "$checkout/$file"
    prints 0 "Building valid_plan" cmake --build "$app/build"
done

step "a refusal names its cause"
# usage: refuses CAUSE COMPILER FLAGS
refuses() {
    prints ! "$1" configure "$subdirectory" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
        "-DCMAKE_C_COMPILER=$2" "-DCMAKE_C_FLAGS=$3"
}
refuses "This operating system" aarch64-linux-gnu-gcc -U__linux__
refuses "This CPU" clang --target=powerpc64le-linux-gnu
refuses "They need -mcpu" arm-none-eabi-gcc ''
refuses "Cortex-A or Cortex-R" arm-none-eabi-gcc -mcpu=cortex-r5
refuses "big-endian" arm-none-eabi-gcc '-mcpu=cortex-m3 -mbig-endian'
refuses "older than ARMv6" arm-linux-gnueabi-gcc ''
refuses "older than the i686" i686-linux-gnu-gcc -march=i486
refuses "32-bit pointers" cc -mx32
refuses "64-bit RISC-V" riscv64-unknown-elf-gcc ''
refuses "ABI ilp32d" riscv64-unknown-elf-gcc '-march=rv32imafdc -mabi=ilp32d'
refuses "avr5 core" avr-gcc -mmcu=attiny85
refuses "abiFilters" clang --target=i686-linux-android21
from "$prebuilt"
refuses "This operating system" cc -U__linux__
prints ! "no archive for sparc" configure "$subdirectory" -Dvalid_plan_TARGET=sparc

step "flags that the probe must see, or see past"
chooses $host "$subdirectory" -DCMAKE_C_FLAGS=-nostdinc
chooses i686-unknown-linux-gnu "$subdirectory" -DCMAKE_C_FLAGS=-m32 -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
builds aarch64-unknown-linux-gnu "$subdirectory" -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_C_FLAGS=-flto
arm="-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=arm-none-eabi-gcc -DCMAKE_C_FLAGS=--specs=nosys.specs"
before='add_library(flags INTERFACE)
set_target_properties(flags PROPERTIES WARNINGS -Wall)
add_compile_options($<TARGET_PROPERTY:flags,WARNINGS> "$<$<BOOL:$<TARGET_PROPERTY:NAME>>:-Wextra;-g>")
add_compile_options("$<$<COMPILE_LANGUAGE:C>:-Os;-mcpu=cortex-m3>" $<$<CONFIG:Debug>:-O0> "SHELL:-D A -mthumb")
add_link_options(-mcpu=cortex-m3 -mthumb)'
builds thumbv7m-none-eabi "$subdirectory" $arm
builds thumbv6m-none-eabi "$subdirectory" $arm -Dvalid_plan_TARGET=thumbv6m-none-eabi
before=

step "a second add_subdirectory, and C++14 as the project's default"
before='enable_language(CXX)
set(CMAKE_CXX_STANDARD 14)'
builds $host "$subdirectory
add_subdirectory(valid-plan again)
add_executable(garden $PWD/examples/cpp/garden.cpp)
target_link_libraries(garden PRIVATE valid_plan::hpp)"
before=

for source in "$checkout" "$prebuilt"; do
    step "a consumer's own install(EXPORT), used downstream: ${source##*/}"
    from "$source"
    rm -rf "$outside/moved"
    echo '#include <valid_plan.h>
bool game_is_on(void) { static const uint8_t plots[81]; return valid_plan(plots); }' >"$app/game.c"
    builds $host "$subdirectory"'
add_library(game STATIC game.c)
target_link_libraries(game PUBLIC valid_plan::valid_plan)
install(TARGETS game EXPORT game)
install(EXPORT game NAMESPACE game:: DESTINATION lib/cmake/game)
file(WRITE ${CMAKE_BINARY_DIR}/game-config.cmake [[
include(CMakeFindDependencyMacro)
find_dependency(valid_plan 1.1)
include(${CMAKE_CURRENT_LIST_DIR}/game.cmake)]])
install(FILES ${CMAKE_BINARY_DIR}/game-config.cmake DESTINATION lib/cmake/game)'
    cmake --install "$app/build" --prefix "$outside/prefix" >/dev/null
    mv "$outside/prefix" "$outside/moved"
    rm "$app/valid-plan"
    prints 0 "Generating done" configure 'find_package(game REQUIRED)
target_link_libraries(app PRIVATE game::game)' "-DCMAKE_PREFIX_PATH=$outside/moved"
    cmake --build "$app/build" >/dev/null
    "$app/build/app"
    # shellcheck disable=SC2046
    cc "$app/main.c" $(PKG_CONFIG_PATH=$outside/moved/lib/pkgconfig pkgconf --cflags --libs valid_plan) -o $out/program
    $out/program

    step "conan create: ${source##*/}"
    rm -rf "$outside/recipe" && cp -R "$source" "$outside/recipe"
    cp -R tests/adoption/conan/* "$outside/recipe"
    cp "$app/main.c" "$outside/recipe/test_package"
    export CONAN_HOME="$outside/conan"
    target/conan/bin/conan profile detect --force >/dev/null 2>&1
    prints 0 "RUN: ./app" target/conan/bin/conan create --no-remote "$outside/recipe"
done
