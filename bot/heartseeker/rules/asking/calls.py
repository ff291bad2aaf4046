"""The referee calls for a check or a save, and gets one summary."""

from dataclasses import replace

from heartseeker.content.words import ABILITIES, Ability
from heartseeker.names import bare, pick_word
from heartseeker.refusal import Refusal
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import referees_to_tell
from heartseeker.rules.events.asking import (
    CallOver,
    CallResults,
    CannotTry,
    RollCalled,
    RolledBlind,
    RollWanted,
)
from heartseeker.rules.events.base import Audience
from heartseeker.rules.events.values import Trial
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import present
from heartseeker.rules.rolls import checks
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Call, Choice, Edge, Prompt
from heartseeker.rules.targets import PARTY_WORDS, characters_listed, means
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
) -> None:
    task = _tidy_task(task)
    body = Call("call", pick_word(ability, ABILITIES, "ability"), save, blind, edge, task)
    call_on(game, _called(game, characters, save), body)


def call_on(game: Game, asked: list[Character], body: Call) -> None:
    question = RollCalled(_trial(body), body.edge, body.task)
    game.tell(RollWanted(_trial(body), body.task))
    prompts.ask(game, body, question, asked, [ROLL], _ROLLED_FOR)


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


def _called(game: Game, typed: str, save: bool) -> list[Character]:
    """Anyone can be made to save, but a check takes someone who can act."""
    if bare(typed) and not means(PARTY_WORDS, typed):
        named = characters_listed(game, typed)
    else:
        named = [hero for hero in present(game) if save or hero.can_act]
    if not named:
        raise Refusal("There is nobody to roll. /party shows who is in play.")
    for hero in named:
        if not (save and hero.in_play):
            checks.require_able(hero)
    return named


def _trial(body: Call) -> Trial:
    return Trial(body.ability, body.save, body.blind)


def _audience(body: Call) -> Audience:
    return "referee" if body.blind else "table"


def roll_when_tapped(game: Game, body: Call, hero: Character, choice: Choice) -> None:
    if _roll_for(game, hero, body):
        body.passed.append(hero.id)


def _roll_for(game: Game, hero: Character, body: Call) -> bool:
    if not (body.save or hero.can_act):
        game.tell(CannotTry(hero.who))
        return False
    if body.blind:
        game.tell(RolledBlind(hero.who, _trial(body)))
    if body.save:
        return checks.save(game, hero, body.ability, body.edge, _audience(body))
    return checks.check(game, hero, body.ability, body.edge, body.task, _audience(body))


def sum_up(game: Game, body: Call, prompt: Prompt, result: Choice) -> None:
    heroes = [game.campaign.characters[asked] for asked in prompt.asked]
    game.tell(CallOver(_trial(body), pings=referees_to_tell(game)))
    game.tell(
        CallResults(
            passed=tuple(hero.who for hero in heroes if hero.id in body.passed),
            failed=tuple(hero.who for hero in heroes if hero.id not in body.passed),
            audience=_audience(body),
        )
    )
