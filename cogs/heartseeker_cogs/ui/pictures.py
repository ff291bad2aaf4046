"""Putting a chart on a card."""

from collections.abc import Callable
from io import BytesIO

import discord

from heartseeker_cogs.ui.card import Card


def with_chart(card: Card, png: bytes | Callable[[], bytes], description: str) -> Card:
    """`description` is what a screen reader says in the chart's place."""

    def file() -> discord.File:
        drawn = png() if callable(png) else png
        return discord.File(BytesIO(drawn), "chart.png", description=description)

    card.files.append(file)
    card.embeds[-1].set_image(url="attachment://chart.png")
    return card
