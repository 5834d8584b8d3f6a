"""The oldest Rust that the docs promise, and the crates as Cargo packages them."""

import tomllib
from pathlib import Path

import pytest

from support.builds import VERSION, WORKSPACE, copy_checkout
from support.docs import README_COMMANDS, README_PROGRAM
from support.shell import ROOT, sh

OLDEST = WORKSPACE["rust-version"]


@pytest.mark.tools(f"rustc-{OLDEST}")
def test_the_oldest_rust_runs_the_readme_program(monkeypatch):
    monkeypatch.setenv("PATH", f"{ROOT}/target/tools/rustc-{OLDEST}/bin", prepend=":")
    assert f" {OLDEST}." in sh("rustc --version")
    copy_checkout("copy")
    Path("copy/main.c").write_text(README_PROGRAM)
    assert sh(README_COMMANDS, cwd="copy").endswith("\ninvalid\n")
    assert not Path("copy/target/dist/host/valid-plan").exists()  # It takes ten times as long.
    sh("make && target/dist/host/valid-plan examples/plans/valid.txt", cwd="copy")
    bindings = "-p valid-plan-python -p valid-plan-wasm"
    sh(f"cargo check --locked {bindings} --target-dir target", cwd="copy")


def test_each_crate_builds_from_its_package_which_holds_the_licence(tmp_path):
    # In a fresh folder, Cargo cannot take a stale copy of core for the same version.
    package = "cargo package --workspace --locked --allow-dirty"
    sh(package, cwd=ROOT, CARGO_TARGET_DIR=tmp_path)
    for manifest in [ROOT / "benches/Cargo.toml", *ROOT.glob("crates/*/Cargo.toml")]:
        name = f"{tomllib.loads(manifest.read_text())['package']['name']}-{VERSION}"
        sh(f"tar -xzOf package/{name}.crate {name}/LICENSE | cmp - $VALID_PLAN/LICENSE")
