"""The hints and the code agree. mypy checks this file too, and refuses an unused ignore."""

from collections import deque
from typing import assert_type

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.typing import NDArray

from valid_plan import Layout, candidate_masks, conflict_flags, parse_plans, valid_plan, valid_plans

TEXT = "." * 81
ZEROS = np.zeros((2, 81), np.uint8)


def test_what_the_hints_accept_runs() -> None:
    board: list[list[str | None]] = [[None, "", "."] * 3] * 9
    assert valid_plan(board) and valid_plan([0.0] * 81) and valid_plan(bytes(81))
    assert valid_plan(ZEROS[0]) and valid_plan(pd.DataFrame(ZEROS[0].reshape(9, 9)))
    assert valid_plan(pl.Series([0] * 81), layout=Layout(beds=[3, 3]))
    assert assert_type(valid_plans([TEXT, None], errors="invalid"), list[bool]) == [True, False]
    assert assert_type(valid_plans(plan for plan in [board]), list[bool]) == [True]
    assert valid_plans((TEXT,)) == valid_plans(deque([TEXT])) == valid_plans({1: TEXT}.values())
    assert assert_type(valid_plans(ZEROS), NDArray[np.bool_]).all()
    assert assert_type(valid_plans(pl.Series([TEXT])), NDArray[np.bool_]).all()
    assert assert_type(valid_plans(pd.Series([TEXT])), NDArray[np.bool_]).all()
    assert assert_type(valid_plans(pd.DataFrame(ZEROS)), NDArray[np.bool_]).all()
    assert valid_plans(ZEROS.data).all()
    assert assert_type(parse_plans([None], errors="invalid"), NDArray[np.uint8]).all()
    assert not conflict_flags([TEXT]).any() and candidate_masks(ZEROS).all()


def test_what_the_hints_refuse_raises() -> None:
    for call in (
        lambda: valid_plan(None),  # type: ignore[arg-type]
        lambda: valid_plan(iter([0] * 81)),  # type: ignore[arg-type]
        lambda: valid_plan([1j] * 81),  # type: ignore[arg-type]
        lambda: valid_plans(TEXT),  # type: ignore[call-overload]
        lambda: valid_plans(bytes(81)),  # type: ignore[call-overload]
        lambda: valid_plans({TEXT}),  # type: ignore[call-overload]
        lambda: valid_plans({TEXT: TEXT}),  # type: ignore[arg-type]
        lambda: valid_plans([0, 0]),  # type: ignore[list-item]
        lambda: valid_plans([TEXT], errors="ignore"),  # type: ignore[call-overload]
        lambda: conflict_flags(TEXT),  # type: ignore[arg-type]
    ):
        with pytest.raises((TypeError, ValueError)):
            call()
