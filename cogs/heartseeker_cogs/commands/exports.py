"""`/campaign export` and `/campaign import`."""

from functools import partial

import discord
from discord import app_commands

from heartseeker.play import exporting, importing
from heartseeker.play.tables import Place, Table, campaign_at
from heartseeker.refusal import Refusal
from heartseeker.store import journal
from heartseeker.store.export.packing import MEGABYTE, MOST_UNPACKED_BYTES
from heartseeker.store.export.reading import read_export
from heartseeker_cogs.cards.card import Card, embed
from heartseeker_cogs.cards.keeping import import_question
from heartseeker_cogs.cards.phrases import phrase_book
from heartseeker_cogs.desk import Desk, look, place_of, table_of
from heartseeker_cogs.downloads import hand_over
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.readership import restricted_channels
from heartseeker_cogs.replies import Interaction, reply_privately
from heartseeker_cogs.taps import tap


class Exports(Desk):
    group = "campaign"

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Referee: the whole campaign as a file, secrets too, sent only to you."""
        table, name = await table_of(interaction), (await look(interaction)).world.name
        assert interaction.guild
        restricted = partial(restricted_channels, interaction.guild)
        pieces = await exporting.export(self.bot.play, table, interaction.user.id, restricted)
        about = (
            "The whole campaign, with its secrets, so keep it from the players. Download it now, "
            "since this message does not last. `/campaign import` restores it, in any server."
        )
        await hand_over(interaction, about, name, ".json", pieces, plain_up_to=MEGABYTE)

    @app_commands.command(name="import")
    @app_commands.describe(file="A file that /campaign export made.")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Referee: replace this campaign with an export. Checks the file, then asks."""
        table = await table_of(interaction)
        (await look(interaction)).require_referee()
        export = await read_export(await _download(file), phrase_book())
        to = await self._destination(interaction, table)
        offered = await importing.offer(self.bot.play, table, interaction.user.id, export, to)
        game = await look(interaction)
        card = import_question(game, table.id, table.last_entry, export, offered)
        await reply_privately(interaction, card)

    @tap("import")
    async def accept(self, interaction: Interaction, offered: int) -> None:
        table, channel = await table_of(interaction), place_of(interaction).channel
        user = interaction.user.id
        outcome = await importing.accept(self.bot.play, table, user, channel, offered)
        await self.confide(interaction, outcome, Card([embed("Imported.")]))

    @tap("no import")
    async def decline(self, interaction: Interaction, offered: int) -> None:
        table = await table_of(interaction)
        await importing.decline(self.bot.play, table, interaction.user.id, offered)
        await reply_privately(interaction, Card([embed("Nothing has changed.")]))

    async def _destination(self, interaction: Interaction, table: Table) -> importing.Destination:
        play, here = self.bot.play, place_of(interaction)
        # Archived threads are in no cache, but the journal knows those that were played in.
        own = await journal.read_channels_used(play.database, table.id, table.last_entry)
        own.add(here.channel)
        known = set()
        if guild := interaction.guild:
            places = [Place(guild.id, each.id) for each in guild.channels]
            places += [Place(guild.id, each.id, each.parent_id) for each in guild.threads]
            channels = await play.tables.channels(guild.id)
            for place in places:
                known.add(place.channel)
                if campaign_at(channels, place) == table.id:
                    own.add(place.channel)
                else:
                    own.discard(place.channel)
        return importing.Destination(here.channel, own, known)


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MOST_UNPACKED_BYTES:
        raise Refusal(f"That file is over {MOST_UNPACKED_BYTES // MEGABYTE} MB, the limit.")
    try:
        return await file.read()
    except DISCORD_FAILURES:
        raise Refusal("Discord would not give me that file. Please attach it again.") from None
