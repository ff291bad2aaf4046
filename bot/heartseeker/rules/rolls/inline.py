"""Rolls inside a post: `[[d20+1]]`, or a check or a save such as `[[Physical]]`."""

import re
from typing import cast

from heartseeker.content.words import ABILITIES, Ability
from heartseeker.dice.notation import MOST_REPEATS, holds_dice, parse
from heartseeker.refusal import Refusal, require_short
from heartseeker.rules.asking import calls
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import MOST_TASK_LENGTH, require_awake
from heartseeker.rules.rolls.free_rolls import roll_events
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Call, Edge

MOST_INLINE_ROLLS = 10
_BRACKETED = re.compile(r"\[\[([^\[\]]*)\]\]")
_TRIAL = re.compile(
    rf"\s*(?P<ability>{'|'.join(ABILITIES)})\b(?:\s+(?:check|(?P<save>save))\b)?(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)
_EDGE = re.compile(r"\b(?:with )?(?:(?P<worse>dis(?:adv(?:antage)?)?)|adv(?:antage)?)\b", re.I)


def rolls_in(words: str) -> list[str]:
    """Double brackets that hold neither dice nor an ability are prose."""
    return [each for each in _BRACKETED.findall(words) if holds_dice(each) or _TRIAL.match(each)]


def read_rolls(words: str, hero: Character | None) -> list[str | Call]:
    """Refuses a bad roll before a good one is made."""
    typed = rolls_in(words)
    if len(typed) > MOST_INLINE_ROLLS:
        raise Refusal(f"That post has {len(typed)} rolls, and the limit is {MOST_INLINE_ROLLS}.")
    rolls = [each if holds_dice(each) else _read_trial(each, hero) for each in typed]
    made = sum(roll.repeats for dice in rolls if isinstance(dice, str) for roll in parse(dice))
    if made > MOST_REPEATS:
        raise Refusal(
            f"That post makes {made} rolls with its repeats. The limit is {MOST_REPEATS}."
        )
    return rolls


def roll_inline(game: Game, words: str, hero: Character | None) -> None:
    for roll in read_rolls(words, hero):
        if isinstance(roll, str):
            user, who = (hero.owner, hero.who) if hero else (game.actor, None)
            game.events += roll_events(game.dice, roll, "", game.actor or user, who, "table")
        elif hero:
            calls.roll_in_post(game, hero, roll)


def _read_trial(typed: str, hero: Character | None) -> Call:
    found = _TRIAL.match(typed)
    assert found
    ability = cast(Ability, found["ability"].title())
    if hero is None:
        raise Refusal(
            f"[[{ability}]] rolls against a character's score, and no character speaks here. "
            "Ask for it with /referee call, or roll dice such as [[d20]]."
        )
    if not found["save"]:
        require_awake(hero)
    edge: Edge | None = None
    if named := _EDGE.search(found["rest"]):
        edge = "disadvantage" if named["worse"] else "advantage"
    task = _EDGE.sub("", found["rest"]).strip(" ,:")
    if re.match(r"[-+−]\s*\d", task):
        raise Refusal(f"A roll against {ability} takes no bonus. Try [[{ability} advantage]].")
    require_short(task, "task", MOST_TASK_LENGTH)
    return Call("call", ability, bool(found["save"]), False, edge, task)
