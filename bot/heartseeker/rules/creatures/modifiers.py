"""The numbers that a creature brings to a roll, each under its name."""

from functools import cache

from heartseeker.content.entries import Item, MonsterKind, Spell, Weapon
from heartseeker.content.hirelings import terms_of
from heartseeker.content.stat_lines.monsters import read_monster
from heartseeker.content.words import Ability
from heartseeker.rules.game import Game
from heartseeker.rules.money import fewest_coins
from heartseeker.rules.state.creatures import Character, Creature, Monster

UNARMOURED_AC = 10
GIFTED_SCORE = 14
CHARACTER_SPEED = 40
EXPLORING_PACE = 3
CARRIED_BEYOND_PHYSICAL = 10
COINS_TO_AN_ITEM = 100
AVERTED_EYES = -2
UNARMED = -1
AGAINST_A_FLIER = -2
WEAKENED = -2
"""What poison takes from rolls to hit, and what being drained takes from damage."""

Bonuses = list[tuple[str, int]]


def kind_of(game: Game, monster: Monster) -> MonsterKind:
    if not monster.kind:
        return made_up(monster.hit_dice)
    return game.campaign.typed_monsters.get(monster.kind) or game.catalogue.monsters[monster.kind]


@cache
def made_up(hit_dice: int) -> MonsterKind:
    """A monster of which the referee gave only the name and HD."""
    return read_monster("Made up", {"hd": str(hit_dice)}, None).kind


def score_of(game: Game, creature: Creature, ability: Ability) -> int:
    if isinstance(creature, Monster):
        return kind_of(game, creature).scores[ability]
    assert isinstance(creature, Character)
    return creature.scores[ability]


def is_undead(game: Game, creature: Creature) -> bool:
    return isinstance(creature, Monster) and kind_of(game, creature).undead


def charms_of(game: Game, hero: Character) -> list[Item]:
    return [charm for charm in game.catalogue.charms if charm.key in hero.gear]


def armour_class(game: Game, creature: Creature) -> int:
    total = sum(boon.ac for boon in creature.boons) if creature.boons else 0
    if isinstance(creature, Monster):
        return total + kind_of(game, creature).ac
    assert isinstance(creature, Character)
    armour = game.item(creature.armour).armour if creature.armour else None
    total += armour.ac if armour else UNARMOURED_AC
    if creature.shield and (shield := game.item(creature.shield).armour):
        weapon = game.item(creature.weapon).weapon if creature.weapon else None
        if not (weapon and weapon.two_handed):
            total += shield.ac
    for charm in charms_of(game, creature):
        total += charm.ac_bonus
    return total


def attack_bonuses(game: Game, attacker: Creature, target: Creature, *, ranged: bool) -> Bonuses:
    """All that is added to a roll to hit, apart from the weapon's or the attack's own bonus."""
    bonuses: Bonuses = []
    if isinstance(attacker, Character):
        bonuses.append(("level", attacker.level // 2))
        bonuses.append(("Physical", int(attacker.scores["Physical"] >= GIFTED_SCORE)))
        if ranged:
            hero_class = game.class_of(attacker)
            bonuses.append((hero_class.name, hero_class.ranged_bonus))
    elif isinstance(attacker, Monster) and (fight := game.fight) and fight.daylight:
        bonuses.append(("daylight", kind_of(game, attacker).daylight_to_hit))
    if "poisoned" in attacker.conditions:
        bonuses.append(("poisoned", WEAKENED))
    if not ranged and _is_airborne(game, target) and not _is_airborne(game, attacker):
        bonuses.append(("flying foe", AGAINST_A_FLIER))
    averting = attacker.stance and attacker.stance.averting
    if averting and isinstance(target, Monster) and kind_of(game, target).gaze:
        bonuses.append(("eyes averted", AVERTED_EYES))
    return bonuses + [(boon.name, boon.attack) for boon in attacker.boons]


def _is_airborne(game: Game, creature: Creature) -> bool:
    return isinstance(creature, Monster) and kind_of(game, creature).flies and creature.can_act


def damage_bonuses(attacker: Creature) -> Bonuses:
    bonuses = [(boon.name, boon.damage) for boon in attacker.boons]
    if isinstance(attacker, Character) and attacker.scores["Physical"] >= GIFTED_SCORE:
        bonuses.insert(0, ("Physical", 1))
    if "drained" in attacker.conditions:
        bonuses.append(("drained", WEAKENED))
    return bonuses


def load_of(hero: Character) -> int:
    """Items carried. Only full hundreds of coins count."""
    return sum(hero.gear.values()) + sum(fewest_coins(hero.purse)) // COINS_TO_AN_ITEM


def capacity_of(hero: Character) -> int:
    """With what their hirelings carry for them."""
    helped = sum(terms_of(each.job).carries for each in hero.followers if each.can_act)
    return hero.scores["Physical"] + CARRIED_BEYOND_PHYSICAL + helped


def is_overloaded(hero: Character) -> bool:
    return load_of(hero) > capacity_of(hero)


def speed(game: Game, creature: Creature) -> int:
    """Feet a turn in a fight. Exploring goes `EXPLORING_PACE` times as far."""
    if isinstance(creature, Monster):
        return kind_of(game, creature).move
    assert isinstance(creature, Character)
    return CHARACTER_SPEED // 2 if is_overloaded(creature) else CHARACTER_SPEED


def can_cast(game: Game, hero: Character, spell: Spell) -> bool:
    """Whether it is their class's kind of magic, which reading its scroll takes too."""
    casting = game.class_of(hero).casting
    return casting is not None and casting.magic == spell.magic


def cannot_use(game: Game, hero: Character, item: Item) -> str | None:
    """The rule that keeps this character from wielding or wearing an item, if there is one."""
    hero_class = game.class_of(hero)
    if item.weapon and item.weapon.kind not in hero_class.weapons:
        kinds = " or ".join(hero_class.weapons)
        return f"A {hero_class.name.lower()} uses only {kinds} weapons, and {item.name} is not one."
    if item.armour and item.armour.kind not in hero_class.armour:
        kinds = ", ".join(hero_class.armour)
        return f"A {hero_class.name.lower()} cannot use {item.name}, only: {kinds}."
    return None


def is_missile(weapon: Weapon) -> bool:
    return bool(weapon.range) and not weapon.thrown
