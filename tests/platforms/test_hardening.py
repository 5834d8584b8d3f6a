"""A program keeps its control-flow protection when it links the library."""

import re
import signal

import pytest

from support.builds import HOST, RUSTC, TARGETS, WORKSPACE, archive, host_archive
from support.cmake import builds, project
from support.shell import ROOT, sh, stand_in
from support.symbols import EXPORTS

pytestmark = pytest.mark.tools(
    "cmake llvm-objdump aarch64-linux-gnu-gcc i686-linux-gnu-gcc qemu-aarch64"
)
# For each CPU: a hardening compiler, the marks, and the instructions on which a call may land.
PROTECTION = {
    "x86_64": ("cc -fcf-protection=full", "IBT, SHSTK", {"endbr64"}),
    "i686": ("i686-linux-gnu-gcc -fcf-protection=full", "IBT, SHSTK", {"endbr32"}),
    "aarch64": (
        "aarch64-linux-gnu-gcc -mbranch-protection=standard",
        "BTI, PAC, GCS",
        {"bti", "paciasp"},
    ),
}
HARDENED = [
    triple for triple in TARGETS if "linux" in triple and triple.split("-")[0] in PROTECTION
]


def marks(file):
    notes = sh(f"readelf -n {file}").replace(
        "<unknown: 4>", "GCS"
    )  # An older readelf has no name for it.
    return re.findall(r"feature: (.*)", notes)


def assert_hardened(library, cpu):
    compiler, wanted, pads = PROTECTION[cpu]
    sh(f"{compiler} $FLAGS -r -nostdlib main.c {library} -o program.o")
    assert wanted in marks(library)
    # Only GCC 15 and later mark the program's own code for the Guarded Control Stack.
    assert marks("program.o") in ([wanted], [wanted.removesuffix(", GCS")])
    code = sh(f"llvm-objdump -d --no-show-raw-insn --mattr=+v8.5a {library} 2>/dev/null")
    first_instructions = dict(re.findall(r"<(\w+)>:\n +\w+:\s+(\w+)", code))
    assert {first_instructions[function] for function in EXPORTS} <= pads


@pytest.mark.parametrize("triple", HARDENED)
def test_the_zip(triple):
    cpu = triple.split("-")[0]
    assert_hardened(archive(triple), cpu)
    for shared in archive(triple).parent.glob("shared/*"):
        assert marks(shared) == [PROTECTION[cpu][1]]


def test_make():
    assert_hardened(host_archive(), "x86_64")
    assert marks(host_archive().with_suffix(".so")) == ["IBT, SHSTK"]


def test_cmake():
    triple = "aarch64-unknown-linux-gnu"
    project(library=ROOT)
    builds(triple, CC="aarch64-linux-gnu-gcc")
    assert_hardened(f"build/valid-plan/{triple}/libvalid_plan.a", "aarch64")


@pytest.mark.parametrize(
    ("miss", "status"), [(0, 0), (4, 128 + signal.SIGILL)], ids=["on the pad", "past it"]
)
def test_a_call_through_a_pointer_with_bti_enforced(miss, status):
    sources = f"$C/pointers.c $VALID_PLAN/examples/firmware/memory.c {archive('aarch64-unknown-linux-gnu')}"
    sh(
        f"{PROTECTION['aarch64'][0]} $FLAGS -ffreestanding -nostdlib -static -DMISS={miss} {sources}"
    )
    sh("ulimit -c 0; qemu-aarch64 -cpu max a.out || exit $?", status)


def test_a_compiler_that_refuses_the_flag_sets_no_mark_for_pads(tmp_path, monkeypatch):
    stand_in(tmp_path, "rustc", f'case "$*" in *-Zcf*) exit 1 ;; esac; exec {RUSTC} "$@"')
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    output = sh(f"packaging/lib.sh {HOST} {tmp_path}", cwd=ROOT, CARGO_TARGET_DIR=tmp_path)
    assert "runs without IBT or BTI" in output
    assert marks("libvalid_plan.a") == ["SHSTK"]


@pytest.mark.parametrize(
    "release",
    [
        pytest.param(release, marks=pytest.mark.tools(f"rustc-{release}"))
        for release in (WORKSPACE["rust-version"], "1.96")
    ],
)
def test_with_another_rust(release, tmp_path, monkeypatch):
    rust, arm = ROOT / f"target/tools/rustc-{release}", "aarch64-unknown-linux-gnu"
    monkeypatch.setenv("PATH", f"{rust}/bin", prepend=":")
    monkeypatch.setenv("CARGO_TARGET_DIR", str(tmp_path))
    assert f" {release}." in sh("rustc --version")
    # Users have a prebuilt `core` for Arm, which lacks our flags. This Rust comes with none.
    prebuilt = rust / f"lib/rustlib/{arm}/lib"
    if not prebuilt.exists():
        build = f"packaging/cargo-for.sh {arm} build --release -p valid-plan-core"
        sh(build, cwd=ROOT, RUSTFLAGS="-Cembed-bitcode=yes", CARGO_PROFILE_RELEASE_LTO="false")
        sh(f"mkdir -p {prebuilt} && cp {arm}/release/deps/libco*.rlib {prebuilt}")
    for triple in HOST, arm:
        sh(f"packaging/lib.sh {triple} {tmp_path}", cwd=ROOT)
        assert_hardened("libvalid_plan.a", triple.split("-")[0])
