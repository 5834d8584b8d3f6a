"""What the user's settings and another Rust do to an archive that is built from a checkout."""

import re
from pathlib import Path

import pytest

from support.builds import HOST, RUSTC, UNOPTIMISED, copy_checkout
from support.shell import ROOT, refusal, sh, stand_in
from support.symbols import assert_slim

pytestmark = pytest.mark.tools("llvm-nm llvm-objdump arm-linux-gnueabihf-gcc")
NATIVE = "-Ctarget-cpu=haswell"


def lib(triple):
    return f"out=$PWD; cd $VALID_PLAN; CARGO_TARGET_DIR=$out packaging/lib.sh {triple} $out"


def test_the_users_profile_cannot_spoil_it():
    sh(lib(HOST), CARGO_PROFILE_RELEASE_LTO="false", CARGO_PROFILE_RELEASE_PANIC="unwind")
    assert_slim("llvm-nm", "libvalid_plan.a")


@pytest.mark.parametrize(
    "variable", ["RUSTFLAGS", "CARGO_BUILD_RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "a file"]
)
def test_the_users_flags_count_beside_ours(variable, tmp_path):
    copy_checkout("copy")
    if variable == "a file":
        Path(".cargo").mkdir()
        Path(".cargo/config.toml").write_text(f"target.{HOST}.rustflags = ['{NATIVE}']")
    setting = "" if variable == "a file" else f"{variable}={NATIVE}"
    sh(f"{setting} packaging/lib.sh {HOST} ..", cwd="copy", CARGO_TARGET_DIR=tmp_path)
    assert "IBT" in sh("readelf -n libvalid_plan.a")
    assert re.search(r"\b(shlx|andn)", sh("llvm-objdump -d libvalid_plan.a"))  # Haswell has these.


def test_the_users_avr_wins_over_ours():
    sh(lib("avr-none"), RUSTFLAGS="-Ctarget-cpu=atmega2560")
    assert "avr:6" in sh("readelf -h libvalid_plan.a")


@pytest.mark.parametrize(
    ("triple", "flag"),
    [("thumbv7m-none-eabi", "+strict-align"), ("aarch64-unknown-none-softfloat", "+reserve-x18")],
)
def test_it_stops_if_rust_refuses_a_flag_that_safety_needs(triple, flag, tmp_path, monkeypatch):
    # Like Rust's own refusals, this one shows only when something is compiled.
    stand_in(
        "bin", "rustc", f'case "$*" in *--print*) ;; *{flag}*) exit 1 ;; esac; exec {RUSTC} "$@"'
    )
    monkeypatch.setenv("PATH", f"{tmp_path}/bin", prepend=":")
    assert f"this rustc refuses {flag}" in refusal(lib(triple))


def test_thumb_code_for_linux_leaves_the_stack_unexecutable():
    sh(lib("thumbv7neon-unknown-linux-gnueabihf"))
    sh("arm-linux-gnueabihf-gcc $FLAGS main.c libvalid_plan.a")
    assert re.search(r"GNU_STACK.* RW ", sh("readelf -lW a.out"))


def test_make_links_with_cc_and_ldflags_and_shares_no_job_server(tmp_path):
    stand_in("bin", "linker", f'echo "$*" >>{tmp_path}/links; exec cc "$@"')
    settings = f"DIST={tmp_path}/dist CC={tmp_path}/bin/linker LDFLAGS=-Wl,-rpath,/theirs"
    assert "jobserver" not in sh(
        f"{UNOPTIMISED} make -j4 {settings} CARGO_TARGET_DIR={tmp_path}", cwd=ROOT
    )
    for file in "libvalid_plan.so.1", "valid-plan":
        assert "/theirs" in sh(f"readelf -d dist/{file}")
    assert len(Path("links").read_text().splitlines()) == 2
