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
from heartseeker_cogs.cards.card import notice
from heartseeker_cogs.cards.confirmations import import_question
from heartseeker_cogs.cards.phrases import phrase_book
from heartseeker_cogs.desk import Desk, look, place_of, seat_of
from heartseeker_cogs.files import download, hand_over
from heartseeker_cogs.readership import restricted_channels
from heartseeker_cogs.replies import Interaction, reply_privately
from heartseeker_cogs.taps import tap


class Exports(Desk):
    group = "campaign"

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Referee: the whole campaign as a file, secrets too, sent only to you."""
        name = (await look(interaction)).world.name
        assert interaction.guild
        restricted = partial(restricted_channels, interaction.guild)
        pieces = await exporting.export(await seat_of(interaction), restricted)
        about = (
            "The whole campaign, with its secrets, so keep it from the players. Download it now, "
            "since this message does not last. `/campaign import` restores it, in any server."
        )
        await hand_over(interaction, about, name, ".json", pieces, plain_up_to=MEGABYTE)

    @app_commands.command(name="import")
    @app_commands.describe(file="A file that /campaign export made.")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Referee: replace this campaign with an export. Checks the file, then asks."""
        seat = await seat_of(interaction)
        (await seat.look()).require_referee()
        if file.size > MOST_UNPACKED_BYTES:
            raise Refusal(f"That file is over {MOST_UNPACKED_BYTES // MEGABYTE} MB, the limit.")
        export = await read_export(await download(file), phrase_book())
        to = await self._destination(interaction, seat.table)
        offered = await importing.offer(seat, export, to)
        await self.show(interaction, import_question, seat.table.last_entry, export, offered)

    @tap("import")
    async def accept(self, interaction: Interaction, offered: int) -> None:
        outcome = await importing.accept(await seat_of(interaction), offered)
        await self.confide(interaction, outcome, notice("Imported."))

    @tap("no import")
    async def decline(self, interaction: Interaction, offered: int) -> None:
        await importing.decline(await seat_of(interaction), offered)
        await reply_privately(interaction, notice("Nothing has changed."))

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
