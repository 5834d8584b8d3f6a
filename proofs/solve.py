"""Looks for a plan on which lifted code breaks the rule."""

from collections.abc import Callable, Iterator

import claripy
import z3

import rule
from effects import Path, Unproved

SECONDS = 300
z3.set_param("memory_max_size", 4096)  # Megabytes.

formula: Callable[[object], z3.ExprRef] = claripy.backends.z3.convert


def plots(count: int) -> rule.Plan:
    """The same unknown bytes as `effects.plots`."""
    return [z3.BitVec(f"plot{at}", 8) for at in range(count)]


def plan(index: int) -> rule.Plan:
    return plots(81 * index + 81)[-81:]


def claims(question: str, answer: rule.Answer) -> list[z3.BoolRef]:
    if question == "batch":
        return [rule.verdict(plan(index), [byte])[0] for index, byte in enumerate(answer)]
    return list(getattr(rule, question)(plan(0), answer))


def counterexample(question: str, paths: list[Path]) -> bytes | None:
    """Plans to which the code gives a wrong answer. None is the proof that there are none."""
    if satisfy(z3.Not(z3.Or([formula(path.taken) for path in paths]))) is not None:
        raise Unproved("some plans take none of the paths")
    for path in paths:
        answer = [formula(byte) for byte in path.answer]
        for index, goal in goals(question, answer):
            wrong = z3.And(formula(path.taken), z3.Not(goal))
            for case, values in cases(wrong, plan(index)):
                if (model := satisfy(case)) is not None:
                    unknown = plots(81 * len(answer) if question == "batch" else 81)
                    unknown[81 * index : 81 * index + 81] = values
                    return bytes(model.eval(plot, True).as_long() for plot in unknown)
    return None


def goals(question: str, answer: rule.Answer) -> Iterator[tuple[int, z3.BoolRef]]:
    """What is left to prove, and of which plan."""
    if question in ("verdict", "batch"):
        # Of verdicts that are one formula but for the names of their plans, one stands for all.
        seen = set()
        for index, byte in enumerate(answer):
            trade = zip(plan(index) + plan(0), plan(0) + plan(index), strict=True)
            renamed = z3.simplify(z3.substitute(z3.simplify(byte), *trade))
            if renamed not in seen:
                seen.add(renamed)
                yield index, z3.And(rule.verdict(plan(index), [byte]))
    else:
        # A claim about one plot is quick to prove alone, unless it holds only on this path.
        doubtful = [each for each in claims(question, answer) if satisfy(z3.Not(each)) is not None]
        yield 0, z3.And(doubtful)


def cases(condition: z3.BoolRef, plan: rule.Plan) -> Iterator[tuple[z3.BoolRef, rule.Plan]]:
    """Some plot is above 15; or none is, and the plan is valid or is not. Apart, these go faster."""
    yield z3.And(condition, z3.Or([z3.UGT(plot, 15) for plot in plan])), plan
    nibbles = [z3.ZeroExt(4, z3.Extract(3, 0, plot)) for plot in plan]
    for case in rule.valid(plan), z3.Not(rule.valid(plan)):
        yield z3.substitute(z3.And(condition, case), *zip(plan, nibbles, strict=True)), nibbles


def satisfy(condition: z3.BoolRef) -> z3.ModelRef | None:
    solver = z3.Then("simplify", "solve-eqs", "bit-blast", "aig", "sat").solver()
    solver.set(timeout=int(1000 * SECONDS))
    solver.add(condition)
    result = solver.check()
    if result == z3.unknown:
        raise Unproved(f"the solver gave up: {solver.reason_unknown()}")
    return solver.model() if result == z3.sat else None


def evaluate(formulas: list[z3.ExprRef], sample: bytes) -> list[z3.ExprRef]:
    """With the sample for the plans. Whatever depends on anything else stays a formula."""
    model = z3.Model()
    for plot, byte in zip(plots(len(sample)), sample, strict=True):
        model.update_value(plot, z3.BitVecVal(byte, 8))
    return [model.eval(each) for each in formulas]
