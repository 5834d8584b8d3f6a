"""Models the AVX-512 instructions of the kernel, which angr lacks. Any other stops the proof."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import angr
import claripy
from claripy.ast import BV

from effects import Unproved, joined, lanes, larger, pick, saturating_sub
from programs import shell

Vector = list[BV]  # 64 bytes.


def permute(table: Vector, indices: Vector) -> Vector:
    return [pick(table, index & (len(table) - 1)) for index in indices]


def shuffle(table: Vector, indices: Vector) -> Vector:
    """Looks within each run of 16 lanes. An index with bit 7 gives 0."""
    return [pick(table[at & ~15 :][:16], index & 0x8F) for at, index in enumerate(indices)]


def ternary(a: Vector, b: Vector, c: Vector, truth_table: int) -> Vector:
    def lane(a: BV, b: BV, c: BV) -> BV:
        result = claripy.BVV(0, 8)
        for row in range(8):
            if truth_table >> row & 1:
                result |= (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c)
        return result

    return list(map(lane, a, b, c))


def test(a: Vector, b: Vector) -> BV:
    """A mask with a bit for each 32-bit lane in which the two share a bit."""
    shared = lanes(joined(list(map(BV.__and__, a, b))), 32)
    return joined([claripy.If(lane == 0, claripy.BVV(0, 1), 1) for lane in shared])


# From the operands, in Intel's order, to the new value of the first.
MODELS: dict[str, Callable[..., Vector | BV]] = {
    "vmovdqa64": lambda _, source: source,
    "vmovdqu64": lambda _, source: source,
    "vpermb": lambda _, indices, table: permute(table, indices),
    "vpermi2b": lambda indices, low, high: permute(low + high, indices),
    "vpermt2b": lambda low, indices, high: permute(low + high, indices),
    "vpshufb": lambda _, table, indices: shuffle(table, indices),
    "vpmaxub": lambda _, a, b: list(map(larger, a, b)),
    "vpsubusb": lambda _, a, b: list(map(saturating_sub, a, b)),
    "vporq": lambda _, a, b: list(map(BV.__or__, a, b)),
    "vpternlogd": ternary,
    "vpternlogq": ternary,
    "vptestmd": lambda _, a, b: test(a, b),
}


def hook(project: angr.Project) -> None:
    """Puts `execute` in the place of each instruction that names a 64-byte or a mask register."""
    listing = shell("objdump", "-d", "-Mintel", "--insn-width=15", project.filename)
    for address, code, text in re.findall(r"^ *(\w+):\t(.*?)\t([^#\n]*)", listing, re.MULTILINE):
        if re.search(r"\b(zmm\d+|k[0-7])\b", text):
            start, length = int(address, 16), len(code.split())
            project.hook(start, partial(execute, text, start + length), length=length)


def execute(text: str, rip: int, state: angr.SimState) -> None:
    name, listed = text.strip().split(maxsplit=1)
    target, *sources = listed.split(",")
    values = [read(state, source, rip) for source in sources]
    if name == "kortestw":
        union = read(state, target, rip) | values[0]
        zero, carry = (claripy.If(union == n, claripy.BVV(1, 64), 0) for n in (0, 0xFFFF))
        state.regs.cc_op, state.regs.cc_dep1 = 0, zero << 6 | carry  # Operation 0 copies flags.
    elif name in MODELS and re.fullmatch(r"zmm\d+|k\d", target):
        write(state, target, MODELS[name](read(state, target, rip), *values))
    elif name == "vmovdqu64" and target.startswith("ZMMWORD"):
        state.memory.store(address(state, target, rip), joined(values[0]), endness="Iend_LE")
    else:
        raise Unproved(f"there is no model of {text}")


def read(state: angr.SimState, operand: str, rip: int) -> Any:
    """A vector, a mask or a number. A register that no model has written holds anything."""
    if re.fullmatch(r"0x\w+", operand):
        return int(operand, 16)
    if re.fullmatch(r"k\d", operand):
        return state.globals.get(operand, claripy.BVS(operand, 16))
    if re.fullmatch(r"zmm\d+", operand):
        vector, half = state.globals.get(operand, (None, None))
        intact = vector is not None and half == low_half(state, operand)
        return vector if intact else lanes(claripy.BVS(operand, 512))
    start, size = address(state, operand, rip), 4 if operand.startswith("DWORD") else 64
    return [state.memory.load(start + at % size, 1) for at in range(64)]


def address(state: angr.SimState, operand: str, rip: int) -> BV:
    memory = re.fullmatch(r"(?:ZMMWORD PTR|DWORD BCST) \[([\w+*-]+)\]", operand)
    if not memory:
        raise Unproved(f"there is no model of {operand}")
    total = claripy.BVV(0, 64)
    for sign, term, scale in re.findall(r"([+-]?)(\w+)\*?(\d?)", memory[1]):
        number = rip if term == "rip" else int(term, 16) if term[0] == "0" else None
        value = state.registers.load(term) if number is None else claripy.BVV(number, 64)
        total += (-value if sign == "-" else value) * int(scale or 1)
    return total


def write(state: angr.SimState, register: str, value: Vector | BV) -> None:
    """angr knows the low halves of 16 registers. It gets unknown bytes there, which show `read`
    whether one of angr's own instructions has since written to the register."""
    if register.startswith("zmm"):
        if int(register[3:]) < 16:
            state.registers.store("y" + register[1:], claripy.BVS("half", 256))
        state.globals[register] = value, low_half(state, register)
    else:
        state.globals[register] = value


def low_half(state: angr.SimState, register: str) -> int | None:
    return state.registers.load("y" + register[1:]).hash() if int(register[3:]) < 16 else None
