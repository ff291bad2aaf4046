"""Autocomplete. The rules list what is legal; this narrows it to what has been typed."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from discord import app_commands

from heartseeker.names import HINT_MARK, fold, resembling
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker_cogs.cards.card import MOST_IN_MENU
from heartseeker_cogs.desk import look
from heartseeker_cogs.replies import Interaction

Suggestions = Iterable[tuple[str, str]]
"""Names, each with a hint or an empty string."""
Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]


def narrowed(suggestions: Suggestions, typed: str) -> list[app_commands.Choice[str]]:
    hints = dict(suggestions)
    wanted = fold(typed)
    names = [name for name in hints if wanted in fold(name)]
    names.sort(key=lambda name: not fold(name).startswith(wanted))
    return [
        app_commands.Choice(
            name=HINT_MARK.join(filter(None, [name, hints[name]]))[:100], value=name[:100]
        )
        for name in (names or resembling(typed, list(hints), MOST_IN_MENU))[:MOST_IN_MENU]
    ]


def suggesting(source: Callable[[Game, app_commands.Namespace], Suggestions]) -> Autocomplete:
    """`source` gets the options typed so far. If it refuses, as for a non-referee, none show."""

    async def autocomplete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            return narrowed(source(await look(interaction), interaction.namespace), typed)
        except Refusal:
            return []

    return autocomplete


@suggesting
def any_character(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(hero.name, game.class_of(hero).name) for hero in game.campaign.characters.values()]


@suggesting
def own_character(game: Game, _: app_commands.Namespace) -> Suggestions:
    """The characters that this person may act for."""
    heroes = (
        game.campaign.characters.values() if game.is_referee else game.characters_of(game.actor)
    )
    return [(hero.name, game.class_of(hero).name) for hero in heroes]
