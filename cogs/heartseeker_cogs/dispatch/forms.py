"""Opening a form, and losing nothing that was written in one."""

from collections.abc import Awaitable

import discord

from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.speech import returned_post
from heartseeker_cogs.dispatch.deferral import was_deferred
from heartseeker_cogs.dispatch.replies import Interaction, send_private


async def open_form(interaction: Interaction, form: discord.ui.Modal) -> None:
    if was_deferred(interaction):
        raise Refusal("I was too slow to open the form. Please try again.")
    await interaction.response.send_modal(form)


async def return_if_refused(interaction: Interaction, text: str, posting: Awaitable[None]) -> None:
    try:
        await posting
    except Refusal as refusal:
        await send_private(interaction, returned_post(refusal, text))
