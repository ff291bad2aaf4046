"""Casting a spell and using an item: the same targets, ranges and effects, in a fight or out."""

from heartseeker.content.effects import Damage, Heal, Linger, Power
from heartseeker.content.entries import Item, Spell
from heartseeker.content.steps import OpenByMagic
from heartseeker.refusal import Refusal
from heartseeker.rules.adventure.light import ROUNDS_BURNING
from heartseeker.rules.characters.castings import list_castings, require_castings
from heartseeker.rules.creatures.inventory import remove_item
from heartseeker.rules.creatures.modifiers import can_cast, is_undead
from heartseeker.rules.events.deeds import (
    Cast,
    CreaturesCaught,
    DamageRolled,
    HealingRolled,
    Lingers,
    Used,
)
from heartseeker.rules.fight.blows import roll_to_hit
from heartseeker.rules.fight.effects import apply, would_affect, would_help
from heartseeker.rules.fight.field import (
    OutOfReach,
    attacking_step,
    close_in,
    distance,
    foes_of,
    is_on_field,
    members,
    side_of,
)
from heartseeker.rules.fight.weapons import by_preference
from heartseeker.rules.game import Game
from heartseeker.rules.places import together_with
from heartseeker.rules.state.activities import PendingStep
from heartseeker.rules.state.adventures import Adventure
from heartseeker.rules.state.campaign import Lingering
from heartseeker.rules.state.creatures import Character, Creature, Deed
from heartseeker.rules.trade.presence import visit_of


def power_of(game: Game, hero: Character, deed: Deed) -> tuple[Spell | Item, Power]:
    """What a `cast` or `use` would call on. Refuses if the character does not have it."""
    if deed.verb == "cast":
        spell = game.catalogue.spells[deed.thing]
        if not spell.at_will and spell.key not in hero.castings:
            require_castings(game, hero)
            raise Refusal(
                f"{hero.name} has no {spell.name} prepared. Left today: "
                f"{list_castings(game, hero.castings)}. /prepare changes the list each morning."
            )
        return spell, spell
    item = game.item(deed.thing)
    if item.key not in hero.gear:
        raise Refusal(f"{hero.name} has no {item.name}.")
    if not item.casts:
        return item, item.use or Power()
    spell = game.catalogue.spells[item.casts]
    if not can_cast(game, hero, spell):
        raise Refusal(f"Only a caster of {spell.magic}s can read {item.name}.")
    return item, spell


def possible_targets(game: Game, hero: Character, power: Power) -> list[Creature]:
    """In or out of range, with the likeliest first."""
    foes = by_preference(hero, foes_of(game, hero)) if hero.stance else []
    if power.target == "enemy":
        return sorted(foes, key=lambda foe: not would_affect(game, power, foe))
    if power.target == "none":
        return []
    allies = _allies(game, hero)
    heals = [effect for effect in power.effects if isinstance(effect, Heal)]
    allies.sort(key=lambda ally: (ally.hp / ally.max_hp if heals else 0, ally is not hero))
    if not any(effect.harms_undead for effect in heals):
        return allies
    living = [ally for ally in allies if not is_undead(game, ally)]
    return living + [foe for foe in foes if is_undead(game, foe)]


def every_target(game: Game, hero: Character) -> list[Creature]:
    """A power that is meant for one side works on the other too, if its target is named."""
    return _allies(game, hero) + (foes_of(game, hero) if hero.stance else [])


def _allies(game: Game, hero: Character) -> list[Creature]:
    if hero.stance:
        return [ally for ally in members(game, "party") if is_on_field(ally)]
    visit = visit_of(game, hero)
    at_hand = [ally for ally in together_with(game, hero) if visit_of(game, ally) is visit]
    return [each for ally in at_hand for each in ally.with_followers if not each.stance]


def invoke(game: Game, hero: Character, deed: Deed) -> None:
    """Refuses before it spends or rolls anything."""
    source, power = power_of(game, hero, deed)
    step = attacking_step(game, hero) if power.thrown else 0
    targets = _targets(game, hero, deed, source.name, power, power.range + step)
    _spend(hero, source)
    first = targets[0] if targets and not power.creatures else None
    told = Cast if deed.verb == "cast" else Used
    game.tell(told(hero.who, source.name, first.who if first else None, deed.words))

    if power.opens and isinstance(adventure := game.campaign.activity_of(hero), Adventure):
        adventure.steps.insert(0, PendingStep(OpenByMagic(step="open by magic")))

    caught = 1
    if power.creatures:
        roll = game.roll(power.creatures)
        caught = max(0, roll.total)
        game.tell(CreaturesCaught(hero.who, roll))
    for target in targets[:caught]:
        if power.thrown and side_of(target) == "monsters":
            close_in(game, hero, target, step, power.range)
            if not roll_to_hit(game, hero, target, source.name, 0, ranged=True)[0]:
                continue
        name = power.name if isinstance(power, Spell) else source.name
        for effect in power.effects:
            if target.hp or isinstance(target, Character):
                apply(game, effect, target, name, deed.option)
    for effect in power.effects:
        if isinstance(effect, Linger):
            roll = game.roll(effect.rounds)
            game.world.lingering.append(Lingering(source.name, roll.total, hero.id))
            game.tell(Lingers(hero.who, roll))
        elif targets or not game.has_referee:  # these rolls are for a referee to apply
            continue
        elif isinstance(effect, Damage):
            game.tell(DamageRolled(hero.who, game.roll(effect.dice)))
        elif isinstance(effect, Heal):
            game.tell(HealingRolled(hero.who, game.roll(effect.dice)))


def _targets(
    game: Game, hero: Character, deed: Deed, name: str, power: Power, reach: int
) -> list[Creature]:
    """Those who were named, then whoever else is in range. With none, the referee narrates."""
    has_no_sheet = deed.words or (power.target == "enemy" and not hero.stance)
    if power.target == "none":
        return []
    if has_no_sheet and not deed.targets:
        if game.has_referee:
            return []
        raise Refusal(
            f"{name} is not spent, because it would do nothing. "
            + ("Name an enemy in a fight." if power.target == "enemy" else "Name one of the party.")
        )
    possible = possible_targets(game, hero, power)
    named = [
        each for wanted in deed.targets for each in every_target(game, hero) if each.id == wanted
    ]
    if len(named) < len(deed.targets):
        raise Refusal(f"The target of {name} is no longer there.")
    others = [each for each in possible if each not in named]
    if power.target == "ally":
        others = [each for each in others if would_help(game, power, each, deed.option)]
        if deed.verb == "use":
            others.sort(key=lambda each: each is not hero)  # a potion is for its owner first
    in_range = [each for each in others if distance(hero, each) <= reach]
    for target in named or (in_range or others)[:1]:
        if distance(hero, target) > reach:
            raise OutOfReach(hero, target, f"and {name} reaches {power.range} feet")
        if power.target == "ally" and not would_help(game, power, target, deed.option):
            raise Refusal(f"{name} would do nothing for {target.name}, so it is not spent.")
    if not named and not in_range:
        raise Refusal(f"Nobody here needs {name}, so it is not spent.")
    return named + in_range


def _spend(hero: Character, source: Spell | Item) -> None:
    if isinstance(source, Item):
        if source.use or source.casts:
            remove_item(hero, source.key)
            hero.light = max(hero.light, ROUNDS_BURNING.get(source.key, 0))
    elif not source.at_will:
        hero.castings.remove(source.key)
        hero.may_prepare = False
