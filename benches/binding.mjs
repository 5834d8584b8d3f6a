// Times the npm package beside the usual version with 27 Sets. Run by `make bench-bindings`.
import assert from "node:assert";
import { repeats, validPlan, validPlans } from "../target/dist/npm/index.js";

/** @param {number[][]} plots */
function withSets(plots) {
  const sets = [];
  for (let i = 0; i < 27; i++) sets.push(new Set());
  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const plant = plots[r][c];
      if (plant === 0) continue;
      const bed = sets[18 + Math.floor(r / 3) * 3 + Math.floor(c / 3)];
      if (sets[r].has(plant) || sets[9 + c].has(plant) || bed.has(plant)) return false;
      sets[r].add(plant);
      sets[9 + c].add(plant);
      bed.add(plant);
    }
  }
  return true;
}

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}
const nine = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const plans = Array.from({ length: 5000 }, (_, shift) =>
  nine.map((r) =>
    nine.map((c) => (random() < 0.35 ? 1 + ((r * 3 + Math.floor(r / 3) + c + shift) % 9) : 0)),
  ),
);
const boards = plans.map((plots) => plots.map((row) => row.map((plot) => `${plot || "."}`)));
const packed = Uint8Array.from(plans.flat(2));

/** Long enough to outlast a busy spell on a shared machine. */
const RACE_MILLISECONDS = 8000;

/** The first contender is the rival. They take turns, so that a busy moment does not favour one. */
function race(contenders) {
  const best = Object.keys(contenders).map(() => Infinity);
  for (const end = performance.now() + RACE_MILLISECONDS; performance.now() < end; ) {
    Object.values(contenders).forEach((run, at) => {
      const start = performance.now();
      const verdicts = run();
      best[at] = Math.min(best[at], ((performance.now() - start) * 1e6) / plans.length);
      assert(verdicts.length === plans.length && verdicts.every(Boolean));
    });
  }
  Object.keys(contenders).forEach((name, at) => {
    console.log(`${name}: ${best[at].toFixed(0)} ns, ${(best[0] / best[at]).toFixed(1)} times`);
  });
  console.log();
}

race({
  "27 Sets": () => plans.map(withSets),
  "validPlan, nested arrays": () => plans.map((plots) => validPlan(plots)),
  "validPlan, boards of strings": () => boards.map((plots) => validPlan(plots)),
  "validPlans, Uint8Array": () => validPlans(packed),
});

/** The whole check as a bit mask for each group, on the plan that starts at `first`. */
function withMasks(bytes, first, groups) {
  for (const group of groups) {
    let seen = 0;
    for (let i = 0; i < group.length; i++) {
      const bit = (1 << bytes[first + group[i]]) & ~1;
      if (seen & bit) return false;
      seen |= bit;
    }
  }
  return true;
}

const square = (top, left) => nine.map((i) => [top + Math.floor(i / 3), left + (i % 3)]);
const places = nine.flatMap((r) => nine.map((c) => [r, c]));
const usual = nine.flatMap((i) => [
  nine.map((c) => [i, c]),
  nine.map((r) => [r, i]),
  square(i - (i % 3), (i % 3) * 3),
]);
const isKnightsMove = (a, b) => a[0] < b[0] && (b[0] - a[0]) * Math.abs(b[1] - a[1]) === 2;
for (const [name, groups] of Object.entries({
  windows: [square(1, 1), square(1, 5), square(5, 1), square(5, 5)],
  "a knight's move": places.flatMap((a) =>
    places.filter((b) => isKnightsMove(a, b)).map((b) => [a, b]),
  ),
})) {
  // Emptying the plots that repeat keeps every plan valid, so that neither side stops early.
  const valid = packed.slice();
  plans.forEach((plots, index) => {
    for (const [r, c] of repeats(plots, { groups }).flatMap((repeat) => repeat.plots)) {
      valid[81 * index + 9 * r + c] = 0;
    }
  });
  const numbered = [...usual, ...groups].map((group) => group.map(([r, c]) => 9 * r + c));
  race({
    [`bit masks, ${name}`]: () => plans.map((_, index) => withMasks(valid, 81 * index, numbered)),
    [`validPlans, ${name}`]: () => validPlans(valid, { groups }),
  });
}
