"""Checks that no plant appears twice in a row, a column or a bed of a garden plan.

This is the Sudoku rule on a partly filled grid. Rows and columns count from 0.
"""

from ._api import Flag, Repeat, candidate_masks, conflict_flags, parse_plans, repeats, valid_plans
from ._native import Layout, candidates, valid_plan
from ._types import Plan

__all__ = [
    "Flag",
    "Layout",
    "Plan",
    "Repeat",
    "candidate_masks",
    "candidates",
    "conflict_flags",
    "parse_plans",
    "repeats",
    "valid_plan",
    "valid_plans",
]
