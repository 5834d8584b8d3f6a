"""The examples of docs/languages.md, on the zip's shared library."""

from pathlib import Path

import pytest

from support.builds import HOST, UNOPTIMISED, archive, copy_checkout, host_archive, prebuilt
from support.docs import snippet
from support.shell import ROOT, sh

EXPECTED = (ROOT / "tests/languages/binding.txt").read_text()
QUIET_DOTNET = (
    "export DOTNET_CLI_HOME=$PWD DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1"
    " DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"
)
SNIPPETS = [
    pytest.param("languages.md:dotnet", marks=pytest.mark.tools("dotnet")),
    pytest.param("languages.md:mono", marks=pytest.mark.tools("mcs mono")),
    pytest.param("languages.md:java", marks=pytest.mark.tools("java")),
    "languages.md:python",
]


@pytest.mark.parametrize("place", SNIPPETS)
def test_snippet(place):
    sh("cp -R $VALID_PLAN/examples .")
    sh(f"{QUIET_DOTNET}; exec >output; {snippet(place)}", FOLDER=archive(HOST).parent / "shared")
    assert Path("output").read_text() == EXPECTED


@pytest.mark.tools("mcs java")
def test_csharp_and_java_have_no_warnings():
    sh("mcs -warn:4 -warnaserror -out:lint.exe $VALID_PLAN/examples/csharp/Garden.cs")
    javac = "java --module jdk.compiler/com.sun.tools.javac.Main"
    sh(f"{javac} -Xlint:all -Werror -d . $VALID_PLAN/examples/java/Garden.java")


@pytest.mark.tools("go")
def test_go():
    host_archive()
    folder = ROOT / "examples/go"
    assert sh("gofmt -l . && go vet .", cwd=folder) == ""
    # Go's cache does not notice a new archive, but it does notice new flags.
    fresh = f"-O2 -DARCHIVE_TIME={host_archive().stat().st_mtime_ns}"
    assert sh("go run .", cwd=folder, CGO_CFLAGS=fresh) == EXPECTED


@pytest.mark.tools("clang")
def test_the_module_for_swift():
    sh("sed 's/#include <valid_plan.h>/@import CValidPlan;/' main.c >main.m")
    modules = f"-fmodules -fmodules-cache-path=modules -I{prebuilt(HOST)}/include"
    sh(f"clang {modules} -Werror main.m {archive(HOST)} && ./a.out")


@pytest.mark.tools("python3.14t")
def test_python_with_no_gil_installed_from_a_git_url():
    copy_checkout("copy")
    sh(
        "python3.14t -m venv venv && venv/bin/python -c 'import sys; assert not sys._is_gil_enabled()'"
    )
    package = "git+file://$PWD/copy#subdirectory=crates/python"
    pinned = "--constraint copy/tests/requirements.txt"
    pip = f"{UNOPTIMISED} CARGO_TARGET_DIR=$PWD/target venv/bin/pip"
    sh(f"{pip} install {pinned} numpy pytest {package}")
    host_archive()
    # The docs' example needs pandas.
    tests = "test_package.py test_threads.py -k 'not the_docs'"
    sh(f"../../../../venv/bin/pytest -q {tests}", cwd="copy/crates/python/tests")
