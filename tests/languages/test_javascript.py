"""Installs the npm tarball away from the checkout, and runs crates/wasm/tests on it."""

import pytest

from support.builds import VERSION
from support.shell import ROOT, once, sh

pytestmark = [pytest.mark.tools("npm chromium firefox-esr"), pytest.mark.xdist_group("npm")]
MOST_MODULE_BYTES = 28000
CHECKS = {
    "biome": "cd $VALID_PLAN && biome ci --error-on-warnings",
    "page-types": "tsc page.js --strict --allowJs --checkJs --noEmit --module nodenext --target es2022",
    "require": "tsc require.cts --strict --module node16 && node require.cjs",
    "jest": "jest jest.test.cjs",
    **{
        file.name: f"node --test {file.name}"
        for file in sorted(ROOT.glob("crates/wasm/tests/*.test.js"))
    },
}


@pytest.mark.parametrize("check", CHECKS)
def test_javascript(check, monkeypatch):
    once("make npm")
    monkeypatch.setenv("PATH", f"{ROOT}/crates/wasm/node_modules/.bin", prepend=":")
    sh("cp $VALID_PLAN/examples/web/*.* $VALID_PLAN/crates/wasm/tests/*.* .")
    sh("""echo '{ "type": "module" }' >package.json""")
    # The tarball's name also checks that package.json has the workspace's version.
    sh(f"npm install --offline --no-audit $CARGO_TARGET_DIR/dist/valid-plan-{VERSION}.tgz")
    sh(CHECKS[check])


def test_the_module_is_small():
    once("make npm")
    module = ROOT / "target/wasm32-unknown-unknown/release/valid_plan_wasm.wasm"
    assert module.stat().st_size < MOST_MODULE_BYTES
