"""The plans that the tests share. CHECKOUT names the repository."""

import os
from pathlib import Path

import numpy as np

CHECKOUT = Path(os.environ["CHECKOUT"])


def example(name):
    text = (CHECKOUT / f"examples/plans/{name}.txt").read_text().strip()
    return np.array([int(c) for c in text.replace(".", "0")]).reshape(9, 9)


VALID, REPEAT = example("valid"), example("repeat")
FULL = np.array([[1 + (r * 3 + r // 3 + c) % 9 for c in range(9)] for r in range(9)])


def with_plot(value):
    plots = VALID.tolist()
    plots[4][7] = value
    return plots


def as_text(plots):
    return "".join(map(str, plots.flat))
