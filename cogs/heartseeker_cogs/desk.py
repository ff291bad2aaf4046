"""What every cog uses: from an interaction to the game, and from an outcome to the replies."""

from collections.abc import Callable
from typing import ClassVar, Concatenate, ParamSpec

import discord
from discord.ext import commands

from heartseeker.client import Heartseeker
from heartseeker.play.seats import Outcome, Seat
from heartseeker.play.tables import NoCampaign, Place
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import TABLE
from heartseeker_cogs.cards.card import Card, embed, notice
from heartseeker_cogs.cards.phrases import story
from heartseeker_cogs.cards.reports import report, secrets_card
from heartseeker_cogs.delivery.courier import Courier
from heartseeker_cogs.replies import Interaction, reply_privately, reply_publicly

P = ParamSpec("P")


def place_of(interaction: Interaction) -> Place:
    server, channel_id, channel = interaction.guild_id, interaction.channel_id, interaction.channel
    if server is None or channel_id is None:
        raise NoCampaign(
            "Campaigns are played in a server, so use that command there. "
            "/roll and /help work here too."
        )
    parent = channel.parent_id if isinstance(channel, discord.Thread) else 0
    return Place(server, channel_id, parent)


async def seat_of(interaction: Interaction) -> Seat:
    """The caller's seat at the campaign that is played here."""
    seat: Seat | None = interaction.extras.get("seat")
    if seat is None:
        play, place = interaction.client.play, place_of(interaction)
        seat = Seat(play, await play.tables.at(place), interaction.user.id, place.channel)
        interaction.extras["seat"] = seat
    return seat


async def look(interaction: Interaction) -> Game:
    """The committed game. Read it before the next await, and change nothing."""
    return await (await seat_of(interaction)).look()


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
        seat = await seat_of(interaction)
        await self.announce(interaction, await seat.perform(rule, *args, **kwargs))

    async def play_discreetly(
        self,
        interaction: Interaction,
        rule: Callable[Concatenate[Game, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """For commands whose options may be secret: anyone can read those of a public reply."""
        seat = await seat_of(interaction)
        await self.confide(interaction, await seat.perform(rule, *args, **kwargs))

    async def announce(self, interaction: Interaction, outcome: Outcome) -> None:
        """Answers with the action's first message, if that is for the table and belongs here."""
        if outcome.entry.channel != interaction.channel_id:
            told_there = notice(f"Done. The table is told in <#{outcome.entry.channel}>.")
            await self.confide(interaction, outcome, told_there)
            return
        if 0 not in outcome.owed_parts:
            await self.confide(interaction, outcome)
            return
        try:
            card = report(outcome.game, outcome.entry, 0)
        except Exception:
            self.courier.post(outcome)  # the action stands, so the table is still owed it
            raise
        await self.courier.carry(outcome, reply_publicly(interaction, card), card)

    async def confide(
        self, interaction: Interaction, outcome: Outcome, card: Card | None = None
    ) -> None:
        """Answers privately, with the actor's secrets by default. The table's part is posted."""
        self.courier.post(outcome)
        card = card or secrets_card(outcome.game, outcome.entry, 0)
        await reply_privately(interaction, card or notice("Done."))

    async def confide_above(self, interaction: Interaction, outcome: Outcome, menu: Card) -> None:
        """For a tap in a private menu, which stays open under a receipt."""
        menu.embeds.insert(0, embed("\n".join(story(outcome.entry.events, TABLE))))
        await self.confide(interaction, outcome, menu)

    async def show(
        self,
        interaction: Interaction,
        draw: Callable[Concatenate[Game, P], Card],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Answers privately with a card drawn from the game."""
        await reply_privately(interaction, draw(await look(interaction), *args, **kwargs))
