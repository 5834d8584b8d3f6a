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
    assert "cpp_LINKER" not in sh("grep '^build app:' build/build.ninja")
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


@pytest.mark.parametrize("c", ["", "-O2"])
def test_the_flags_of_cpp_count(c):
    Path(SUBPROJECT).symlink_to(ROOT)
    output = sh("meson setup build", CFLAGS=c, CXXFLAGS="-mgeneral-regs-only")
    assert "the target is x86_64-unknown-none" in output


def test_it_stops_if_no_target_suits_both_languages():
    Path(SUBPROJECT).symlink_to(ROOT)
    Path("m3.ini").write_text(CROSS_FILE.format(flags=["-mcpu=cortex-m3"]))
    setup = "meson setup build --cross-file m3.ini"
    assert "No target suits the flags of both" in refusal(setup, CXXFLAGS="-O2")


def test_a_cross_file_for_cpp_alone():
    triple = "thumbv7m-none-eabi"
    Path(SUBPROJECT).symlink_to(prebuilt(triple))
    sh("""sed -i "s/'c'/'cpp'/; s/main.c/main.cpp/" meson.build && mv main.c main.cpp""")
    settings = CROSS_FILE.format(flags=["-mcpu=cortex-m3"])
    Path("m3.ini").write_text(settings.replace("\nc_", "\ncpp_").replace("\nc =", "\ncpp ="))
    assert f"is {triple}\n" in sh(
        "env -u CC meson setup build --cross-file m3.ini && ninja -C build"
    )


@pytest.mark.tools("meson-1.13")
@pytest.mark.parametrize("meson", ["meson", "meson-1.13"])
def test_a_static_library_that_the_user_installs(meson):
    Path(SUBPROJECT).symlink_to(ROOT)
    Path("meson.build").write_text(
        "project('game', 'c')\n"
        "static_library('game', 'main.c', install: true, dependencies: dependency('valid_plan'))"
    )
    sh(f"{meson} setup build --prefix $PWD/prefix --libdir lib")
    lend_cache(HOST, f"build/{SUBPROJECT}/cargo")
    assert sh(f"{meson} install -C build && cc prefix/lib/libgame.a && ./a.out").endswith(
        "invalid\n"
    )
