#!/bin/sh
# usage: zip.sh [PATTERN]
#
# Takes each target of targets.txt from the prebuilt zip: CMake must choose it with no Rust at hand,
# and the C tests must pass on it. A PATTERN picks some of the triples. Run by `make test-all`.
# shellcheck disable=SC2086 # Lists of flags and files are split on purpose.
set -eu
. crates/ffi/tests/project.sh
packaging/need.sh cmake clang llvm-nm llvm-objdump musl-gcc emcc wine simavr avr-gcc arm-none-eabi-gcc \
    riscv64-unknown-elf-gcc xtensa-lx106-elf-gcc x86_64-w64-mingw32-gcc i686-linux-gnu-gcc \
    aarch64-linux-gnu-gcc arm-linux-gnueabi-gcc arm-linux-gnueabihf-gcc riscv64-linux-gnu-gcc \
    s390x-linux-gnu-gcc qemu-i386 qemu-aarch64 qemu-arm qemu-riscv64 qemu-s390x qemu-xtensa \
    qemu-system-arm qemu-system-riscv32
list=packaging/targets.txt pattern=${1-}
unpack_zip "$app"
libraries=$app/valid-plan/lib

# The `run` lines of targets.txt call the functions below, which use $compiler and $archive.

# usage: one_test 'SOURCES' RUNNER...
one_test() {
    sources=$1 && shift
    case $compiler in
    emcc*) program=$out/program.js ;;
    *mingw*) program=$out/program.exe ;;
    *) program=$out/program ;;
    esac
    $compiler $flags $sources "$archive" -o $program
    passes "$@" $program
}

# For a machine that cannot guard pages, as the exhaustive test asks.
short_test() { one_test "$check" "$@"; }

all_tests() {
    one_test "$check" "$@"
    one_test "$exhaustive" "$@"
}

xtensa() {
    # An ESP8266 reads flash only in whole words, and so could not read a table of bytes there.
    ! readelf -SW "$archive" | grep -E '\.(ro)?data\.' || fail "$archive has a table"
    for program in check exhaustive; do
        one_test "$tests/$program.c $tests/xtensa.c examples/firmware/memory.c" qemu-xtensa "$@"
    done
}

# usage: firmware CHIP [LIBRARY]. Every function must link with that library alone.
firmware() {
    example="make -s -C examples/firmware CHIP=$1"
    [ "$($example triple)" = "$triple" ] || fail "the example takes another target for $1"
    example="$example ARCHIVE=$archive"
    $example NAME=bare START= MAIN= "LDLIBS=${2-}" "LDFLAGS=-Wl,-e,valid_plan$(sed 's/^/,-u,/' crates/ffi/symbols.txt | tr -d '\n')"
    timeout 300 $example run
    passes $example run NAME=check MAIN=../../$tests/check.c CPPFLAGS=-I../../$out
}

# usage: no_registers PATTERN
no_registers() {
    llvm-objdump -d --no-show-raw-insn "$archive" >$out/code
    ! grep -E "$1" $out/code || fail "a soft-float archive uses vector registers"
}

# usage: field TRIPLE cc|run
field() { awk -v triple="$1" -v name="$2" '/^[a-z]/ { here = $1 == triple } here && $1 == name { $1 = ""; print }' $list; }

step "one list is behind the probe, the zip and the platform table"
awk '/^[a-z]/ { print $1 }' $list | sort >$out/triples
sed -n 's/^#error target=\(.*\)=$/\1/p' packaging/cmake/probe.h | sort | diff $out/triples - || fail "the probe names other targets"
(cd "$libraries" && printf '%s\n' *) | sort | diff $out/triples - || fail "the zip has other targets"
# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -n 's/^\([a-z][^ ]*\)\(.*\)/| `\1`\2 |/p' $list >$out/rows
grep '^| `' docs/platforms.md | diff $out/rows - || fail "docs/platforms.md needs the rows in $out/rows"

picked=$(grep -e "$pattern" $out/triples)
for triple in $picked; do
    step "$triple"
    archive=$libraries/$triple/libvalid_plan.a
    slim llvm-nm "$archive"
    llvm-nm --print-armap "$archive" | grep -q 'valid_plan in valid_plan.o' || fail "no index"

    eval "set -- $(field "$triple" cc)"
    compiler=$* command=$1 && shift
    set -- "$subdirectory" -DCMAKE_SYSTEM_NAME=Generic "-DCMAKE_C_COMPILER=$command" "-DCMAKE_C_FLAGS=$*"
    case $command in
    # For these there is no C library to link with.
    clang | xtensa-*) without_rust chooses "$triple" "$@" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY ;;
    riscv64-unknown-elf-gcc) without_rust builds "$triple" "$@" -DCMAKE_C_STANDARD_LIBRARIES=-lgcc ;;
    *) without_rust builds "$triple" "$@" ;;
    esac
    eval "$(field "$triple" run)"
done

step "the shared libraries"
for triple in x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu $(grep android $out/triples); do
    shared=$libraries/$triple/shared/libvalid_plan.so
    exports llvm-nm -D "$shared"
    ! llvm-nm -Du "$shared" | grep -vE ' mem(set|cpy)$' || fail "$shared needs the above"
    prints 0 "Shared library: [libc.so" readelf -d "$shared"
    readelf -lW "$shared" | awk '$1 == "LOAD" { print $NF }' | while read -r alignment; do
        [ $((alignment % 16384)) = 0 ] || fail "$shared does not suit pages of 16 KB"
    done
done
cc $flags $exhaustive "-L$libraries/x86_64-unknown-linux-gnu/shared" -lvalid_plan -o $out/program
passes env "LD_LIBRARY_PATH=$libraries/x86_64-unknown-linux-gnu/shared" $out/program
aarch64-linux-gnu-gcc $flags $check "-L$libraries/aarch64-unknown-linux-gnu/shared" -lvalid_plan -o $out/program
passes qemu-aarch64 -L /usr/aarch64-linux-gnu -E "LD_LIBRARY_PATH=$libraries/aarch64-unknown-linux-gnu/shared" $out/program
cc $flags $check "-L$libraries/x86_64-unknown-linux-gnu" -lvalid_plan -o $out/program
! readelf -d $out/program | grep valid_plan || fail "-lvalid_plan no longer finds the archive"
make -s lib TARGET=aarch64-linux-android
cmp target/dist/aarch64-linux-android/shared/libvalid_plan.so "$libraries/aarch64-linux-android/shared/libvalid_plan.so"
