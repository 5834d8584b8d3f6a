"""Draws docs/speed.svg from the last `make bench`, and prints its figures. Run by `make chart`."""

import json
from pathlib import Path

import matplotlib.pyplot as plt

# Nanoseconds for each plan (or plot), by group and then by contender.
times: dict[str, dict[str, float]] = {}
for path in sorted(Path("target/criterion").glob("*/*/new/benchmark.json")):
    about = json.loads(path.read_text())
    median = json.loads(path.with_name("estimates.json").read_text())["median"]["point_estimate"]
    group = times.setdefault(about["group_id"], {})
    group[about["function_id"]] = median / about["throughput"]["Elements"]

for name, group in times.items():
    print(name)
    for contender, time in sorted(group.items(), key=lambda item: item[1]):
        ratio = f"({group['baseline'] / time:.2f})" if "baseline" in group else ""
        print(f"  {contender:16} {time:8.1f} {ratio}")

shown = dict(sorted(times["partly filled"].items(), key=lambda item: -item[1]))
others = {"read floor", "baseline", "rustoku-lib", "sudoku-variants"}
plt.rcParams["svg.fonttype"] = "none"
plt.rcParams["svg.hashsalt"] = "valid-plan"
figure, axes = plt.subplots(figsize=(7, 3), layout="constrained")
colours = ["#9aa39a" if name in others else "#35802e" for name in shown]
bars = axes.barh(list(shown), list(shown.values()), color=colours)
axes.bar_label(bars, fmt="%.0f ns", padding=3)
axes.set_title("Time for each partly filled plan (green is valid-plan)", loc="left")
axes.spines[["top", "right", "bottom"]].set_visible(False)
axes.set_xticks([])
axes.margins(x=0.12)
figure.savefig("docs/speed.svg", metadata={"Date": None, "Creator": None})
