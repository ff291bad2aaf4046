"""What every cog uses: from an interaction to the game, and from an outcome to the replies."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import ClassVar, Concatenate, ParamSpec

import discord
from discord.ext import commands

from heartseeker.client import Heartseeker
from heartseeker.play.play import Outcome
from heartseeker.play.tables import Place, Table
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker_cogs.cards.card import Card, embed
from heartseeker_cogs.cards.reports import report, secrets_card
from heartseeker_cogs.courier import Courier
from heartseeker_cogs.replies import Interaction, reply_privately, reply_publicly

P = ParamSpec("P")


class NoServer(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "Campaigns are played in a server, so use that command there. "
            "/roll and /help work here too."
        )


def place_of(interaction: Interaction) -> Place:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise NoServer
    channel = interaction.channel
    parent = channel.parent_id if isinstance(channel, discord.Thread) else 0
    return Place(interaction.guild_id, interaction.channel_id, parent)


async def table_of(interaction: Interaction) -> Table:
    table: Table | None = interaction.extras.get("table")
    if table is None:
        table = await interaction.client.play.tables.at(place_of(interaction))
        interaction.extras["table"] = table
    return table


async def look(interaction: Interaction) -> Game:
    """The committed game. Read it before the next await, and change nothing."""
    table = await table_of(interaction)
    return await interaction.client.play.look(
        table, interaction.user.id, interaction.channel_id or 0
    )


class Desk(commands.Cog):
    group: ClassVar[str] = ""
    """The top-level command that this cog's commands go under. Cogs may share one."""

    def __init__(self, bot: Heartseeker, courier: Courier) -> None:
        self.bot = bot
        self.courier = courier

    async def play(
        self,
        interaction: Interaction,
        rule: Callable[Concatenate[Game, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Runs a rule and answers in public."""
        outcome = await self.perform(interaction, lambda game: rule(game, *args, **kwargs))
        await self.announce(interaction, outcome)

    async def play_discreetly(
        self,
        interaction: Interaction,
        rule: Callable[Concatenate[Game, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """For commands whose options may be secret: anyone can read those of a public reply."""
        outcome = await self.perform(interaction, lambda game: rule(game, *args, **kwargs))
        await self.confide(interaction, outcome)

    async def perform(self, interaction: Interaction, rule: Callable[[Game], object]) -> Outcome:
        table = await table_of(interaction)
        user, channel = interaction.user.id, interaction.channel_id or 0
        return await self.bot.play.perform(table, user, channel, rule)

    async def announce(self, interaction: Interaction, outcome: Outcome) -> None:
        if outcome.entry.channel != interaction.channel_id:
            told_there = embed(f"Done. The fight goes on in <#{outcome.entry.channel}>.")
            await self.confide(interaction, outcome, Card([told_there]))
            return
        if 0 not in outcome.owed_parts:
            await self.confide(interaction, outcome)
            return
        try:
            card = report(outcome.game, outcome.table.id, outcome.entry, 0)
        except Exception:
            self.courier.post(outcome)  # the action stands, so the table is still owed it
            raise
        await self.carry(outcome, reply_publicly(interaction, card), card.shows_tracker)

    async def carry(
        self, outcome: Outcome, attempt: Awaitable[int | None] | None, shows_tracker: bool = False
    ) -> None:
        """The courier posts an action's first message, unless `attempt` gives the table one."""
        carried: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self.courier.post(outcome, carried)
        message = None
        try:
            if attempt and (message := await attempt) is not None:
                self.courier.delivered(outcome.table, outcome.entry, 0, message, shows_tracker)
        finally:
            if not carried.done():
                carried.set_result(message is not None)

    async def confide(
        self, interaction: Interaction, outcome: Outcome, card: Card | None = None
    ) -> None:
        """Answers privately, with the actor's secrets by default. The table's part is posted."""
        card = card or secrets_card(outcome.table.id, outcome.entry, outcome.game.viewer, 0)
        self.courier.post(outcome)
        await reply_privately(interaction, card or Card([embed("Done.")]))

    async def show(
        self,
        interaction: Interaction,
        draw: Callable[Concatenate[Game, int, P], Card],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Answers privately with a card drawn from the game and its campaign's id."""
        table = await table_of(interaction)
        card = draw(await look(interaction), table.id, *args, **kwargs)
        await reply_privately(interaction, card)
