"""The proofs, and the tests that they can fail. docs/proofs.md says what they amount to."""

import base64
import random
import re
import shutil

import pytest
import z3

import avx512
import native
import solve
import wasm
from effects import Unproved
from programs import MACHINES, ROOT, WASM, Program, build, shell

VECTORS = ["avx2", "avx512", "neon", "simd128"]
PROVED = {
    "verdict": list(MACHINES),
    "batch": VECTORS,
    "conflicts": list(MACHINES),
    "all_candidates": list(MACHINES),
    "candidates": list(MACHINES),
    "parse": list(MACHINES),
    "conflicts_6x6": ["avx2", "cortex-m0"],
}
ANSWER_BYTES = {
    "conflicts": 82,
    "all_candidates": 162,
    "candidates": 162,
    "parse": 82,
    "conflicts_6x6": 37,
}
# Conflicts asks for the verdict first, and `parse` spoils its plots if it fails.
MOST_PATHS = {"conflicts": 2, "parse": 2}


def asking(machine, question, folder, **options):
    plans = MACHINES[machine].tray if question == "batch" else 1
    answer_bytes = ANSWER_BYTES.get(question, plans)
    return Program(MACHINES[machine], question, folder, plans, answer_bytes, **options)


def lift(program):
    return (wasm if program.machine.triple == WASM else native).lift(program)


