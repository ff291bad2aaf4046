"""The chance of each total."""

from io import BytesIO
from itertools import pairwise
from typing import TYPE_CHECKING

from heartseeker.dice.odds import Odds, odds
from heartseeker.dice.wording import percent
from heartseeker_cogs.charts.canvas import BOLD, PALE, count_along, panels, shortened

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_CHARTED = 4


def chart_odds(typed: str) -> tuple[list[Odds], bytes]:
    rolls, png = odds(typed), BytesIO()
    charted = rolls[:MOST_CHARTED]
    with panels(png, *[4 if len(charted) == 1 else 2.8] * len(charted)) as drawn:
        for panel, roll in zip(drawn, charted, strict=True):
            _draw(panel, roll)
    return rolls, png.getvalue()


def _draw(panel: "Axes", roll: Odds) -> None:
    middles = [bar.start + (roll.bar_width - 1) / 2 for bar in roll.bars]
    gap = min((b - a for a, b in pairwise(middles)), default=1)
    width = max(0.85 * gap, (middles[-1] - middles[0]) / 300)
    chances = [bar.chance for bar in roll.bars]
    if roll.chance is None:
        panel.bar(middles, chances, width, color=BOLD)
    else:
        panel.bar(middles, chances, width, color=PALE, label=f"fails: {percent(1 - roll.chance)}")
        succeeding = [bar.succeeding for bar in roll.bars]
        panel.bar(middles, succeeding, width, color=BOLD, label=f"succeeds: {percent(roll.chance)}")
        panel.set_ylim(0, 1.25 * max(chances))
        panel.legend(ncols=2, loc="upper center", borderaxespad=0, reverse=True)
    panel.set_title(shortened(roll.text, 45))
    count_along(panel, "Total" if roll.bar_width == 1 else f"Total, {roll.bar_width:,} to a bar")
