"""What a build may install, and what it says when it may not. The installers are mocks."""

import os
import shutil
from pathlib import Path

import pytest

from support.shell import ROOT, RUSTLESS_PATH, refusal, sh

pytestmark = pytest.mark.tools("cmake")
MAKE = "make -sC $VALID_PLAN"
RARE_TARGET = "msp430-none-elf"


def mock(command, script):
    Path("bin", command).write_text(f"#!/bin/sh\n{script}\n")
    Path("bin", command).chmod(0o755)


@pytest.fixture(autouse=True)
def installers(monkeypatch, tmp_path):
    Path("bin").mkdir()
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    for installer in "rustup", "micromamba", "apt-get":
        mock(installer, f'echo "{installer} $*" >>{tmp_path}/installed; false')
    mock("sudo", 'exec "$@"')
    mock("node", "false")


@pytest.mark.parametrize("goal", ["all", "example", "lib", "dist", "npm"])
def test_make_with_no_rust_points_to_the_zip(goal):
    message = refusal(f"{MAKE} -B {goal}", PATH=RUSTLESS_PATH)
    assert "Rust is missing" in message and "prebuilt.zip" in message


def test_only_the_tests_install_packages():
    assert "Please install it" in refusal(f"env -u MAY_INSTALL {MAKE} npm")
    assert not Path("installed").exists()


def test_missing_tools_are_installed_in_one_go(tmp_path):
    mock("apt-get", f'echo "$*" >>{tmp_path}/installed')
    assert "still missing" in refusal("packaging/need.sh npm no-such-tool", cwd=ROOT)
    update, install = Path("installed").read_text().splitlines()
    assert "update" in update and install.endswith("nodejs npm no-such-tool")


def test_a_change_to_the_toolchain_is_announced(tmp_path):
    mock("rustup", f'[ "$2" = list ] && echo {RARE_TARGET}')
    output = sh(
        f"packaging/cargo-for.sh {RARE_TARGET} help || true", cwd=ROOT, CARGO_TARGET_DIR=tmp_path
    )
    assert f"changing your Rust toolchain: rustup target add {RARE_TARGET}" in output


FORBIDDEN = {
    "npm": f"VALID_PLAN_NO_INSTALL=1 {MAKE} npm",
    # The Makefile overrides the environment, and its own target/ may hold Rust's source already.
    "make": f"VALID_PLAN_NO_INSTALL=1 {MAKE} lib TARGET={RARE_TARGET} CARGO_TARGET_DIR=$PWD",
    "cmake": f"cmake -S $VALID_PLAN -B build -Dvalid_plan_TARGET={RARE_TARGET}"
    " -DVALID_PLAN_NO_INSTALL=1 && cmake --build build",
}


@pytest.mark.parametrize("build", FORBIDDEN)
def test_valid_plan_no_install(build, tmp_path):
    # This Rust has neither the target nor the source of its library.
    real = shutil.which("rustc")
    mock("rustc", f'[ "$*" != "--print sysroot" ] || exec echo {tmp_path}; exec {real} "$@"')
    missing = "npm" if build == "npm" else f"the Rust target {RARE_TARGET}"
    assert f"forbids installing what is missing: {missing}" in refusal(FORBIDDEN[build])
    assert not Path("installed").exists()
