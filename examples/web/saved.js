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

// A browser that blocks storage throws. The address then still keeps the plan.
export function readStored() {
  try {
    return plotsOf(localStorage.getItem(KEY)?.match(/^\d{81}$/)?.[0]);
  } catch {
    return undefined;
  }
}

/** @param {number[]} plots */
export function store(plots) {
  try {
    localStorage.setItem(KEY, plots.join(""));
  } catch {}
}
