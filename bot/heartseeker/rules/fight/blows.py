"""The one path that every attack takes: roll to hit, then roll damage."""

import re
from collections.abc import Sequence

from heartseeker.content.entries import ADJACENT, MonsterAttack
from heartseeker.content.words import WeaponKind
from heartseeker.rules.creatures.health import wound
from heartseeker.rules.creatures.modifiers import (
    UNARMED,
    Bonuses,
    armour_class,
    attack_bonuses,
    damage_bonuses,
    kind_of,
)
from heartseeker.rules.events.deeds import CurseTested, Damaged, Hit, Missed, WeaponSpent
from heartseeker.rules.events.values import Roll
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Creature, Monster

_SHOOTS = re.compile(r"bow|sling|arrow|dart", re.IGNORECASE)


def roll_to_hit(
    game: Game, attacker: Creature, target: Creature, means: str, bonus: int, *, ranged: bool
) -> tuple[bool, int]:
    """Whether it hit, and the die's own face. A cursed attacker must hit twice."""
    bonuses = _named([(means, bonus), *attack_bonuses(game, attacker, target, ranged=ranged)])
    needed = armour_class(game, target)
    roll = game.roll("d20", *bonuses)
    hit = roll.total >= needed
    told = Hit if hit else Missed
    game.tell(told(attacker.who, target.who, weapon=means, roll=roll))
    if hit and "cursed" in attacker.conditions:
        again = game.roll("d20", *bonuses)
        hit = again.total >= needed
        game.tell(CurseTested(attacker.who, again, hit))
    return hit, roll.faces[0]


def roll_damage(game: Game, attacker: Creature, dice: str, more: Bonuses) -> Roll:
    return game.roll(dice, *_named(damage_bonuses(attacker) + more))


def deal(
    game: Game, target: Creature, *rolls: Roll, kind: WeaponKind | None = None, gift: str = ""
) -> None:
    """A hit deals at least 1, also when it is halved."""
    amount, halved = sum(roll.total for roll in rolls), None
    if kind and isinstance(target, Monster) and kind in kind_of(game, target).half_damage_from:
        amount, halved = amount // 2, kind
    amount = max(1, amount)
    game.tell(Damaged(target.who, amount, rolls, gift, halved))
    wound(game, target, amount)


def monster_strikes(game: Game, monster: Monster, attack: MonsterAttack, target: Creature) -> None:
    hit, face = roll_to_hit(game, monster, target, attack.name, attack.bonus, ranged=False)
    if hit:
        deal(game, target, roll_damage(game, monster, attack.damage, []), kind=attack.kind)
    if face == 1 and monster.stance and attack.reach > ADJACENT and _SHOOTS.search(attack.name):
        monster.stance.spent[attack.name] = 1
        game.tell(WeaponSpent(monster.who, attack.name, thrown=False))


def attacks_left(game: Game, monster: Monster) -> Sequence[MonsterAttack]:
    """One that has run out of ammunition, and has nothing else, fights with its bare hands."""
    attacks = kind_of(game, monster).attacks
    if not (spent := monster.stance and monster.stance.spent):
        return attacks
    fists = MonsterAttack(name="fists", bonus=attacks[0].bonus, damage=f"d6{UNARMED}", kind="blunt")
    return [attack for attack in attacks if attack.name not in spent] or [fists]


def _named(bonuses: Bonuses) -> Bonuses:
    return [bonus for bonus in bonuses if bonus[1]]
