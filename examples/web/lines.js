// Cuts a pasted text into lines of values, with one separator for the whole text.

/** A line that is only drawn: "------+-------" or "|===|===|". */
const FRAME = /^[^\p{L}\p{N}\t,;]*(--|==|──|══)[^\p{L}\p{N}\t,;]*$/u;
/** What comes before a list in a program: "plots = " or "int plots[9][9] = ". */
const DECLARATION = /^(?:[^[\n]|\[\w*\])*?[=:(] *(?=[[{])/m;
/** Words before a plan on one line, even if that lacks a few plots: "My plan: ". */
const LABEL = /^[\p{L} ]+: *(?=.{72})/gmu;
/** A list with no list inside it. Its line breaks are only wrapping. */
const INNERMOST_LIST = /\[[^[\],]*,[^[\]]*\]/g;
/** A value between punctuation: `[5, "3"] | 07` has 5, 3 and 07. */
const VALUE = /[^\s,;|["'()]+/g;
/** A cell without the punctuation around it: `"beans, runner"` keeps its comma. */
const CONTENT = /[^\s,;|["'()](.*[^\s,;|["'()])?/;
const SEPARATORS = ["\t", ";", ","];
/** A title has fewer cells and fewer digits, as "Plan, 2025" and "Grid 123456" have. */
export const MOST_OF_A_ROW = 7;

/**
 * @typedef {object} Line
 * @property {string[]} values
 * @property {boolean} areCells Whether the text is a sheet, and this is a line of its cells.
 */

/**
 * Whether the separator makes a sheet of these lines, in which a blank cell is an empty plot.
 * @param {string} separator
 * @param {string[]} lines
 */
function makesSheet(separator, lines) {
  const cut = lines.map((line) => line.split(separator));
  const hasMostRows = cut.filter((cells) => cells.length === 9).length > 9 / 2;
  // In "5,3,...,7," with no other blank, the last comma may only close the 80th plot.
  const firstBlank = (/** @type {string[]} */ cells) => cells.findIndex((cell) => !cell.trim());
  return hasMostRows || cut.some((cells) => cells.length === 81 && firstBlank(cells) !== 80);
}

/** @type {(cell: string) => string} */
const contentOf = (cell) => cell.match(CONTENT)?.[0] ?? (cell.trim() || "0");

/**
 * The lines that hold any value. Each row of a nested list is a line.
 * @param {string} text
 * @returns {Line[]}
 */
export function linesOf(text) {
  const lines = text
    .replace(DECLARATION, "")
    .replace(LABEL, "")
    .replaceAll("{", "[")
    .replaceAll("}", "]")
    .replace(INNERMOST_LIST, (list) => list.replace(/\s+/g, " "))
    .replace(/,?\s*\],?/g, "\n")
    .replace(/None|null|""|''/g, "0")
    .split(/[\r\n]/)
    .filter((line) => !FRAME.test(line));
  const separator = SEPARATORS.find((separator) => makesSheet(separator, lines));
  const cut = lines.map((line) => {
    const cells = separator ? line.split(separator) : [];
    const areCells = cells.length >= MOST_OF_A_ROW;
    return { values: areCells ? cells.map(contentOf) : (line.match(VALUE) ?? []), areCells };
  });
  return cut.filter(({ values }) => values.length);
}
