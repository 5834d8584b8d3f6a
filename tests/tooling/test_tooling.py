"""What only the maintainers run: the benchmarks, once each, the fuzzer and the workflow."""

import pytest

from support.builds import host_archive
from support.shell import ROOT, sh


@pytest.mark.tools("clang")
@pytest.mark.xdist_group("cargo")
def test_the_benchmarks_run():
    host_archive()
    sh("cargo test --locked -p valid-plan-benches --bench speed", cwd=ROOT)


@pytest.mark.tools("cargo-clippy clang")
@pytest.mark.parametrize("folder", ["benches", "crates/reader/fuzz"])
def test_clippy(folder):
    clippy = "cargo clippy --locked --all-targets --target-dir $CARGO_TARGET_DIR/lint"
    sh(f"{clippy} -- -D warnings", cwd=ROOT / folder)


@pytest.mark.tools("actionlint shellcheck")
def test_the_workflow_passes_actionlint():
    sh("actionlint .github/workflows/*.yml", cwd=ROOT)
