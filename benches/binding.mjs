// Times the npm package beside the usual version with 27 Sets. Run by `make bench-bindings`.
import assert from "node:assert";
import { validPlan, validPlans } from "../target/dist/npm/index.js";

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

let first;
for (const [name, run] of Object.entries({
  "27 Sets": () => plans.map(withSets),
  "validPlan, nested arrays": () => plans.map((plots) => validPlan(plots)),
  "validPlan, boards of strings": () => boards.map((plots) => validPlan(plots)),
  "validPlans, Uint8Array": () => validPlans(packed),
})) {
  let best = Infinity;
  for (let round = 0; round < 50; round++) {
    const start = performance.now();
    const verdicts = run();
    best = Math.min(best, ((performance.now() - start) * 1e6) / plans.length);
    assert(verdicts.length === plans.length && verdicts.every(Boolean));
  }
  first ??= best;
  console.log(`${name}: ${best.toFixed(0)} ns, ${(first / best).toFixed(0)} times`);
}
