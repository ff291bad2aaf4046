"""What each kind of question does with its answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from heartseeker.rules.adventure import deciding, directing, improvising
from heartseeker.rules.asking import calls, polls, scenes
from heartseeker.rules.events.asking import Answered
from heartseeker.rules.fight import deeds, ending, phases
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import (
    Call,
    Choice,
    Decision,
    Fate,
    NextMove,
    Offer,
    Phase,
    Plan,
    Poll,
    Prompt,
    RefereeTurn,
    Ruling,
    Scene,
    StepChoice,
    Trading,
)
from heartseeker.rules.steps import engine
from heartseeker.rules.trade import buying
from heartseeker.rules.unrefereed import choosing
from heartseeker.rules.visit import staying

B = TypeVar("B")


def _tell_answer(game: Game, body: object, hero: Character, choice: Choice) -> None:
    game.tell(Answered(hero.who, choice=choice.label))


@dataclass(frozen=True)
class PromptKind(Generic[B]):
    body: type[B]
    on_answer: Callable[[Game, B, Character, Choice], None] = _tell_answer
    """What one character's answer does, outside a vote. It may refuse any but the default."""
    on_close: Callable[[Game, B, Prompt, Choice], None] = lambda *_: None
    """What follows once it is settled. The choice is the vote's winner or the referee's answer."""
    on_timeout: Callable[[Game, Prompt], None] | None = None
    """Without one, those who have not answered take the default."""
    counts_its_own_votes: bool = False
    """Then `on_answer` hears each vote, and the activity that asked says when it is settled."""


_KINDS: list[PromptKind[Any]] = [
    PromptKind(Scene, scenes.follow_party, scenes.wait_for_referee),
    PromptKind(Call, calls.roll_when_tapped, calls.sum_up),
    PromptKind(Poll, on_close=polls.count_votes),
    PromptKind(Phase, on_timeout=phases.run_out),
    PromptKind(Ruling, on_close=deeds.apply_ruling),
    PromptKind(Fate, on_close=ending.seal_fate),
    PromptKind(StepChoice, engine.take_answer, engine.take_result),
    PromptKind(Trading, staying.finish_here, staying.tell_referees),
    PromptKind(Offer, buying.answer_offer),
    PromptKind(
        Decision, deciding.note_tap, deciding.impose, deciding.run_out, counts_its_own_votes=True
    ),
    PromptKind(
        NextMove, choosing.note_tap, on_timeout=choosing.carry_out_leader, counts_its_own_votes=True
    ),
    PromptKind(Plan, on_close=improvising.rule_on),
    PromptKind(RefereeTurn, on_close=directing.end_turn),
]
KINDS = {kind.body: kind for kind in _KINDS}


def kind_of_prompt(prompt: Prompt) -> PromptKind[Any]:
    return KINDS[type(prompt.body)]
