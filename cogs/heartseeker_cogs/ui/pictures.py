"""Putting a chart on a card."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from io import BytesIO

import discord

from heartseeker.content.seen import Seen
from heartseeker_cogs.ui.card import Card


def with_chart(card: Card, png: bytes | Callable[[], bytes], description: str) -> Card:
    """`description` is what a screen reader says in the chart's place."""

    def file() -> discord.File:
        drawn = png() if callable(png) else png
        return discord.File(BytesIO(drawn), "chart.png", description=description)

    card.files.append(file)
    card.embeds[-1].image = "attachment://chart.png"
    return card


async def with_pictures_drawn(card: Card) -> Card:
    """Draws them in a thread, so that other campaigns carry on meanwhile."""
    files = [await asyncio.to_thread(each) if callable(each) else each for each in card.files]
    return replace(card, files=[*files]) if files else card


def map_picture(seen: Seen, whole: bool = False) -> bytes:
    from heartseeker_cogs.charts.dungeon_map import draw_map  # so start-up need not load Pillow

    return draw_map(seen, whole)
