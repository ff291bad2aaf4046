"""A form, whose texts go to a tap's handler."""

from typing import NamedTuple

import discord


class Box(NamedTuple):
    key: str
    label: str
    most: int | None
    text: str = ""
    hint: str | None = None
    required: bool = True
    tall: bool = False


def form(title: str, leads_to: str, *boxes: Box) -> discord.ui.Modal:
    """`leads_to` is an address. The form is stopped, so discord.py does not keep it in memory."""
    made = discord.ui.Modal(title=title[:45], custom_id=leads_to)
    for box in boxes:
        made.add_item(
            discord.ui.TextInput(
                custom_id=box.key,
                label=box.label,
                max_length=box.most,
                default=box.text or None,
                placeholder=box.hint,
                required=box.required,
                style=discord.TextStyle.long if box.tall else discord.TextStyle.short,
            )
        )
    made.stop()
    return made
