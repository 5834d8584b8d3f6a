import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as exported from "valid-plan";

const { allCandidates, candidates, repeats, validPlan, validPlans } = exported;
const read = (path) => readFileSync(`${process.env.CHECKOUT}/${path}`, "utf8");
const example = (name) => [...read(`examples/plans/${name}.txt`).trim()].map((c) => Number(c) || 0);
const [VALID, REPEAT] = [example("valid"), example("repeat")];
const nest = (plots) => Array.from({ length: 9 }, (_, row) => plots.slice(row * 9, row * 9 + 9));
const FULL = VALID.map((_, at) => 1 + ((at + Math.floor(at / 9) * 3 + Math.floor(at / 27)) % 9));

const row = (at) => Math.floor(at / 9);
const bed = (at) => Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3);
const share = (a, b) => row(a) === row(b) || a % 9 === b % 9 || bed(a) === bed(b);
const oracle = (plots) =>
  plots.every((p, a) => !p || plots.every((q, b) => p !== q || a === b || !share(a, b)));

/** Both simd128 kernels against the oracle. Returns how many plans are valid. */
function check(plans) {
  const expected = plans.map(oracle);
  assert.deepEqual(
    plans.map((plots) => validPlan(nest(plots))),
    expected,
  );
  const padding = Array(15).fill(FULL);
  assert.deepEqual(validPlans([...plans, ...padding]).slice(0, plans.length), expected);
  return expected.filter(Boolean).length;
}

test("the exports", () => {
  assert.deepEqual(Object.keys(exported), [
    "allCandidates",
    "candidates",
    "repeats",
    "validPlan",
    "validPlans",
  ]);
});

