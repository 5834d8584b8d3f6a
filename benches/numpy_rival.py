"""The rule in plain NumPy, as fast as we can write it. Plans are uint8, in the shape (N, 81).

Plots lie along the first axis, so that each step is one long loop over plans.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

# Plans at a time: the arrays between two steps then stay in the cache.
# With a power of two, their rows would compete for the same lines of the cache.
STEP = 4000
PLANTS = np.uint16(0b11_1111_1110)
ROW_OF, COLUMN_OF = np.divmod(np.arange(81), 9)
# For each family, the number of each plot's group. Then, for each group, its nine plots.
GROUP_OF = np.array([ROW_OF, 9 + COLUMN_OF, 18 + ROW_OF // 3 * 3 + COLUMN_OF // 3])
MEMBERS = np.array([np.flatnonzero((GROUP_OF == group).any(0)) for group in range(27)])


def in_steps(answer: Callable[[Array], Array]) -> Callable[[Array], Array]:
    def run(plans: Array) -> Array:
        steps = (plans[at : at + STEP].T.copy() for at in range(0, len(plans), STEP))
        return np.concatenate([answer((np.uint16(1) << plots) & PLANTS).T for plots in steps])

    return run


def at_each_plot(groups: Array) -> Array:
    union: Array = groups[GROUP_OF[0]] | groups[GROUP_OF[1]] | groups[GROUP_OF[2]]
    return union


@in_steps
def verdicts(bits: Array) -> Array:
    """A sum differs from a union only where a bit is there twice."""
    groups = bits[MEMBERS]
    valid: Array = np.all(np.add.reduce(groups, 1, np.uint16) == np.bitwise_or.reduce(groups, 1), 0)
    return valid


@in_steps
def clashes(bits: Array) -> Array:
    """Says only whether a plot clashes, and not in which kind of group."""
    seen, repeated = bits[MEMBERS[:, 0]], np.zeros((27, bits.shape[1]), np.uint16)
    for position in range(1, 9):
        plots = bits[MEMBERS[:, position]]
        repeated |= seen & plots
        seen |= plots
    return (at_each_plot(repeated) & bits).astype(bool)


@in_steps
def candidates(bits: Array) -> Array:
    """Counts a plot's own plant against it, so it suits only empty plots."""
    return at_each_plot(np.bitwise_or.reduce(bits[MEMBERS], 1)) ^ PLANTS
