"""Exact odds."""

from heartseeker.dice.odds import Odds
from heartseeker.dice.wording import heading, in_words
from heartseeker_cogs.charts.odds import MOST_CHARTED
from heartseeker_cogs.ui.card import Card, notice
from heartseeker_cogs.ui.pictures import with_chart
from heartseeker_cogs.ui.text import in_pages, plain


def odds_cards(rolls: list[Odds], png: bytes) -> list[Card]:
    """One message, unless very many rolls were asked about."""
    blocks = [
        "\n".join([f"**{plain(heading(roll))}**", *map(plain, in_words(roll)), ""])
        for roll in rolls
    ]
    footer = f"The chart has the first {MOST_CHARTED} rolls." if len(rolls) > MOST_CHARTED else ""
    first, *rest = in_pages(blocks)
    card = notice(first, "Exact odds", footer=footer)
    with_chart(card, png, "A bar chart of the chance of each total. The text has its figures.")
    return [card, *(notice(page) for page in rest)]
