"""The prebuilt zip. The other tests use its parts, so it must hold just those."""

from pathlib import Path

import pytest

from support.builds import HOST, TARGETS, VERSION, copy_checkout, prebuilt
from support.docs import snippet
from support.shell import ROOT, once, sh

pytestmark = pytest.mark.tools("llvm-ar x86_64-w64-mingw32-gcc xtensa-lx106-elf-gcc")


def assert_within(part, whole):
    """Each file in the folder `part` is the same in the folder `whole`."""
    files = [path.relative_to(part) for path in part.rglob("*") if path.is_file()]
    differing = [
        file for file in files if (part / file).read_bytes() != (whole / file).read_bytes()
    ]
    assert files and not differing


def test_linking_md_dist():
    once(snippet("linking.md:dist"))
    zip = ROOT / f"target/dist/valid-plan-{VERSION}-prebuilt.zip"
    sh(f"python3 -m zipfile -e {zip} .")
    assert sorted(folder.name for folder in Path("valid-plan/lib").iterdir()) == sorted(TARGETS)
    for triple in TARGETS:
        assert_within(prebuilt(triple), Path("valid-plan"))
    # The files now have other times and another folder, which must leave no trace.
    sh(f"python3 $VALID_PLAN/packaging/pack.py valid-plan again.zip && cmp again.zip {zip}")


@pytest.mark.parametrize("triple", [HOST, "x86_64-pc-windows-gnu", "xtensa-esp8266-none-elf"])
def test_a_build_in_another_folder_gives_the_same_bytes(triple, tmp_path):
    first = prebuilt(triple)
    copy_checkout("copy")
    sh("mkdir copy/target && ln -s $CARGO_TARGET_DIR/tools copy/target")
    sh(f"env -u CARGO_TARGET_DIR packaging/stage.sh {tmp_path}/second {triple}", cwd="copy")
    assert_within(first, tmp_path / "second")
