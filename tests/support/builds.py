"""The products under test. Each is built once in a run, when a test first asks for it."""

import tomllib
from configparser import ConfigParser
from pathlib import Path

from support.shell import ROOT, RUN, once, sh

WORKSPACE = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]
VERSION = WORKSPACE["version"]
HOST = "x86_64-unknown-linux-gnu"  # For all but the suites of `make test`.
RUSTC = Path(sh("rustc --print sysroot").strip(), "bin/rustc")  # Not rustup's proxy.
COMMIT = "git -c user.name=test -c user.email=test@localhost commit -qm test"
# For a test of how a further build links and behaves. Optimising it would take most of the test's time.
UNOPTIMISED = "CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off"
_targets = ConfigParser(interpolation=None)
_targets.read(ROOT / "packaging/targets.ini")
TARGETS = {triple: dict(_targets[triple]) for triple in _targets.sections()}


def host_archive():
    once("make all")
    return ROOT / "target/dist/host/libvalid_plan.a"


def installed():
    """The prefix of a `make install` that was staged, and then moved."""
    host_archive()
    once(f"make install DESTDIR={RUN}/staged PREFIX=/opt/v && mv {RUN}/staged/opt/v {RUN}/prefix")
    return RUN / "prefix"


def prebuilt(*triples):
    """The zip's folder with only these targets in it, so that a test need not wait for all."""
    folder = RUN / "+".join(triples) / "valid-plan"
    once(f"packaging/stage.sh {folder} {' '.join(triples)}")
    return folder


def archive(triple):
    return prebuilt(triple) / "lib" / triple / "libvalid_plan.a"


def lend_cache(triple, cargo_folder):
    """Saves another build for the target from compiling Rust's own library again."""
    prebuilt(triple)
    sh(f"mkdir -p {cargo_folder}/archives")
    sh(f"cp -a $CARGO_TARGET_DIR/archives/{triple} {cargo_folder}/archives")


def copy_checkout(folder):
    """Makes a clean Git repository of today's files, committed or not."""
    skipped = "--exclude=./target --exclude=./.git --exclude=node_modules"
    sh(f"mkdir {folder} && tar -cC $VALID_PLAN {skipped} . | tar --no-same-owner -xC {folder}")
    sh(f"git init -qb main && git add -A && {COMMIT} && git clean -qfdx", cwd=folder)
