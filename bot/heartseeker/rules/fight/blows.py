"""The one path that every attack takes: roll to hit, then roll damage."""

from heartseeker.content.entries import MonsterAttack
from heartseeker.content.words import WeaponKind
from heartseeker.rules.creatures.health import wound
from heartseeker.rules.creatures.modifiers import (
    Bonuses,
    armour_class,
    attack_bonuses,
    damage_bonuses,
    kind_of,
)
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Creature, Monster
from heartseeker.rules.state.events import Roll


def roll_to_hit(
    game: Game, attacker: Creature, target: Creature, means: str, bonus: int, *, ranged: bool
) -> tuple[bool, int]:
    """Whether it hit, and the die's own face. A cursed attacker must hit twice."""
    bonuses = _named([(means, bonus), *attack_bonuses(game, attacker, target, ranged=ranged)])
    needed = armour_class(game, target)
    roll = game.roll("d20", *bonuses)
    hit = roll.total >= needed
    game.tell("hit" if hit else "missed", attacker, target, thing=means, rolls=(roll,))
    if hit and "cursed" in attacker.conditions:
        again = game.roll("d20", *bonuses)
        hit = again.total >= needed
        game.tell("curse_tested", attacker, note="hit" if hit else "miss", rolls=(again,))
    return hit, roll.faces[0]


def roll_damage(game: Game, attacker: Creature, dice: str, more: Bonuses) -> Roll:
    return game.roll(dice, *_named(damage_bonuses(attacker) + more))


def deal(
    game: Game, target: Creature, *rolls: Roll, kind: WeaponKind | None = None, gift: str = ""
) -> None:
    """A hit deals at least 1, also when it is halved."""
    amount, notes = sum(roll.total for roll in rolls), [gift] if gift else []
    if kind and isinstance(target, Monster) and kind in kind_of(game, target).half_damage_from:
        amount //= 2
        notes.append(f"{kind} is halved")
    amount = max(1, amount)
    game.tell("damaged", target, number=amount, note=", ".join(notes), rolls=rolls)
    wound(game, target, amount)


def monster_strikes(game: Game, monster: Monster, attack: MonsterAttack, target: Creature) -> None:
    hit, _ = roll_to_hit(game, monster, target, attack.name, attack.bonus, ranged=False)
    if hit:
        deal(game, target, roll_damage(game, monster, attack.damage, []), kind=attack.kind)


def _named(bonuses: Bonuses) -> Bonuses:
    return [bonus for bonus in bonuses if bonus[1]]
