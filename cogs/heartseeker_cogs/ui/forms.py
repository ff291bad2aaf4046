"""A form, whose texts go to a tap's handler."""

from typing import NamedTuple

import discord

from heartseeker_cogs.ui.taps import Address


class Box(NamedTuple):
    key: str
    label: str
    most: int | None
    text: str = ""
    hint: str | None = None
    required: bool = True
    tall: bool = False


def form(title: str, leads_to: Address, *boxes: Box) -> discord.ui.Modal:
    """Each box fills one `ENTERED` argument. It is stopped, so discord.py does not keep it."""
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
