"""Draws docs/speed.svg from the last `make bench`. Run by `make chart`."""

from pathlib import Path

import matplotlib.pyplot as plt

figures = [line.split("\t") for line in Path("target/tmp/races.tsv").read_text().splitlines()]
times: dict[str, float] = {}
for race, contender, time in figures:
    if race == "partly filled":
        name = contender.replace(", GCC", " C").replace(", clang", " C")  # The better build counts.
        times[name] = min(float(time), times.get(name, float("inf")))
shown = dict(sorted(times.items(), key=lambda item: -item[1]))
plt.rcParams["svg.fonttype"] = "none"
plt.rcParams["svg.hashsalt"] = "valid-plan"
figure, axes = plt.subplots(figsize=(7, 3), layout="constrained")
colours = ["#35802e" if name.startswith("valid_plan") else "#9aa39a" for name in shown]
bars = axes.barh(list(shown), list(shown.values()), color=colours)
axes.bar_label(bars, fmt="%.0f ns", padding=3)
axes.set_title("Time for each partly filled plan (green is valid-plan)", loc="left")
axes.spines[["top", "right", "bottom"]].set_visible(False)
axes.set_xticks([])
axes.margins(x=0.12)
figure.savefig("docs/speed.svg", metadata={"Date": None, "Creator": None})
