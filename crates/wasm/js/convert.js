// Turns JavaScript values into bytes. Nothing is narrowed, and every error names its place.

/** @param {unknown} value */
export function kind(value) {
  return value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export function isRun(value) {
  return (
    Array.isArray(value) ||
    typeof value === "string" ||
    (ArrayBuffer.isView(value) && "length" in value)
  );
}

/**
 * Whether an item is a row of plots, and not one plot.
 * @param {unknown} item
 */
function isRow(item) {
  return typeof item === "string" ? item.length > 1 : isRun(item);
}

const SPACE = /\p{White_Space}/u;
/** The largest plan needs about 4,000 characters. Python has the same limit. */
const LONGEST_TEXT = 1_000_000;

/**
 * Text without the space around it, as Unicode defines that: `trim` has a list of its own.
 * @template T
 * @param {T} value
 */
function trimmed(value) {
  if (typeof value !== "string") return value;
  if (value.length > LONGEST_TEXT) {
    throw new RangeError(`expected at most ${LONGEST_TEXT} characters, not ${value.length}`);
  }
  let [start, end] = [0, value.length];
  while (start < end && SPACE.test(value[start])) start++;
  while (start < end && SPACE.test(value[end - 1])) end--;
  return value.slice(start, end);
}

/** Beyond this side, spaced plots could be numbers of two digits. */
const LARGEST_SPACED_SIDE = 9;
const LARGEST_SIDE = 63;

/**
 * The lines of a text that has several, without the space around each.
 * @param {unknown} value
 */
function linesOf(value) {
  if (typeof value !== "string") return undefined;
  const lines = trimmed(value).split("\n", LARGEST_SIDE + 1);
  if (lines.length > LARGEST_SIDE) {
    throw new RangeError(`expected a line for each row, not more than ${LARGEST_SIDE} lines`);
  }
  return lines.length > 1 ? lines.map(trimmed) : undefined;
}

/**
 * A row's plots, from "5 3 . . 7 ." or "53. .7.". Unevenly spaced text, such as "5 10 3", stays.
 * @param {string} line
 */
function unspaced(line) {
  if (line.length > 2 * LARGEST_SIDE) return line; // It is no row, and may be huge.
  const runs = line.split(" ");
  return runs.every((run) => run.length === runs[0].length) ? runs.join("") : line;
}

/**
 * The rows of a text with a line for each, or else the value without any space around it.
 * @param {unknown} value
 * @param {number} side
 */
function gridOf(value, side) {
  const lines = linesOf(value);
  if (!lines) return trimmed(value);
  if (lines.length !== side) {
    throw new RangeError(`expected a line for each of ${side} rows, not ${lines.length} lines`);
  }
  return side <= LARGEST_SPACED_SIDE ? lines.map(unspaced) : lines;
}

/**
 * The side of a square in any form of a plan. It is a fraction if the value is no square.
 * @param {ArrayLike<unknown>} value
 */
export function sideOf(value) {
  refuseDetached(value);
  const lines = linesOf(value);
  const grid = lines ?? trimmed(value);
  return lines || isRow(grid[0]) ? grid.length : Math.sqrt(grid.length);
}

/**
 * A typed array looks empty once its buffer has been transferred or has shrunk. It still throws
 * in its own methods.
 * @param {ArrayLike<unknown>} run
 */
export function refuseDetached(run) {
  if (run.length > 0 || !ArrayBuffer.isView(run)) return;
  try {
    Uint8Array.prototype.at.call(run, 0);
  } catch {
    throw new TypeError(
      "this typed array has lost its memory: its buffer is detached or too short",
    );
  }
}

/**
 * Returns a whole number from `first` to `last`, or throws.
 * @param {unknown} value
 * @param {number} first
 * @param {number} last
 * @param {string} name
 */
export function integer(value, first, last, name) {
  if (typeof value !== "number") {
    // An array in place of a number is a wrong shape.
    const Wrong = Array.isArray(value) ? RangeError : TypeError;
    throw new Wrong(`${name} is ${kind(value)}, not a number`);
  }
  if (Number.isInteger(value) && value >= first && value <= last) return value;
  throw new RangeError(`${name} is ${value}, not a whole number from ${first} to ${last}`);
}

/**
 * Writes a grid of values up to `last`, nested or flat, to `bytes` from `at`. That is the side for
 * a plan, and less for a bed map, which has no empty plots.
 * @param {unknown} value
 * @param {number} side
 * @param {number} last
 * @param {Uint8Array} bytes
 * @param {number} at
 */
export function write(value, side, last, bytes, at) {
  const grid = gridOf(value, side);
  if (!isRun(grid)) throw new TypeError(`expected an array or a string, not ${kind(grid)}`);
  if (grid.length === side && typeof grid !== "string" && (side > 1 || isRow(grid[0]))) {
    for (let row = 0; row < side; row++) {
      const run = grid[row];
      if (!isRun(run) || run.length !== side) {
        if (isRun(run)) refuseDetached(run);
        const found = isRun(run) ? run.length : kind(run);
        throw new RangeError(`row ${row} needs ${side} plots, not ${found}`);
      }
      writeRun(run, row * side, side, side, last, bytes, at);
    }
  } else if (grid.length === side * side) {
    writeRun(grid, 0, side * side, side, last, bytes, at);
  } else {
    refuseDetached(grid);
    const expected = `${side} rows of ${side} plots or ${side * side} plots`;
    throw new RangeError(`expected ${expected}, not ${grid.length} items`);
  }
}

/**
 * The same error, with the name of the value that it is about in front.
 * @param {unknown} error
 * @param {string} name
 */
export function about(error, name) {
  if (error instanceof Error) error.message = `${name}: ${error.message}`;
  return error;
}

/** @type {(value: any) => boolean} */
const isPlot = (value) => typeof value === "number" && (value & 15) === value && value < 10;

/**
 * A short cut for nine plain arrays of nine good plots, twice as fast as `write`.
 * Returns false for anything else.
 * @param {unknown} grid
 * @param {DataView} view
 */
export function writeNested(grid, view) {
  if (!Array.isArray(grid) || grid.length !== 9) return false;
  for (let row = 0; row < 9; row++) {
    const run = grid[row];
    if (!Array.isArray(run) || run.length !== 9) return false;
    const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f, 6: g, 7: h, 8: i } = run;
    if (!(isPlot(a) && isPlot(b) && isPlot(c) && isPlot(d) && isPlot(e))) return false;
    if (!(isPlot(f) && isPlot(g) && isPlot(h) && isPlot(i))) return false;
    view.setInt32(row * 9, a | (b << 8) | (c << 16) | (d << 24), true);
    view.setInt32(row * 9 + 4, e | (f << 8) | (g << 16) | (h << 24), true);
    view.setInt8(row * 9 + 8, i);
  }
  return true;
}

