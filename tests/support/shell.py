"""Runs commands as a user would type them. conftest.py sets the variables that they use."""

import hashlib
import os
import re
import subprocess
import tempfile
import warnings
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parents[2]
# A folder for what the workers of one run share. They inherit its name.
RUN = Path(os.environ.get("VALID_PLAN_TEST_RUN") or tempfile.mkdtemp(prefix="valid-plan-"))
os.environ["VALID_PLAN_TEST_RUN"] = str(RUN)
ANY_FAILURE = None
RUSTLESS_PATH = ":".join(
    folder
    for folder in [f"{ROOT}/target/tools/bin", *os.get_exec_path()]
    if not any(Path(folder, tool).exists() for tool in ("cargo", "rustc"))
)


def sh(command, status=0, cwd=None, **environment):
    """All that the command prints. It must end with this status."""
    __tracebackhide__ = True
    # Not a pipe, which Wine's and .NET's servers would hold open after the command has ended.
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        variables = os.environ | {name: str(value) for name, value in environment.items()}
        ended = subprocess.call(["sh", "-ec", command], cwd=cwd, env=variables, **streams)
        log.seek(0)
        output = log.read()
    as_expected = ended != 0 if status is ANY_FAILURE else ended == status
    assert as_expected, f"`{command}` ended with {ended}:\n{output}"
    for untested in sorted(set(re.findall("NOT TESTED: .*", output))):
        warnings.warn(untested, stacklevel=2)  # pytest lists these at the end of the run.
    return output


def refusal(command, **options):
    """What a command prints as it fails, on one line, since CMake wraps its messages."""
    return " ".join(sh(command, ANY_FAILURE, **options).split())


def passes(command, **options):
    """Runs one of the test programs in tests/c. Not every emulator passes its status on."""
    output = sh(f"timeout 600 {command}", **options)
    assert ".c: passed" in output, output


def stand_in(folder, command, script):
    """Writes a shell script that takes a command's place, once the folder is on PATH."""
    Path(folder).mkdir(exist_ok=True)
    Path(folder, command).write_text(f"#!/bin/sh\n{script}\n")
    Path(folder, command).chmod(0o755)


def once(command):
    """Runs a command in the checkout, unless a worker of this run has done so already."""
    stamp = RUN / hashlib.sha256(command.encode()).hexdigest()
    with FileLock(f"{stamp}.lock"):
        if not stamp.exists():
            sh(command, cwd=ROOT)
            stamp.touch()
