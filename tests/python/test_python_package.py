"""Installs the wheel away from the checkout, and runs the tests of crates/python/tests on it."""

import pytest

from support.builds import host_archive
from support.shell import ROOT, RUN, once, refusal, sh

pytestmark = pytest.mark.xdist_group("wheel")
TESTS = ROOT / "crates/python/tests"


@pytest.fixture(autouse=True)
def wheel(monkeypatch):
    once("make wheel")
    once(f"pip install --target {RUN}/site-packages target/dist/python/*-abi3-*.whl")
    monkeypatch.setenv("PYTHONPATH", f"{RUN}/site-packages")


@pytest.mark.parametrize("file", sorted(path.name for path in TESTS.glob("test_*.py")))
def test_wheel(file):
    host_archive()  # Some tests compare the package with the command.
    sh(f"pytest -q -p no:cacheprovider {TESTS / file}")


def test_type_hints():
    sh(f"mypy --strict {TESTS}/test_hints.py && python -m mypy.stubtest valid_plan._native")


def test_a_wheel_in_which_a_panic_would_end_python_does_not_build():
    check = "cargo rustc --locked -p valid-plan-python --profile check --target-dir target/lint"
    errors = refusal(f"{check} -- -Cpanic=abort", cwd=ROOT, PYO3_BUILD_EXTENSION_MODULE=1)
    assert "a wheel needs panic" in errors
