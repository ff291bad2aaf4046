"""`/settlement visit`, `name` and `leave`."""

from contextlib import suppress

from discord import app_commands

from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.unrefereed import proposing
from heartseeker.rules.visit import course, event_table, naming
from heartseeker_cogs.cards.trade.visits import kept_secret_card, leave_settlement_tap
from heartseeker_cogs.dispatch.autocomplete import Suggestions, suggesting
from heartseeker_cogs.dispatch.game_cog import GameCog, session_of
from heartseeker_cogs.dispatch.replies import Interaction


@suggesting
@referee_only
def types(game: Game, _: app_commands.Namespace) -> Suggestions:
    places = enumerate(game.catalogue.settlements.all(), 1)
    return [(place.name, f"{number}, {place.alignment}") for number, place in places]


@suggesting
@referee_only
def events(game: Game, options: app_commands.Namespace) -> Suggestions:
    catalogue = game.catalogue
    places = list(catalogue.settlements.all())
    with suppress(Refusal):
        places = [event_table.read_settlement(catalogue, options.type or "")]
    suggestions = [("None", "a visit with no event")]
    for place in places:
        numbers = {
            each.key: f" {n}" for n, each in event_table.results_in(catalogue, place.key).items()
        }
        local = [event for event in catalogue.events.all() if event.settlement == place.key]
        suggestions += [(event.name, place.name + numbers.get(event.key, "")) for event in local]
    return suggestions


@suggesting
@referee_only
def names(game: Game, _: app_commands.Namespace) -> Suggestions:
    known = game.catalogue.settlements.known
    named = reversed(game.world.named_settlements)
    return [(each.name, known[each.settlement].name) for each in named if each.settlement in known]


class Settlements(GameCog):
    group = "settlement"

    @app_commands.command()
    @app_commands.rename(kind="type")
    @app_commands.describe(
        kind="The type of settlement, by name or 1–6. Left out, a d6 picks.",
        event="What happens there: a name, 1–6, or none. Left out, a d6 picks.",
        name="Its own name, such as Thornwick. It keeps that for the next visit.",
    )
    @app_commands.autocomplete(kind=types, event=events, name=names)
    async def visit(
        self,
        interaction: Interaction,
        kind: str | None = None,
        event: str | None = None,
        name: str = "",
    ) -> None:
        """Bring the party to a settlement, and play out what happens there."""
        session = await session_of(interaction)
        outcome = await session.perform(proposing.visit, kind, event, name)
        visit = outcome.game.visit
        if visit and visit.planned is not None:
            await self.reply_private(interaction, outcome, kept_secret_card())
        else:
            await self.reply_public(interaction, outcome)

    @app_commands.command(name="name")
    @app_commands.describe(name="Its own name, such as Thornwick.")
    async def rename(self, interaction: Interaction, name: str) -> None:
        """Name the settlement that the party is in. It keeps that name for the next visit."""
        await self.play(interaction, naming.rename, name)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        """End the visit. Questions that are still open take their defaults."""
        await self.play(interaction, proposing.leave_settlement)

    @leave_settlement_tap.handler
    async def tap_leave(self, interaction: Interaction, visit: int) -> None:
        await self.play(interaction, course.tap_leave, visit)
