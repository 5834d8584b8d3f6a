"""The kernels that this CPU would not choose, and core's own tests on other CPUs."""

from pathlib import Path

import pytest

from support.builds import HOST, UNOPTIMISED, archive
from support.shell import ROOT, passes, sh

HAS_AVX512 = "avx512vbmi" in Path("/proc/cpuinfo").read_text()
CORE = "-p valid-plan-core"


@pytest.mark.tools("valgrind qemu-x86_64")
@pytest.mark.parametrize(
    "runner",
    ["valgrind --error-exitcode=1", "qemu-x86_64 -cpu qemu64", "qemu-x86_64 -cpu SandyBridge"],
)
def test_check_under(runner):
    sh(f"cc $FLAGS $CHECK {archive(HOST)}")
    passes(f"{runner} ./a.out")


@pytest.mark.tools("qemu-x86_64" if HAS_AVX512 else "bochs")
@pytest.mark.parametrize("program", ["check", "exhaustive"])
def test_avx2_or_avx512_whichever_this_cpu_would_not_choose(program):
    if HAS_AVX512:
        sh(f"cc $FLAGS $C/{program}.c $C/board.c {archive(HOST)}")
        passes("qemu-x86_64 -cpu Haswell a.out")
    else:
        passes(f"$C/bochs/run.sh $FLAGS $C/{program}.c {archive(HOST)}")


@pytest.mark.tools("qemu-x86_64")
@pytest.mark.xdist_group("cargo")
def test_core_without_avx2():
    runner = "target.'cfg(unix)'.runner='qemu-x86_64 -cpu qemu64'"
    with pytest.warns(UserWarning, match="NOT TESTED: Avx"):
        sh(f'cargo test --locked {CORE} --tests --config "{runner}"', cwd=ROOT)


@pytest.mark.tools("cargo-clippy qemu-aarch64 qemu-s390x aarch64-linux-gnu-gcc s390x-linux-gnu-gcc")
@pytest.mark.parametrize("cpu", ["aarch64", "s390x"])
def test_core_on(cpu):
    triple = f"{cpu}-unknown-linux-gnu"
    cargo, options = f"packaging/cargo-for.sh {triple}", f"{CORE} --target-dir target/core/{cpu}"
    variable = f"CARGO_TARGET_{triple.upper().replace('-', '_')}"
    tools = f"{variable}_LINKER={cpu}-linux-gnu-gcc {variable}_RUNNER=qemu-{cpu}"
    sh(f"{cargo} clippy {options} -- -D warnings", cwd=ROOT)
    sh(f"{tools} {cargo} test {options} --tests", cwd=ROOT, QEMU_LD_PREFIX=f"/usr/{cpu}-linux-gnu")


@pytest.mark.tools("cargo-clippy npm")
def test_core_on_simd128(monkeypatch):
    monkeypatch.setenv("RUSTFLAGS", "-Ctarget-feature=+simd128")
    monkeypatch.setenv(
        "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", f"node {ROOT}/crates/wasm/tests/runner.mjs"
    )
    cargo, folder = "packaging/cargo-for.sh wasm32-unknown-unknown", "--target-dir target/core/wasm"
    sh(f"{cargo} clippy -p valid-plan-wasm {folder} -- -D warnings", cwd=ROOT)
    sh(f"{cargo} test {CORE} {folder} --test '*'", cwd=ROOT)


def test_the_command_on_musl(tmp_path):
    triple = "x86_64-unknown-linux-musl"
    if not Path(sh(f"rustc --print target-libdir --target {triple}").strip()).is_dir():
        pytest.skip("NOT TESTED: the command needs Rust's musl target, which cannot be installed")
    sh(f"{UNOPTIMISED} packaging/command.sh {triple} {tmp_path}", cwd=ROOT)
    sh("./valid-plan --quiet $VALID_PLAN/examples/plans/valid.txt")
