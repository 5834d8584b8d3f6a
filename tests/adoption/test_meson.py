"""A checkout and the zip as Meson subprojects."""

from pathlib import Path

import pytest

from support.builds import HOST, VERSION, copy_checkout, lend_cache, prebuilt
from support.docs import README_PROGRAM, snippet
from support.shell import ROOT, RUSTLESS_PATH, refusal, sh

pytestmark = pytest.mark.tools("meson ninja arm-none-eabi-gcc")
SUBPROJECT = "subprojects/valid_plan"
CROSS_FILE = """
[binaries]
c = 'arm-none-eabi-gcc'
[built-in options]
c_args = {flags}
c_link_args = {flags} + ['--specs=nosys.specs']
[host_machine]
system = 'none'
cpu_family = 'arm'
cpu = 'cortex-m'
endian = 'little'
"""


@pytest.fixture(autouse=True)
def meson_project():
    Path("meson.build").write_text("project('app', 'c')\n" + snippet("linking.md:meson"))
    Path("main.c").write_text(README_PROGRAM)
    Path("subprojects").mkdir()


def test_linking_md_meson_with_the_zip():
    Path(SUBPROJECT).symlink_to(prebuilt(HOST))
    assert f"YES {VERSION}" in sh("meson setup build && ninja -C build", PATH=RUSTLESS_PATH)
    assert sh("build/app") == "invalid\n"
    assert "no archive for sparc" in refusal("meson setup other -Dvalid_plan:target=sparc")


def test_linking_md_meson_with_a_checkout_whose_source_changes():
    copy_checkout(SUBPROJECT)
    assert sh("meson setup build && ninja -C build && build/app").endswith("\ninvalid\n")
    assert "Linking" not in sh("ninja -C build")
    assert sh("git status --porcelain --ignored", cwd=SUBPROJECT) == ""
    sh(f"sed -i 's/is_some_and(rule::valid_plan)/is_some()/' {SUBPROJECT}/crates/ffi/src/lib.rs")
    assert sh("ninja -C build && build/app").endswith("\nvalid\n")


@pytest.mark.parametrize("source", ["checkout", "zip"])
def test_a_cross_file(source):
    triple = "thumbv7m-none-eabi"
    Path(SUBPROJECT).symlink_to(ROOT if source == "checkout" else prebuilt(triple))
    Path("m3.ini").write_text(CROSS_FILE.format(flags=["-mcpu=cortex-m3"]))
    assert f"the target is {triple}\n" in sh("meson setup build --cross-file m3.ini")
    lend_cache(triple, f"build/{SUBPROJECT}/cargo")
    assert " T valid_plan\n" in sh("ninja -C build && nm build/app")


def test_a_refusal_names_its_cause_and_the_option():
    Path(SUBPROJECT).symlink_to(ROOT)
    Path("arm.ini").write_text(CROSS_FILE.format(flags=[]))
    message = refusal("meson setup build --cross-file arm.ini")
    assert "They need -mcpu" in message and "-Dvalid_plan:target=" in message
