// One rule: from its first row to its last, a text must hold 81 plots and nothing else but
// punctuation and frames. What stands before or after those rows is a title, and is skipped. A
// line of cells is never a title.

/** One plot, as in a cell: "5", "." or "0". */
const PLOT = /^[\d.]$/;
/** Plots with no space between them: "53..7....". */
const PLOTS = /^[\d.]+$/;
/** A line that is only drawn: "------+-------" or "|===|===|". */
const FRAME = /^[^\p{L}\p{N}\t,;]*(--|==|──|══)[^\p{L}\p{N}\t,;]*$/u;
const WORD = /\p{L}{2}/u;
/** What comes before a list in a program: "plots = " or "int plots[9][9] = ". */
const DECLARATION = /^(?:[^[\n]|\[\w*\])*?[=:(] *(?=[[{])/m;
/** Words before a whole plan on its line: "My plan: ". */
const LABEL = /^[\p{L} ]+: *(?=.{81})/gmu;
/** A list with no list inside it. Its line breaks are only wrapping. */
const INNERMOST_LIST = /\[[^[\],]*,[^[\]]*\]/g;

/** @type {(count: number) => boolean} A line may hold one row, or the whole plan. */
const fillsLine = (count) => count === 9 || count === 81;
/** @type {(line: string) => string[]} */
const cellsOf = (line) => line.split(/[,;\t]/);
/** @type {(line: string) => boolean} */
const isSheet = (line) => fillsLine(cellsOf(line).length);

/**
 * A line's values without their punctuation: `[5, "3"] | 07` gives 5, 3 and 07.
 * @param {string} line In a spreadsheet's line, a blank cell is an empty plot.
 */
function valuesOf(line) {
  const filled = isSheet(line) ? cellsOf(line).map((cell) => cell.trim() || "0") : [line];
  return filled.join().match(/[^\s,;|["'()]+/g) ?? [];
}

/**
 * Whether a line is a row, even one with slips in it, such as "53OO7...." or any nine cells.
 * Titles are not: "Grid 12345", "#1" or "My garden".
 * @param {string} line
 */
function isRow(line) {
  const values = valuesOf(line);
  if (isSheet(line) || values.every((value) => PLOTS.test(value))) return true;
  const signs = [...values.join("")];
  const plots = signs.filter((sign) => PLOT.test(sign)).length;
  const fewestPlots = WORD.test(line) ? signs.length * 0.75 : 1;
  return (fillsLine(values.length) || fillsLine(signs.length)) && plots >= fewestPlots;
}

/**
 * Returns the plots, or why the text is no plan.
 * @param {string} text
 * @returns {number[] | string}
 */
export function readPlan(text) {
  const lines = text
    .replace(DECLARATION, "")
    .replace(LABEL, "")
    .replaceAll("{", "[")
    .replaceAll("}", "]")
    .replace(INNERMOST_LIST, (list) => list.replace(/\s+/g, " "))
    .replace(/,?\s*\],?/g, "\n")
    .replace(/None|null|""|''/g, "0")
    .split(/[\r\n]/)
    .filter((line) => !FRAME.test(line) && valuesOf(line).length);
  const areRows = lines.map(isRow);
  const rows = lines.slice(areRows.indexOf(true), areRows.lastIndexOf(true) + 1).map(valuesOf);

  // Where most plots stand alone, 10 is one value. Where they run together, it is two.
  const values = rows.flat();
  const standAlone = values.filter((value) => value.length === 1).length > values.length / 2;
  const plots = standAlone ? values : [...values.join("")];
  const slip = plots.slice(0, 81).findIndex((plot) => !PLOT.test(plot));
  if (slip >= 0) {
    const place = `row ${Math.floor(slip / 9) + 1} column ${(slip % 9) + 1}`;
    return `${place} holds "${plots[slip].slice(0, 20)}", which is not a plant`;
  }
  const oddRow = rows.length === 9 ? rows.findIndex((row) => row.join("").length !== 9) : -1;
  if (oddRow >= 0) {
    return `row ${oddRow + 1}, "${rows[oddRow].join(" ").slice(0, 30)}", does not have 9 plots`;
  }
  if (plots.length !== 81) return `a plan has 81 plots, and this text has ${plots.length}`;
  // Otherwise a long row could make up for a short one.
  const isEven = [rows, values].every((all) => all.every((one) => one.length === all[0].length));
  if (!isEven) return "this text has 81 plots, but its rows or numbers differ in length";
  return plots.map((plot) => Number(plot) || 0);
}
