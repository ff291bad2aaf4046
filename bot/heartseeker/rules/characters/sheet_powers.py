"""Casting a spell or using an item from the buttons of a sheet, outside a fight."""

from heartseeker.content.entries import Item, Spell
from heartseeker.refusal import Refusal
from heartseeker.rules.fight import turns
from heartseeker.rules.fight.options import castable, usable
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.targets import companions
from heartseeker.rules.trade.stalls import tag_of


def thing_called_on(game: Game, hero: Character, casting: bool, tag: str) -> Spell | Item:
    things: list[Spell] | list[Item] = castable(game, hero) if casting else usable(game, hero)
    for thing in things:
        if tag_of(thing) == tag and not hero.stance:
            return thing
    raise Refusal(f"{hero.name} cannot do that just now. /status shows what they can do.")


def call_on(game: Game, character: int, casting: bool, tag: str, target: int) -> None:
    hero = game.character(character)
    thing = thing_called_on(game, hero, casting, tag)
    whom = next((each.name for each in companions(game) if each.id == target), None)
    if target and not whom:
        raise Refusal("They are no longer here. /party shows who is.")
    if casting:
        turns.cast(game, thing.name, whom, character=hero.name)
    else:
        turns.use(game, thing.name, whom, character=hero.name)
