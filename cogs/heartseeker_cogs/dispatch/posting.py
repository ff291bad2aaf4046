"""Getting a post into its channel, with its picture, and leaving no receipt behind."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple

import discord

from heartseeker.play.session import Outcome
from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.reports import report
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.delivery.sending import send_card
from heartseeker_cogs.dispatch.attachments import USUAL_UPLOAD_LIMIT, download
from heartseeker_cogs.dispatch.deferral import defer_now
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.card import Card, notice

PICTURE = "A picture to go with it. It stays in Discord, and I keep no copy."
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif")
_WAITING = "Saved, but Discord has not taken it yet. I will keep trying to post it."
_PICTURE_LOST = "The words are posted, but Discord did not take the picture. Post it by itself."


class Picture(NamedTuple):
    name: str
    content: bytes

    def as_file(self) -> discord.File:
        return discord.File(BytesIO(self.content), self.name)


def require_picture(interaction: Interaction, file: discord.Attachment) -> None:
    if not file.filename.lower().endswith(_PICTURE_ENDINGS):
        raise Refusal("That file is not a picture. Attach a PNG, JPEG, GIF or WebP.")
    if file.size > USUAL_UPLOAD_LIMIT:
        raise Refusal(f"That picture is over {USUAL_UPLOAD_LIMIT // 2**20} MB. Send a smaller one.")
    if not interaction.app_permissions.attach_files:
        raise Refusal("I need Attach Files in this channel to post a picture.")


async def fetch_picture(
    interaction: Interaction, file: discord.Attachment | None
) -> Picture | None:
    if file is None:
        return None
    require_picture(interaction, file)
    return Picture(file.filename, await download(file))


async def _post_with_picture(
    interaction: Interaction, outcome: Outcome, card: Card, picture: Picture
) -> int | None:
    """The outbox keeps no files, so it is sent from here."""
    card = replace(card, files=[*card.files, picture.as_file()])
    with suppress(*DISCORD_FAILURES):
        return await send_card(
            interaction.client, outcome.cached.server, outcome.entry.channel, card
        )
    return None


async def deliver(
    interaction: Interaction,
    outbox: Outbox,
    outcome: Outcome,
    picture: Picture | None = None,
    by_webhook: Callable[[], Awaitable[int | None]] | None = None,
) -> None:
    """The post is its own receipt, so the author hears only of what went wrong.

    If neither a webhook nor a picture's own message gets it there, the outbox posts it.
    """
    card = report(outcome.game, outcome.entry, 0) if picture else None
    message = None

    async def attempt() -> int | None:
        nonlocal message
        message = await by_webhook() if by_webhook else None
        if message is None and card and picture:
            message = await _post_with_picture(interaction, outcome, card, picture)
        return message

    await outbox.carry(outcome, attempt(), card)
    if not await outbox.gets_through(outcome.entry):
        await send_private(interaction, notice(_WAITING))
    elif picture and message is None:
        await send_private(interaction, notice(_PICTURE_LOST))
    else:
        await answer_with_nothing(interaction)


async def answer_with_nothing(interaction: Interaction) -> None:
    """Discord wants every interaction answered, so the answer is made and taken away."""
    defer_now(interaction)
    if await interaction.extras["deferral"]:
        with suppress(*DISCORD_FAILURES):
            await interaction.delete_original_response()
