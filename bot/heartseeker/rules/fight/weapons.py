"""A character's attack: choosing the weapon, getting in reach, and the class's gifts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from heartseeker.content.entries import ADJACENT, Item, Weapon
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.inventory import remove_item
from heartseeker.rules.creatures.modifiers import UNARMED, cannot_use, is_missile, kind_of
from heartseeker.rules.events.deeds import AmmunitionSpent, BattleCry, ExtraAttack, WeaponSpent
from heartseeker.rules.events.monsters import NoHarmDone
from heartseeker.rules.fight.blows import can_harm, deal, roll_damage, roll_to_hit
from heartseeker.rules.fight.field import (
    OutOfReach,
    attacking_step,
    close_in,
    current_fight,
    distance,
    foes_of,
    stance_of,
)
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character, Creature, Deed, Monster

BARE_HANDS = Item(name="Unarmed", weapon=Weapon(kind="blunt", damage=UNARMED))


class Grip(NamedTuple):
    """One way to use a weapon."""

    item: Item
    weapon: Weapon
    ranged: bool

    @property
    def reach(self) -> int:
        return self.weapon.range if self.ranged else max(self.weapon.reach, ADJACENT)


def weapons_of(game: Game, hero: Character) -> list[Item]:
    return [*(item for item in map(game.item, hero.gear) if item.weapon), BARE_HANDS]


def why_unusable(game: Game, hero: Character, item: Item) -> str | None:
    if item is BARE_HANDS:
        return None
    if not item.weapon or item.key not in hero.gear:
        return f"{hero.name} has no {item.name} to fight with."
    if hero.stance and hero.stance.spent.get(item.key, 0) >= hero.gear[item.key]:
        state = "out of hand" if item.weapon.thrown else "empty"
        return f"{hero.name}'s {item.name} is {state} until the fight ends."
    if (ammunition := item.weapon.ammunition) and ammunition not in hero.gear:
        return f"{item.name} needs a {game.item(ammunition).name}, and {hero.name} has none."
    return cannot_use(game, hero, item)


def attack(game: Game, hero: Character, deed: Deed) -> None:
    """Refuses before it rolls. With its target gone, or none named, it takes the best in reach."""
    foes = by_preference(hero, foes_of(game, hero))
    named = [foe for wanted in deed.targets for foe in foes if foe.id == wanted]
    first_named = named[:1] if named and named[0].id == deed.targets[0] else []
    step = attacking_step(game, hero)
    foes = open_to_harm(game, hero, foes) or foes
    chosen = _choose(game, hero, deed, first_named or foes, step)
    if chosen is None:
        target = (first_named or foes)[0]
        longest = max(grip.reach for grip in _grips_against(game, hero, deed, target))
        limit = f"and {hero.name} can attack from no more than {longest + step}"
        raise OutOfReach(hero, target, limit)
    if deed.words:
        game.tell(BattleCry(hero.who, deed.words))
    target, grip = chosen
    step -= _strike(game, hero, target, grip, step)

    if outclasses(game, hero, target):
        still_up = by_preference(hero, foes_of(game, hero))
        order = [foe for foe in [*named[len(first_named) :], target] if foe in still_up] + still_up
        again = Deed("attack", thing=deed.thing if not why_unusable(game, hero, grip.item) else "")
        lesser = [foe for foe in order if outclasses(game, hero, foe)]
        if second := _choose(game, hero, again, lesser, step):
            game.tell(ExtraAttack(hero.who, game.class_of(hero).name))
            _strike(game, hero, *second, step)


def by_preference(attacker: Creature, foes: list[Creature]) -> list[Creature]:
    """Sleepers last, then the nearest, then the worst hurt, as far as a player can tell."""
    return sorted(
        foes,
        key=lambda foe: (
            "asleep" in foe.conditions,
            max(distance(attacker, foe), ADJACENT),
            not foe.bloodied,
            foe.hp == foe.max_hp,
        ),
    )


def outclasses(game: Game, attacker: Creature, foe: Creature) -> bool:
    """Whether this foe is weak enough to be one of two that the attacker strikes in a turn."""
    if not isinstance(attacker, Character) or not isinstance(foe, Monster):
        return False
    margin = game.class_of(attacker).extra_attack_margin
    return margin is not None and attacker.level >= foe.hit_dice + margin


def _choose(
    game: Game, hero: Character, deed: Deed, targets: list[Creature], step: int
) -> tuple[Creature, Grip] | None:
    for target in targets:
        for grip in _grips_against(game, hero, deed, target):
            if distance(hero, target) <= grip.reach + step:
                return target, grip
    return None


def open_to_harm(game: Game, hero: Character, foes: list[Creature]) -> list[Creature]:
    """Those whom something that the character could attack with can harm."""
    return [
        foe
        for foe in foes
        if not _has_immunity(game, foe)
        or any(_harms(game, hero, foe, grip) for grip in _grips(game, hero, Deed("attack")))
    ]


def _grips_against(game: Game, hero: Character, deed: Deed, target: Creature) -> Iterable[Grip]:
    """They leave aside what cannot harm it, unless they have nothing else."""
    if _has_immunity(game, target) and (
        harmful := [grip for grip in _grips(game, hero, deed) if _harms(game, hero, target, grip)]
    ):
        return harmful
    return _grips(game, hero, _at_close_quarters(game, hero, deed, target))


def _has_immunity(game: Game, foe: Creature) -> bool:
    if not isinstance(foe, Monster):
        return False
    kind = kind_of(game, foe)
    return kind.only_magic_harms or bool(kind.no_damage_from)


def _harms(game: Game, hero: Character, target: Creature, grip: Grip) -> bool:
    is_magic = grip.item.grade == "arcane" or grip.weapon.to_hit > 0 or grip.weapon.damage > 0
    return can_harm(game, hero, target, grip.weapon.kind, magic=is_magic)


def _at_close_quarters(game: Game, hero: Character, deed: Deed, target: Creature) -> Deed:
    """With no weapon named, they go back to the one that they put away for a shot."""
    key = stance_of(hero).put_away
    if deed.thing or deed.throw or distance(hero, target) > ADJACENT or key not in hero.gear:
        return deed
    return deed if why_unusable(game, hero, game.item(key)) else replace(deed, thing=key)


def _grips(game: Game, hero: Character, deed: Deed) -> Iterator[Grip]:
    """The named weapon; or else the one in hand, the others, bare hands, and last a throw."""
    throws = []
    for item in _candidates(game, hero, deed.thing):
        assert item.weapon
        if not deed.throw:
            yield Grip(item, item.weapon, is_missile(item.weapon))
        if item.weapon.thrown:
            throws.append(Grip(item, item.weapon, True))
    if deed.throw and not throws:
        raise Refusal(f"{hero.name} has no such weapon that can be thrown. A dagger can.")
    yield from throws


def _candidates(game: Game, hero: Character, key: str) -> Iterator[Item]:
    if key:
        item = BARE_HANDS if key == BARE_HANDS.key else game.item(key)
        if reason := why_unusable(game, hero, item):
            raise Refusal(reason)
        yield item
        return
    if hero.weapon and not why_unusable(game, hero, in_hand := game.item(hero.weapon)):
        yield in_hand
    yield from (item for item in weapons_of(game, hero) if not why_unusable(game, hero, item))


def _strike(game: Game, hero: Character, target: Creature, grip: Grip, step: int) -> int:
    """Returns the feet moved to make the attack."""
    item, weapon, ranged = grip
    _take_in_hand(game, hero, grip)
    moved = close_in(game, hero, target, step, grip.reach)
    hit, face = roll_to_hit(game, hero, target, item.name, weapon.to_hit, ranged=ranged)
    if hit and not _harms(game, hero, target, grip):
        game.tell(NoHarmDone(target.who, item.name))
    elif hit:
        hero_class, fight = game.class_of(hero), current_fight(game)
        rolls = [roll_damage(game, hero, f"d{hero_class.die}", [(item.name, weapon.damage)])]
        gift = ""
        if hero_class.surprise_die and fight.round == 1 and fight.surprised == "monsters":
            rolls.append(game.roll(f"d{hero_class.surprise_die}"))
            gift = f"{hero_class.name}'s surprise"
        deal(game, target, *rolls, kind=weapon.kind, gift=gift)
    if ranged and (weapon.thrown or face == 1):
        _use_up(game, hero, item, weapon)
    return moved


def _take_in_hand(game: Game, hero: Character, grip: Grip) -> None:
    held = game.item(hero.weapon).weapon if hero.weapon else None
    if not is_missile(grip.weapon):
        stance_of(hero).put_away = ""
    elif held and not is_missile(held):
        stance_of(hero).put_away = hero.weapon
    hero.weapon = "" if grip.item is BARE_HANDS else grip.item.key


def _use_up(game: Game, hero: Character, item: Item, weapon: Weapon) -> None:
    if weapon.ammunition:
        remove_item(hero, weapon.ammunition)
        game.tell(AmmunitionSpent(hero.who, game.item(weapon.ammunition).name))
    else:
        spent = stance_of(hero).spent
        spent[item.key] = spent.get(item.key, 0) + 1
        game.tell(WeaponSpent(hero.who, item.name, weapon.thrown))
