import assert from "node:assert/strict";
import { test } from "node:test";
import { allCandidates, candidates, repeats, validPlan, validPlans } from "valid-plan";

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const place = (at) => [Math.floor(at / 9), at % 9];

test("every call agrees with the rule for pairs", () => {
  let valid = 0;
  for (let round = 0; round < 200; round++) {
    const group = () => [
      ...new Set(Array.from({ length: [0, 2, 9, 30][below(4)] }, () => below(81))),
    ];
    const numbered = Array.from({ length: 5 }, group);
    const plots = Array(81).fill(0);
    for (let count = 0; count < 4; count++) plots[below(81)] = [1, 9][below(2)];
    const [expected, fit] = [repeats(plots), allCandidates(plots).flat()];
    numbered.forEach((members, index) => {
      for (const a of members) for (const b of members) if (a !== b) fit[a].delete(plots[b]);
      for (const plant of [1, 9]) {
        const holders = members.filter((at) => plots[at] === plant).sort((a, b) => a - b);
        const repeat = { plant, group: "extra", index, plots: holders.map(place) };
        if (holders.length > 1) expected.push(repeat);
      }
    });

    const layout = { groups: numbered.map((members) => members.map(place)) };
    const isValid = expected.length === 0;
    assert.deepEqual(repeats(plots, layout), expected);
    assert.equal(validPlan(plots, layout), isValid);
    assert.deepEqual(validPlans(Array(20).fill(plots), layout), Array(20).fill(isValid));
    assert.deepEqual(allCandidates(plots, layout).flat(), fit);
    assert.deepEqual(candidates(plots, ...place(round % 81), layout), fit[round % 81]);
    valid += isValid;
  }
  assert(valid > 20 && valid < 180);
});

test("groups do not outlast their call, and go with any beds", () => {
  const corners = [place(0), [5, 5]];
  const six = `1${".".repeat(34)}1`;
  assert.equal(validPlan(six, { beds: [2, 3], groups: [corners] }), false);
  assert.equal(validPlan(six, { beds: [2, 3] }), true);
  assert.equal(validPlan(six, { beds: [2, 3], groups: [] }), true);
});

test("a bad group is named", () => {
  const [origin, pair] = [place(0), [place(0), place(1)]];
  for (const [groups, name, message] of [
    [[pair, [[0, 9]]], "RangeError", /^group 1: a column .*9/],
    [[[[-1, 0]]], "RangeError", /^group 0: a row .*-1/],
    [[[origin, [4, 4], origin]], "RangeError", /^group 0: plot \(0, 0\) is listed twice/],
    [pair, "TypeError", /^group 0: a plot is \[row, column\]/],
    [[5], "TypeError", /^group 0: expected an array of plots/],
    [null, "TypeError", /^groups is an array/],
    [Array(50000).fill(pair), "RangeError", /^group 43690: .* more than 131072/],
  ]) {
    assert.throws(() => validPlan(".".repeat(81), { groups }), { name, message });
  }
});
