"""Runs a WebAssembly function on unknown plans. It knows the instructions that the kernels use."""

import codecs
import operator
import pathlib
import re
from collections.abc import Callable

import claripy
from claripy.ast import BV, Bool

import effects
from effects import ANSWER, PLANS, Bounds, Path, Unproved, concrete, joined, lanes, pick
from programs import Program, shell

Instruction = tuple[str, list[str]]  # Its name, and the words after that.


def truth(test: Callable[[BV, BV], Bool], true: int, bits: int) -> Callable[[BV, BV], BV]:
    return lambda a, b: claripy.If(test(a, b), claripy.BVV(true, bits), 0)


def each_lane(operation: Callable[[BV, BV], BV]) -> Callable[[BV, BV], BV]:
    return lambda a, b: joined(list(map(operation, lanes(a), lanes(b))))


BINARY: dict[str, Callable[[BV, BV], BV]] = {
    "i32.add": operator.add,
    "i32.sub": operator.sub,
    "i32.mul": operator.mul,
    "i32.and": operator.and_,
    "i32.or": operator.or_,
    "i32.xor": operator.xor,
    "i32.shl": lambda a, b: a << (b & 31),
    "i32.shr_u": lambda a, b: claripy.LShR(a, b & 31),
    "i32.eq": truth(operator.eq, 1, 32),
    "i32.div_u": lambda a, b: claripy.BVV(concrete(a) // concrete(b), 32),
    "i32.ne": truth(operator.ne, 1, 32),
    "i32.ge_u": truth(operator.ge, 1, 32),
    "i32.gt_u": truth(operator.gt, 1, 32),
    "i32.lt_u": truth(operator.lt, 1, 32),
    "v128.and": each_lane(operator.and_),
    "v128.or": each_lane(operator.or_),
    "v128.xor": each_lane(operator.xor),
    "i8x16.add": each_lane(operator.add),
    "i8x16.eq": each_lane(truth(operator.eq, 255, 8)),
    "i8x16.ne": each_lane(truth(operator.ne, 255, 8)),
    "i8x16.max_u": each_lane(effects.larger),
    "i8x16.min_u": each_lane(effects.smaller),
    "i8x16.sub_sat_u": each_lane(effects.saturating_sub),
    "i8x16.swizzle": lambda table, indices: joined([pick(lanes(table), i) for i in lanes(indices)]),
}
LOADS = {"i32.load8_u": 1, "i32.load16_u": 2, "v128.load": 16}
STORES = {"i32.store8": 1, "i32.store16": 2, "v128.store": 16}
STORES |= {"v128.store8_lane": 1, "v128.store16_lane": 2, "v128.store64_lane": 8}


def lift(program: Program) -> list[Path]:
    plans = range(PLANS, PLANS + 81 * program.plans)
    answer = range(ANSWER, ANSWER + program.answer_bytes)
    return Module(program.file).lift("ask", [PLANS, ANSWER], plans, answer)


class Module:
    def __init__(self, file: pathlib.Path) -> None:
        text = shell("wasm2wat", "--no-debug-names", file)
        self.exports = dict(re.findall(r'\(export "(\w+)" \(\w+ (\d+)', text))
        self.globals = {
            n: int(value) for n, value in re.findall(r"\(global \(;(\d+).* (\d+)", text)
        }
        self.functions = dict(
            re.findall(r"^  \(func \(;(\d+);\)(.*(?:\n    .*)*)\)$", text, re.MULTILINE)
        )
        self.data = {
            int(start): codecs.escape_decode(re.sub(r"\\(\w\w)", r"\\x\1", escaped))[0]
            for start, escaped in re.findall(r'\(data .*?const (\d+)\) "(.*)"', text)
        }

    def lift(self, name: str, arguments: list[int], plans: range, answer: range) -> list[Path]:
        """The `answer` is what the function leaves in that memory, then what it returns."""
        paths, untried = [], [list[bool]()]
        while untried:
            run = Run(self, plans, answer, untried)
            returned = run.call(self.exports[name], [claripy.BVV(n, 32) for n in arguments])
            found = [run.load(at, 1) for at in answer] + [b for n in returned for b in lanes(n)]
            paths.append(Path(run.taken, found))
        return paths


class Run:
    """Follows one path. At a branch on the plan, it leaves the other way in `untried`."""

    def __init__(self, module: Module, plans: range, answer: range, untried: list[list[bool]]):
        self.module, self.untried, self.choices = module, untried, untried.pop()
        self.taken: list[Bool] = []
        self.globals = {name: claripy.BVV(value, 32) for name, value in module.globals.items()}
        self.memory: dict[int, BV] = {}
        for start, data in module.data.items():
            self.memory |= {at: claripy.BVV(byte, 8) for at, byte in enumerate(data, start)}
        self.memory |= zip(plans, effects.plots(len(plans)), strict=True)
        tables = [range(start, start + len(data)) for start, data in module.data.items()]
        stack = range(module.globals["0"])  # It comes first in memory, and this is its pointer.
        self.bounds = Bounds([stack, answer], [plans, *tables])

    def load(self, start: int, size: int) -> BV:
        self.bounds.check(start, size, writing=False)
        span = range(start, start + size)
        return joined([self.memory.get(at, claripy.BVS("unwritten", 8)) for at in span])

    def store(self, start: int, value: list[BV]) -> None:
        self.bounds.check(start, len(value), writing=True)
        self.memory |= enumerate(value, start)

    def is_true(self, value: BV) -> bool:
        if not value.symbolic:
            return concrete(value) != 0
        if len(self.taken) == len(self.choices):
            self.untried.append([*self.choices, False])
            self.choices.append(True)
            effects.limit_paths(len(self.choices) + 1)
        choice = self.choices[len(self.taken)]
        self.taken.append((value != 0) if choice else (value == 0))
        return choice

    def call(self, function: str, stack: list[BV]) -> list[BV]:
        """Takes the arguments off the `stack`, and returns the results."""
        text = self.module.functions[function]
        params, results, own = (
            " ".join(re.findall(rf"\({kind} (.*?)\)", text)).split()
            for kind in ("param", "result", "local")
        )
        lines = (re.sub(r";;.*|\(;.*;\)", "", line).split() for line in text.splitlines()[1:])
        code = [(name, words) for name, *words in lines if name != "(local"]
        variables = [stack.pop() for _ in params][::-1]
        variables += [claripy.BVV(0, int(kind[1:])) for kind in own]
        stack = []
        at, scopes = 0, []  # For each open block or loop, where a branch to it leads.
        while at < len(code) and code[at][0] != "return":
            name, words = code[at]
            if name in ("block", "loop") and not words:
                scopes.append(at if name == "loop" else after_end(code, at))
            elif name == "end":
                scopes.pop()
            elif name not in ("br", "br_if"):
                self.execute(name, words, stack, variables)
            elif name == "br" or self.is_true(stack.pop()):
                depth = len(scopes) - 1 - int(words[0])
                at, scopes = scopes[depth], scopes[:depth]
                continue
            at += 1
        return stack[len(stack) - len(results) :]

    def execute(self, name: str, words: list[str], stack: list[BV], variables: list[BV]) -> None:
        def pop(count: int) -> list[BV]:
            return [stack.pop() for _ in range(count)][::-1]

        offset = sum(int(word[7:]) for word in words if word.startswith("offset="))
        numbers = [int(word, 0) for word in words if word[0] in "-0123456789"]
        if name in BINARY:
            stack.append(BINARY[name](*pop(2)))
        elif name in LOADS:
            address, size = stack.pop() + offset, LOADS[name]
            if address.symbolic:
                value = self.bounds.look_up(address, size, lambda start: self.load(start, size))
            else:
                value = self.load(concrete(address), size)
            stack.append(value.zero_extend(max(0, 32 - len(value))))
        elif name in STORES:
            (address, value), size = pop(2), STORES[name]
            self.store(concrete(address) + offset, lanes(value)[size * sum(numbers) :][:size])
        elif name == "memory.fill":
            address, value, size = pop(3)
            self.store(concrete(address), [value[7:0]] * concrete(size))
        elif name in ("i32.const", "v128.const"):
            stack.append(joined([claripy.BVV(number, 32) for number in numbers]))
        elif name == "local.get":
            stack.append(variables[numbers[0]])
        elif name in ("local.set", "local.tee"):
            variables[numbers[0]] = stack.pop() if name == "local.set" else stack[-1]
        elif name == "global.get":
            stack.append(self.globals[words[0]])
        elif name == "global.set":
            self.globals[words[0]] = stack.pop()
        elif name == "call":
            stack += self.call(words[0], stack)
        elif name == "drop":
            stack.pop()
        elif name == "select":
            a, b, condition = pop(3)
            stack.append(claripy.If(condition != 0, a, b))
        elif name in ("i32.eqz", "v128.any_true"):
            test = operator.eq if name == "i32.eqz" else operator.ne
            stack.append(truth(test, 1, 32)(stack.pop(), 0))
        elif name == "v128.bitselect":
            a, b, masks = map(lanes, pop(3))
            stack.append(joined([x & m | y & ~m for x, y, m in zip(a, b, masks, strict=True)]))
        elif name == "i8x16.shuffle":
            table = lanes(joined(pop(2)))
            stack.append(joined([table[index] for index in numbers]))
        elif name == "i8x16.extract_lane_u":
            stack.append(lanes(stack.pop())[numbers[0]].zero_extend(24))
        else:
            raise Unproved(f"there is no model of {name} {words}")


def after_end(code: list[Instruction], block: int) -> int:
    depth = 0
    for at, (name, _) in enumerate(code[block:], block):
        depth += (name in ("block", "loop", "if")) - (name == "end")
        if depth == 0:
            return at + 1
    raise Unproved("a block has no end")
