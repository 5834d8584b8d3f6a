"""The prebuilt zip. The other tests use its parts, so it must hold just those."""

from pathlib import Path

import pytest

from support.builds import HOST, RUSTC, TARGETS, VERSION, copy_checkout, prebuilt
from support.cmake import builds, project
from support.docs import snippet
from support.shell import ROOT, RUSTLESS_PATH, once, refusal, sh, stand_in

pytestmark = pytest.mark.tools("cmake llvm-ar x86_64-w64-mingw32-gcc xtensa-lx106-elf-gcc")
USER_SETTINGS = """
build.rustflags = ["-Copt-level=1"]
target.'cfg(all())'.rustflags = ["-Cforce-frame-pointers"]
profile.release = { opt-level = 1, debug = true, overflow-checks = true, codegen-units = 4 }
"""
USER_VARIABLES = (
    "CARGO_BUILD_RUSTFLAGS=-Copt-level=2 CARGO_ENCODED_RUSTFLAGS=-Copt-level=z CARGO_INCREMENTAL=1"
    " CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_SMALL_OPT_LEVEL=3"
)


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
    # Nor may any of the user's settings show.
    Path(".cargo").mkdir()
    Path(".cargo/config.toml").write_text(USER_SETTINGS)
    stage = f"env -u CARGO_TARGET_DIR {USER_VARIABLES} packaging/stage.sh"
    sh(f"{stage} {tmp_path}/second {triple}", cwd="copy")
    assert_within(first, tmp_path / "second")


@pytest.mark.parametrize(
    ("triple", "lacking", "message"),
    [(HOST, "*-Zcf*", "without IBT"), ("x86_64-pc-windows-gnu", "nothing", "no DLL")],
)
def test_the_zip_lacks_nothing_in_silence(triple, lacking, message, tmp_path):
    prebuilt(triple)
    sh("mkdir bin && ln -s /usr/bin/* bin && rm bin/*-mingw32-gcc")
    stand_in("rust", "rustc", f'case "$*" in {lacking}) exit 1 ;; esac; exec {RUSTC} "$@"')
    path = f"{tmp_path}/rust:{RUSTC.parent}:{tmp_path}/bin"
    assert message in refusal(f"packaging/stage.sh {tmp_path}/zip {triple}", cwd=ROOT, PATH=path)


def test_linking_md_download():
    sh(f"python3 $VALID_PLAN/packaging/pack.py {prebuilt(HOST)} prebuilt.zip")
    project(snippet("linking.md:download"))
    url, digest = (
        "-DVALID_PLAN_ZIP=file://$PWD/prebuilt.zip",
        "$(sha256sum <prebuilt.zip | cut -c-64)",
    )
    assert "does not match" in refusal(f"cmake -B wrong {url} -DVALID_PLAN_SHA256={'0' * 64}")
    builds(HOST, f"{url} -DVALID_PLAN_SHA256={digest}", PATH=RUSTLESS_PATH)
    sh("build/app")


@pytest.mark.tools("npm")
def test_a_release_has_each_download_and_its_checksum():
    for command in snippet("linking.md:dist"), "make wheel", "make npm":
        once(command)
    sh("make release --old-file=dist --old-file=wheel --old-file=npm", cwd=ROOT)
    checked = sh("sha256sum --check SHA256SUMS", cwd=ROOT / "target/release-files").split()[::2]
    endings = ["-prebuilt.zip:", ".tgz:", ".whl:", ".tar.gz:"]
    assert len(checked) == 4 and all(any(name.endswith(end) for name in checked) for end in endings)
