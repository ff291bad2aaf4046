"""What a message becomes when its action is undone."""

import re

from heartseeker.rules.state.events import TABLE, Entry
from heartseeker_cogs.ui.card import Card, notice
from heartseeker_cogs.ui.phrases import story
from heartseeker_cogs.ui.text import in_pages

UNDONE = "Undone: this did not happen."


def undone_card(entries: list[Entry], part: int) -> Card:
    """Of several entries that share a message, those that stand are told as before."""
    lines: list[str] = []
    for entry in entries:
        told = story(entry.parts[part], TABLE)
        lines += map(_struck_out, told) if entry.undone else told
    text = in_pages(lines)[0] or "-# A question was asked here."
    if not all(entry.undone for entry in entries):
        return notice(f"{text}\n-# What is struck out was undone.", tone="records")
    card = notice(text, tone="refusal")
    card.says = UNDONE
    return card


def _struck_out(text: str) -> str:
    return re.sub(r"^(-# |#+ |> )?(\S.*)$", r"\1~~\2~~", text, flags=re.MULTILINE)
