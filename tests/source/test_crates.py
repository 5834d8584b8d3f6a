"""Each crate's own tests."""

import pytest

from support.shell import ROOT, sh


@pytest.mark.xdist_group("cargo")
def test_cargo_test():
    # These have no tests in Rust, and much to compile.
    others = "--exclude valid-plan-benches --exclude valid-plan-python --exclude valid-plan-wasm"
    sh(f"cargo test --locked --no-fail-fast --workspace {others}", cwd=ROOT)
