"""The installed libraries, from C."""

import platform
from pathlib import Path

import pytest

from support.builds import VERSION, installed
from support.shell import ROOT, passes, sh
from support.symbols import EXPORTS, assert_slim, exports

pytestmark = pytest.mark.tools("c++ cmake pkgconf")


@pytest.fixture(autouse=True)
def library(monkeypatch):
    lib = installed() / "lib"
    monkeypatch.setenv("LIB", str(lib))
    monkeypatch.setenv("STATIC", f"{lib}/libvalid_plan.a")
    monkeypatch.setenv("SHARED", f"-L{lib} -lvalid_plan -Wl,-rpath,{lib}")
    monkeypatch.setenv("PKG_CONFIG_PATH", f"{lib}/pkgconfig")


def uses_shared_library(program):
    return "valid_plan_conflicts" in sh(f"nm -u {program}")


def test_the_command_is_installed():
    sh("$LIB/../bin/valid-plan --quiet $VALID_PLAN/examples/plans/valid.txt")


@pytest.mark.parametrize("compiler", ["$CC -std=c99 -x c", "$CXX -std=c++11 -x c++"])
def test_the_header_compiles(compiler):
    sh(f"{compiler} $FLAGS -fsyntax-only $VALID_PLAN/include/valid_plan.h")


def test_the_archive_is_one_slim_object():
    assert sh("ar t $STATIC | grep -v SYMDEF") == "valid_plan.o\n"
    assert_slim("nm", "$STATIC")


def test_the_shared_library_has_our_exports_and_soname():
    if platform.system() == "Darwin":
        assert exports("nm", "$LIB/libvalid_plan.dylib") == EXPORTS
    else:
        assert exports("nm -D", "$LIB/libvalid_plan.so") == EXPORTS
        assert "soname: [libvalid_plan.so.1]" in sh("readelf -d $LIB/libvalid_plan.so")


@pytest.mark.parametrize("program", ["check", "exhaustive", "threads", "neighbours"])
def test_c_program(program):
    sh(f"$CC -std=c99 $FLAGS -pthread $C/{program}.c $C/board.c $STATIC -lm && ./a.out")


@pytest.mark.parametrize("archives", ["$STATIC other.a", "other.a $STATIC"])
def test_it_links_beside_another_rust_archive(archives):
    other = (
        '#[no_mangle] pub extern "C" fn other_rust(n: usize) -> usize { vec![1; n].iter().sum() }'
    )
    sh(f"echo '{other}' | rustc --crate-type staticlib -o other.a -")
    sh(f"$CC $FLAGS -DOTHER_RUST $C/neighbours.c {archives} -pthread -ldl -lm && ./a.out")


def test_the_archive_of_a_plain_cargo_build():
    sh("cargo build --locked --release -p valid-plan-ffi", cwd=ROOT)
    sh("$CC $FLAGS $C/neighbours.c $CARGO_TARGET_DIR/release/libvalid_plan.a -lm")  # Only links.
    sh("$CC $FLAGS $CHECK $CARGO_TARGET_DIR/release/libvalid_plan.a")
    passes("./a.out")


@pytest.mark.parametrize("linked", ["$STATIC", "$SHARED"])
@pytest.mark.parametrize(
    "program",
    sorted(ROOT.glob("tests/releases/*/program.*")),
    ids=lambda path: f"{path.parent.name}{path.suffix}",
)
def test_a_program_from_an_earlier_release(program, linked):
    compiler = "$CC -std=c99" if program.suffix == ".c" else "$CXX -std=c++20"
    for headers in (program.parent, ROOT / "include"):
        sh(f"{compiler} -I{headers} $FLAGS {program} {linked} && ./a.out")


@pytest.mark.parametrize("shared", [True, False])
def test_pkg_config(shared):
    static = "$(pkgconf --variable=libdir valid_plan)/libvalid_plan.a"
    linked = "$(pkgconf --libs valid_plan) -Wl,-rpath,$LIB" if shared else static
    sh(f"$CC $(pkgconf --cflags valid_plan) main.c {linked} && ./a.out")
    assert uses_shared_library("a.out") == shared


def test_the_versions_agree():
    assert sh("pkgconf --modversion valid_plan").strip() == VERSION
    packed = int.from_bytes(map(int, VERSION.split(".")))
    assert (
        f"#define VALID_PLAN_VERSION {packed}\n" in Path(ROOT, "include/valid_plan.h").read_text()
    )


@pytest.mark.parametrize("shared", [True, False])
def test_cmake_package(shared):
    sh("cp $VALID_PLAN/tests/adoption/consumer/* $VALID_PLAN/examples/cpp/garden.cpp .")
    sh(
        f'CXXFLAGS="$WARNINGS" cmake -B build -DCMAKE_PREFIX_PATH=$LIB/.. -Dvalid_plan_SHARED={shared}'
    )
    assert "plant 2 clashes at (2, 0)\n" in sh("cmake --build build && build/consumer")
    assert uses_shared_library("build/consumer") == shared
