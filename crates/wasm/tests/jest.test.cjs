const { validPlan, validPlans } = require("valid-plan");

test("Jest needs no set-up", () => {
  expect(validPlan(".".repeat(81))).toBe(true);
  expect(validPlans(new Uint8Array(81).fill(1))).toEqual([false]);
  expect(() => validPlans(["."])).toThrow(/^plan 0: /);
});
