"""A build installs nothing, and only `make toolchains` does. The installers here are stand-ins."""

import os
from pathlib import Path

import pytest

from support.builds import RUSTC, copy_checkout, host_archive
from support.cmake import project
from support.docs import snippet
from support.shell import ROOT, RUSTLESS_PATH, refusal, sh, stand_in

pytestmark = pytest.mark.tools("cmake meson ninja")
MAKE = "make -sC $VALID_PLAN"
RARE_TARGET = "riscv32im-unknown-none-elf"
BUILDS = {
    "make": f"make -C valid-plan TARGET={RARE_TARGET}",
    "make lib": f"make -C valid-plan lib TARGET={RARE_TARGET}",
    "make install": f"make -C valid-plan install TARGET={RARE_TARGET} PREFIX=$PWD/prefix",
    "cmake": f"cmake -B build -Dvalid_plan_TARGET={RARE_TARGET} && cmake --build build",
    "meson": f"meson setup build -Dvalid_plan:target={RARE_TARGET} && ninja -C build",
}


@pytest.fixture(autouse=True)
def installers(scratch, monkeypatch, tmp_path):
    host_archive()
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{RUSTC.parent}:{os.environ['PATH']}")
    for installer in "rustup", "micromamba", "apt-get":
        stand_in("bin", installer, f'echo "{installer} $*" >>{tmp_path}/installed; false')
    stand_in("bin", "sudo", 'exec "$@"')
    stand_in("bin", "node", "false")


@pytest.fixture
def newcomer(monkeypatch, tmp_path):
    """A user's project with a checkout in it, and an empty home folder."""
    copy_checkout("valid-plan")
    project()
    Path("meson.build").write_text("project('app', 'c')\n" + snippet("linking.md:meson"))
    sh("mkdir home subprojects && ln -s ../valid-plan subprojects/valid_plan")
    monkeypatch.setenv("CARGO_HOME", os.environ.get("CARGO_HOME", f"{Path.home()}/.cargo"))
    monkeypatch.setenv("HOME", f"{tmp_path}/home")
    monkeypatch.delenv("CARGO_TARGET_DIR")
    yield
    assert not Path("installed").exists() and not list(Path("home").iterdir())
    assert sh("git status --porcelain --ignored", cwd="valid-plan") in ("", "!! target/\n")


def without_source(folder):
    """Makes Rust seem to lack the source of its library."""
    stand_in(
        "bin", "rustc", f'[ "$*" != "--print sysroot" ] || exec echo {folder}; exec {RUSTC} "$@"'
    )


@pytest.mark.parametrize("build", BUILDS)
def test_with_no_target_and_no_source_it_prints_the_command(build, newcomer, tmp_path):
    without_source(tmp_path)
    message = refusal(BUILDS[build])
    assert f"rustup target add {RARE_TARGET}" in message and "component add rust-src" in message


def test_with_no_target_it_uses_the_installed_source(newcomer):
    sh(f"{BUILDS['make install']} && nm prefix/lib/libvalid_plan.a | grep 'T valid_plan$'")


@pytest.mark.parametrize("goal", ["all", "example", "lib", "dist", "npm"])
def test_make_with_no_rust_points_to_the_zip(goal):
    message = refusal(f"{MAKE} -B {goal}", PATH=RUSTLESS_PATH)
    assert "Rust is missing" in message and "prebuilt.zip" in message


def test_a_missing_tool_is_named_with_the_command_that_installs_it():
    needing = "sh -c '. packaging/rust.sh; need no-such-tool'"
    assert "make toolchains TOOLS=no-such-tool" in refusal(needing, cwd=ROOT)
    assert not Path("installed").exists()


def test_make_toolchains_installs_in_one_go(tmp_path):
    stand_in("bin", "apt-get", f'echo "$*" >>{tmp_path}/installed')
    assert "still missing" in refusal(f"{MAKE} toolchains TOOLS='npm no-such-tool'")
    update, install = Path("installed").read_text().splitlines()
    assert "update" in update and install.endswith("nodejs npm no-such-tool")


def test_make_toolchains_takes_rusts_source_from_conda_forge_if_rust_is_not_rustups(tmp_path):
    copy_checkout("copy")
    sh("mkdir -p lib/rustlib")
    without_source(tmp_path)
    stand_in("bin", "micromamba", 'mkdir -p "$4/lib/rustlib/src"')
    sh("make -C copy toolchains TOOLS=rust-targets")
    assert Path("lib/rustlib/src").is_dir()
    assert Path("installed").read_text() == "rustup which rustc\n"


def test_valid_plan_no_install():
    message = refusal(f"VALID_PLAN_NO_INSTALL=1 {MAKE} toolchains TOOLS=npm")
    assert "forbids installing what is missing: npm" in message
    assert not Path("installed").exists()
