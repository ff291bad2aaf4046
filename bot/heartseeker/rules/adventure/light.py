"""Torches, lanterns and a wizard's Light, in an adventure or in a dungeon that is run by hand."""

import math

from heartseeker.lists import counted
from heartseeker.rules.creatures.inventory import remove_item
from heartseeker.rules.creatures.modifiers import can_cast, capacity_of, load_of
from heartseeker.rules.events.adventures import LightGone, LightLit
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.hiring import torchbearer_of
from heartseeker.rules.state.campaign import MINUTES_A_DAY, MINUTES_A_ROUND
from heartseeker.rules.state.creatures import Character

TORCH, OIL, LANTERN, LIGHT_SPELL = "torch", "oil", "lantern", "light"
ROUNDS_BURNING = {OIL: 24, TORCH: 6}
"""In the order that they are lit. Oil needs a lantern."""
FAILING_AT_ROUNDS = 3
_DAWN = 6 * 60
"""The world's days are counted from this minute after midnight."""


def caster_of_light(game: Game, heroes: list[Character]) -> Character | None:
    light = game.catalogue.spells[LIGHT_SPELL]
    return next((hero for hero in heroes if hero.can_act and can_cast(game, hero, light)), None)


def rounds_of_light(game: Game, heroes: list[Character]) -> float:
    """What is burning and all that is left to light. A wizard or a torchbearer never runs out."""
    if caster_of_light(game, heroes) or torchbearer_of(heroes):
        return math.inf
    in_store = sum(ROUNDS_BURNING[fuel] * hero.gear[fuel] for hero, fuel in _fuel(heroes))
    return in_store + sum(hero.light for hero in heroes)


def is_failing(game: Game, heroes: list[Character]) -> bool:
    return rounds_of_light(game, heroes) <= FAILING_AT_ROUNDS


def time_and_light(game: Game, heroes: list[Character]) -> list[str]:
    """`7:40 am` and `Light for 2 hours`. With no heroes, only the time."""
    hour, minute = divmod((game.world.minutes + _DAWN) % MINUTES_A_DAY, 60)
    time = f"{hour % 12 or 12}:{minute:02} {'am' if hour < 12 else 'pm'}"
    if not heroes:
        return [time]
    if caster := caster_of_light(game, heroes):
        return [time, f"{caster.name}'s magic gives light"]
    if bearer := torchbearer_of(heroes):
        return [time, f"{bearer.name} holds the light"]
    hours, minutes = divmod(int(rounds_of_light(game, heroes)) * MINUTES_A_ROUND, 60)
    left = counted(hours, "hour") if hours > 1 else f"{hours * 60 + minutes} minutes"
    return [time, f"Light for {left}" if hours or minutes else "No light"]


def burn_a_round(game: Game, heroes: list[Character]) -> None:
    if not 0 < rounds_of_light(game, heroes) < math.inf:
        return
    bearer = next((hero for hero in heroes if hero.light), None) or _light_the_next(game, heroes)
    bearer.light -= 1
    if not rounds_of_light(game, heroes):
        game.tell(LightGone())


def _light_the_next(game: Game, heroes: list[Character]) -> Character:
    hero, fuel = _fuel(heroes)[0]
    remove_item(hero, fuel)
    hero.light = ROUNDS_BURNING[fuel]
    game.tell(LightLit(hero.who, is_lantern=fuel == OIL, is_last=not _fuel(heroes)))
    return hero


def _fuel(heroes: list[Character]) -> list[tuple[Character, str]]:
    has_lantern = any(LANTERN in hero.gear for hero in heroes)
    fuels = [fuel for fuel in ROUNDS_BURNING if has_lantern or fuel != OIL]
    heaviest_first = sorted(heroes, key=lambda hero: capacity_of(hero) - load_of(hero))
    return [(hero, fuel) for fuel in fuels for hero in heaviest_first if fuel in hero.gear]