test("the shared vectors", () => {
  const cases = read("crates/core/tests/vectors.txt").match(/^[^#\n].*/gm);
  assert(cases.length > 20);
  for (const line of cases) {
    const [, shape, planted, probe] = line
      .split("|")
      .map((f) => (f.match(/\d+/g) ?? []).map(Number));
    const [side = 9, rows, columns, rules, ...bedMap] = shape;
    const beds = bedMap.length ? { bedMap } : { beds: [rows, columns] };
    const layout = shape.length ? { ...beds, diagonals: rules > 0 } : undefined;
    const [plots, expected, flags] = [0, 0, 0].map(() => new Uint8Array(side * side));
    for (let i = 0; i < planted.length; i += 4) {
      const at = planted[i] * side + planted[i + 1];
      [plots[at], expected[at]] = planted.slice(i + 2);
    }
    if (expected.includes(64)) {
      for (const call of [validPlan, validPlans, repeats]) {
        assert.throws(() => call(plots, layout), /^RangeError: .*plot \(\d, \d\) is \d+/, line);
      }
      continue;
    }
    for (const repeat of repeats(plots, layout)) {
      for (const [row, column] of repeat.plots) {
        assert.equal(plots[row * side + column], repeat.plant);
        flags[row * side + column] |= { row: 1, column: 2, bed: 4, diagonal: 8 }[repeat.group];
      }
    }
    assert.deepEqual(flags, expected, line);
    const valid = !expected.some(Boolean);
    assert.equal(validPlan(plots, layout), valid, line);
    assert.deepEqual(validPlans(Array(300).fill(plots), layout), Array(300).fill(valid), line);
    assert.deepEqual(candidates(plots, probe[0], probe[1], layout), new Set(probe.slice(2)), line);
    assert.deepEqual(allCandidates(plots, layout)[probe[0]][probe[1]], new Set(probe.slice(2)));
  }
});

test("the shared text cases", () => {
  const lines = read("crates/core/tests/text-cases.jsonl").trim().split("\n");
  assert(lines.length > 20);
  for (const { name, beds, plan, reads } of lines.map((line) => JSON.parse(line))) {
    if (reads === null) {
      assert.throws(() => validPlans([plan], { beds }), /^(Type|Range)Error: plan 0: /, name);
      continue;
    }
    const plots = [...reads].map((c) => parseInt(c, 36) || 0);
    for (const call of [validPlan, repeats, allCandidates]) {
      assert.deepEqual(call(plan, { beds }), call(plots, { beds }), name);
    }
    const complete = validPlan(plots, { beds }) && !plots.includes(0);
    assert.equal(validPlan(plan, { beds, complete: true }), complete, name);
  }
});

test("the candidates of the largest garden", () => {
  const plots = Array(63 * 63)
    .fill(null)
    .with(1, 32);
  const plants = Array.from({ length: 63 }, (_, index) => index + 1);
  const all = allCandidates(plots, { beds: [7, 9] });
  assert.deepEqual([...all[62][62]], plants);
  assert.deepEqual([...all[0][0]], plants.toSpliced(31, 1));
});

test("a text has at most a million characters", () => {
  const text = REPEAT.join("");
  assert.equal(validPlan(text.padStart(1e6)), false);
  const tooLong = /^RangeError: expected at most 1000000 characters/;
  for (const long of [text.padStart(1e6 + 1), `1${"\n".repeat(2e8)}1`]) {
    assert.throws(() => validPlan(long), tooLong);
    assert.throws(() => validPlan(text, { bedMap: long }), tooLong);
  }
});

test("a getter that calls the package with another layout never reaches the module", () => {
  const pair = [
    [0, 0],
    [1, 1],
  ];
  const others = [{ groups: [[...pair, [8, 8]], pair] }, { bedMap: ["000", "111", "222"] }];
  const layout = { bedMap: "0101", groups: [pair] };
  const calls = [validPlan, repeats, allCandidates];
  calls.push((plots, layout) => validPlans([plots], layout));
  calls.push((plots, layout) => candidates(plots, 0, 0, layout));
  // A trap leaks some of the module's stack, which is gone after 162.
  for (let round = 0; round < 200; round++) {
    const get = () => validPlans([], others[round % 2]).length;
    const plots = Object.defineProperty([0, 0, 0, 0], 3, { get });
    for (const call of calls) assert.throws(() => call(plots, layout), /^TypeError: a getter/);
  }
  assert.equal(validPlan("1..1", layout), false);
});

test("complete, in a batch with invalid plans", () => {
  const plans = Array(100)
    .fill([FULL, REPEAT, FULL.with(80, 0), Array(81).fill(1)])
    .flat();
  for (const batch of [plans, Uint8Array.from(plans.flat())]) {
    assert.deepEqual(
      validPlans(batch, { complete: true }),
      plans.map((plots) => plots === FULL),
    );
  }
  assert.throws(() => validPlan(FULL, { complete: 1 }), TypeError);
  assert.throws(() => repeats(FULL, { complete: true }), TypeError);
});

test("every plan with two plants", () => {
  let valid = 0;
  for (let a = 0; a < 81; a++) {
    for (let b = 0; b < a; b++) {
      const plants = (pair) => ({ [a]: 1 + row(pair), [b]: 1 + (pair % 9) });
      valid += check(FULL.map((_, pair) => Object.assign(Array(81).fill(0), plants(pair))));
    }
  }
  assert.equal(valid, 262440 - 810 * 9);
});

test("every byte in every plot of a full plan", () => {
  const packed = new Uint8Array(16 * 81).map((_, at) => FULL[at % 81]);
  for (let at = 0; at < 81; at++) {
    assert.equal(check(Array.from({ length: 10 }, (_, plant) => FULL.with(at, plant))), 2);
    for (let byte = 10; byte < 256; byte++) {
      assert.throws(() => validPlans(packed.with((byte % 16) * 81 + at, byte)), RangeError);
    }
  }
});

test("every batch length with an invalid plan in each lane", () => {
  for (let length = 0; length <= 130; length++) {
    const packed = new Uint8Array(length * 81).map((_, at) => FULL[at % 81]);
    for (let faulty = 0; faulty < length; faulty++) {
      const at = faulty * 81 + ((faulty + length) % 81);
      const expected = Array.from({ length }, (_, lane) => lane !== faulty);
      assert.deepEqual(validPlans(packed.with(at, (packed[at] % 9) + 1)), expected);
    }
  }
});

test("every form of a plan", () => {
  for (const plots of [VALID, REPEAT]) {
    const text = plots.join("");
    const typed = [Uint8Array, Int32Array, Float64Array].map((Typed) => Typed.from(plots));
    const forms = [plots, text, text.replaceAll("0", "."), ...typed];
    forms.push(
      [...text],
      plots.map((plot) => plot || null),
      plots.map((plot) => `${plot || ""}`),
    );
    forms.push(...forms.map(nest));
    for (const form of forms) assert.equal(validPlan(form), plots === VALID);
    assert.deepEqual(validPlans(forms), Array(forms.length).fill(plots === VALID));
  }
  assert.deepEqual(validPlans(Int16Array.from([...VALID, ...REPEAT])), [true, false]);
  assert.deepEqual(validPlans([]), []);
  assert.equal(validPlan(`gG${".".repeat(254)}`, { beds: [4, 4] }), false);
});

test("nothing is narrowed", () => {
  for (const value of [10, 65, 256, 257, -1, 2.5, 2 ** 32 + 1, Number.NaN]) {
    const message = new RegExp(`^RangeError: (plan 1: )?plot \\(4, 7\\) is ${value},`);
    assert.throws(() => validPlan(nest(VALID.with(43, value))), message);
    for (let at = 0; at < 81; at++) {
      assert.throws(() => validPlan(nest(VALID.with(at, value))), RangeError);
    }
    assert.throws(
      () => validPlans(Float64Array.from([...VALID, ...VALID.with(43, value)])),
      message,
    );
  }
  for (const value of ["12", undefined, true, 1n, {}]) {
    assert.throws(
      () => validPlans([VALID, VALID.with(43, value)]),
      /TypeError: plan 1: plot \(4, 7/,
    );
  }
});

test("bad arguments", () => {
  for (const plots of [undefined, 5, {}, new DataView(new ArrayBuffer(81))]) {
    assert.throws(() => validPlan(plots), TypeError);
  }
  const ragged = nest(VALID).with(0, Array(8).fill(0)).with(1, Array(10).fill(0));
  for (const plots of [[], Array(9).fill(0), "0".repeat(82), "O".repeat(81), ragged]) {
    assert.throws(() => validPlan(plots), RangeError);
  }
  assert.throws(() => validPlans("0".repeat(81)), TypeError);
  assert.throws(() => validPlans(new Uint8Array(82)), RangeError);
  const calling = Object.defineProperty([...REPEAT], 80, { get: () => Number(!validPlan(VALID)) });
  assert.throws(() => validPlan(calling), /getter/);
  for (const column of [9, -1, 0.5, 2 ** 32]) {
    assert.throws(() => candidates(VALID, 0, column), RangeError);
  }
  const mistyped = [null, new Map(), [3, 3], { diagonal: true }, { diagonals: 1 }, { beds: "3x3" }];
  for (const layout of [...mistyped, { beds: [1, 1], bedMap: [0] }, { bedMap: [null] }]) {
    assert.throws(() => validPlan(VALID, layout), TypeError);
  }
  const maps = ["0001", "0022", "00110", ""].map((bedMap) => ({ bedMap }));
  for (const layout of [{ beds: [0, 3] }, { beds: [8, 8] }, ...maps]) {
    assert.throws(() => validPlan("....", layout), /^RangeError: (?!expected)/);
  }
});

test("a typed array that has lost its memory is no empty batch", () => {
  for (const Typed of [Uint8Array, Int32Array]) {
    const transferred = new Typed(81).fill(1);
    structuredClone(transferred, { transfer: [transferred.buffer] });
    const cut = new Typed(new ArrayBuffer(400, { maxByteLength: 400 }), 0, 81);
    cut.buffer.resize(8);
    for (const lost of [transferred, cut]) {
      for (const call of [validPlans, validPlan, (plots) => validPlans([plots])]) {
        assert.throws(() => call(lost), /^TypeError: .*detached/);
      }
      const rows = Array(9).fill("0".repeat(9)).with(4, lost);
      for (const [plots, layout] of [
        [rows],
        [VALID, { bedMap: lost }],
        [VALID, { bedMap: rows }],
      ]) {
        assert.throws(() => validPlan(plots, layout), /^TypeError: .*detached/);
      }
    }
    assert.deepEqual(validPlans(new Typed(0)), []);
  }
});

test("a bed map may have lines, and its errors name it", () => {
  assert.equal(validPlan("1..1", { bedMap: "0 1\n1 0\n" }), false);
  for (const bedMap of ["0102", [0, 1, 0, 2.5], [0, 1, 0, null], "01\n0x"]) {
    assert.throws(() => validPlan("....", { bedMap }), /: bedMap: the bed number of plot \(1, 1\)/);
  }
  assert.throws(() => validPlan("....", { bedMap: ["01", "011"] }), /: bedMap: row 1 needs 2/);
});

test("package.json is exported", () => {
  assert.equal(createRequire(import.meta.url)("valid-plan/package.json").name, "valid-plan");
});

test("the docs", () => {
  const blocks = [...read("docs/javascript.md").matchAll(/```js\n(.*?)```/gs)];
  const code = blocks.map((block) => block[1]).join("\n");
  const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepStrictEqual($1, $2);");
  assert.notEqual(checked, code);
  const script = `import assert from "node:assert";${checked}`;
  execFileSync(process.execPath, ["--input-type=module", "-e", script]);
});
