"""What somebody typed in a form that failed, handed back to them."""

import re
from io import BytesIO

import discord

from heartseeker_cogs.ui.card import MOST_ROWS, Button, Card
from heartseeker_cogs.ui.embeds import MOST_IN_DESCRIPTION, MOST_IN_EMBEDS, Embed
from heartseeker_cogs.ui.markdown import length_of
from heartseeker_cogs.ui.taps import Tap
from heartseeker_cogs.ui.text import DIRECTION_MARKS

_UPSETS_A_CODE_BLOCK = re.compile(f"```|[{DIRECTION_MARKS}]")


@Tap.named("reopen")
def reopen_tap(attempt: int) -> None: ...


def add_typed_text(card: Card, texts: list[str]) -> None:
    """To be copied: in the message if it fits there unchanged, and otherwise as a file."""
    texts = [text for text in texts if text.strip()]
    fenced = "\n".join(f"```\n{text}\n```" for text in texts)
    room = min(MOST_IN_DESCRIPTION, MOST_IN_EMBEDS - sum(map(len, card.embeds)) - 100)
    if length_of(fenced) > room or any(map(_UPSETS_A_CODE_BLOCK.search, texts)):
        whole = BytesIO("\n\n".join(texts).encode())
        card.files.append(discord.File(whole, "what-you-typed.txt"))
    elif texts:
        card.embeds.append(Embed(fenced, "What you typed"))


def add_reopen_button(card: Card, attempt: int) -> None:
    button = Button("Edit and send again", reopen_tap(None, attempt), primary=True)
    card.rows = [[button], *card.rows][:MOST_ROWS]
