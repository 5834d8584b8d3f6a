"""Draws docs/speed.svg from the last `make bench`. Run by `make chart`."""

from pathlib import Path

import matplotlib.pyplot as plt

figures = [line.split("\t") for line in Path("target/tmp/races.tsv").read_text().splitlines()]
times = {contender: float(time) for race, contender, time in figures if race == "partly filled"}
shown = dict(sorted(times.items(), key=lambda item: -item[1]))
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
