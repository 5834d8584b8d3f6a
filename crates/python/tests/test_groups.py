"""A layout's extra groups."""

import copy
import itertools
import pickle
import random

import numpy as np
import pytest

from valid_plan import (
    Flag,
    Layout,
    Repeat,
    candidate_masks,
    candidates,
    conflict_flags,
    repeats,
    valid_plan,
    valid_plans,
)

PLACES = list(itertools.product(range(9), repeat=2))


@pytest.mark.parametrize("seed", range(40))
def test_every_call_agrees_with_the_rule_for_pairs(seed):
    seeded = random.Random(seed)
    groups = [seeded.sample(PLACES, seeded.choice([0, 2, 9, 30])) for _ in range(6)]
    plots = np.zeros((9, 9), np.uint8)
    for place in seeded.sample(PLACES, 6):
        plots[place] = seeded.choice([1, 9])
    flags, masks = conflict_flags([plots])[0], candidate_masks([plots])[0]
    expected = repeats(plots)
    for index, group in enumerate(groups):
        for a, b in itertools.permutations(group, 2):
            masks[a] &= 0x3FF ^ 1 << int(plots[b])
            flags[a] |= int(Flag.EXTRA) if plots[a] == plots[b] != 0 else 0
        for plant in 1, 9:
            holders = tuple(sorted(place for place in group if plots[place] == plant))
            expected += [Repeat(plant, "extra", index, holders)] * (len(holders) > 1)

    layout = Layout(groups=groups)
    assert repeats(plots, layout=layout) == expected
    assert valid_plan(plots, layout=layout) == (not expected)
    assert valid_plans([plots] * 40, layout=layout) == [not expected] * 40
    assert (conflict_flags([plots], layout=layout)[0] == flags).all()
    assert (candidate_masks([plots], layout=layout)[0] == masks).all()
    for place in PLACES:
        assert sum(1 << plant for plant in candidates(plots, *place, layout=layout)) == masks[place]


def test_a_layout_with_groups_is_a_value():
    layout = Layout(beds=(2, 3), diagonals=True, groups=[[(5, 5), (0, 1)], []])
    assert repr(layout) == "Layout(beds=(2, 3), diagonals=True, groups=[[(0, 1), (5, 5)], []])"
    for group in {(0, 1), (5, 5)}, np.array([[5, 5], [0, 1]]), iter([[0, 1], [5, 5]]):
        same = Layout(beds=(2, 3), diagonals=True, groups=(group, ()))
        assert same == layout and hash(same) == hash(layout)
    assert layout != Layout(beds=(2, 3), diagonals=True)
    assert Layout(groups=[]) == Layout(groups=None) == Layout()
    assert copy.deepcopy(layout) == layout
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(layout, protocol)) == layout


@pytest.mark.parametrize(
    ("groups", "kind", "message"),
    [
        ([[(0, 0)], [(0, 9)]], ValueError, r"group 1: plot \(0, 9\) is outside the garden"),
        ([[(1, 2), (0, 0), (1, 2)]], ValueError, r"group 0: plot \(1, 2\) is listed twice"),
        ([[(-1, 0)]], ValueError, "group 0: a row cannot be -1"),
        ([[(0, 2**70)]], ValueError, "group 0: a column cannot be"),
        ([[(0, 1.5)]], TypeError, r"group 0: expected a plot.*, not \(0, 1.5\)"),
        ([(0, 0), (1, 1)], TypeError, r"group 0: expected a plot's \(row, column\), not 0"),
        ([[(0, 0, 0)]], TypeError, r"group 0: expected a plot's \(row, column\), not \(0, 0, 0\)"),
        ([5], TypeError, "group 0: expected a list of plots, not 5"),
        (5, TypeError, "groups: expected a list of groups, not 5"),
    ],
)
def test_a_bad_group_is_named(groups, kind, message):
    with pytest.raises(kind, match=message):
        Layout(groups=groups)
