"""The formatters, linters and type checkers. Those for JavaScript and Go are in languages/."""

import pytest

from support.shell import ROOT, sh

MYPY = "mypy --strict --cache-dir target/mypy"
# z3 has no type hints, and angr few.
UNTYPED_IMPORTS = "--ignore-missing-imports --allow-subclassing-any --no-warn-return-any"
LINTS = {
    "rustfmt": "cargo fmt --all --check && rustfmt --edition 2024 --check crates/reader/fuzz/*.rs",
    "shellcheck": "shellcheck -x .ci/run packaging/*.sh tests/c/bochs/run.sh",
    "ruff": "ruff format --check && ruff check",
    "mypy": f"{MYPY} crates/python/valid_plan benches/*.py packaging/*.py examples/ctypes",
    "mypy-proofs": f"{MYPY}-proofs {UNTYPED_IMPORTS} proofs --exclude test",
    "clippy": "cargo clippy --locked --workspace --exclude valid-plan-benches --all-targets --target-dir target/lint -- -Dwarnings",
    "rustdoc": "cargo doc --locked --no-deps -p valid-plan-core --target-dir target/lint",
}


@pytest.mark.tools("cargo-fmt cargo-clippy shellcheck")
@pytest.mark.parametrize("lint", LINTS)
def test_lint(lint):
    sh(LINTS[lint], cwd=ROOT, RUSTDOCFLAGS="-Dwarnings")
