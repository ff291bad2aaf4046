"""What a character could do with a turn, for buttons and menus to offer."""

from heartseeker.content.effects import Linger, Power
from heartseeker.content.entries import Item, Spell
from heartseeker.rules.characters.castings import known_spells
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.fight.effects import would_affect
from heartseeker.rules.fight.field import current_fight, is_standing
from heartseeker.rules.fight.powers import possible_targets
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character, Creature


def castable(game: Game, hero: Character) -> list[Spell]:
    at_will = [spell for spell in known_spells(game, hero) if spell.at_will]
    return [game.catalogue.spells[key] for key in dict.fromkeys(hero.castings)] + at_will


def usable(game: Game, hero: Character) -> list[Item]:
    """Those that do something in a fight come first."""
    items = filter(_has_a_use, map(game.item, hero.gear))
    return sorted(items, key=lambda item: not power_in(game, item).effects)


def has_something_to(game: Game, hero: Character, verb: str) -> bool:
    """Whether they have a spell to cast or, for any other verb, an item to use."""
    if verb == "cast":
        return bool(game.class_of(hero).casting and (hero.castings or castable(game, hero)))
    return any(map(_has_a_use, map(game.item, hero.gear)))


def able_to(game: Game, heroes: list[Character], verb: str) -> list[Character]:
    """Those who have something to cast or to use, the best placed first."""
    able = [hero for hero in heroes if has_something_to(game, hero, verb)]
    if verb == "cast":
        return sorted(able, key=lambda hero: not hero.castings)
    return sorted(able, key=lambda hero: not power_in(game, usable(game, hero)[0]).effects)


def _has_a_use(item: Item) -> bool:
    return bool(item.use or item.casts)


def power_in(game: Game, thing: Spell | Item) -> Power:
    if isinstance(thing, Spell):
        return thing
    return game.catalogue.spells[thing.casts] if thing.casts else thing.use or Power()


def remedies(game: Game, hero: Character) -> list[Spell | Item]:
    """What they have that heals."""
    spells = castable(game, hero) if game.class_of(hero).casting else []
    things: list[Spell | Item] = [*spells, *usable(game, hero)]
    return [thing for thing in things if power_in(game, thing).heals]


def worthwhile_targets(game: Game, hero: Character, power: Power) -> list[Creature]:
    if all(isinstance(effect, Linger) for effect in power.effects):
        return []
    return [each for each in possible_targets(game, hero, power) if would_affect(game, power, each)]


def faces_a_gaze(game: Game) -> bool:
    foes = filter(is_standing, current_fight(game).monsters)
    return any(kind_of(game, foe).gaze for foe in foes)
