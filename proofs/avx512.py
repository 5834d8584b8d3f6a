"""Models the AVX-512 instructions of the kernel, which angr lacks. Any other stops the proof."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import angr
import claripy
from claripy.ast import BV

from effects import Unproved, joined, lanes, larger, pick, saturating_sub, smaller
from programs import shell

Vector = list[BV]  # 64 bytes.
OPERAND_BYTES = {"DWORD": 4, "XMMWORD": 16, "ZMMWORD": 64}


def permute(table: Vector, indices: Vector) -> Vector:
    return [pick(table, index & (len(table) - 1)) for index in indices]


def shuffle(table: Vector, indices: Vector) -> Vector:
    """Looks within each run of 16 lanes. An index with bit 7 gives 0."""
    return [pick(table[at & ~15 :][:16], index & 0x8F) for at, index in enumerate(indices)]


def ternary(a: Vector, b: Vector, c: Vector, truth_table: int) -> Vector:
    """Bit 4a + 2b + c of the table is the result."""
    bits = [bool(truth_table >> row & 1) for row in range(8)]
    return [by_table(bits, inputs) for inputs in zip(a, b, c, strict=True)]


def by_table(bits: list[bool], inputs: tuple[BV, ...]) -> BV:
    """The first input chooses between the halves of the table. Short cuts keep the formula small."""
    if len(set(bits)) == 1:
        return claripy.BVV(255 * bits[0], 8)
    first, rest, half = inputs[0], inputs[1:], len(bits) // 2
    if_clear, if_set = by_table(bits[:half], rest), by_table(bits[half:], rest)
    set_covers_clear = all(map(bool.__le__, bits[:half], bits[half:]))
    return first & if_set | (if_clear if set_covers_clear else ~first & if_clear)


def test(a: Vector, b: Vector) -> BV:
    """A mask with a bit for each 32-bit lane in which the two share a bit."""
    shared = list(map(BV.__and__, a, b))
    words = [joined(shared[at : at + 4]) for at in range(0, 64, 4)]
    return joined([claripy.If(word == 0, claripy.BVV(0, 1), 1) for word in words])


def test_not(a: Vector, b: Vector) -> BV:
    """A mask with a bit for each byte in which the two share no bit."""
    return joined([claripy.If(x & y == 0, claripy.BVV(1, 1), 0) for x, y in zip(a, b, strict=True)])


def interleave(start: int, _: Vector, a: Vector, b: Vector) -> Vector:
    """Takes turns between eight lanes from `start` on, in each run of 16."""
    return [(b if at & 1 else a)[(at & ~15) + start + at % 16 // 2] for at in range(64)]


def insert(_: Vector, vector: Vector, run: Vector, index: int) -> Vector:
    return vector[: 16 * index] + run[:16] + vector[16 * index + 16 :]


def each_lane(operation: Callable[[BV, BV], BV]) -> Callable[..., Vector]:
    return lambda _, a, b: list(map(operation, a, b))


MOVES = ["vmovaps", "vmovdqa64", "vmovdqu8", "vmovdqu64"]
# From the operands, in Intel's order, to the new value of the first.
MODELS: dict[str, Callable[..., Vector | BV]] = {
    **dict.fromkeys(MOVES, lambda _, source: source),
    "vinserti32x4": insert,
    "vpunpcklbw": partial(interleave, 0),
    "vpunpckhbw": partial(interleave, 8),
    "vpermb": lambda _, indices, table: permute(table, indices),
    "vpermi2b": lambda indices, low, high: permute(low + high, indices),
    "vpermt2b": lambda low, indices, high: permute(low + high, indices),
    "vpshufb": lambda _, table, indices: shuffle(table, indices),
    "vpmaxub": each_lane(larger),
    "vpminub": each_lane(smaller),
    "vpsubusb": each_lane(saturating_sub),
    "vpandd": each_lane(BV.__and__),
    "vpord": each_lane(BV.__or__),
    "vporq": each_lane(BV.__or__),
    "vpxord": each_lane(BV.__xor__),
    "vpternlogd": ternary,
    "vpternlogq": ternary,
    "vptestmd": lambda _, a, b: test(a, b).zero_extend(48),
    "vptestnmb": lambda _, a, b: test_not(a, b),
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
    target, _, mask = target.removesuffix("}{z}").partition("{")  # As in zmm0{k1}{z}.
    # An operand that is named twice is read once: x ^ x is 0, even where x is unknown.
    known = {source: read(state, source, rip) for source in set(sources)}
    values = [known[source] for source in sources]
    if name == "kortestw":
        union = (read(state, target, rip) | values[0])[15:0]
        zero, carry = (claripy.If(union == n, claripy.BVV(1, 64), 0) for n in (0, 0xFFFF))
        state.regs.cc_op, state.regs.cc_dep1 = 0, zero << 6 | carry  # Operation 0 copies flags.
    elif name in MODELS and re.fullmatch(r"zmm\d+|k\d", target):
        result = MODELS[name](read(state, target, rip), *values)
        if mask:
            if name != "vmovdqu8":
                raise Unproved(f"there is no model of the mask in {text}")
            kept = lanes(read(state, mask, rip), 1)
            result = [claripy.If(bit == 1, lane, 0) for bit, lane in zip(kept, result, strict=True)]
        write(state, target, result)
    elif name in MOVES and target.startswith("ZMMWORD") and "{" not in text:
        state.memory.store(address(state, target, rip), joined(values[0]), endness="Iend_LE")
    else:
        raise Unproved(f"there is no model of {text}")


def read(state: angr.SimState, operand: str, rip: int) -> Any:
    """A vector, a mask or a number. A register that no model has written holds anything."""
    if re.fullmatch(r"0x\w+", operand):
        return int(operand, 16)
    if re.fullmatch(r"k\d", operand):
        return state.globals.get(operand, claripy.BVS(operand, 64))
    if re.fullmatch(r"zmm\d+", operand):
        vector, half = state.globals.get(operand, (None, None))
        intact = vector is not None and half == low_half(state, operand)
        return vector if intact else left_by_angr(state, operand)
    start, size = address(state, operand, rip), OPERAND_BYTES[operand.split()[0]]
    return [state.memory.load(start + at, 1) for at in range(size)] * (64 // size)


def left_by_angr(state: angr.SimState, register: str) -> Vector:
    """An instruction that clears bytes 16 to 31 of a register clears all above them too."""
    if int(register[3:]) < 16:
        low = state.registers.load("y" + register[1:])
        if not low[255:128].symbolic and low[255:128].concrete_value == 0:
            return lanes(low.zero_extend(256))
    return lanes(claripy.BVS(register, 512))


def address(state: angr.SimState, operand: str, rip: int) -> BV:
    memory = re.fullmatch(r"(?:[XZ]MMWORD PTR|DWORD BCST) \[([\w+*-]+)\]", operand)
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
