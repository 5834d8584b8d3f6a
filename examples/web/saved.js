// The two places that keep a plan: a link, and the browser's own storage. Both hold 81 digits, row
// by row. People have plans in both, so neither form may change.

const KEY = "valid-plan:last";
/** Anything but more of the plan may follow, such as the full stop of a sentence. */
const LINK = /#plan=(\d{81})(?!\w)/;

/** @type {(digits: string | undefined) => number[] | undefined} */
const plotsOf = (digits) => (digits ? [...digits].map(Number) : undefined);

/** @type {(plots: number[]) => string} */
export const linkTo = (plots) => `#plan=${plots.join("")}`;
/** @type {(text: string) => number[] | undefined} */
export const readLink = (text) => plotsOf(text.match(LINK)?.[1]);

/** What the storage held when this tab last read or wrote it. */
let known = "";
/** A browser that blocks storage throws. */
export let isBlocked = false;

/** The stored plan, if it is new to this tab. */
export function readNews() {
  try {
    const before = known;
    known = localStorage.getItem(KEY) ?? "";
    return known === before ? undefined : plotsOf(known.match(/^\d{81}$/)?.[0]);
  } catch {
    isBlocked = true;
  }
}

/** @param {number[]} plots */
export function store(plots) {
  try {
    localStorage.setItem(KEY, plots.join(""));
    [known, isBlocked] = [plots.join(""), false];
  } catch {
    isBlocked = true;
  }
}
