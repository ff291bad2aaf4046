"""What all steps share. Each kind registers with `run`, and one that asks, with the other two."""

from collections.abc import Sequence
from functools import singledispatch
from typing import TypeVar

from heartseeker.content.settlements import Step, Whom
from heartseeker.content.words import Face
from heartseeker.rules.asking import prompts
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.combat_die import roll_combat_die
from heartseeker.rules.state.campaign import Visit
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Event
from heartseeker.rules.state.questions import Choice, Prompt, StepChoice
from heartseeker.rules.trade.presence import visitors

T = TypeVar("T")


@singledispatch
def run(step: object, game: Game, visit: Visit) -> None:
    """Plays one step. It may open one question or start a fight, and the visit waits for that."""
    raise NotImplementedError(step)


@singledispatch
def answered(step: object, game: Game, visit: Visit, hero: Character, choice: Choice) -> None:
    """One character's answer to the step's question. It may refuse any but the default."""
    raise NotImplementedError(step)


@singledispatch
def decided(step: object, game: Game, visit: Visit, body: StepChoice, result: Choice) -> None:
    """The result of the step's vote. A fight may be on, so to start one it adds a step."""
    raise NotImplementedError(step)


def ask_each(
    game: Game,
    step: Step,
    question: Event,
    heroes: Sequence[Character],
    choices: Sequence[Choice],
    default: Choice,
) -> None:
    """Whoever cannot act takes the default at once."""
    assert game.campaign.visit
    able = prompts.able_among(game, heroes)
    for hero in heroes:
        if hero not in able:
            answered(step, game, game.campaign.visit, hero, default)
    if able:
        prompts.ask(game, StepChoice("step", step), question, able, choices, default)


def is_among(hero: Character, whom: Whom) -> bool:
    return whom in ("everyone", "fallen" if hero.fallen else "unfallen")


def who_rolls(game: Game, visit: Visit, wanted: Face, whom: Whom = "everyone") -> list[Character]:
    """Each rolls a combat die. Gives those whose die showed this face."""
    found = []
    for hero in visitors(game, visit):
        if is_among(hero, whom):
            roll, face = roll_combat_die(game)
            game.tell("combat_die_rolled", hero, rolls=(roll,), thing=face)
            if face == wanted:
                found.append(hero)
    return found


def at_random(game: Game, options: Sequence[T]) -> T:
    return options[game.dice.roll(len(options)) - 1] if len(options) > 1 else options[0]


@prompts.on_answer.register
def _pass_on_answer(body: StepChoice, game: Game, hero: Character, choice: Choice) -> None:
    assert game.campaign.visit
    answered(body.step, game, game.campaign.visit, hero, choice)


@prompts.on_close.register
def _pass_on_result(body: StepChoice, game: Game, prompt: Prompt, result: Choice) -> None:
    assert game.campaign.visit
    if prompt.is_vote:
        decided(body.step, game, game.campaign.visit, body, result)