def samples(program, count):
    """Plans of four kinds in turn: valid, with a plant changed, with a byte changed, and noise."""
    seeded = random.Random(81)

    height, width = (2, 3) if program.question == "conflicts_6x6" else (3, 3)
    side = height * width

    def plan(kind):
        places = [(row, column) for row in range(side) for column in range(side)]
        full = [(width * row + row // height + column) % side + 1 for row, column in places]
        filled = seeded.choice([0, 0.4, 0.7, 1])
        plots = bytearray(plant * (seeded.random() < filled) for plant in full)
        if kind == 1:
            plots[seeded.randrange(len(plots))] = seeded.randrange(side + 1)
        if program.question == "parse":
            plots = bytearray(plant + 48 if plant else seeded.choice(b"0.") for plant in plots)
        if kind == 2:
            plots[seeded.randrange(len(plots))] = seeded.randrange(256)
        return seeded.randbytes(81) if kind == 3 else bytes(plots).ljust(81, b"\0")

    return [b"".join(plan(n % 4) for _ in range(program.plans)) for n in range(count)]


def lift_and_compare_with_a_run(program, count):
    """Catches a lifter or a model that is wrong about the machine."""
    tried = samples(program, count)
    program.link(tried)
    paths = lift(program)
    formulas = [
        [solve.formula(path.taken), z3.Concat(z3.BitVecVal(0, 8), *map(solve.formula, path.answer))]
        for path in paths
    ]
    for sample, ran in zip(tried, program.run(), strict=True):
        values = [solve.evaluate(each, sample) for each in formulas]
        (answer,) = (answer for taken, answer in values if z3.is_true(taken))
        assert answer.as_long().to_bytes(len(ran)) == ran
    return paths


@pytest.mark.parametrize(
    ("question", "machine"), [(question, each) for question in PROVED for each in PROVED[question]]
)
def test_it_gives_the_rules_answer_for_every_input(question, machine, tmp_path):
    program = asking(machine, question, tmp_path)
    paths = lift_and_compare_with_a_run(program, 4 if question == "batch" else 24)
    assert len(paths) <= MOST_PATHS.get(question, 1)
    assert solve.counterexample(question, paths) is None


def test_the_javascript_packages_module_gives_the_rules_verdict(tmp_path):
    shell("packaging/npm.sh")
    encoded = (ROOT / "target/dist/npm/module.js").read_text().split('"')[1]
    (tmp_path / "module.wasm").write_bytes(base64.b64decode(encoded))
    module = wasm.Module(tmp_path / "module.wasm")
    start = module.globals[module.exports["PLOTS"]]
    (path,) = module.lift("valid_standard", [], range(start, start + 81), range(0))
    upper_bytes, path.answer = path.answer[1:], path.answer[:1]
    assert all(z3.simplify(solve.formula(byte)).as_long() == 0 for byte in upper_bytes)
    assert solve.counterexample("verdict", [path]) is None


@pytest.mark.parametrize("machine", ["avx512", "simd128"])
def test_the_models_agree_with_the_machine(machine, tmp_path):
    answer_bytes = 11 * 64 + 2 if machine == "avx512" else 13 * 16
    source = ROOT / "proofs/instructions.c"
    program = Program(MACHINES[machine], "none", tmp_path, 3, answer_bytes, source)
    lift_and_compare_with_a_run(program, 40)
    if machine == "avx512":
        modelled, listing = avx512.MODELS, shell("objdump", "-d", program.file)
    else:
        modelled = [name for name in wasm.BINARY if not name.startswith("i32")]
        listing = shell("wasm2wat", program.file)
    assert set(modelled) <= set(re.findall(r"[\w.]+", listing))


FAR_STRIPS = ("words/verdict.rs", " | strips >> 20)", ")")
LAST_PAIR = ("vector/single.rs", "(7, 8), (8, 6)]", "(7, 8)]")
PLANTED = [
    ("verdict", "cortex-m0", FAR_STRIPS),
    ("verdict", "rv32imac", FAR_STRIPS),
    (
        "verdict",
        "scalar",
        ("words/mod.rs", "while plant <= 9 {", "bits[200] = 0; while plant <= 9 {"),
    ),
    (
        "verdict",
        "avx512",
        ("arch/x86_64/avx512.rs", "_mm512_set1_epi8(!1)", "_mm512_set1_epi8(!65)"),
    ),
    ("verdict", "simd128", LAST_PAIR),
    ("batch", "neon", ("vector/tray.rs", "bytes(plan, 11)", "bytes(plan.min(14), 11)")),
    ("conflicts", "scalar", ("words/mod.rs", "wrapping_sub(10)", "wrapping_sub(11)")),
    ("all_candidates", "avx2", ("vector/mod.rs", "[1, 2, 0, 4, 5, 3,", "[1, 2, 0, 4, 5, 4,")),
    (
        "candidates",
        "cortex-m4",
        ("words/strips.rs", "level[column], below", "above[column], below"),
    ),
    ("parse", "cortex-m0", ("words/mod.rs", "+ 246;", "+ 245;")),
    ("parse", "avx2", ("vector/pair.rs", "P::all(9)", "P::all(10)")),
    (
        "conflicts_6x6",
        "cortex-m0",
        ("words/any_garden.rs", "wrapping_sub(1) < side", "wrapping_sub(1) <= side"),
    ),
    (
        "conflicts_6x6",
        "avx2",
        ("vector/square/every_plot.rs", "columns.others(own)", "columns.once"),
    ),
]


@pytest.mark.parametrize(("question", "machine", "bug"), PLANTED)
def test_a_planted_bug_gives_a_counterexample_that_is_real(question, machine, bug, tmp_path):
    checkout = tmp_path / "checkout"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns("target", ".git", "node_modules"))
    # With this, Rust's own library is not compiled again.
    cache = f"target/archives/{MACHINES[machine].triple}"
    shutil.copytree(ROOT / cache, checkout / cache)
    name, right, wrong = bug
    source = checkout / "crates/core/src/kernel" / name
    assert source.read_text().count(right) == 1
    source.write_text(source.read_text().replace(right, wrong))
    build(MACHINES[machine].triple, checkout)

    program = asking(machine, question, tmp_path, checkout=checkout)
    program.link(samples(program, 1))
    found = solve.counterexample(question, lift(program))
    assert found is not None
    program.link([found])
    (ran,) = program.run()
    claims = solve.claims(question, [z3.BitVecVal(byte, 8) for byte in ran])
    assert any(map(z3.is_false, solve.evaluate(claims, found)))


@pytest.mark.parametrize(
    ("machine", "code", "reason"),
    [
        ("avx2", "*answer = plans[81]", "reads 1 bytes"),
        ("cortex-m0", "*answer = plans[-1]", "reads 1 bytes"),
        ("simd128", "*answer = plans[81]", "reads 1 bytes"),
        ("neon", "answer[1] = *plans", "writes 1 bytes"),
        ("rv32imac", "while (*plans++) *answer = 0", "branches on the plan"),
        ("simd128", "while (*plans++) *answer = 0", "branches on the plan"),
        ("avx2", '__asm__("vgf2p8mulb %ymm0, %ymm0, %ymm0"); *answer = *plans', "cannot follow"),
        ("avx512", '__asm__("vpaddb %zmm0, %zmm0, %zmm0"); *answer = *plans', "no model"),
        ("simd128", "*answer = plans[0] % (plans[1] | 1)", "no model"),
    ],
)
def test_what_is_forbidden_or_unknown_is_no_proof(machine, code, reason, tmp_path):
    source = tmp_path / "ask.c"
    source.write_text(f"void ask(const char *plans, volatile char *answer) {{ {code}; }}\n")
    program = asking(machine, "verdict", tmp_path, ask=source)
    program.link(samples(program, 1))
    with pytest.raises(Unproved, match=reason):
        lift(program)


def test_a_timeout_is_no_proof(monkeypatch, tmp_path):
    program = asking("avx2", "verdict", tmp_path)
    program.link(samples(program, 1))
    monkeypatch.setattr(solve, "SECONDS", 0.01)
    with pytest.raises(Unproved, match="gave up"):
        solve.counterexample("verdict", lift(program))
