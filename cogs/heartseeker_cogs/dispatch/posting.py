"""Getting a post into its channel, with its picture, and leaving no receipt behind."""

from collections.abc import Awaitable
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

import discord

from heartseeker.play.session import Outcome
from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.reports import report
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.dispatch.attachments import USUAL_UPLOAD_LIMIT, download
from heartseeker_cogs.dispatch.deferral import defer_now
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.card import notice
from heartseeker_cogs.ui.finishing import finished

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


async def post_as_bot(
    interaction: Interaction, outcome: Outcome, picture: Picture | None
) -> int | None:
    """The outbox keeps no files, so a post with a picture is sent from here."""
    if picture is None:
        return None
    card = finished(
        report(outcome.game, outcome.entry, 0), interaction.client, interaction.guild_id
    )
    card.files = [*card.files, picture.as_file()]
    channel = interaction.client.get_partial_messageable(outcome.entry.channel)
    with suppress(*DISCORD_FAILURES):
        return (await channel.send(**card.as_message())).id
    return None


async def deliver(
    interaction: Interaction,
    outbox: Outbox,
    outcome: Outcome,
    attempt: Awaitable[int | None],
    picture: Picture | None,
) -> None:
    """The post is its own receipt, so the author hears only of what went wrong."""
    message = None

    async def attempted() -> int | None:
        nonlocal message
        message = await attempt
        return message

    card = report(outcome.game, outcome.entry, 0) if picture else None  # for its question
    await outbox.carry(outcome, attempted(), card)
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
