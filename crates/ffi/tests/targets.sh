#!/bin/sh
# Tests other CPUs and systems, as far as this machine can. Run by `make test-all`.
# shellcheck disable=SC2086 # Lists of flags and files are split on purpose.
set -eu
. crates/ffi/tests/common.sh
scripts/need.sh valgrind llvm-ar llvm-nm llvm-objdump qemu-x86_64 qemu-aarch64 qemu-s390x qemu-system-arm \
    qemu-system-riscv32 simavr arm-none-eabi-gcc riscv64-unknown-elf-gcc avr-gcc \
    aarch64-linux-gnu-gcc s390x-linux-gnu-gcc musl-gcc

# Builds a target's archive, and sets $archive.
build() {
    step "$1"
    make -s lib TARGET="$1"
    archive=target/dist/$1/libvalid_plan.a
    slim llvm-nm "$archive"
    llvm-nm --print-armap "$archive" | grep -q 'valid_plan in valid_plan.o' || fail "no index"
}

step "valgrind, and x86-64 CPUs without AVX2"
cc $flags $check target/dist/host/libvalid_plan.a -o $out/program
passes valgrind --error-exitcode=1 $out/program
passes qemu-x86_64 -cpu qemu64 $out/program
passes qemu-x86_64 -cpu SandyBridge $out/program
cargo test --locked -p valid-plan-core --tests \
    --config "target.'cfg(unix)'.runner='qemu-x86_64 -cpu qemu64'"

step "AVX2 and AVX-512, whichever this CPU would not choose"
if grep -qw avx512vbmi /proc/cpuinfo; then
    cc $flags $exhaustive target/dist/host/libvalid_plan.a -o $out/program
    passes qemu-x86_64 -cpu Haswell $out/program
else
    scripts/need.sh bochs
    for program in check exhaustive; do
        passes $tests/bochs/run.sh $flags $tests/$program.c target/dist/host/libvalid_plan.a
    done
fi

build x86_64-unknown-none
llvm-objdump -d $archive >$out/code
! grep -q '%[xy]mm' $out/code || fail "a soft-float archive uses SIMD"
cc $flags $check $archive -o $out/program
passes $out/program

build x86_64-unknown-linux-musl
musl-gcc -static $flags $exhaustive $archive -o $out/program
passes $out/program
musl-gcc -static $flags $check $archive -o $out/program
passes $out/program
# What `make` adds on musl. Unlike the archive, it cannot be built from Rust's source alone.
if [ -d "$(rustc --print target-libdir --target x86_64-unknown-linux-musl)" ]; then
    rm -rf $out/musl && scripts/native.sh x86_64-unknown-linux-musl $out/musl
    $out/musl/valid-plan --quiet examples/plans/valid.txt
else
    echo "WARNING: Rust's musl target cannot be installed here, so the command is NOT tested on musl" >&2
fi

for chip in $chips; do
    firmware="make -s -C examples/firmware CHIP=$chip"
    build "$($firmware triple)"
    case $chip in
    cortex-m0 | cortex-m23 | rv32ec) libraries=-lgcc ;;
    *) libraries= ;;
    esac
    # Every function links with no C library, and on most chips with no library at all.
    $firmware NAME=bare START= MAIN= LDLIBS=$libraries "LDFLAGS=-Wl,-e,valid_plan$(sed 's/^/,-u,/' crates/ffi/symbols.txt | tr -d '\n')"
    timeout 300 $firmware run
    passes $firmware run NAME=check MAIN=../../$tests/check.c CPPFLAGS=-I../../$out
done

build avr-none
avr-gcc -mmcu=atmega328p -std=gnu99 $flags -Os -Wl,--gc-sections $check $archive -o $out/program
passes simavr -m atmega328p -f 16000000 $out/program

for cpu in aarch64 s390x; do
    triple=$cpu-unknown-linux-gnu qemu="qemu-$cpu -L /usr/$cpu-linux-gnu"
    build $triple
    $cpu-linux-gnu-gcc $flags $check $archive -o $out/program
    passes $qemu $out/program
    $cpu-linux-gnu-gcc $flags $exhaustive $archive -o $out/program
    passes $qemu $out/program
    scripts/cargo-for.sh $triple clippy -p valid-plan-core -- -D warnings
    scripts/cargo-for.sh $triple test -p valid-plan-core --tests \
        --config "target.$triple.linker='$cpu-linux-gnu-gcc'" --config "target.$triple.runner='$qemu'"
done

for triple in x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin; do build $triple; done
