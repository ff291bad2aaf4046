"""Opening a form, and losing nothing that was written in one."""

from collections.abc import Awaitable

import discord

from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.speech import returned_post
from heartseeker_cogs.deferral import was_deferred
from heartseeker_cogs.replies import Interaction, reply_privately


async def open_form(interaction: Interaction, form: discord.ui.Modal) -> None:
    if was_deferred(interaction):
        raise Refusal("I was too slow to open the form. Please try again.")
    await interaction.response.send_modal(form)


async def return_if_refused(interaction: Interaction, text: str, posting: Awaitable[None]) -> None:
    try:
        await posting
    except Refusal as refusal:
        await reply_privately(interaction, returned_post(refusal, text))
