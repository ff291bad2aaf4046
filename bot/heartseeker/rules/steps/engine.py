"""Plays a stack of steps, one at a time, until one has to wait for a question or a fight."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from heartseeker.content import settlements as kinds
from heartseeker.content import steps
from heartseeker.rules.adventure import steps as dungeon
from heartseeker.rules.asking import prompts
from heartseeker.rules.game import Game
from heartseeker.rules.state.activities import StepStack
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, Prompt, StepChoice
from heartseeker.rules.steps import general, perils, treasure, windfalls
from heartseeker.rules.visit import arriving, chase, offers, stages

S = TypeVar("S")


@dataclass(frozen=True)
class StepKind(Generic[S]):
    step: type[S]
    run: Callable[[Game, S, list[Character]], None]
    """Plays the step for these characters. It may open one question, or start a fight."""
    on_answer: Callable[[Game, S, Character, Choice], None] | None = None
    """One character's answer to its question. It may refuse any but the default."""
    on_vote: Callable[[Game, S, StepChoice, Choice], None] | None = None
    """The result of its vote. A fight may be on by then, so to start one it pushes a step."""


_KINDS: list[StepKind[Any]] = [
    StepKind(kinds.Hazard, perils.hazard),
    StepKind(kinds.CurseLowest, perils.curse_lowest),
    StepKind(kinds.Rob, perils.rob),
    StepKind(kinds.Ambush, perils.ambush),
    StepKind(kinds.PressGang, perils.press_gang, perils.face_press_gang),
    StepKind(kinds.Pay, windfalls.pay),
    StepKind(kinds.Favour, windfalls.favour),
    StepKind(kinds.Loot, windfalls.loot, on_vote=windfalls.decide_on_hoard),
    StepKind(kinds.PickGift, windfalls.offer_gifts, windfalls.take_gift),
    StepKind(kinds.Recruit, windfalls.recruit, windfalls.take_follower),
    StepKind(steps.Say, general.say),
    StepKind(steps.Harm, general.harm),
    StepKind(steps.Restore, general.restore),
    StepKind(steps.Find, treasure.find),
    StepKind(steps.Attack, general.attack),
    StepKind(steps.Join, general.join),
    # These belong to an adventure.
    StepKind(steps.Unlock, dungeon.unlock),
    StepKind(steps.Reveal, dungeon.reveal),
    StepKind(steps.Move, dungeon.move),
    StepKind(steps.Pacify, dungeon.pacify),
    StepKind(steps.Remember, dungeon.remember),
    StepKind(steps.Noise, dungeon.noise),
    StepKind(steps.Delay, dungeon.delay),
    StepKind(steps.OpenByMagic, dungeon.open_by_magic),
    StepKind(steps.Win, dungeon.win),
    # These belong to a visit.
    StepKind(kinds.Stage, stages.run_stage, arriving.answer_at_gates),
    StepKind(kinds.Suspicion, stages.suspicion),
    StepKind(kinds.OfferQuest, offers.offer_quest, on_vote=offers.decide_on_quest),
    StepKind(kinds.Enlist, offers.offer_enlistment, offers.answer_sergeant),
    StepKind(kinds.Passage, offers.offer_passage, offers.answer_captain),
    StepKind(kinds.Chase, chase.put_to_vote, on_vote=chase.decide),
    StepKind(kinds.ChaseDecided, chase.run_or_stand),
]
KINDS = {kind.step: kind for kind in _KINDS}


def waits_for_fight(game: Game, stack: StepStack) -> bool:
    """A fight in its channel holds it up, and so does one that any of its characters is in."""
    return bool(game.fight) or any(hero.stance for hero in game.in_play(stack.characters))


def play_next_step(game: Game, stack: StepStack) -> bool:
    """Says whether there was a step that could be played."""
    if not stack.steps or waits_for_fight(game, stack) or prompts.find(game, StepChoice):
        return False
    pending = stack.steps.pop(0)
    if heroes := game.in_play(pending.characters or stack.characters):
        KINDS[type(pending.step)].run(game, pending.step, heroes)
    return True


def take_answer(game: Game, body: StepChoice, hero: Character, choice: Choice) -> None:
    if on_answer := KINDS[type(body.step)].on_answer:
        on_answer(game, body.step, hero, choice)


def take_result(game: Game, body: StepChoice, prompt: Prompt, result: Choice) -> None:
    if prompt.is_vote and (on_vote := KINDS[type(body.step)].on_vote):
        on_vote(game, body.step, body, result)
