"""What every cog uses: from an interaction to the game, and from an outcome to the replies."""

from collections.abc import Callable
from typing import ClassVar, Concatenate, ParamSpec

import discord
from discord.ext import commands

from heartseeker.client import Heartseeker
from heartseeker.play.cache import CachedCampaign, Location, NoCampaign
from heartseeker.play.session import Outcome, Session
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import TABLE
from heartseeker_cogs.cards.reports import report, secrets_card
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.dispatch.deferral import was_deferred
from heartseeker_cogs.dispatch.posting import deliver
from heartseeker_cogs.dispatch.replies import Interaction, acknowledge, send_private, send_public
from heartseeker_cogs.permissions.access import access_of
from heartseeker_cogs.permissions.obstacles import obstacle
from heartseeker_cogs.ui.card import Card, notice
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.phrases import story

P = ParamSpec("P")


def location_of(interaction: Interaction) -> Location:
    server, channel_id, channel = interaction.guild_id, interaction.channel_id, interaction.channel
    if server is None or channel_id is None:
        raise NoCampaign(
            "Campaigns are played in a server, so use that command there. "
            "/roll and /help work here too."
        )
    parent = channel.parent_id if isinstance(channel, discord.Thread) else 0
    return Location(server, channel_id, parent)


async def session_of(interaction: Interaction) -> Session:
    """The caller's session in the campaign that is played here."""
    session: Session | None = interaction.extras.get("session")
    if session is None:
        services, location = interaction.client.services, location_of(interaction)
        session = await open_session(interaction, await services.cache.at(location))
    return session


async def open_session(interaction: Interaction, cached: CachedCampaign) -> Session:
    """Every command and tap gets its session here, so each knows what its caller may see."""
    services, here = interaction.client.services, interaction.channel_id or 0
    session = Session(
        services, cached, interaction.user.id, here, cannot_post=obstacle(interaction)
    )
    session.access = await access_of(interaction, await session.committed())
    interaction.extras["session"] = session
    return session


async def look(interaction: Interaction) -> Game:
    """The committed game. Read it before the next await, and change nothing."""
    return await (await session_of(interaction)).look()


class GameCog(commands.Cog):
    group: ClassVar[str] = ""
    """The top-level command that this cog's commands go under. Cogs may share one."""

    def __init__(self, bot: Heartseeker, outbox: Outbox) -> None:
        self.bot = bot
        self.outbox = outbox

    async def play(
        self,
        interaction: Interaction,
        rule: Callable[Concatenate[Game, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Runs a rule and answers in public."""
        session = await session_of(interaction)
        await self.reply_public(interaction, await session.perform(rule, *args, **kwargs))

    async def play_private(
        self,
        interaction: Interaction,
        rule: Callable[Concatenate[Game, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """For commands whose options may be secret: anyone can read those of a public reply."""
        session = await session_of(interaction)
        outcome = await session.perform(rule, *args, **kwargs)
        entry = outcome.entry
        is_told_here = entry.channel == interaction.channel_id and outcome.begins_in_public
        if is_told_here and TABLE.sees(entry.events) == entry.events and not interaction.message:
            await deliver(interaction, self.outbox, outcome)
        else:
            await self.reply_private(interaction, outcome)

    async def reply_public(self, interaction: Interaction, outcome: Outcome) -> None:
        """Answers with the action's first message, if that is for the table and belongs here."""
        if outcome.entry.channel > 0 and outcome.entry.channel != interaction.channel_id:
            told_there = notice(f"Done. The table is told in <#{outcome.entry.channel}>.")
            await self.reply_private(interaction, outcome, told_there)
            return
        if not outcome.begins_in_public:
            await self._reply_quietly(interaction, outcome)
            return
        try:
            card = report(outcome.game, outcome.entry, 0)
        except Exception:
            self.outbox.post(outcome)  # the action stands, so the table is still owed it
            raise
        await self.outbox.carry(outcome, send_public(interaction, card), card)

    async def _reply_quietly(self, interaction: Interaction, outcome: Outcome) -> None:
        """The table gets no new message. An answer shows on its question, or else in a receipt."""
        events, tapped = outcome.entry.events, interaction.message
        if not events or TABLE.sees(events) != events:
            await self.reply_private(interaction, outcome)
        elif tapped and tapped.id in outcome.cached.live and not was_deferred(interaction):
            self.outbox.post(outcome)
            await acknowledge(interaction)
        else:
            await self.reply_private(interaction, outcome, notice("\n".join(story(events, TABLE))))

    async def reply_private(
        self, interaction: Interaction, outcome: Outcome, card: Card | None = None
    ) -> None:
        """Answers privately, with the actor's secrets by default. The table's part is posted."""
        self.outbox.post(outcome)
        card = card or secrets_card(outcome.game, outcome.entry, 0)
        await send_private(interaction, card or notice("Done."))

    async def reply_above_menu(
        self, interaction: Interaction, outcome: Outcome, menu: Card
    ) -> None:
        """For a tap in a private menu, which stays open under a receipt."""
        menu.embeds.insert(0, Embed("\n".join(story(outcome.entry.events, TABLE)), tone="records"))
        await self.reply_private(interaction, outcome, menu)

    async def show(
        self,
        interaction: Interaction,
        draw: Callable[Concatenate[Game, P], Card],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Answers privately with a card drawn from the game."""
        await send_private(interaction, draw(await look(interaction), *args, **kwargs))
