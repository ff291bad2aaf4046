"""`/referee pack`."""

from functools import partial
from pathlib import PurePosixPath

import discord
from discord import app_commands

from heartseeker.content.packs.files import read_file
from heartseeker.content.packs.problems import FaultyPack
from heartseeker.content.packs.reading import holdings, require_small
from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.names import tidy_name
from heartseeker.play.admin import packs
from heartseeker.play.session import Outcome
from heartseeker_cogs.cards.campaign.packs import (
    added_cards,
    packs_card,
    partly_read_card,
    problem_cards,
    shortfalls,
    unpack_tap,
)
from heartseeker_cogs.commands.choices import ask
from heartseeker_cogs.dispatch.attachments import download
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.phrases import sentence


class Packs(GameCog):
    group = "referee"

    @app_commands.command()
    @app_commands.describe(
        file="A TOML pack, a spreadsheet (CSV) or stat blocks. With none, I list the packs.",
        hidden="Hide its entries from players until they meet them. By default the file says.",
    )
    async def pack(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        hidden: bool | None = None,
    ) -> None:
        """Add your own monsters, items, spells and settlement events."""
        (await look(interaction)).require_organiser()
        if file is None:
            await self._list(interaction)
            return
        try:
            await self._add(interaction, file, hidden)
        except FaultyPack as faulty:
            for card in problem_cards(faulty):
                await send_private(interaction, card)

    @unpack_tap.handler
    async def remove(self, interaction: Interaction, mark: str) -> None:
        outcome = await packs.remove(await session_of(interaction), mark)
        self.outbox.post(outcome)
        await self._list(interaction, _news(outcome))

    async def _add(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        hidden: bool | None,
        *,
        take_the_rest: bool = False,
    ) -> None:
        require_small(file.size)
        stem = PurePosixPath(file.filename).stem.removesuffix(".toml").replace("_", " ")
        name = tidy_name(stem, "file's name", MOST_NAME_LENGTH)
        worker = self.bot.services.slow_worker
        content = await download(file)
        found = await worker.run(interaction.guild_id, read_file, content, file.filename, hidden)
        pack = found.pack
        if not holdings(pack):
            raise FaultyPack("\n".join(shortfalls(found)))
        if found.skipped and not take_the_rest:
            # It is read again after the tap, since a pack is too large to keep meanwhile.
            rest = partial(self._add, file=file, hidden=hidden, take_the_rest=True)
            await ask(interaction, partly_read_card(found), {"Add the rest": rest})
            return
        outcome = await packs.add(await session_of(interaction), name, pack)
        first, *others = added_cards(_news(outcome), found)
        await self.reply_private(interaction, outcome, first)
        for card in others:
            await send_private(interaction, card)

    async def _list(self, interaction: Interaction, news: str = "") -> None:
        listed = await packs.listing(await session_of(interaction))
        await self.show(interaction, packs_card, listed, news)


def _news(outcome: Outcome) -> str:
    return sentence(outcome.entry.events[0])
