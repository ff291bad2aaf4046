"""Taking a file from somebody, and handing them one."""

import io
import re
from collections.abc import Iterable

import discord

from heartseeker.names import fold
from heartseeker.play.admin import portraits
from heartseeker.refusal import Refusal
from heartseeker.store.export.packing import pack
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.embeds import Embed

USUAL_UPLOAD_LIMIT = 10 * 2**20


async def download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except DISCORD_FAILURES:
        raise Refusal("Discord would not give me that file. Please attach it again.") from None


async def download_portrait(interaction: Interaction, file: discord.Attachment) -> bytes:
    portraits.require_small(file.size)
    return await portraits.shrink(interaction.client.services, await download(file))


async def send_file(
    interaction: Interaction,
    about: str,
    title: str,
    ending: str,
    pieces: Iterable[bytes],
    plain_up_to: int = USUAL_UPLOAD_LIMIT,
) -> None:
    stem = "-".join(re.findall("[a-z0-9]+", fold(title)))[:60] or "campaign"
    name = f"{stem}-{discord.utils.utcnow():%Y-%m-%d}{ending}"
    packed = await pack(name, pieces, plain_up_to, interaction.filesize_limit)
    file = discord.File(io.BytesIO(packed.content), packed.name)
    await send_private(interaction, Card([Embed(about)], files=[file]))
