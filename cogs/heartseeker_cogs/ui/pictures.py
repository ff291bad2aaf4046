"""Putting a chart on a card."""

from io import BytesIO

import discord

from heartseeker_cogs.ui.card import Card


def with_chart(card: Card, png: bytes, description: str) -> Card:
    """`description` is what a screen reader says in the chart's place."""
    card.files.append(discord.File(BytesIO(png), "chart.png", description=description))
    card.embeds[-1].set_image(url="attachment://chart.png")
    return card
