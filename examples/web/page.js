import { candidates, repeats } from "valid-plan";
import { readPlan } from "./paste.js";

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [garden, fits, problem, verdict] = ["garden", "fits", "problem", "verdict"].map(part);
/** @type {Record<string, number[]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {HTMLInputElement[]} */
const inputs = [];
const EMPTY = Array(81).fill(0);
/** @type {number[][]} The plan before each change. */
const earlier = [];
let plots = EMPTY;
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

/** @param {number[]} next The address keeps it, for a reload and for a link. */
function keep(next) {
  plots = next;
  const address = `#plan=${plots.join("")}`;
  history.replaceState(null, "", address);
  part("link").setAttribute("href", address);
  show();
}

/** @param {number[]} next */
function change(next) {
  if (next.join() !== plots.join()) earlier.push(plots);
  keep(next);
}

function load() {
  const digits = location.hash.match(/^#plan=(\d{81})$/)?.[1];
  if (digits) change([...digits].map(Number));
  else if (location.hash) show("This link is damaged: it needs 81 digits after #plan=.");
  else change(EMPTY);
}

/** @param {number} plant */
const setPlot = (plant) => change(plots.map((old, plot) => (plot === chosen ? plant : old)));
const ACTIONS = {
  erase: () => setPlot(0),
  undo: () => keep(earlier.pop() ?? plots),
  clear: () => change(EMPTY),
};

/** @param {string} text What was typed, pasted or dropped: a plot, or a whole plan. */
function enter(text) {
  if (!text) return show("Nothing changed: only text can be pasted.");
  if (/^[\d. ]\s?\s?$/.test(text)) return setPlot(Number(text) || 0);
  if (text.length === 1) return show(`"${text}" is not a plant. Type 1 to 9.`);
  const found = readPlan(text);
  if (typeof found === "string") show(`Nothing changed: ${found}.`);
  else change(found);
}

/** @param {InputEvent} event Phone keyboards name no key, but they do say what they edit. */
function edit(event) {
  event.preventDefault();
  if (event.inputType.startsWith("delete")) ACTIONS.erase();
  else if (event.inputType === "historyUndo") ACTIONS.undo();
  else if (event.data !== null) enter(event.data);
  else show();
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
  // With the caret before the digit, a phone's Backspace would have nothing to delete.
  input.addEventListener("click", () => input.setSelectionRange(1, 1));
  // An edit that is being composed cannot be stopped, and so is taken once it has been made.
  input.addEventListener("beforeinput", (event) => event.cancelable && edit(event));
  input.addEventListener("input", (event) => edit(/** @type {InputEvent} */ (event)));
  input.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = MOVES[event.key];
    if (move) inputs[((row + move[0] + 9) % 9) * 9 + ((column + move[1] + 9) % 9)].focus();
    else if (event.key === "Backspace" || event.key === "Delete") ACTIONS.erase();
    else return;
    event.preventDefault();
  });
  if (column === 0) garden.append(element("span", row + 1));
  garden.append(input);
  inputs.push(input);
}
for (const [id, act] of Object.entries(ACTIONS)) {
  part(id).addEventListener("click", () => {
    act();
    inputs[chosen].focus();
  });
}
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== "z")
    return;
  event.preventDefault();
  ACTIONS.undo();
});
document.addEventListener("paste", (event) => {
  event.preventDefault();
  enter(event.clipboardData?.getData("text") ?? "");
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  enter(event.dataTransfer?.getData("text") ?? "");
});
addEventListener("hashchange", load);
inputs[0].focus();
load();
