"""Autocomplete for the referee's commands."""

from functools import partial

from discord import app_commands

from heartseeker.content.entries import Item
from heartseeker.content.words import CONDITIONS
from heartseeker.names import pick
from heartseeker.rules.creatures.modifiers import GIFTED_SCORE
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.money import show_money
from heartseeker.rules.referee import awards, fields
from heartseeker.rules.targets import within_reach
from heartseeker.rules.trade import inventions
from heartseeker_cogs.dispatch.autocomplete import (
    Suggestions,
    last_of_list,
    suggesting,
    with_class,
    with_health,
)

_PARTY = ("The party", "everyone present")


@suggesting
@referee_only
def sheets(game: Game, typed: app_commands.Namespace) -> Suggestions:
    heroes = with_class(game, game.campaign.characters.values())
    return [*last_of_list(typed.character, [], heroes), _PARTY]


@suggesting
@referee_only
def receivers(game: Game, typed: app_commands.Namespace) -> Suggestions:
    heroes = with_class(game, game.campaign.characters.values())
    return last_of_list(typed.character, [_PARTY, ("The stash", "weighs on nobody")], heroes)


@suggesting
@referee_only
def targets(game: Game, typed: app_commands.Namespace) -> Suggestions:
    return last_of_list(typed.target, [_PARTY], with_health(within_reach(game)))


@suggesting
@referee_only
def rollers(game: Game, typed: app_commands.Namespace) -> Suggestions:
    names = [(each.name, "") for each in within_reach(game) if each.in_play]
    return last_of_list(typed.characters, [("Everyone", "")], names)


@suggesting
@referee_only
def arms(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(item.name, "") for item in inventions.kinds_of_arms(game)]


@suggesting
@referee_only
def speakers(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [
        (hero.name, "+1 for Aura" * (hero.scores["Aura"] >= GIFTED_SCORE)) for hero in game.party
    ]


@suggesting
@referee_only
def things(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(item.name, partial(_price_of, item)) for item in awards.things_to_give(game)]


def _price_of(item: Item) -> str:
    return show_money(item.price)


@suggesting
@referee_only
def conditions(game: Game, typed: app_commands.Namespace) -> Suggestions:
    """What is being typed is offered too, since a condition can be any word."""
    in_use = [mark.name for each in within_reach(game) for mark in each.marks]
    own = [typed.condition] if 0 < len(typed.condition or "") <= 100 else []
    return [(condition, "") for condition in (*CONDITIONS, *in_use, *own)]


@suggesting
@referee_only
def field_names(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(field.name, field.hint) for field in fields.FIELDS]


@suggesting
@referee_only
def field_values(game: Game, typed: app_commands.Namespace) -> Suggestions:
    heroes = game.campaign.characters.values()
    values = {
        "class": [each.name for each in game.catalogue.classes.all()],
        "bloodline": [each.name for each in game.catalogue.bloodlines.all()],
        "stash": list(fields.STASH_STATES),
        "dismiss follower": [follower.name for hero in heroes for follower in hero.followers],
        "end protection": [name for name, _ in fields.protections(game)],
    }
    field = pick(typed.field or "", fields.FIELDS, "field")
    return [(value, "") for value in values.get(field.name, ())]
