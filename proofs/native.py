"""Runs a program's `ask` in angr, on unknown plans."""

from dataclasses import dataclass
from typing import Any

import angr
import claripy
from angr.engines.vex.claripy import ccall, irop
from angr.storage.memory_mixins import DefaultMemory
from claripy.ast import BV

import avx512
import detours
import effects
from effects import ANSWER, PLANS, Bounds, Path, Unproved, concrete, plots
from programs import X86_64, Program

RETURN = 0x4000_0000
STACK_BYTES = 65536


@dataclass
class KeepLow:
    """The last step of NEON's operations across a vector, which angr lacks."""

    bits: int
    _float = False

    def calculate(self, vector: BV) -> BV:
        return vector[self.bits - 1 : 0].zero_extend(128 - self.bits)


irop.operations |= {"Iop_ZeroHI96ofV128": KeepLow(32), "Iop_ZeroHI120ofV128": KeepLow(8)}
# angr lacks `psadbw` too. It only counts a batch's valid plans, so let it give anything at all.
ccall.amd64g_calculate_mmx_psadbw = lambda state, a, b: claripy.BVS("count", 64)


class CheckedMemory(DefaultMemory):
    def load(self, addr: Any, size: Any = None, **options: Any) -> BV:
        if isinstance(addr, BV) and addr.symbolic:
            bounds = self.state.globals["bounds"]
            return bounds.look_up(addr, size, lambda start: self.load(start, size, **options))
        self.check(addr, size, writing=False)
        return super().load(addr, size, **options)

    def store(self, addr: Any, data: Any, size: Any = None, **options: Any) -> None:
        self.check(addr, len(data) // 8 if size is None else size, writing=True)
        super().store(addr, data, size, **options)

    def check(self, start: Any, size: Any, writing: bool) -> None:
        start, size = (n if isinstance(n, int) else concrete(n) for n in (start, size))
        self.state.globals["bounds"].check(start, size, writing)


def lift(program: Program) -> list[Path]:
    going = [start(program)]
    ended: list[angr.SimState] = []
    while going:
        state = going.pop()
        following = successors(state)
        if len(following) > 1 and program.may_branch:
            following = detours.rejoin(state, following, successors)
        for state in following:
            (ended if state.addr == RETURN else going).append(state)
        effects.limit_paths(len(going) + len(ended))
    answer = range(ANSWER, ANSWER + program.answer_bytes)
    return [
        Path(list(state.solver.constraints), [state.memory.load(at, 1) for at in answer])
        for state in ended
    ]


def successors(state: angr.SimState) -> list[angr.SimState]:
    """The states that one more block of code can lead to. One that has returned stays as it is."""
    if state.addr == RETURN:
        return [state]
    try:
        step = state.step()
    except angr.errors.SimError as error:
        raise Unproved(f"angr cannot follow it: {error}") from error
    if step.unconstrained_successors or not step.flat_successors:
        raise Unproved("it jumps to an unknown place")
    for each in step.flat_successors:
        if each.history.jumpkind not in ("Ijk_Boring", "Ijk_Call", "Ijk_Ret"):
            raise Unproved(f"it traps at {each.addr:#x}")
    return list(step.flat_successors)


def start(program: Program) -> angr.SimState:
    """The state at the call. Registers and memory that the caller does not set hold anything."""
    riscv = program.machine.chip == "rv32imac"
    engine = angr.engines.UberEnginePcode if riscv else None
    project = angr.Project(
        program.file, auto_load_libs=False, use_sim_procedures=False, engine=engine
    )
    image = project.loader.main_object
    state = project.factory.call_state(
        image.get_symbol("ask").rebased_addr,
        PLANS,
        ANSWER,
        prototype="void ask(void *, void *)",
        ret_addr=RETURN,
        add_options={
            angr.options.LAZY_SOLVES,
            angr.options.SYMBOL_FILL_UNCONSTRAINED_MEMORY,
            angr.options.SYMBOL_FILL_UNCONSTRAINED_REGISTERS,
        },
        remove_options=angr.options.simplification,
    )
    if riscv:  # angr does not know its calling convention.
        state.regs.a0, state.regs.a1, state.regs.ra, state.regs.sp = PLANS, ANSWER, RETURN, 1 << 31
    for at, plot in enumerate(plots(program.plan_bytes)):
        state.memory.store(PLANS + at, plot)
    read_only = [range(PLANS, PLANS + program.plan_bytes)]
    for section in image.sections:
        constant = not section.is_writable or section.name in (".got", ".data.rel.ro")
        if section.occupies_memory and constant:
            read_only.append(range(section.min_addr, section.max_addr + 1))
    for symbol in image.symbols:
        if "BEST" in symbol.name:
            state.memory.store(symbol.rebased_addr, claripy.BVV(program.machine.best, 8))
            read_only.append(range(symbol.rebased_addr, symbol.rebased_addr + 1))
    if program.machine.triple == X86_64:
        avx512.hook(project)
    top = concrete(state.regs.sp) + project.arch.call_pushes_ret * project.arch.bytes
    stack = range(top - STACK_BYTES, top)
    state.globals["bounds"] = Bounds(
        [stack, range(ANSWER, ANSWER + program.answer_bytes)], read_only
    )
    state.memory.__class__ = CheckedMemory
    return state
