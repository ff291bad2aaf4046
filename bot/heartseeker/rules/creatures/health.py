"""Hit points and conditions."""

from collections.abc import Iterable

from heartseeker.content.words import Condition
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.events.creatures import (
    BodyPointLost,
    ConditionBegan,
    ConditionEnded,
    Died,
    Health,
    KnockedOut,
    Slain,
    Woke,
)
from heartseeker.rules.events.fight import QueueDropped
from heartseeker.rules.events.rulings import MarkEnded
from heartseeker.rules.events.values import HitPoints, Vitals
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import save
from heartseeker.rules.state.creatures import SETBACKS, Boon, Character, Creature, Monster


def health_of(creature: Creature) -> str:
    return show_health(vitals_of(creature))


def show_health(vitals: Vitals) -> str:
    return "badly hurt" if vitals == "bloodied" else str(vitals)


def vitals_of(creature: Creature) -> Vitals:
    if not isinstance(creature, Monster) or creature.leader:
        return HitPoints(creature.hp, creature.max_hp)
    if not creature.hp:
        return "down"
    if creature.bloodied:
        return "bloodied"
    return "hurt" if creature.hp < creature.max_hp else "unhurt"


def players_of(game: Game, creatures: Iterable[Creature]) -> tuple[int, ...]:
    """Whom to ping about them: not somebody who is away."""
    owners = dict.fromkeys(each.owner for each in creatures if isinstance(each, Character))
    return tuple(user for user in owners if not game.is_away(user))


def wound(game: Game, creature: Creature, amount: int) -> None:
    """Takes hp, and tells what comes of it. The caller has told of the blow itself."""
    if amount <= 0 or not creature.hp:
        return
    creature.hp = max(0, creature.hp - amount)
    if creature.hp:
        game.tell(Health(creature.who, vitals_of(creature)))
    elif isinstance(creature, Character):
        _knock_out(game, creature)
    else:
        _slay(game, creature)
    if drop_condition(creature, "asleep") and creature.hp:
        game.tell(Woke(creature.who))
    relieve(game, creature, "charmed")
    _drop_queue(game, creature)
    if isinstance(creature, Monster) and creature.bloodied:
        creature.regenerating = bool(kind_of(game, creature).regenerates)


def heal(game: Game, creature: Creature, amount: int) -> None:
    """Gives hp, up to the maximum, and tells the new health. The dead stay dead."""
    if "dead" not in creature.conditions:
        creature.hp = min(creature.max_hp, creature.hp + amount)
        game.tell(Health(creature.who, vitals_of(creature)))


def lose_body_point(game: Game, hero: Character) -> None:
    """A Body Point is as many hp as the character's level, and never takes the last one."""
    lost = max(0, min(hero.level, hero.hp - 1))
    hero.hp -= lost
    game.tell(BodyPointLost(hero.who, hp=lost, vitals=vitals_of(hero)))


def inflict(game: Game, creature: Creature, condition: Condition, rounds: int = 0) -> None:
    if isinstance(creature, Character):
        if condition == "royal favour" and condition not in creature.conditions:
            creature.favour_hp = creature.level
            creature.max_hp += creature.favour_hp
            creature.hp = creature.hp and creature.hp + creature.favour_hp
        elif condition == "dead":
            creature.hp = 0
    creature.conditions[condition] = rounds
    pings = players_of(game, [creature]) if condition in SETBACKS else ()
    game.tell(ConditionBegan(creature.who, condition, rounds, pings=pings))
    if not creature.can_act:
        _drop_queue(game, creature, condition)


def relieve(game: Game, creature: Creature, condition: Condition) -> None:
    if not drop_condition(creature, condition):
        return
    if condition == "royal favour" and isinstance(creature, Character):
        creature.max_hp = max(1, creature.max_hp - creature.favour_hp)
        creature.hp = min(creature.hp, creature.max_hp)
        creature.favour_hp = 0
        if "dead" in creature.conditions:
            return
    elif condition == "dead":
        creature.hp = max(1, creature.hp)
    game.tell(ConditionEnded(creature.who, condition))


def drop_condition(creature: Creature, condition: Condition) -> bool:
    """Silently, and with any modifiers that the referee gave it. Says whether they had it."""
    if creature.conditions.pop(condition, None) is None:
        return False
    creature.boons = [boon for boon in creature.boons if boon.name != condition]
    return True


def end_mark(game: Game, creature: Creature, mark: Boon) -> None:
    creature.boons = [boon for boon in creature.boons if boon is not mark]
    game.tell(MarkEnded(creature.who, mark.name))


def _drop_queue(game: Game, creature: Creature, condition: Condition | None = None) -> None:
    if creature.stance and creature.stance.queued:
        creature.stance.queued = None
        game.tell(
            QueueDropped(
                creature.who, cause="condition" if condition else "hurt", condition=condition
            )
        )


def _knock_out(game: Game, hero: Character) -> None:
    if game.world.house_rules.save_or_die and not save(game, hero, "Physical"):
        hero.conditions["dead"] = 0
        game.tell(Died(hero.who, pings=players_of(game, [hero])))
    else:
        game.tell(KnockedOut(hero.who, pings=players_of(game, [hero])))


def _slay(game: Game, creature: Creature) -> None:
    game.tell(Slain(creature.who))
    if isinstance(creature, Monster) and creature.leader:
        game.campaign.characters[creature.leader].followers.remove(creature)
