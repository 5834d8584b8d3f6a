// Checks that no plant appears twice in a row, a column or a bed: the Sudoku rule on a partly
// filled grid. Rows and columns count from 0.

import { compile } from "./compile.js";
import {
  about,
  integer,
  isRun,
  kind,
  refuseDetached,
  sideOf,
  write,
  writeNested,
} from "./convert.js";
import { writeGroups } from "./groups.js";

/**
 * A whole number or one character. 0, ".", "" and null are empty.
 * @typedef {number | string | null} Plot
 */

/**
 * Nine rows of nine plots, or all 81 in a run. Text may have a line for each row.
 * @typedef {string | ArrayLike<Plot> | ReadonlyArray<string | ArrayLike<Plot>>} Plan
 */

/**
 * A garden's shape.
 * @typedef {object} Layout
 * @property {readonly [number, number]} [beds] A bed's rows and columns. The default is [3, 3].
 * @property {Plan} [bedMap] In place of `beds`: each plot's bed number, from 0.
 * @property {boolean} [diagonals] Whether repeats on the two main diagonals are forbidden too.
 * @property {ReadonlyArray<ReadonlyArray<ReadonlyArray<number>>>} [groups] More groups in which no
 *   plant may repeat, each as its plots' [row, column].
 */

/**
 * With `complete: true`, a plan with an empty plot is not valid.
 * @typedef {Layout & { complete?: boolean }} Options
 */

/**
 * A plant that appears more than once in a group.
 * @typedef {object} Repeat
 * @property {number} plant
 * @property {"row" | "column" | "bed" | "diagonal" | "extra"} group
 * @property {number} index Which such group. Diagonal 0 starts at the top left, 1 at the top right.
 * @property {[row: number, column: number][]} plots
 */

const ROOM = 128 * 81;
const MOST_MEMBERS = 1 << 17;
const GROUPS = /** @type {const} */ (["row", "column", "bed", "diagonal", "extra"]);

/** @type {Repeat[]} */
let found = [];
/** @type {Record<string, (...numbers: number[]) => unknown>} */
const host = {
  on_repeat: (plant, group, index) => found.push({ plant, group: GROUPS[group], index, plots: [] }),
  on_plot: (row, column) => found[found.length - 1].plots.push([row, column]),
};

/** @type {Record<string, any>} */
const wasm = new WebAssembly.Instance(compile(), { host }).exports;
const [bytes, beds, verdicts] = [wasm.PLOTS, wasm.BEDS, wasm.VERDICTS].map(
  (address) => new Uint8Array(wasm.memory.buffer, address.value, ROOM),
);
const members = new Uint16Array(wasm.memory.buffer, wasm.MEMBERS.value, MOST_MEMBERS);
const masks = new BigInt64Array(wasm.memory.buffer, wasm.MASKS.value, ROOM);
const view = new DataView(bytes.buffer, bytes.byteOffset);
let calls = 0;

/**
 * The module, for call number `call`. If a getter has started another call meanwhile, the buffers
 * hold that one's layout and plan, with which the module might trap.
 * @param {number} call
 */
function moduleFor(call) {
  if (call !== calls) throw new TypeError("a getter in an argument must not call valid-plan");
  return wasm;
}

/**
 * Checks a layout. Returns its side, the arguments that stand for it, and `complete`.
 * @param {number} call
 * @param {Options} layout
 * @returns {[number, [number, number, boolean, number], boolean]}
 */
function readLayout(call, layout = {}, takesComplete = false) {
  const type = Object.prototype.toString.call(layout).slice(8, -1);
  if (type !== "Object") throw new TypeError(`a layout is a plain object, not ${type}`);
  const { beds: shape, bedMap, groups, diagonals = false, complete = false, ...others } = layout;
  for (const key in others) throw new TypeError(`a layout has no "${key}"`);
  if (typeof diagonals !== "boolean") throw new TypeError("diagonals is true or false");
  if (typeof complete !== "boolean") throw new TypeError("complete is true or false");
  if (complete && !takesComplete) throw new TypeError("only a verdict takes complete");
  let [rows, columns] = [3, 3];
  if (bedMap !== undefined) {
    if (shape !== undefined) throw new TypeError("give beds or bedMap, not both");
    if (!isRun(bedMap)) throw new TypeError(`bedMap is an array or a string, not ${kind(bedMap)}`);
    rows = 0;
    columns = integer(sideOf(bedMap), 1, 63, "bedMap's side");
    try {
      write(bedMap, columns, columns - 1, beds, 0);
    } catch (error) {
      throw about(error, "bedMap");
    }
  } else if (shape !== undefined) {
    if (!Array.isArray(shape) || shape.length !== 2) throw new TypeError("beds is [rows, columns]");
    [rows, columns] = Array.from(shape, (size) => integer(size, 1, 63, "a bed's size"));
  }
  const [side, refusal] = [(rows || 1) * columns, moduleFor(call).refusal(rows, columns)];
  if (refusal === -2) throw new RangeError(`a garden's side is 1 to 63, not ${side}`);
  if (refusal >= 0) throw new RangeError(`bed ${refusal} does not have ${side} plots`);
  const count = groups === undefined ? 0 : writeGroups(groups, side, members);
  return [side, [rows, columns, diagonals, count], complete];
}

/**
 * Writes a plan to the module's buffer, from byte `at`.
 * @param {unknown} plots
 * @param {number} side
 * @param {number} at
 */
