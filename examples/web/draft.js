/** A plan, with the steps that Undo and Redo take through its changes. */
export class Draft {
  /** @type {number[][]} */
  #earlier = [];
  /** @type {number[][]} */
  #later = [];

  /** @param {number[]} plots */
  constructor(plots) {
    this.plots = plots;
  }

  /** @param {number[]} next */
  change(next) {
    if (next.join() === this.plots.join()) return;
    this.#later = [next];
    this.redo();
  }

  undo = () => this.#travel(this.#earlier, this.#later);
  redo = () => this.#travel(this.#later, this.#earlier);

  /** @type {(from: number[][], to: number[][]) => void} */
  #travel = (from, to) => {
    const next = from.pop();
    if (!next) return;
    to.push(this.plots);
    this.plots = next;
  };
}
