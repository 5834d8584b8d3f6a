import { candidates, repeats } from "valid-plan";
import { Draft } from "./draft.js";
import { readPlan } from "./paste.js";
import { isBlocked, linkTo, readLink, readNews, store } from "./saved.js";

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
/** The gardener has one plan of their own. It is the stored one, and every tab follows it. */
const own = new Draft(readNews() ?? EMPTY);
/** That plan, or else a link's, which is never stored. */
let shown = own;
let chosen = 0;

/** @type {(plot: number) => [number, number]} */
const place = (plot) => [Math.floor(plot / 9), plot % 9];
/** @type {(place: number[]) => string} People count from 1. */
const name = ([row, column]) => `row ${row + 1} column ${column + 1}`;
/** @type {(tag: string, text: string | number) => HTMLElement} */
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/** @type {(text: string) => void} It stays until the plan or the address changes. */
const tell = (text) => part("notice").replaceChildren(text);

/** @param {string[]} reasons The newest come first, since a low window shows only those. */
function report(reasons) {
  const before = [...verdict.children].map((item) => item.textContent);
  const added = reasons.filter((reason) => !before.includes(reason));
  const kept = before.filter((reason) => reasons.includes(reason));
  // Screen readers would announce the verdict again on every move.
  if (!added.length && kept.length === before.length) return;
  verdict.replaceChildren(...[...added, ...kept].map((reason) => element("li", reason)));
  verdict.scrollTop = 0;
}

function show(message = "") {
  const { plots } = shown;
  const found = repeats(plots);
  const clashes = found.flatMap((repeat) => repeat.plots.map(([row, column]) => row * 9 + column));
  inputs.forEach((input, plot) => {
    input.value = String(plots[plot] || "");
    input.tabIndex = plot === chosen ? 0 : -1;
    input.setAttribute("aria-invalid", String(clashes.includes(plot)));
  });
  const sentences = found.map(({ plant, group, index, plots }) => {
    const where = group === "bed" ? BEDS[index] : `${group} ${index + 1}`;
    return `Plant ${plant} repeats in ${where}, at ${plots.map(name).join(" and ")}.`;
  });
  report(sentences.length ? sentences : ["The plan is valid."]);
  const plants = [...candidates(plots, ...place(chosen))].join(", ") || "none";
  fits.textContent = `Plants that fit ${name(place(chosen))}: ${plants}.`;
  problem.textContent = message;
  if (link.hash !== linkTo(plots)) tell("");
  link.href = linkTo(plots);
  part("linked").hidden = part("choices").hidden = shown === own;
  part("unsaved").hidden = !isBlocked;
}

/** Takes over what another tab has stored. */
function follow() {
  own.change(readNews() ?? own.plots);
}

/** @param {() => void} step Something that the gardener does to a plan. */
function act(step) {
  follow();
  const before = own.plots;
  step();
  if (own.plots !== before) store(own.plots);
  show();
}

/** Shows the plan that the address names. A link to the gardener's own plan is that plan. */
function load() {
  follow();
  const linked = readLink(location.hash);
  const isOwn = linked?.join() === own.plots.join();
  if (isOwn) history.replaceState(null, "", location.pathname + location.search);
  shown = linked && !isOwn ? new Draft(linked) : own;
  const isDamaged = location.hash && !linked;
  tell("");
  show(isDamaged ? "This link is damaged: it needs 81 digits after #plan=." : "");
}

/** @param {string} hash A link, or nothing for the gardener's own plan. */
function open(hash) {
  history.pushState(null, "", location.pathname + location.search + hash);
  load();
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
const setPlot = (plant) =>
  act(() => shown.change(shown.plots.map((old, plot) => (plot === chosen ? plant : old))));
const ACTIONS = {
  erase: () => setPlot(0),
  undo: () => act(shown.undo),
  redo: () => act(shown.redo),
  clear: () => act(() => shown.change(EMPTY)),
  leave: () => open(""),
  adopt() {
    act(() => own.change(shown.plots));
    open("");
  },
};

/** @param {string} text What was typed, pasted or dropped: a plot, a link or a whole plan. */
function enter(text) {
  if (!text) return show("Nothing changed: only text can be pasted.");
  if (/^[\d. ]\s?\s?$/.test(text)) return setPlot(Number(text) || 0);
  if (text.length === 1) return show(`"${text}" is not a plant. Type 1 to 9.`);
  const linked = readLink(text);
  if (linked) return open(linkTo(linked));
  const found = readPlan(text);
  if (typeof found === "string") show(`Nothing changed: ${found}.`);
  else act(() => shown.change(found));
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
for (const [id, action] of Object.entries(ACTIONS)) {
  part(id).addEventListener("click", () => {
    action();
    inputs[chosen].focus({ preventScroll: true }); // The button must stay under the finger.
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
// A page that Back restores has heard of no change meanwhile.
for (const news of ["storage", "pageshow"]) {
  addEventListener(news, () => {
    follow();
    show(problem.textContent);
  });
}
link.addEventListener("click", share);
part("actions").hidden = link.hidden = false;
inputs[0].focus();
load();