/**
 * Writes `count` plots, which start at plot `first` of the grid.
 * @param {ArrayLike<unknown>} run
 * @param {number} first
 * @param {number} count
 * @param {number} side
 * @param {number} last
 * @param {Uint8Array} bytes
 * @param {number} at
 */
function writeRun(run, first, count, side, last, bytes, at) {
  for (let i = 0; i < count; i++) {
    const value = run[i];
    const isEmpty = (value === null || value === "") && last === side;
    const number = isEmpty ? 0 : isCharacter(value) ? numberOf(value) : value;
    const fits = typeof number === "number" && (number & 63) === number && number <= last;
    bytes[at + first + i] = fits ? number : refuse(value, last, plot(first + i, side, last));
  }
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
function isCharacter(value) {
  return typeof value === "string" && value.length === 1;
}

/**
 * The number that a character stands for, or NaN.
 * @param {string} character
 */
function numberOf(character) {
  const code = character.charCodeAt(0);
  return code === 46 ? 0 : code >= 48 && code <= 57 ? code - 48 : parseInt(character, 36);
}

/**
 * Throws the error for a value that is no plot.
 * @param {unknown} value
 * @param {number} last
 * @param {string} name
 */
function refuse(value, last, name) {
  if (typeof value !== "string") return integer(value, 0, last, name);
  const found = `${name} is ${JSON.stringify(value.slice(0, 20))}`;
  if (!isCharacter(value)) throw new TypeError(`${found}, not one character`);
  throw new RangeError(`${found}, which stands for no number from 0 to ${last}`);
}

/**
 * @param {number} index
 * @param {number} side
 * @param {number} last
 */
function plot(index, side, last) {
  const place = `plot (${Math.floor(index / side)}, ${index % side})`;
  return last === side ? place : `the bed number of ${place}`;
}
