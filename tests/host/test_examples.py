"""The programs of examples/c, and the README's."""

import re
from pathlib import Path

import pytest

from support.builds import host_archive
from support.docs import README_COMMANDS, README_PROGRAM
from support.shell import ROOT, once, sh

VALID, REPEAT = ((ROOT / f"examples/plans/{name}.txt").read_text() for name in ("valid", "repeat"))


def example(command, status=0, text=""):
    """Runs an example with `text` in the file `input`."""
    host_archive()
    once("make example")
    Path("input").write_text(text)
    return sh(f"$CARGO_TARGET_DIR/examples/{command}", status)


def test_readme_program():
    host_archive()
    once("make example")
    Path("main.c").write_text(README_PROGRAM)
    sh("ln -s $VALID_PLAN/* . && $CC -std=c99 $FLAGS -fsyntax-only main.c")
    assert sh(README_COMMANDS).endswith("\ninvalid\n")


def test_show_clashes():
    assert "input: valid" in example("show_clashes input", 0, VALID)
    assert "(2, 0): plant 2 repeats in its bed" in example("show_clashes input", 0, REPEAT)


@pytest.mark.parametrize("form", ["{}\n", "0001d2888928 {}  7.1\n"], ids=["plain", "rated"])
def test_check_lines(form):
    lines = "".join(form.format(plan.strip()) for plan in [VALID] * 5000 + [REPEAT])
    output = example("check_lines input", 1, lines)
    assert "line 5001: invalid" in output and "5000 of 5001 plans are valid" in output


@pytest.mark.parametrize("line", [VALID[1:], "0" + VALID, "O" + VALID[1:]], ids=range(3))
def test_check_lines_names_a_damaged_line(line):
    assert "line 4500: " in example("check_lines input", 2, VALID * 4499 + line + VALID)


def test_play_move():
    assert "No clash." in example(f"play_move {VALID.strip()} 0 0 1")
    clash = example(f"play_move {VALID.strip()} 2 0 2", 1)
    assert "347       (5)" in clash and "[2]       78" in clash
    assert "not 81 digits" in example("play_move 123 0 0 1", 2)


@pytest.mark.parametrize(
    ("row", "column", "clashes"), [(8, 0, True), (14, 8, True), (8, 20, False)]
)
def test_samurai(row, column, clashes):
    planted = [(row, column), (8, 8)]  # Two gardens share (8, 8).
    board = "\n".join("".join(".1"[(r, c) in planted] for c in range(21)) for r in range(21))
    output = example("samurai <input", int(clashes), board + "\n")
    named = re.findall(r"(.*): plant 1 repeats", output)
    assert named == ([str(plot) for plot in sorted(planted)] if clashes else [])
    assert output.split()[-1] == ("invalid" if clashes else "valid")


def test_samurai_refuses_a_plain_plan():
    assert "line 1 is not" in example("samurai <input", 2, VALID)