function writePlan(plots, side, at) {
  if (side === 9 && typeof plots === "string" && plots.length === 81) {
    for (let i = 0; i < 81; i++) bytes[at + i] = Math.min(plots.charCodeAt(i), 255);
    if (wasm.parse(at)) return;
  }
  write(plots, side, side, bytes, at);
}

/**
 * Whether the buffer has no empty plot in this many bytes from `at`.
 * @param {number} at
 * @param {number} area
 */
function isFull(at, area) {
  for (let plot = at; plot < at + area; plot++) if (bytes[plot] === 0) return false;
  return true;
}

/**
 * Whether no plant appears twice in a row, a column or a bed.
 * @param {Plan} plots
 * @param {Options} [layout]
 * @returns {boolean}
 */
export function validPlan(plots, layout) {
  const call = ++calls;
  if (layout === undefined) {
    if (!writeNested(plots, view)) writePlan(plots, 9, 0);
    return moduleFor(call).valid_standard() === 1;
  }
  const [side, shape, complete] = readLayout(call, layout, true);
  writePlan(plots, side, 0);
  moduleFor(call).valid(...shape, 1);
  return verdicts[0] === 1 && (!complete || isFull(0, side * side));
}

/**
 * A verdict for each plan in an array of plans, or in one typed array of packed plans.
 * @param {ReadonlyArray<Plan> | (ArrayBufferView & ArrayLike<number>)} plans
 * @param {Options} [layout]
 * @returns {boolean[]}
 */
export function validPlans(plans, layout) {
  const call = ++calls;
  const [side, shape, complete] = readLayout(call, layout, true);
  if (!isRun(plans) || typeof plans === "string") {
    throw new TypeError(`expected an array of plans, not ${kind(plans)}`);
  }
  refuseDetached(plans);
  const area = side * side;
  const packed = Array.isArray(plans) ? undefined : /** @type {Uint8Array} */ (plans);
  const total = packed ? packed.length / area : plans.length;
  if (!Number.isInteger(total)) throw new RangeError(`${plans.length} is no multiple of ${area}`);

  /** @type {(index: number, at: number) => void} */
  const writeNumbered = (index, at) => {
    try {
      const plan = packed ? packed.subarray(index * area, (index + 1) * area) : plans[index];
      writePlan(plan, side, at);
    } catch (error) {
      throw about(error, `plan ${index}`);
    }
  };
  // Bytes cannot be narrowed, so they are copied as they are, and looked at only if invalid.
  const raw = packed instanceof Uint8Array ? packed : undefined;
  const [all, room] = [new Array(total), Math.floor(ROOM / area)];
  for (let first = 0; first < total; first += room) {
    const count = Math.min(room, total - first);
    if (raw) bytes.set(raw.subarray(first * area, (first + count) * area));
    else for (let i = 0; i < count; i++) writeNumbered(first + i, i * area);
    moduleFor(call).valid(...shape, count);
    for (let i = 0; i < count; i++) {
      all[first + i] = verdicts[i] === 1 && (!complete || isFull(i * area, area));
      if (raw && !verdicts[i]) writeNumbered(first + i, i * area);
    }
  }
  moduleFor(call); // An array's own `subarray` may have run since the last verdicts were made.
  return all;
}

/**
 * Every repeat in a plan: rows, then columns, beds, diagonals and extra groups.
 * @param {Plan} plots
 * @param {Layout} [layout]
 * @returns {Repeat[]}
 */
export function repeats(plots, layout) {
  const call = ++calls;
  const [side, shape] = readLayout(call, layout);
  writePlan(plots, side, 0);
  found = [];
  moduleFor(call).repeats(...shape);
  return found;
}

/**
 * The plants that no other plot in this plot's groups holds.
 * @param {Plan} plots
 * @param {number} row
 * @param {number} column
 * @param {Layout} [layout]
 * @returns {Set<number>}
 */
export function candidates(plots, row, column, layout) {
  const call = ++calls;
  const [side, shape] = readLayout(call, layout);
  writePlan(plots, side, 0);
  const place = [integer(row, 0, side - 1, "row"), integer(column, 0, side - 1, "column")];
  return plantsOf(moduleFor(call).candidates(...shape, ...place));
}

/**
 * The `candidates` of every plot, planted or not, row by row: a game's pencil marks.
 * @param {Plan} plots
 * @param {Layout} [layout]
 * @returns {Set<number>[][]}
 */
export function allCandidates(plots, layout) {
  const call = ++calls;
  const [side, [rows, columns, diagonals, count]] = readLayout(call, layout);
  writePlan(plots, side, 0);
  // Making the Sets takes most of the time, so a call for each plot is cheap, and keeps the module
  // a fifth smaller. The list of groups may be long, though, and so is walked only once.
  if (count) moduleFor(call).list_candidates(side, count);
  const all = [];
  for (let row = 0; row < side; row++) {
    const sets = [];
    for (let column = 0; column < side; column++) {
      const mask = moduleFor(call).candidates(rows, columns, diagonals, 0, row, column);
      sets.push(plantsOf(count ? mask & masks[row * side + column] : mask));
    }
    all.push(sets);
  }
  return all;
}

/**
 * @param {bigint} mask Bit p is plant p. It comes with a sign.
 * @returns {Set<number>}
 */
function plantsOf(mask) {
  const plants = new Set();
  for (let half = 0; half < 2; half++) {
    let bits = Number(BigInt.asIntN(32, half ? mask >> 32n : mask));
    for (; bits; bits &= bits - 1) plants.add(32 * half + 31 - Math.clz32(bits & -bits));
  }
  return plants;
}
