"""`/campaign export` and `/campaign import`."""

from functools import partial

import discord
from discord import app_commands

from heartseeker.play.admin import exporting, importing
from heartseeker.play.cache import CachedCampaign, Location, campaign_at
from heartseeker.refusal import Refusal
from heartseeker.store import journal
from heartseeker.store.export.format import MEGABYTE, MOST_UPLOAD_BYTES
from heartseeker.store.export.reading import read_export
from heartseeker_cogs.cards.campaign.confirmations import (
    export_question,
    export_tap,
    import_question,
    import_tap,
    no_import_tap,
)
from heartseeker_cogs.dispatch.attachments import download, send_file
from heartseeker_cogs.dispatch.game_cog import GameCog, location_of, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.readers import restricted_channels
from heartseeker_cogs.ui.card import notice


class Exports(GameCog):
    group = "campaign"

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Referee: the whole campaign as a file, secrets too, sent only to you."""
        game = await look(interaction)
        game.require_organiser()
        if game.has_referee:
            await self.send_export(interaction)
        else:
            await send_private(interaction, export_question(game))

    @export_tap.handler
    async def send_export(self, interaction: Interaction) -> None:
        name = (await look(interaction)).world.name
        assert interaction.guild
        restricted = partial(restricted_channels, interaction.guild)
        pieces = await exporting.export(await session_of(interaction), restricted)
        about = (
            "The whole campaign, with its secrets, so keep it from the players. Download it now, "
            "since this message does not last. `/campaign import` restores it, in any server."
        )
        await send_file(interaction, about, name, ".json", pieces, plain_up_to=MEGABYTE)

    @app_commands.command(name="import")
    @app_commands.describe(file="A file that /campaign export made.")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Referee: replace this campaign with an export. Checks the file, then asks."""
        session = await session_of(interaction)
        (await session.look()).require_organiser()
        if file.size > MOST_UPLOAD_BYTES:
            raise Refusal(f"That file is over {MOST_UPLOAD_BYTES // MEGABYTE} MB, the limit.")
        async with await session.job_lock():
            export = await read_export(await download(file))
        to = await self._destination(interaction, session.cached)
        offered = await importing.offer(session, export, to)
        entries = await journal.count_entries(self.bot.services.database, session.cached.id)
        await self.show(interaction, import_question, entries, export, offered)

    @import_tap.handler
    async def accept(self, interaction: Interaction, offered: int) -> None:
        outcome = await importing.accept(await session_of(interaction), offered)
        await self.reply_private(interaction, outcome, notice("Imported."))

    @no_import_tap.handler
    async def decline(self, interaction: Interaction, offered: int) -> None:
        await importing.decline(await session_of(interaction), offered)
        await send_private(interaction, notice("Nothing has changed."))

    async def _destination(
        self, interaction: Interaction, cached: CachedCampaign
    ) -> importing.Destination:
        services, here = self.bot.services, location_of(interaction)
        # Archived threads are in no cache, but the journal knows those that were played in.
        own = await journal.read_channels_used(services.database, cached.id, cached.last_entry)
        own.add(here.channel)
        known = set()
        if guild := interaction.guild:
            places = [Location(guild.id, each.id) for each in guild.channels]
            places += [Location(guild.id, each.id, each.parent_id) for each in guild.threads]
            channels = await services.cache.channels(guild.id)
            for location in places:
                known.add(location.channel)
                if campaign_at(channels, location) == cached.id:
                    own.add(location.channel)
                else:
                    own.discard(location.channel)
        return importing.Destination(here.channel, own, known)
