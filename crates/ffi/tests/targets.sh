#!/bin/sh
# Tests the kernels that this CPU would not choose, and core on other CPUs. Run by `make test-all`.
# shellcheck disable=SC2086 # Lists of flags and files are split on purpose.
set -eu
. crates/ffi/tests/common.sh
packaging/need.sh valgrind qemu-x86_64 qemu-aarch64 qemu-s390x aarch64-linux-gnu-gcc s390x-linux-gnu-gcc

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
    packaging/need.sh bochs
    for program in check exhaustive; do
        passes $tests/bochs/run.sh $flags $tests/$program.c target/dist/host/libvalid_plan.a
    done
fi

step "the command on musl"
make -s lib TARGET=x86_64-unknown-linux-musl
# Unlike the archive, it cannot be built from Rust's source alone.
if [ -d "$(rustc --print target-libdir --target x86_64-unknown-linux-musl)" ]; then
    rm -rf $out/musl && packaging/native.sh x86_64-unknown-linux-musl $out/musl
    $out/musl/valid-plan --quiet examples/plans/valid.txt
else
    echo "WARNING: Rust's musl target cannot be installed here, so the command is NOT tested on musl" >&2
fi

for cpu in aarch64 s390x; do
    triple=$cpu-unknown-linux-gnu qemu="qemu-$cpu -L /usr/$cpu-linux-gnu"
    step $triple
    packaging/cargo-for.sh $triple clippy -p valid-plan-core -- -D warnings
    packaging/cargo-for.sh $triple test -p valid-plan-core --tests \
        --config "target.$triple.linker='$cpu-linux-gnu-gcc'" --config "target.$triple.runner='$qemu'"
done
