"""What one effect of a spell, an item, a blow or a gaze does to its target."""

from heartseeker.content.effects import Cure, Damage, Effect, Heal, Inflict, Modify, Power
from heartseeker.content.words import Condition
from heartseeker.rules.creatures.conditions import roll_rounds
from heartseeker.rules.creatures.health import heal, inflict, relieve
from heartseeker.rules.creatures.modifiers import is_undead, kind_of
from heartseeker.rules.events.deeds import BoonGiven, Mended, Unaffected
from heartseeker.rules.fight.blows import deal
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import save
from heartseeker.rules.state.creatures import Boon, Creature, Monster


def apply(game: Game, effect: Effect, target: Creature, source: str, cure: str = "") -> None:
    match effect:
        case Damage() | Inflict() if not _can_affect(game, effect, target):
            game.tell(Unaffected(target.who))
        case Damage():
            deal(game, target, game.roll(effect.dice))
        case Heal() if effect.harms_undead and is_undead(game, target):
            deal(game, target, game.roll(effect.dice), gift="undead")
        case Heal():
            roll = game.roll(effect.dice)
            game.tell(Mended(target.who, roll))
            heal(game, target, max(0, roll.total))
        case Modify():
            boon = Boon(source, effect.lasts, effect.attack, effect.damage, effect.ac)
            target.boons = [*(old for old in target.boons if old.name != source), boon]
            game.tell(BoonGiven(target.who, effect.lasts, modifiers=boon.modifiers))
        case Inflict():
            if not (effect.save and save(game, target, effect.save)):
                inflict(game, target, effect.condition, roll_rounds(game, effect.rounds or ""))
        case Cure():
            for condition in _curable(effect, target, cure)[:1]:
                relieve(game, target, condition)


def would_affect(game: Game, power: Power, target: Creature) -> bool:
    return not power.effects or any(_can_affect(game, each, target) for each in power.effects)


def would_help(game: Game, power: Power, target: Creature, cure: str) -> bool:
    if not cure:
        return would_affect(game, power, target)
    return any(isinstance(each, Cure) and _curable(each, target, cure) for each in power.effects)


def _can_affect(game: Game, effect: Effect, target: Creature) -> bool:
    match effect:
        case Damage():
            return not effect.undead_only or is_undead(game, target)
        case Heal():
            return target.hp < target.max_hp or (effect.harms_undead and is_undead(game, target))
        case Inflict():
            immune = kind_of(game, target).immune if isinstance(target, Monster) else ()
            return effect.condition not in immune and effect.condition not in target.conditions
        case Cure():
            return bool(_curable(effect, target, ""))
    return True


def _curable(effect: Cure, target: Creature, wanted: str) -> list[Condition]:
    return [
        each for each in effect.conditions if each in target.conditions and wanted in ("", each)
    ]
