// Each form in which the page takes a plan, as a function of 81 plots. An undefined plot is left out.

const inRuns = (items, length) =>
  Array.from({ length: items.length / length }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );
const joined = (plots, separator, empty = ".") =>
  plots
    .filter((plot) => plot !== undefined)
    .map((plot) => (plot === "." ? empty : plot))
    .join(separator);
const rows = (plots, separator, empty) =>
  inRuns(plots, 9).map((row) => joined(row, separator, empty));
const lines =
  (separator, empty, end = "") =>
  (plots) =>
    rows(plots, separator, empty)
      .map((row) => `${row}${end}\n`)
      .join("");
const lists = (plots, empty, [open, close] = "[]") =>
  rows(plots, ", ", empty).map((row) => open + row + close);
const framed = (separator) => (plots) => {
  const beds = (row) => inRuns(row, 3).map((run) => joined(run, separator));
  const bands = inRuns(
    inRuns(plots, 9).map((row) => `| ${beds(row).join(" | ")} |\n`),
    3,
  );
  return bands.map((band) => band.join("")).join("+-----+-----+-----+\n");
};

export const FORMS = {
  "one line": (plots) => joined(plots, ""),
  "a label": (plots) => `My plan: ${joined(plots, "")}`,
  "one line of commas": (plots) => joined(plots, ",", "0"),
  "one line that ends in a comma": (plots) => `${joined(plots, ",", "0")},`,
  "one line of cells": (plots) => joined(plots, "\t", ""),
  "a line for each plot": (plots) => joined(plots, "\n", "0"),
  "nine lines": lines(""),
  titles: (plots) => `Grid 01\n2025-01-02\n${lines("")(plots)}Page 1 of 2`,
  spaces: lines(" ", "0"),
  tabs: lines("\t", ""),
  "tabs and a title": (plots) => `My garden, 2025\n${lines("\t", "")(plots)}`,
  commas: lines(",", ""),
  semicolons: lines(";", ""),
  "rows that end in a comma": lines(",", "0", ","),
  "rows that end in a tab": lines("\t", "0", "\t"),
  "a frame": framed(""),
  "a spaced frame": framed(" "),
  "a flat list": (plots) => `[${joined(plots, ", ", "0")}]`,
  "a nested list": (plots) => `plots = [${lists(plots, "None").join(", ")}]`,
  "a list of strings": (plots) => JSON.stringify(rows(plots, ""), null, 2),
  tuples: (plots) => `(${lists(plots, "0", "()").join(",\n")})`,
  C: (plots) => `int plots[9][9] = {\n${lists(plots, "0", "{}").join(",\n")},\n};`,
};
