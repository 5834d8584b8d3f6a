import { candidates, repeats } from "valid-plan";

const [garden, fits, problem, verdict] = ["garden", "fits", "problem", "verdict"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
/** @type {Record<string, number[]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {HTMLInputElement[]} */
const inputs = [];
let plots = Array(81).fill(0);
let chosen = 0;

/** @type {(plot: number) => [number, number]} */
const place = (plot) => [Math.floor(plot / 9), plot % 9];
/** @type {(place: number[]) => string} People count from 1. */
const name = ([row, column]) => `row ${row + 1} column ${column + 1}`;
/** @type {(tag: string, text: string | number) => HTMLElement} */
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

function show(message = "") {
  const found = repeats(plots);
  const clashes = found.flatMap((repeat) => repeat.plots.map(([row, column]) => row * 9 + column));
  inputs.forEach((input, plot) => {
    input.value = plots[plot] || "";
    input.tabIndex = plot === chosen ? 0 : -1;
    input.setAttribute("aria-invalid", String(clashes.includes(plot)));
  });
  const sentences = found.map(({ plant, group, index, plots }) => {
    return `Plant ${plant} repeats in ${group} ${index + 1}, at ${plots.map(name).join(" and ")}.`;
  });
  const lines = sentences.length ? sentences : ["The plan is valid."];
  // Screen readers would announce the verdict again on every move.
  if (verdict.textContent !== lines.join("")) {
    verdict.replaceChildren(...lines.map((line) => element("li", line)));
  }
  const plants = [...candidates(plots, ...place(chosen))].join(", ") || "none";
  fits.textContent = `Plants that fit ${name(place(chosen))}: ${plants}.`;
  problem.textContent = message;
}

/** @param {string} text What was typed in the chosen plot. */
function plant(text) {
  if (!/^[\d. ]?$/.test(text)) return show(`"${text}" is not a plant. Type 1 to 9.`);
  plots[chosen] = Number(text) || 0;
  show();
}

/** @param {string} text A plot, or a plan: on one line, in rows, or from a spreadsheet. */
function paste(text) {
  if (/^[^\t\n]?\s?$/.test(text)) return plant(text.trim());
  // Lists from a program become a line for each row.
  const list = text.match(/\[\s*[[\d"'].*\]/s)?.[0].replace(/\s+(?=\D)|(?<=\D)\s+/g, "");
  const lines = list ? list.replace(/,(?=\])/g, "").split(/\],?\[/) : text.split(/[\r\n]+/);
  const rows = lines.filter((line) => /[\d.,;\t]/.test(line)).map(cellsOf);
  const cells = rows.flat();
  const bad = cells.find((cell) => !/^[\d.]?$/.test(cell));
  if (bad) return show(`Nothing was pasted: "${bad.slice(0, 20)}" is not a plant.`);
  if (cells.length !== 81 || (rows.length > 1 && rows.some((row) => row.length !== 9))) {
    return show("Nothing was pasted: a plan is nine rows of nine plots, or 81 on one line.");
  }
  plots = cells.map((cell) => Number(cell) || 0);
  show();
}

/** @param {string} line */
function cellsOf(line) {
  const bare = line.replace(/[[\]"']/g, "");
  if (/[,;\t]/.test(bare)) return bare.split(/[,;\t]/).map((cell) => cell.trim());
  // Among many words each is a plot, so that 10 is never read as 1 and 0.
  const words = bare.split(/[\s|]+/).filter(Boolean);
  return words.length > 3 ? words : [...words.join("")];
}

garden.append(...["", 1, 2, 3, 4, 5, 6, 7, 8, 9].map((label) => element("span", label)));
for (let plot = 0; plot < 81; plot++) {
  const [row, column] = place(plot);
  const input = document.createElement("input");
  Object.assign(input, { inputMode: "numeric", autocomplete: "off", ariaLabel: name(place(plot)) });
  const edges = { top: row % 3 === 0, left: column % 3 === 0, bottom: row > 7, right: column > 7 };
  for (const [edge, is] of Object.entries(edges)) input.classList.toggle(edge, is);

  input.addEventListener("focus", () => {
    chosen = plot;
    show();
  });
  input.addEventListener("input", (event) => plant(/** @type {InputEvent} */ (event).data ?? ""));
  input.addEventListener("keydown", (event) => {
    const move = MOVES[event.key];
    if (move) inputs[((row + move[0] + 9) % 9) * 9 + ((column + move[1] + 9) % 9)].focus();
    else if (event.key === "Backspace" || event.key === "Delete") plant("");
    else return;
    event.preventDefault();
  });
  if (column === 0) garden.append(element("span", row + 1));
  garden.append(input);
  inputs.push(input);
}
document.addEventListener("paste", (event) => {
  event.preventDefault();
  paste(event.clipboardData?.getData("text") ?? "");
});
show();
