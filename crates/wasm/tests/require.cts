// As CommonJS, with the oldest module rules that know `exports`.
import valid = require("valid-plan");

const board: valid.Plan = Array(9).fill(["5", null, "", ".", 0, 0, 0, 0, 0]);
const marks: Set<number>[][] = valid.allCandidates(board);
// @ts-expect-error Without types, this would pass.
const wrong: string = valid.validPlan(board, { complete: true });
if (wrong || marks[0][1].has(5)) throw new Error("a wrong answer");
