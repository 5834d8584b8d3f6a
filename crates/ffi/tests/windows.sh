#!/bin/sh
# Tests the MinGW archive, the DLL and the command under Wine. Run by `make test-all`.
# shellcheck disable=SC2086 # Lists of flags and files are split on purpose.
set -eu
. crates/ffi/tests/common.sh
packaging/need.sh x86_64-w64-mingw32-gcc wine cmake
triple=x86_64-pc-windows-gnu mingw=x86_64-w64-mingw32-gcc
built=target/dist/$triple here=$out/windows
rm -rf $here && mkdir -p $here/plans

step "$triple"
make -s lib TARGET=$triple
$mingw $flags $check -L$built -lvalid_plan -o $here/static.exe
passes wine $here/static.exe

x86_64-w64-mingw32-objdump -p $built/valid_plan.dll | sed -n 's/^.\[ *[0-9]*\] \([a-z_]*\)$/\1/p' |
    diff crates/ffi/symbols.txt - || fail "the DLL's exports differ from symbols.txt"
$mingw $flags $check $built/valid_plan.dll.lib -o $here/shared.exe
! wine $here/shared.exe >/dev/null 2>&1 || fail "shared.exe runs without its DLL"
cp $built/valid_plan.dll $here
passes wine $here/shared.exe

step "the installed DLL, through CMake"
make -s install TARGET=$triple PREFIX=$here/prefix
mkdir $here/consumer
cat >$here/consumer/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.16)
project(consumer C)
find_package(valid_plan REQUIRED)
add_executable(consumer "$PWD/$tests/check.c" "$PWD/$tests/board.c")
target_include_directories(consumer PRIVATE "$PWD/$out")
target_link_libraries(consumer PRIVATE valid_plan::valid_plan)
END
cmake -S $here/consumer -B $here/prefix/bin -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$mingw \
    "-DCMAKE_PREFIX_PATH=$PWD/$here/prefix" -Dvalid_plan_SHARED=ON >/dev/null
cmake --build $here/prefix/bin >/dev/null
grep -aq valid_plan.dll $here/prefix/bin/consumer.exe || fail "consumer.exe does not use the DLL"
passes wine $here/prefix/bin/consumer.exe

step "the command expands wildcards"
packaging/native.sh $triple $here
# Wine 8 lacks this part of Windows, from which Rust takes the seeds of its hash maps.
echo 'int ProcessPrng(char *bytes, unsigned long long n) { while (n--) bytes[n] = 1; return 1; }' |
    $mingw -shared -x c - -o $here/bcryptprimitives.dll
cp examples/plans/*.txt $here/plans
prints 1 "2 plans: 1 valid, 1 invalid" wine $here/valid-plan.exe "$here/plans/*.txt"
prints 2 "*.sdk: error" wine $here/valid-plan.exe "$here/plans/*.sdk"
