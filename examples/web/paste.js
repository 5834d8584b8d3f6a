// One rule: the digits, dots, Nones, nulls and blank cells of a text must be 81 plots, evenly set
// out. A line with any other word or sign is a title or a frame.

const PLOTS_AND_PUNCTUATION = /^[\d.\s,;|["'()]*$/;

/**
 * Returns the plots, or why the text is no plan.
 * @param {string} text
 * @returns {number[] | string}
 */
export function readPlan(text) {
  const rows = text
    .replace(/^[^[\n]*[=:(] *(?=\[)/m, "") // plots = [
    .replace(/,?\s*\],?/g, "\n")
    .replace(/None|null|""|''/g, "0")
    .split(/[\r\n]/)
    .filter((line) => PLOTS_AND_PUNCTUATION.test(line))
    .map(wordsOf)
    .filter((row) => row.length);
  const words = rows.flat();
  const plots = [...words.join("")];
  if (plots.length !== 81) return `a plan has 81 plots, and this text has ${plots.length}`;
  // Otherwise 10 could be read as 1 and 0, or a long row make up for a short one.
  const isEven = [rows, words].every((all) => all.every((one) => one.length === all[0].length));
  if (!isEven) return "this text has 81 plots, but its rows or numbers differ in length";
  return plots.map((plot) => Number(plot) || 0);
}

/** @param {string} line */
function wordsOf(line) {
  const cells = line.split(/[,;\t]/);
  const isSheet = cells.length === 9 || cells.length === 81;
  return (isSheet ? cells.map((cell) => cell.trim() || "0").join() : line).match(/[\d.]+/g) ?? [];
}
