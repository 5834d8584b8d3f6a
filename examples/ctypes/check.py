"""Calls the shared library with only Python's standard library.

make && python3 examples/ctypes/check.py target/dist/host/libvalid_plan.so
"""

import ctypes
import sys
from ctypes import POINTER, Structure, c_bool, c_size_t, c_uint8, c_uint32

Plan = c_uint8 * 81  # As an argument's type, this refuses any other length.
Bytes = POINTER(c_uint8)
DIAGONAL = 8


class Layout(Structure):
    _fields_ = (
        ("side", c_uint32),
        ("bed_rows", c_uint32),
        ("bed_columns", c_uint32),
        ("beds", Bytes),
        ("rules", c_uint32),
    )


def plan_of(plots: bytes) -> "ctypes.Array[c_uint8]":
    if len(plots) != 81:
        raise ValueError(f"expected 81 plots, but got {len(plots)}")
    return Plan(*plots)


library = ctypes.CDLL(sys.argv[1])
library.valid_plan.argtypes = [Plan]
library.valid_plan.restype = c_bool  # One byte: the default, int, would read garbage.
library.valid_plan_conflicts.argtypes = [Plan, Plan]
library.valid_plan_conflicts.restype = c_uint32
library.valid_plan_batch.argtypes = [POINTER(Plan), c_size_t, POINTER(c_bool)]
library.valid_plan_batch.restype = c_size_t
library.valid_plan_layout_conflicts.argtypes = [POINTER(Layout), Bytes, c_size_t, Bytes]
library.valid_plan_layout_conflicts.restype = c_uint32

plots, flags = Plan(), Plan()
for row, column in [(0, 1), (2, 0)]:
    plots[row * 9 + column] = 2
    print("valid:", str(library.valid_plan(plots)).lower())

library.valid_plan_conflicts(plots, flags)
for plot in range(81):
    if flags[plot]:
        print(f"plant {plots[plot]} clashes at {divmod(plot, 9)}")

plans, verdicts = (Plan * 3)(Plan(), plots, Plan()), (c_bool * 3)()
library.valid_plan_batch(plans, len(plans), verdicts)
print("batch:", *(str(verdict).lower() for verdict in verdicts))

six = (c_uint8 * 36)()
six[0] = six[35] = 6
for rules in [0, DIAGONAL]:
    layout = Layout(side=6, bed_rows=2, bed_columns=3, rules=rules)
    found = library.valid_plan_layout_conflicts(layout, six, len(six), None)
    print(f"6x6 with rules {rules}: flags {found}")

try:
    plan_of(bytes(80))
except ValueError as refusal:
    print("refused:", refusal)
