// One rule: from its first row to its last, a text must hold 81 plots and nothing else but
// punctuation and frames. What stands before or after those rows is a title, and is skipped.

import { linesOf, MOST_OF_A_ROW } from "./lines.js";

/** @typedef {import("./lines.js").Line} Line */

/** One plot, as in a cell: "5", "." or "0". */
const PLOT = /^[\d.]$/;
const WORDS = /\p{L}{2,}/gu;
/** Its digits are no plots: "2025-01-02", "2/1/25" or "02.01.2025". */
const DATE = /\d{1,4}([-/])\d\d?\1\d{2,4}|^\d\d?\.\d\d?\.\d{4}$/;

/** @type {(values: Iterable<string>) => number} */
const countPlots = (values) => [...values].filter((value) => PLOT.test(value)).length;

/**
 * "5 3 . kale" and "53kale7...." are, and "Page 1 of 2" and "Grid 01" are not.
 * @param {string[]} values
 */
function isMostlyPlots(values) {
  if (countPlots(values) > values.length / 2) return true;
  const signs = values.map((value) => value.replace(DATE, "")).join("");
  const plots = countPlots(signs);
  // One word may stand in the place of a plot, however long it is.
  const words = values.flatMap((value) => value.match(WORDS) ?? []);
  const longestWord = words.reduce((longest, word) => Math.max(longest, word.length), 0);
  return plots >= MOST_OF_A_ROW && plots > signs.length - plots - longestWord;
}

/**
 * Whether a line is a row, even one with slips in it, and not a title.
 * @param {Line} line
 */
function isRow({ values, areCells }) {
  const signs = values.join("");
  const isAllPlots = countPlots(signs) === signs.length;
  // "53__7____" and "5 3 O O 7 O O O O" look like a row, and "Garden 123" does not.
  const looksLikeRow = signs.length === 9 && countPlots(signs) > 0 && !values.join().match(WORDS);
  return areCells || isAllPlots || looksLikeRow || isMostlyPlots(values);
}

/**
 * What stands in the place of each plot, line by line. Where most plots stand alone, 10 is one
 * value. Where they run together, it is two.
 * @param {Line[]} lines
 */
function rowsOf(lines) {
  const values = lines.flatMap((line) => line.values);
  const standAlone = values.filter((value) => value.length === 1).length > values.length / 2;
  return lines.map((line) => (standAlone ? line.values : [...line.values.join("")]));
}

/**
 * Names the first value that is no plot, or else the first of nine rows with a wrong length.
 * @param {string[][]} rows
 */
function firstFault(rows) {
  let at = 0;
  for (const row of rows) {
    const slip = row.findIndex((plot) => !PLOT.test(plot));
    if (slip >= 0) {
      const place = `row ${Math.floor((at + slip) / 9) + 1} column ${((at + slip) % 9) + 1}`;
      return `${place} holds "${row[slip].slice(0, 20)}", which is not a plant`;
    }
    if (rows.length === 9 && row.length !== 9) {
      return `row ${at / 9 + 1}, "${row.join("").slice(0, 30)}", does not have 9 plots`;
    }
    at += row.length;
  }
}

/**
 * Returns the plots, or why the text is no plan.
 * @param {string} text
 * @returns {number[] | string}
 */
export function readPlan(text) {
  const all = linesOf(text);
  const areRows = all.map(isRow);
  // With a line for each plot, a first line of "x" is a slip and not a title.
  const isColumn = all.length === 81;
  const lines = isColumn ? all : all.slice(areRows.indexOf(true), areRows.lastIndexOf(true) + 1);
  const rows = rowsOf(lines);
  const [plots, fault] = [rows.flat(), firstFault(rows)];
  if (fault) return fault;
  if (plots.length !== 81) return `a plan has 81 plots, and this text has ${plots.length}`;
  // Otherwise a long row could make up for a short one.
  const runs = lines.flatMap((line) => line.values);
  const isEven = [rows, runs].every((all) => all.every((one) => one.length === all[0].length));
  if (!isEven) return "this text has 81 plots, but its rows or numbers differ in length";
  return plots.map((plot) => Number(plot) || 0);
}
