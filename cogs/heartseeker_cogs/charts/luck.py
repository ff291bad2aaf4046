"""Each character's luck, and how the d20s fell."""

from collections import Counter
from io import BytesIO
from typing import TYPE_CHECKING

from heartseeker.rules.rolls.luck import Luck
from heartseeker_cogs.charts.canvas import BOLD, INK, count_along, panels, shortened

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def chart_luck(lucks: list[Luck]) -> bytes:
    png, d20s = BytesIO(), sum((luck.d20s for luck in lucks), Counter[int]())
    with panels(png, 1.2 + 0.4 * len(lucks), *[2.8] * bool(d20s)) as (percentiles, *faces):
        _draw_percentiles(percentiles, lucks)
        for panel in faces:
            _draw_faces(panel, d20s)
    return png.getvalue()


def _draw_percentiles(panel: "Axes", lucks: list[Luck]) -> None:
    for row, luck in enumerate(lucks):
        if luck.percentile is None:
            panel.text(0.52, row, "too few dice", va="center")
        else:
            panel.plot([0.5, luck.percentile], [row, row], color=BOLD, linewidth=3)
            panel.plot(luck.percentile, row, "o", color=BOLD, markersize=11, clip_on=False)
    panel.axvline(0.5, color=INK, linestyle="--", linewidth=1)
    panel.set_yticks(range(len(lucks)), [shortened(luck.name, 16) for luck in lucks])
    panel.set_xticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"])
    panel.set(xlim=(-0.02, 1.02), ylim=(len(lucks) - 0.5, -0.5))
    panel.set_title("Luckier than this share of fair runs")


def _draw_faces(panel: "Axes", d20s: Counter[int]) -> None:
    panel.bar(list(d20s), [count / d20s.total() for count in d20s.values()], color=BOLD)
    panel.axhline(1 / 20, color=INK, linestyle="--", linewidth=1)
    panel.set_title(f"How {d20s.total():,} d20 fell (a fair die is dashed)")
    count_along(panel, "Face")
    panel.set(xlim=(0.3, 20.7), xticks=[1, 5, 10, 15, 20])
