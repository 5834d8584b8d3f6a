"""Calls the shared library with only Python's standard library.

make && python3 examples/ctypes/check.py target/dist/host/libvalid_plan.so
"""

import ctypes
import sys

Plan = ctypes.c_uint8 * 81  # As an argument's type, this refuses any other length.

library = ctypes.CDLL(sys.argv[1])
library.valid_plan.argtypes = [Plan]
library.valid_plan.restype = ctypes.c_bool  # One byte: the default, int, would read garbage.
library.valid_plan_conflicts.argtypes = [Plan, Plan]
library.valid_plan_conflicts.restype = ctypes.c_uint32

plots, flags = Plan(), Plan()
for row, column in [(0, 1), (2, 0)]:
    plots[row * 9 + column] = 2
    print("valid:", "true" if library.valid_plan(plots) else "false")

library.valid_plan_conflicts(plots, flags)
for plot in range(81):
    if flags[plot]:
        print(f"plant {plots[plot]} clashes at {divmod(plot, 9)}")
