"""The referee calls for a check or a save, and gets one summary. Failing it may do harm."""

from collections.abc import Sequence
from dataclasses import replace

from heartseeker.content.words import ABILITIES, Ability
from heartseeker.names import bare, pick_word
from heartseeker.refusal import Refusal, require_between
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import referees_to_tell
from heartseeker.rules.characters.captivity import captives
from heartseeker.rules.creatures.conditions import MOST_MODIFIER, read_condition
from heartseeker.rules.creatures.injuries import injure, read_hit_points
from heartseeker.rules.events.asking import (
    CallOver,
    CallResults,
    CannotTry,
    RollCalled,
    RolledBlind,
    RollWanted,
)
from heartseeker.rules.events.base import Audience
from heartseeker.rules.events.rulings import RollModified
from heartseeker.rules.events.values import Trial
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import at_large, present, require_readers
from heartseeker.rules.rolls import checks
from heartseeker.rules.state.creatures import Character, Creature
from heartseeker.rules.state.questions import Call, Choice, Edge, Prompt
from heartseeker.rules.targets import PARTY_WORDS, creatures_named, means
from heartseeker.rules.writing import tidy_words

ROLL = Choice("roll", "Roll")
_ROLLED_FOR = Choice(ROLL.key, "the bot rolls for you")


@referee_only
def call(
    game: Game,
    ability: str,
    characters: str = "",
    *,
    save: bool = False,
    blind: bool = False,
    edge: Edge | None = None,
    task: str = "",
    damage: str = "",
    condition: str = "",
    modifier: int = 0,
    now: bool = False,
) -> None:
    """Monsters and hirelings roll at once. With `now`, so does everybody."""
    body = Call(
        "call", pick_word(ability, ABILITIES, "ability"), save, blind, edge, _tidy_task(task)
    )
    body.modifier = require_between(modifier, -MOST_MODIFIER, MOST_MODIFIER, "The modifier")
    body.damage, body.condition = damage.strip() and read_hit_points(damage), condition.strip()
    if body.condition:
        read_condition(body.condition)
    called = _called(game, characters, body)
    asked = [each for each in called if isinstance(each, Character) and not now]
    require_readers(game, asked)
    game.tell(RollWanted(_trial(body), body.task))
    if modifier:
        game.tell(RollModified(abs(modifier), is_easier=modifier > 0))
    body.passed = [each.id for each in called if each not in asked and _roll_for(game, each, body)]
    if asked:
        question = RollCalled(_trial(body), body.edge, body.task)
        prompts.ask(game, body, question, asked, [ROLL], _ROLLED_FOR)
    elif len(called) > 1:
        _tell_results(game, body, called)


def roll_check(
    game: Game, ability: Ability, edge: Edge | None, task: str, character: str | None
) -> None:
    if not _answer_call(game, Call("call", ability, False, False, edge, task), character):
        checks.roll_check(game, ability, edge, task, character)


def roll_save(game: Game, ability: Ability, edge: Edge | None, character: str | None) -> None:
    if not _answer_call(game, Call("call", ability, True, False, edge, ""), character):
        checks.roll_save(game, ability, edge, character)


def roll_in_post(game: Game, hero: Character, typed: Call) -> None:
    if called := _call_for(game, hero, typed):
        _answer(game, hero, typed, *called)
    else:
        _roll_for(game, hero, typed)


def _answer_call(game: Game, typed: Call, character: str | None) -> bool:
    hero = game.character(character)
    if called := _call_for(game, hero, typed):
        game.act_for(hero, stay_here=True)
        _answer(game, hero, typed, *called)
    return bool(called)


def _call_for(game: Game, hero: Character, typed: Call) -> tuple[Prompt, Call] | None:
    """The open call here that a typed roll answers."""
    for prompt in game.campaign.prompts:
        body = prompt.body
        if (
            isinstance(body, Call)
            and (body.ability, body.save) == (typed.ability, typed.save)
            and game.is_here(prompt.channel)
            and hero.id in prompt.missing
        ):
            return prompt, body
    return None


def _answer(game: Game, hero: Character, typed: Call, prompt: Prompt, body: Call) -> None:
    """The referee's edge and task win."""
    task = body.task or _tidy_task(typed.task)
    if _roll_for(game, hero, replace(body, edge=body.edge or typed.edge, task=task)):
        body.passed.append(hero.id)
    prompt.answers[hero.id] = ROLL.key


def _tidy_task(task: str) -> str:
    return task.strip() and tidy_words(task, "task", checks.MOST_TASK_LENGTH)


def _called(game: Game, typed: str, body: Call) -> list[Creature]:
    """Anyone can be made to save, but a check takes someone who can act."""
    if bare(typed) and not means(PARTY_WORDS, typed):
        named = creatures_named(game, typed)
    elif not at_large(game) and not game.fight and (held := captives(game)):
        named = [*held]
    else:  # hirelings roll with the party only when it could hurt them
        everybody = (
            creatures_named(game, "party") if body.damage or body.condition else present(game)
        )
        named = [each for each in everybody if body.save or each.can_act]
    if not named:
        raise Refusal("There is nobody to roll. /party shows who is in play.")
    for creature in named:
        if not (body.save and creature.in_play):
            checks.require_awake(creature)
    return named


def _trial(body: Call) -> Trial:
    return Trial(body.ability, body.save, body.blind)


def _audience(body: Call) -> Audience:
    return "referee" if body.blind else "table"


def roll_when_tapped(game: Game, body: Call, hero: Character, choice: Choice) -> None:
    if _roll_for(game, hero, body):
        body.passed.append(hero.id)


def _roll_for(game: Game, creature: Creature, body: Call) -> bool:
    if not (body.save or checks.can_speak(creature)):
        game.tell(CannotTry(creature.who))
        return False
    if body.blind:
        game.tell(RolledBlind(creature.who, _trial(body)))
    ability, edge, audience = body.ability, body.edge, _audience(body)
    if body.save:
        passed = checks.save(game, creature, ability, edge, audience, body.modifier)
    else:
        passed = checks.check(game, creature, ability, edge, body.task, audience, body.modifier)
    if not passed:
        injure(game, creature, body.damage, body.condition)
    return passed


def sum_up(game: Game, body: Call, prompt: Prompt, result: Choice) -> None:
    game.tell(CallOver(_trial(body), pings=referees_to_tell(game)))
    _tell_results(game, body, [game.campaign.characters[asked] for asked in prompt.asked])


def _tell_results(game: Game, body: Call, rollers: Sequence[Creature]) -> None:
    game.tell(
        CallResults(
            passed=tuple(each.who for each in rollers if each.id in body.passed),
            failed=tuple(each.who for each in rollers if each.id not in body.passed),
            audience=_audience(body),
        )
    )
