"""`/referee pack`."""

from pathlib import PurePosixPath

import discord
from discord import app_commands

from heartseeker.content.packs.problems import FaultyPack
from heartseeker.content.packs.reading import read_pack, require_small
from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.names import tidy_name
from heartseeker.play import packs
from heartseeker.play.play import Outcome
from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.card import Card, embed
from heartseeker_cogs.cards.packs import contents, packs_card, problem_cards
from heartseeker_cogs.cards.phrases import sentence
from heartseeker_cogs.commands.workshop import worker_of
from heartseeker_cogs.desk import Desk, look, table_of
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.replies import Interaction, reply_privately
from heartseeker_cogs.taps import tap


class Packs(Desk):
    group = "referee"

    @app_commands.command()
    @app_commands.describe(file="A TOML file to add. Leave it out to list or remove packs.")
    async def pack(self, interaction: Interaction, file: discord.Attachment | None = None) -> None:
        """Add your own monsters, items, spells and settlement events."""
        (await look(interaction)).require_referee()
        if file is None:
            await self._list(interaction)
            return
        try:
            await self._add(interaction, file)
        except FaultyPack as faulty:
            for card in problem_cards(faulty):
                await reply_privately(interaction, card)

    @tap("unpack")
    async def remove(self, interaction: Interaction, mark: str) -> None:
        table, channel = await table_of(interaction), interaction.channel_id or 0
        outcome = await packs.remove(self.bot.play, table, interaction.user.id, channel, mark)
        self.courier.post(outcome)
        await self._list(interaction, _news(outcome))

    async def _add(self, interaction: Interaction, file: discord.Attachment) -> None:
        require_small(file.size)
        stem = PurePosixPath(file.filename).stem.removesuffix(".toml").replace("_", " ")
        name = tidy_name(stem, "file's name", MOST_NAME_LENGTH)
        try:
            content = await file.read()
        except DISCORD_FAILURES:
            raise Refusal("Discord would not give me that file. Attach it again.") from None
        pack = await worker_of(self.bot).run(read_pack, content)
        table, channel = await table_of(interaction), interaction.channel_id or 0
        outcome = await packs.add(self.bot.play, table, interaction.user.id, channel, name, pack)
        lines = [_news(outcome), *contents(pack), "-# `/referee undo` takes it back."]
        await self.confide(interaction, outcome, Card([embed("\n".join(lines))]))

    async def _list(self, interaction: Interaction, news: str = "") -> None:
        table = await table_of(interaction)
        listed = await packs.listing(self.bot.play, table, interaction.user.id)
        await reply_privately(interaction, packs_card(table.id, listed, news))


def _news(outcome: Outcome) -> str:
    return sentence(outcome.entry.events[0])
