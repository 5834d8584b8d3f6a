"""The snippets of docs/linking.md and docs/firmware.md. A test is named after its snippet."""

import json
import re
from pathlib import Path

import pytest

from support.builds import COMMIT, HOST, copy_checkout, host_archive, installed
from support.cmake import builds, chooses, project
from support.docs import README_CMAKE, snippet, snippets
from support.shell import ROOT, RUSTLESS_PATH, refusal, sh
from support.symbols import EXPORTS, assert_slim

pytestmark = pytest.mark.tools("cmake ninja pkgconf arm-none-eabi-gcc qemu-system-arm")
LICENCES = ["LICENSE", "LICENSE-THIRD-PARTY"]
MOST_VENDORED_MEGABYTES = 40
CHANGES = "git status --porcelain --ignored"


@pytest.mark.parametrize("page", ["linking.md", "firmware.md", "languages.md"])
def test_every_snippet_has_a_test(page):
    tests = "".join(path.read_text() for path in ROOT.glob("tests/*/test_*.py"))
    assert not [name for name, _ in snippets(f"docs/{page}") if f'"{page}:{name}"' not in tests]


def test_linking_md_install_and_uninstall(tmp_path):
    host_archive()
    sh(snippet("linking.md:install"), cwd=ROOT, PREFIX=tmp_path / "prefix")
    assert sh("ls prefix/share/doc/valid_plan").split() == sorted([*LICENCES, "LICENSE-COMMAND"])
    sh(snippet("linking.md:uninstall"), cwd=ROOT, PREFIX=tmp_path / "prefix")
    assert sh("find prefix ! -type d") == ""


def test_linking_md_boards():
    Path("boards.h").write_text(snippet("linking.md:boards"))
    sh(f"$CC -std=c99 $FLAGS $C/own_boards.c {host_archive()} && ./a.out")


def test_linking_md_names_each_function():
    page = (ROOT / "docs/linking.md").read_text()
    assert not [name for name in EXPORTS if not re.search(rf"[|,] `{name}[(`]", page)]


def test_command_md_jobs():
    plans = ROOT / "examples/plans"
    sh(f"sed 's/........./&\\n/g' {plans}/valid.txt | sed 's/./&,/g; s/,$//' >garden.csv")
    Path("log.jsonl").write_text(json.dumps({"answer": (plans / "valid.txt").read_text()}))
    Path("six.txt").write_text("1".ljust(36, ".") + "\n")
    jobs = snippet("command.md:jobs").splitlines()
    outputs = [
        sh(f"{installed()}/bin/{job}", status) for job, status in zip(jobs, [0, 1, 0], strict=True)
    ]
    assert "1 valid" in outputs[0] and "1 invalid" in outputs[1] and json.loads(outputs[2])["valid"]


def test_linking_md_by_hand():
    sh(snippet("linking.md:by-hand") + "./static && ./shared", PREFIX=installed())


def test_linking_md_package():
    project(snippet("linking.md:package"))
    sh(f"cmake -B build -DCMAKE_PREFIX_PATH={installed()} && cmake --build build && build/app")


def test_linking_md_cmake_install(tmp_path):
    copy_checkout("copy")
    sh(snippet("linking.md:cmake-install"), cwd="copy", PREFIX=tmp_path / "prefix")
    assert sh("ls prefix/share/doc/valid_plan").split() == LICENCES
    project(snippet("linking.md:package"))
    sh("rm -rf copy && cmake -B build -DCMAKE_PREFIX_PATH=$PWD/prefix")
    sh("cmake --build build && build/app")


def pinned():
    """CMake's arguments for a release in a repository whose main branch has since broken."""
    copy_checkout("copy")
    release = sh("git rev-parse HEAD", cwd="copy").strip()
    sh(f"git rm -q Cargo.toml && {COMMIT}", cwd="copy")
    return f"-DVALID_PLAN_URL=file://$PWD/copy -DVALID_PLAN_COMMIT={release}"


def test_linking_md_fetch():
    project(snippet("linking.md:fetch"))
    chooses(HOST, pinned())
    compiled = re.findall(r"Compiling (\S+)", sh("cmake --build build && build/app"))
    assert "valid-plan-ffi" in compiled
    assert not {"clap", "pyo3", "criterion", "valid-plan"} & set(compiled)
    assert sh(CHANGES, cwd="build/_deps/valid_plan-src") == ""
    assert_slim("nm", f"build/_deps/valid_plan-build/{HOST}/libvalid_plan.a")


def test_firmware_md_toolchain():
    """Unlike the other builds for a chip, this one borrows nothing from the checkout's target/."""
    Path("m4f.cmake").write_text(snippet("firmware.md:toolchain"))
    project(snippet("linking.md:fetch"))
    builds("thumbv7em-none-eabihf", f"-GNinja {pinned()} -DCMAKE_TOOLCHAIN_FILE=m4f.cmake")


def test_linking_md_subdirectory():
    lines = snippet("linking.md:subdirectory")
    assert lines == README_CMAKE.replace("add_executable(app main.c)\n", "")
    copy_checkout("valid-plan")
    project(lines)
    assert "Rust is missing" in refusal("cmake -B no-rust", PATH=RUSTLESS_PATH)
    builds(HOST, "-GNinja")
    sh("build/app")
    assert sh(CHANGES, cwd="valid-plan") == ""
    crates = ["core/Cargo.toml", "ffi/Cargo.toml", "ffi/build.rs", "core/src/lib.rs"]
    for source in ["Cargo.toml", *(f"crates/{file}" for file in crates)]:
        assert "no work to do" in sh("cmake --build build")
        assert "Building valid_plan" in sh(f"touch valid-plan/{source} && cmake --build build")


def test_linking_md_hidden():
    sh("mv main.c game.c")
    sh(snippet("linking.md:hidden"), PREFIX=installed())
    assert "valid_plan" not in sh("nm -D libgame.so")
    assert "valid_plan_layout" not in sh("nm libgame.so")
    sh("cc -L. -lgame -Wl,-rpath,. && ./a.out")


def test_linking_md_vendor_and_offline(tmp_path):
    copy_checkout("copy")
    sh(snippet("linking.md:vendor"), cwd="copy")
    assert int(sh("du -sm --apparent-size copy/vendor").split()[0]) <= MOST_VENDORED_MEGABYTES
    # With no cache of crates and nothing built, Cargo would fail if it lacked anything.
    empty = {"cwd": "copy", "CARGO_HOME": tmp_path / "empty", "CARGO_TARGET_DIR": "target"}
    sh(snippet("linking.md:offline"), **empty)
    sh(
        "make lib TARGET=avr-none && cargo check -p valid-plan", **empty
    )  # With Rust's source; the command.
    assert not Path("empty/registry").exists()
    sh("cc -Icopy/include main.c copy/target/dist/x86_64-*/libvalid_plan.a && ./a.out")
    assert " ARM\n" in sh("readelf -h copy/target/dist/thumbv6m-none-eabi/libvalid_plan.a")


def test_firmware_md_cortex_m0():
    sh(snippet("firmware.md:cortex-m0"), OBJCOPY="false")  # Rust's own must do.


def test_firmware_md_example(tmp_path):
    assert "and at (2, 0): invalid" in sh(snippet("firmware.md:example"), OUT=tmp_path)
