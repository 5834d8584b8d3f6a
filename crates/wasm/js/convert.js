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
 * Writes a grid of values up to `last`, nested or flat, to `bytes` from `at`.
 * @param {unknown} grid
 * @param {number} side
 * @param {number} last
 * @param {Uint8Array} bytes
 * @param {number} at
 */
export function write(grid, side, last, bytes, at) {
  if (!isRun(grid)) throw new TypeError(`expected an array or a string, not ${kind(grid)}`);
  if (grid.length === side && typeof grid !== "string" && (side > 1 || isRun(grid[0]))) {
    for (let row = 0; row < side; row++) {
      const run = grid[row];
      if (!isRun(run) || run.length !== side) {
        const found = isRun(run) ? run.length : kind(run);
        throw new RangeError(`row ${row} needs ${side} plots, not ${found}`);
      }
      writeRun(run, row * side, side, side, last, bytes, at);
    }
  } else if (grid.length === side * side) {
    writeRun(grid, 0, side * side, side, last, bytes, at);
  } else {
    const expected = `${side} rows of ${side} plots or ${side * side} plots`;
    throw new RangeError(`expected ${expected}, not ${grid.length} items`);
  }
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
  if (typeof run === "string") {
    for (let i = 0; i < count; i++) {
      const code = run.charCodeAt(i);
      const plant = code === 46 ? 0 : code >= 48 && code <= 57 ? code - 48 : parseInt(run[i], 36);
      if (!(plant <= last)) {
        const found = `${plot(first + i, side)} is ${JSON.stringify(run[i])}`;
        throw new RangeError(`${found}, which stands for no number from 0 to ${last}`);
      }
      bytes[at + first + i] = plant;
    }
    return;
  }
  for (let i = 0; i < count; i++) {
    const value = run[i];
    const fits = typeof value === "number" && (value & 63) === value && value <= last;
    bytes[at + first + i] = fits ? value : integer(value, 0, last, plot(first + i, side));
  }
}

/**
 * @param {number} index
 * @param {number} side
 */
function plot(index, side) {
  return `plot (${Math.floor(index / side)}, ${index % side})`;
}
