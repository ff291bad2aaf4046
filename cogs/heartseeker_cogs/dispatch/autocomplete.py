"""Autocomplete. The rules list what is legal; this narrows it to what has been typed."""

import re
from collections.abc import Callable, Collection, Coroutine, Iterable
from typing import Any

from discord import app_commands

from heartseeker.names import HINT_MARK, fold, resembling
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.creatures.remembering import remembered
from heartseeker.rules.fight.field import is_on_field, is_standing, members
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.creatures import Character, Creature
from heartseeker_cogs.dispatch.game_cog import look
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.ui.card import MOST_IN_MENU

_LONGEST_CHOICE = 100
_LIST_SO_FAR = re.compile(r"(?:.*, *)?(?:[\dd+]*\d +)?")
CHARACTER = "Who does it, if not your current character."
WHO_TAKES_PART = "Who takes part, with commas between names. By default, all who are present."

Suggestions = Iterable[tuple[str, str | Callable[[], str]]]
"""Names, each with a hint or an empty string. A hint that takes work can be left as a call."""
Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]


def best_names(names: Collection[str], typed: str) -> list[str]:
    wanted = fold(typed)
    holding = [name for name in names if wanted in fold(name)]
    holding.sort(key=lambda name: not fold(name).startswith(wanted))
    return holding[:MOST_IN_MENU] or resembling(typed, list(names), MOST_IN_MENU)


def narrowed(suggestions: Suggestions, typed: str) -> list[app_commands.Choice[str]]:
    hints = dict(suggestions)
    choices = []
    for name in best_names(hints, typed):
        hint = hints[name]
        shown = HINT_MARK.join(filter(None, [name, hint if isinstance(hint, str) else hint()]))
        choices.append(app_commands.Choice(name=shown[:100], value=name[:100]))
    return choices


def suggesting(source: Callable[[Game, app_commands.Namespace], Suggestions]) -> Autocomplete:
    """`source` gets the options typed so far. If it refuses, as for a non-referee, none show."""

    async def autocomplete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            return narrowed(source(await look(interaction), interaction.namespace), typed)
        except Refusal:
            return []

    return autocomplete


def with_class(game: Game, heroes: Iterable[Character]) -> Suggestions:
    return [(hero.name, game.class_of(hero).name) for hero in heroes]


def with_health(creatures: Iterable[Creature]) -> Suggestions:
    return [(each.name, health_of(each)) for each in creatures]


def last_of_list(typed: str | None, first: Suggestions, names: Suggestions) -> Suggestions:
    """Completes the last name of a list. `first` are the words that stand alone."""
    so_far, comma, _ = (typed or "").rpartition(",")
    if not comma:
        return [*first, *names]
    listed = set(map(fold, so_far.split(",")))
    return [(f"{so_far}, {name}", hint) for name, hint in names if fold(name) not in listed]


def list_so_far(typed: str) -> str:
    """All of a list such as `3 goblins, 2 or` but the name that is being typed."""
    head = _LIST_SO_FAR.match(typed[:100])
    assert head
    return head[0]


@suggesting
def any_character(game: Game, _: app_commands.Namespace) -> Suggestions:
    return with_class(game, game.campaign.characters.values())


@suggesting
def own_character(game: Game, _: app_commands.Namespace) -> Suggestions:
    """The characters that this person may act for."""
    return with_class(game, game.may_act_for())


@suggesting
def own_fighter(game: Game, _: app_commands.Namespace) -> Suggestions:
    """Those characters, and their followers."""
    return with_health(each for hero in game.may_act_for() for each in hero.with_followers)


@suggesting
def enemy(game: Game, _: app_commands.Namespace) -> Suggestions:
    return with_health(filter(is_standing, members(game, "monsters")))


@suggesting
def anyone_fighting(game: Game, _: app_commands.Namespace) -> Suggestions:
    creatures = members(game, "monsters") + members(game, "party")
    return with_health(filter(is_on_field, creatures))


@suggesting
def monster_list(game: Game, typed: app_commands.Namespace) -> Suggestions:
    """Completes the last name in a list such as `3 goblins, 2 or`."""
    game.require_referee()
    so_far = typed.monsters or ""
    head = list_so_far(so_far)
    known = [*reversed(remembered(game).values()), *game.catalogue.monsters.all()]
    kinds = [(head + kind.name, f"HD {kind.hd}") for kind in known]
    if len(so_far) > _LONGEST_CHOICE:
        return []  # whoever picked a choice would lose the end of a pasted stat line
    whole = [each for each in kinds if len(HINT_MARK.join(each)) <= _LONGEST_CHOICE]
    return [(so_far, ""), *whole] if so_far else whole


@suggesting
@referee_only
def lists_of_characters(game: Game, typed: app_commands.Namespace) -> Suggestions:
    names = [(hero.name, "") for hero in game.party]
    return last_of_list(typed.characters, [("Everyone", "")], names)
