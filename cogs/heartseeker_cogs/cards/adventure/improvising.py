"""Something else: a plan that is not among the party's choices."""

import discord

from heartseeker.content.words import ABILITIES, Ability
from heartseeker.rules.adventure import improvising
from heartseeker.rules.adventure.improvising import MOST_PLAN_LENGTH, Aim
from heartseeker.rules.game import Game
from heartseeker_cogs.ui.card import Card, Menu, notice
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

_AIMS: dict[Aim, str] = {
    "get past": "Get past it",
    "find": "Find what is hidden",
    "distract": "Distract them",
}


@Tap.named("plan written")
def plan_written_tap(decision: int, text: str) -> None: ...


@Tap.named("improvise")
def improvise_tap(decision: int, aim: Aim, ability: Ability) -> None: ...


def plan_form(game: Game, decision: int) -> discord.ui.Modal:
    _, hero = improvising.own_character(game, decision)
    box = Box("text", "What do you try? The referee rules on it.", MOST_PLAN_LENGTH, tall=True)
    return form(f"{hero.name}'s plan", plan_written_tap(game, decision, ENTERED), box)


def improvise_card(game: Game, decision: int) -> Card:
    trip, hero = improvising.own_character(game, decision)
    card = notice(
        f"Say what {plain(hero.name)} does with `/say`, if you like. Then choose the aim, and the "
        "ability that it takes. One check decides it, and it costs the party ten minutes.",
        "Something else",
    )
    options = [(str(each), str(each), f"Roll under {hero.scores[each]}") for each in ABILITIES]
    for aim in improvising.aims(trip):
        card.rows.append(Menu(_AIMS[aim], improvise_tap(game, decision, aim, ENTERED), options))
    return card
