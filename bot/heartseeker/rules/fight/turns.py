"""What a player asks for: typed names become a deed, which is done now or queued."""

from heartseeker.content.words import CONDITIONS
from heartseeker.names import pick, pick_word
from heartseeker.refusal import Refusal, require_short
from heartseeker.rules.asking import clocks
from heartseeker.rules.asking.scenes import all_scenes
from heartseeker.rules.characters.castings import known_spells
from heartseeker.rules.events.deeds import AttackChosen, Hit, Missed
from heartseeker.rules.events.fight import Queued
from heartseeker.rules.fight import aiming, powers
from heartseeker.rules.fight.deeds import as_queued, take_turn
from heartseeker.rules.fight.field import (
    NO_FIGHT,
    attacking_step,
    current_fight,
    has_turn,
    is_on_field,
    members,
    pick_standing,
    stance_of,
)
from heartseeker.rules.fight.start import join_late
from heartseeker.rules.fight.weapons import outclasses, weapons_of, why_unusable
from heartseeker.rules.game import Game
from heartseeker.rules.places import at_large
from heartseeker.rules.rolls.checks import require_able
from heartseeker.rules.state.creatures import Character, Creature, Deed, Monster
from heartseeker.rules.trade.presence import why_absent

MOST_WORDS_LENGTH = 1000


def attack(
    game: Game,
    target: str | None = None,
    weapon: str | None = None,
    says: str = "",
    second_target: str | None = None,
    throw: bool = False,
    character: str | None = None,
    step_back: bool = False,
) -> None:
    attacker = actor_named(game, character)
    go_to_fight(game, attacker)
    foes = members(game, "monsters")
    named = [pick_standing(name, foes, "enemy") for name in (target, second_target) if name]
    if second_target and not all(outclasses(game, attacker, foe) for foe in named):
        raise Refusal(
            "Only a warrior attacks twice, and only against enemies whose HD is at least 2 "
            "below the warrior's level. Leave second_target out."
        )
    deed = Deed("attack", [foe.id for foe in named], throw=throw, words=description(says))
    if step_back:
        deed.feet = -attacking_step(game, attacker)
    if weapon and isinstance(attacker, Character):
        item = pick(weapon, weapons_of(game, attacker), f"weapon of {attacker.name}'s")
        if reason := why_unusable(game, attacker, item):
            raise Refusal(reason)
        deed.thing = item.key
    declare(game, attacker, deed)


def cast(
    game: Game,
    spell: str,
    target: str | None = None,
    condition: str | None = None,
    character: str | None = None,
) -> None:
    hero = game.acting(character)
    deed = plan(game, hero, "cast", spell)
    deed.option = pick_word(condition, CONDITIONS, "condition") if condition else ""
    _cast_or_use(game, hero, deed, target)


def use(game: Game, item: str, target: str | None = None, character: str | None = None) -> None:
    hero = game.acting(character)
    _cast_or_use(game, hero, plan(game, hero, "use", item), target)


def plan(game: Game, hero: Character, verb: str, name: str) -> Deed:
    """The deed that casts the named spell or, for any other verb, uses the named item."""
    if verb != "cast":
        return Deed(
            "use", thing=pick(name, map(game.item, hero.gear), f"thing of {hero.name}'s").key
        )
    prepared = [game.catalogue.spells[key] for key in hero.castings]
    spells = {spell.key: spell for spell in known_spells(game, hero) + prepared}
    return Deed("cast", thing=pick(name, spells.values(), f"spell or prayer of {hero.name}'s").key)


def actor_named(game: Game, name: str | None) -> Creature:
    """A character, or a follower whose owner names it. With no name, one whose turn it is."""
    if not name:
        current = game.character()
        up = [hero for hero in (current, *game.characters_of(game.actor)) if _is_up(game, hero)]
        return min(up, key=lambda h: not (game.fight and game.fight.includes(h)), default=current)
    heroes = game.campaign.characters
    followers = [follower for leader in game.may_act_for() for follower in leader.followers]
    creatures: list[Creature] = [*heroes.values(), *followers]
    actor = pick(name, creatures, "character or follower")
    game.act_for(heroes[actor.leader if isinstance(actor, Monster) else actor.id])
    return actor


def _is_up(game: Game, hero: Character) -> bool:
    fight = game.campaign.fight_of(hero)
    return fight is not None and fight.phase == "party" and has_turn(hero)


def go_to_fight(game: Game, creature: Creature) -> None:
    """Goes to their fight, or to the one that they would join here.

    Between public channels the fight moves instead: it follows a player who takes a turn.
    """
    nearby = [each for each in game.campaign.fights if game.is_here(each.channel)]
    fight = game.campaign.fight_of(creature) or game.fight or (len(nearby) == 1 and nearby[0])
    if not fight:
        raise Refusal(NO_FIGHT)
    is_own = isinstance(creature, Character) and creature.owner == game.actor
    if fight in nearby and not game.fight and (is_own or not game.is_referee):
        for prompt in clocks.fight_prompts(game.campaign, fight):
            prompt.channel = game.channel
        fight.channel = game.channel
    game.enter(fight.channel)


def description(typed: str) -> str:
    require_short(typed, "description", MOST_WORDS_LENGTH)
    return typed.strip()


def _cast_or_use(game: Game, hero: Character, deed: Deed, target: str | None) -> None:
    require_able(hero)
    source, power = powers.power_of(game, hero, deed)
    if hero.stance or (power.target != "none" and is_beside_fight(game, hero)):
        enter_fight(game, hero)
    if target and power.target == "none":
        deed.words = description(target)
    elif target:
        names = filter(str.strip, target.split(",") if power.creatures else [target])
        chosen = [aiming.target_named(game, hero, source.name, power, name) for name in names]
        deed.targets = list(dict.fromkeys(each.id for each in chosen if each))
        if not deed.targets:
            deed.words = description(target)
    if hero.stance:
        declare(game, hero, deed)
    else:
        powers.invoke(game, hero, deed)


def is_beside_fight(game: Game, hero: Character) -> bool:
    """Whether acting would bring them into a fight. One with a scene of their own is apart."""
    in_scene = any(hero.id in scene.asked for scene in all_scenes(game))
    return game.fight is not None and not in_scene and hero in at_large(game)


def enter_fight(game: Game, creature: Creature) -> None:
    go_to_fight(game, creature)
    require_able(creature)
    if creature.stance is None and isinstance(creature, Character):
        if reason := why_absent(game, creature):
            raise Refusal(reason)
        join_late(game, creature)
    if not is_on_field(creature) or stance_of(creature).fleeing:
        raise Refusal(f"{creature.name} is not in this fight, or is on the way out of it.")


def declare(game: Game, creature: Creature, deed: Deed) -> None:
    """Does the deed if it is their turn, and queues it if not."""
    enter_fight(game, creature)
    stance, fight = stance_of(creature), current_fight(game)
    if fight.phase == "party" and has_turn(creature):
        take_turn(game, creature, deed)
        stance.queued = None
        stance.turns_chosen += 1
        if deed.verb == "attack" and isinstance(creature, Character):
            blow = next(event for event in reversed(game.events) if isinstance(event, Hit | Missed))
            game.tell(AttackChosen(creature.who, blow.whom, blow.weapon))
    elif isinstance(creature, Monster):
        raise Refusal(f"{creature.name} has no turn now. Direct it in the party's next turn.")
    elif stance.queued == deed:
        raise Refusal(f"{creature.name} has that queued already.")
    else:
        stance.queued = deed
        game.tell(Queued(creature.who, as_queued(game, deed)))
    clocks.note_turn(game, fight)
