"""What steps are written with: their stack, their questions and their dice."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from heartseeker.content.settlements import Step, Whom
from heartseeker.content.words import Face
from heartseeker.rules.asking import prompts
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.steps import ChanceExplained, CombatDieRolled, Stake
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.combat_die import roll_combat_die
from heartseeker.rules.state.activities import PendingStep, StepStack
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, StepChoice

S = TypeVar("S", bound=Step)
_FACES: dict[Stake, Face] = {
    "harm": "black shield",
    "monster": "black shield",
    "follower": "white shield",
}


def current_stack(game: Game) -> StepStack:
    assert game.stack, "a step runs in its stack's channel"
    return game.stack


def push(game: Game, *steps: Step, characters: Sequence[Character] = ()) -> None:
    """These are played next, in this order. With no `characters`, they happen to everybody."""
    current_stack(game).steps[:0] = [
        PendingStep(step, [h.id for h in characters]) for step in steps
    ]


def everybody(game: Game) -> list[Character]:
    return game.in_play(current_stack(game).characters)


def ask_each(
    game: Game,
    step: S,
    question: Event,
    heroes: Sequence[Character],
    choices: Sequence[Choice],
    default: Choice,
    answer: Callable[[Game, S, Character, Choice], None],
) -> None:
    """Whoever cannot act is given the default `answer` at once, unless nobody can act."""
    able = [hero for hero in heroes if hero in prompts.able_among(everybody(game))]
    for hero in heroes:
        if hero not in able:
            answer(game, step, hero, default)
    if able:
        prompts.ask(game, StepChoice("step", step), question, able, choices, default)


def is_among(hero: Character, whom: Whom) -> bool:
    return whom in ("everyone", "fallen" if hero.fallen else "unfallen")


def who_rolls(
    game: Game,
    heroes: list[Character],
    stake: Stake,
    settle: Callable[[Character, bool], None] | None = None,
) -> list[Character]:
    """Each rolls a combat die, and `settle` tells what comes of it. The dice are shown after."""
    dice = [CombatDieRolled(hero.who, *roll_combat_die(game)) for hero in heroes]
    found = [hero for hero, die in zip(heroes, dice, strict=True) if die.face == _FACES[stake]]
    if settle:
        for hero in heroes:
            settle(hero, hero in found)
    for die in dice:
        game.tell(die)
    if dice:
        game.tell(ChanceExplained(stake))
    return found
