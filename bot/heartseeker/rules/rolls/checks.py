"""Checks and saves: a d20 under the ability."""

from typing import Literal

from heartseeker.content.words import Ability
from heartseeker.refusal import Refusal, require_short
from heartseeker.rules.creatures.modifiers import charms_of, score_of
from heartseeker.rules.events.base import Audience
from heartseeker.rules.events.creatures import CheckEdge, Failed, Passed
from heartseeker.rules.events.values import Roll, Trial
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.tasks import is_a_case_of
from heartseeker.rules.state.creatures import HELPLESS, Character, Creature
from heartseeker.rules.state.questions import Edge

MOST_TASK_LENGTH = 200
_WHAT_ENDS = {
    "dead": "Only the referee can undo that. You can make a new character.",
    "petrified": "Only the referee can undo that. You can make a new character.",
    "at sea": "The referee brings them home. Until then, you can play a new character.",
    "captured": "They can still speak and roll, and try to escape once a day.",
    "unconscious": "A healing potion or prayer wakes them, and so does the end of a fight.",
    "asleep": "Any wound wakes them, and so does the end of a fight.",
    "paralysed": "The prayer Remove Condition ends that, if it does not wear off first.",
    "charmed": "Any wound breaks the charm.",
}


class Helpless(Refusal):
    """The reply offers what the player can do instead."""


def roll_check(
    game: Game, ability: Ability, edge: Edge | None, task: str, character: str | None
) -> None:
    hero = game.acting(character)
    require_short(task, "task", MOST_TASK_LENGTH)
    require_awake(hero)
    check(game, hero, ability, edge, task.strip())


def roll_save(game: Game, ability: Ability, edge: Edge | None, character: str | None) -> None:
    save(game, game.acting(character), ability, edge)


def require_able(creature: Creature) -> None:
    if reason := why_unable(creature):
        raise Helpless(reason)


def can_speak(creature: Creature) -> bool:
    """Somebody who is captive or at sea cannot join in, but can talk, try things and roll."""
    return creature.hp > 0 and (HELPLESS - {"captured", "at sea"}).isdisjoint(creature.conditions)


def require_awake(creature: Creature) -> None:
    if not can_speak(creature):
        require_able(creature)


def why_unable(creature: Creature) -> str | None:
    if creature.can_act:
        return None
    states: list[str] = [*sorted(HELPLESS.intersection(creature.conditions))] or ["unconscious"]
    way_out = next((text for state, text in _WHAT_ENDS.items() if state in states), "")
    return f"{creature.name} is {' and '.join(states)}, and cannot act. {way_out}".strip()


def check(
    game: Game,
    creature: Creature,
    ability: Ability,
    edge: Edge | None = None,
    task: str = "",
    audience: Audience = "table",
    modifier: int = 0,
) -> bool:
    gifts = advantages_of(game, creature) if task and isinstance(creature, Character) else {}
    gift = next((source for deed, source in gifts.items() if is_a_case_of(task, deed)), "")
    return _roll_under(game, creature, ability, "check", edge, gift, task, audience, modifier)


def save(
    game: Game,
    creature: Creature,
    ability: Ability,
    edge: Edge | None = None,
    audience: Audience = "table",
    modifier: int = 0,
) -> bool:
    gift = ""
    if isinstance(creature, Character) and ability in game.class_of(creature).save_advantages:
        gift = game.class_of(creature).name
    return _roll_under(game, creature, ability, "save", edge, gift, "", audience, modifier)


def advantages_of(game: Game, hero: Character) -> dict[str, str]:
    """The tasks at which a character has advantage, and what gives it."""
    hero_class = game.class_of(hero)
    from_charms = {task: charm.name for charm in charms_of(game, hero) for task in charm.advantages}
    return from_charms | dict.fromkeys(hero_class.advantages, hero_class.name)


def _roll_under(
    game: Game,
    creature: Creature,
    ability: Ability,
    kind: str,
    edge: Edge | None,
    gift: str,
    task: str,
    audience: Audience,
    modifier: int,
) -> bool:
    advantage, disadvantage = bool(gift) or edge == "advantage", edge == "disadvantage"
    keep: Literal["all", "lower", "higher"] = "all"
    if advantage != disadvantage:
        keep = "lower" if advantage else "higher"
    faces = game.dice.several(1 if keep == "all" else 2, 20)
    kept = max(faces) if keep == "higher" else min(faces)
    modifier += sum(boon.saves if kind == "save" else boon.checks for boon in creature.boons)
    score = score_of(game, creature, ability) + modifier
    passed = kept < score or (kept == score and game.world.house_rules.equal_succeeds)
    applied: CheckEdge | None = edge
    if gift:
        applied = "cancelled" if disadvantage else "advantage"
    told = Passed if passed else Failed
    game.tell(
        told(
            creature.who,
            Trial(ability, save=kind == "save"),
            score,
            Roll(20, faces, kept, keep=keep),
            task,
            edge=applied,
            gift=gift,
            or_equal=game.world.house_rules.equal_succeeds,
            audience=audience,
        )
    )
    return passed
