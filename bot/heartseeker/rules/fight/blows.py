"""The one path that every attack takes: roll to hit, then roll damage."""

import re

from heartseeker.content.entries import ADJACENT, Attacks, MonsterAttack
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
from heartseeker.rules.events.monsters import NoHarmDone
from heartseeker.rules.events.values import Roll
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Creature, Monster

_SHOOTS = re.compile(r"bow|sling|arrow|dart", re.IGNORECASE)

LONGEST_MELEE_REACH = 10


def roll_to_hit(
    game: Game, attacker: Creature, target: Creature, means: str, bonus: int, *, ranged: bool
) -> tuple[bool, int]:
    """Whether it hit, and the die's own face. A cursed attacker must hit twice."""
    bonuses = _named([(means, bonus), *attack_bonuses(game, attacker, target, ranged=ranged)])
    needed = armour_class(game, target)
    roll = game.roll("d20", *bonuses)
    hit = roll.total >= needed
    told = Hit if hit else Missed
    game.tell(told(attacker.who, target.who, weapon=means, roll=roll, needed=needed))
    if hit and "cursed" in attacker.conditions:
        again = game.roll("d20", *bonuses)
        hit = again.total >= needed
        game.tell(CurseTested(attacker.who, again, hit))
    return hit, roll.faces[0]


def roll_damage(game: Game, attacker: Creature, dice: str, more: Bonuses) -> Roll:
    return game.roll(dice, *_named(damage_bonuses(attacker) + more))


def deal(
    game: Game,
    target: Creature,
    *rolls: Roll,
    flat: int = 0,
    kind: WeaponKind | None = None,
    gift: str = "",
) -> None:
    """A hit deals at least 1, also when it is halved."""
    amount, halved = flat + sum(roll.total for roll in rolls), None
    if kind and isinstance(target, Monster) and kind in kind_of(game, target).half_damage_from:
        amount, halved = amount // 2, kind
    amount = max(1, amount)
    game.tell(Damaged(target.who, amount, rolls, gift, halved))
    wound(game, target, amount)


def can_harm(
    game: Game,
    attacker: Creature,
    target: Creature,
    kind: WeaponKind | None,
    *,
    magic: bool = False,
) -> bool:
    """Some monsters are immune to some weapons. A spell that adds damage makes one magic."""
    if not isinstance(target, Monster):
        return True
    foe = kind_of(game, target)
    is_magic = magic or any(b.damage > 0 and b.lasts != "condition" for b in attacker.boons)
    return kind not in foe.no_damage_from and (is_magic or not foe.only_magic_harms)


def monster_strikes(game: Game, monster: Monster, attack: MonsterAttack, target: Creature) -> bool:
    """Whether the blow took effect."""
    ranged = attack.reach > LONGEST_MELEE_REACH
    hit, face = roll_to_hit(game, monster, target, attack.name, attack.bonus, ranged=ranged)
    took_effect = hit and _land(game, monster, attack, target)
    if face == 1 and monster.stance and attack.reach > ADJACENT and _SHOOTS.search(attack.name):
        monster.stance.spent[attack.name] = 1
        game.tell(WeaponSpent(monster.who, attack.name, thrown=False))
    return took_effect


def turns_left(game: Game, monster: Monster) -> tuple[Attacks, ...]:
    """One that has run out of ammunition, and has nothing else, fights with its bare hands."""
    turns = kind_of(game, monster).turns
    if not (spent := monster.stance and monster.stance.spent):
        return turns
    fists = MonsterAttack(
        name="fists", bonus=turns[0][0].bonus, damage=f"d6{UNARMED}", kind="blunt"
    )
    left = (tuple(attack for attack in turn if attack.name not in spent) for turn in turns)
    return tuple(filter(None, left)) or ((fists,),)


def _land(game: Game, monster: Monster, attack: MonsterAttack, target: Creature) -> bool:
    if not can_harm(game, monster, target, attack.kind):
        game.tell(NoHarmDone(target.who, attack.name))
        return False
    if not attack.damage.isdecimal():
        deal(game, target, roll_damage(game, monster, attack.damage, []), kind=attack.kind)
    elif flat := int(attack.damage):
        flat += sum(amount for _, amount in damage_bonuses(monster))
        deal(game, target, flat=flat, kind=attack.kind)
    return True


def _named(bonuses: Bonuses) -> Bonuses:
    return [bonus for bonus in bonuses if bonus[1]]
