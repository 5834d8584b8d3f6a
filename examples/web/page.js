import { candidates, repeats } from "valid-plan";
import { readPlan } from "./paste.js";
import { linkTo, readLink, readStored, store } from "./saved.js";

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [garden, fits, problem, verdict] = ["garden", "fits", "problem", "verdict"].map(part);
const link = /** @type {HTMLAnchorElement} */ (part("link"));
/** @type {Record<string, number[]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {HTMLInputElement[]} */
const inputs = [];
const EMPTY = Array(81).fill(0);
const BEDS = ["top", "middle", "bottom"].flatMap((band) => {
  return ["left", "centre", "right"].map((stack) => `the ${band} ${stack} bed`);
});
/** @type {number[][]} The plans that Undo goes back to. */
const earlier = [];
/** @type {number[][]} The plans that Redo goes on to. */
const later = [];
let plots = readStored() ?? EMPTY;
let chosen = 0;

/** @type {(plot: number) => [number, number]} */
const place = (plot) => [Math.floor(plot / 9), plot % 9];
/** @type {(place: number[]) => string} People count from 1. */
const name = ([row, column]) => `row ${row + 1} column ${column + 1}`;
/** @type {(tag: string, text: string | number) => HTMLElement} */
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/** @type {(text: string) => void} It stays until the plan changes. */
const tell = (text) => part("notice").replaceChildren(text);

function show(message = "") {
  const found = repeats(plots);
  const clashes = found.flatMap((repeat) => repeat.plots.map(([row, column]) => row * 9 + column));
  inputs.forEach((input, plot) => {
    input.value = plots[plot] || "";
    input.tabIndex = plot === chosen ? 0 : -1;
    input.setAttribute("aria-invalid", String(clashes.includes(plot)));
  });
  const sentences = found.map(({ plant, group, index, plots }) => {
    const where = group === "bed" ? BEDS[index] : `${group} ${index + 1}`;
    return `Plant ${plant} repeats in ${where}, at ${plots.map(name).join(" and ")}.`;
  });
  const lines = sentences.length ? sentences : ["The plan is valid."];
  // Screen readers would announce the verdict again on every move.
  if (verdict.textContent !== lines.join("")) {
    verdict.replaceChildren(...lines.map((line) => element("li", line)));
  }
  const plants = [...candidates(plots, ...place(chosen))].join(", ") || "none";
  fits.textContent = `Plants that fit ${name(place(chosen))}: ${plants}.`;
  problem.textContent = message;
  link.href = linkTo(plots);
}

/** After the gardener's own change, the address and the browser keep the plan. */
function keep() {
  history.replaceState(null, "", linkTo(plots));
  store(plots);
  tell("");
  show();
}

/** @param {number[]} next Returns whether it is another plan. */
function goTo(next) {
  if (next.join() === plots.join()) return false;
  earlier.push(plots);
  later.length = 0;
  plots = next;
  return true;
}

/** @type {(next: number[]) => void} */
const change = (next) => (goTo(next) ? keep() : show());

/** @type {(from: number[][], to: number[][]) => void} One step of Undo or Redo. */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(plots);
  plots = next;
  keep();
}

/** A link wins over the last plan, which stays stored until the gardener changes something. */
function load() {
  const linked = readLink(location.hash);
  if (linked && !plots.some(Boolean)) plots = linked;
  else if (linked && goTo(linked)) tell("This is the link's plan. Undo brings back your last one.");
  const isDamaged = location.hash && !linked;
  show(isDamaged ? "This link is damaged: it needs 81 digits after #plan=." : "");
}

/** @param {Event} event */
async function share(event) {
  event.preventDefault();
  try {
    await navigator.clipboard.writeText(link.href);
    tell("The link is copied.");
  } catch {
    tell(`Copy this link: ${link.href}`);
  }
}

/** @param {number} plant */
const setPlot = (plant) => change(plots.map((old, plot) => (plot === chosen ? plant : old)));
const ACTIONS = {
  erase: () => setPlot(0),
  undo: () => travel(earlier, later),
  redo: () => travel(later, earlier),
  clear: () => change(EMPTY),
};

/** @param {string} text What was typed, pasted or dropped: a plot, or a whole plan. */
function enter(text) {
  if (!text) return show("Nothing changed: only text can be pasted.");
  if (/^[\d. ]\s?\s?$/.test(text)) return setPlot(Number(text) || 0);
  if (text.length === 1) return show(`"${text}" is not a plant. Type 1 to 9.`);
  const found = readLink(text) ?? readPlan(text);
  if (typeof found === "string") show(`Nothing changed: ${found}.`);
  else change(found);
}

/** @param {InputEvent} event Phone keyboards name no key, but they do say what they edit. */
function edit(event) {
  event.preventDefault();
  if (event.inputType.startsWith("delete")) ACTIONS.erase();
  else if (event.inputType === "historyUndo") ACTIONS.undo();
  else if (event.inputType === "historyRedo") ACTIONS.redo();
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
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) ACTIONS.redo();
  else ACTIONS.undo();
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
link.addEventListener("click", share);
part("actions").hidden = link.hidden = false;
inputs[0].focus();
load();
