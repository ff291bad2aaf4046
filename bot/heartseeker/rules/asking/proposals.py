"""Votes that need not wait for everybody: the leading choice carries by itself after a while.

A party decides this way on an adventure and, with no referee, between adventures too.
"""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import Protocol, TypeVar

from heartseeker.rules.asking.clocks import start_clock
from heartseeker.rules.events.adventures import ChoiceCarried
from heartseeker.rules.events.asking import Voted
from heartseeker.rules.events.unrefereed import MoveBacked
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import HOUR
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, Decision, NextMove, Prompt

SHORT_WAIT, LONG_WAIT = 12 * HOUR, 24 * HOUR
STAY = Choice("stay", "the party stays where it is")


class Proposal(Protocol):
    @property
    def key(self) -> str: ...
    @property
    def label(self) -> str: ...


P = TypeVar("P", bound=Proposal)


def one_for_each_player(heroes: Sequence[Character]) -> list[Character]:
    voters = {hero.owner: hero for hero in reversed(heroes)}
    return sorted(voters.values(), key=lambda hero: hero.id)


def vote(prompt: Prompt, hero: Character, choice: Choice) -> None:
    prompt.answers.pop(hero.id, None)  # the votes stay in the order that they were given
    prompt.answers[hero.id] = choice.key


def drop_void_votes(prompt: Prompt, voters: Iterable[Character], legal: Container[str]) -> None:
    """Since the question was asked, a voter may have gone, or a choice become impossible."""
    prompt.asked = [hero.id for hero in voters]
    prompt.answers = {
        hero: key for hero, key in prompt.answers.items() if hero in prompt.asked and key in legal
    }


def leading(prompt: Prompt, legal: Iterable[P]) -> P | None:
    """The choice with the most votes. Of two that tie, the one that was proposed first."""
    for key, _ in Counter(prompt.answers.values()).most_common(1):
        return next((choice for choice in legal if choice.key == key), None)
    return None


def yet_to_vote(game: Game, prompt: Prompt) -> list[Character]:
    """Nobody waits for a player who is away."""
    heroes = (game.campaign.characters[each] for each in prompt.missing)
    return [hero for hero in heroes if not game.is_away(hero.owner)]


def has_majority(game: Game, prompt: Prompt) -> bool:
    votes = max(Counter(prompt.answers.values()).values(), default=0)
    return votes * 2 > len(prompt.answers) + len(yet_to_vote(game, prompt))


def carry_after(game: Game, prompt: Prompt, chosen: Proposal | None, seconds: int) -> None:
    """Sets what the deadline does. The clock starts again only if the wait has changed."""
    assert isinstance(prompt.body, Decision | NextMove)
    prompt.default = Choice(chosen.key, chosen.label) if chosen else STAY
    if prompt.body.wait != (wait := seconds if chosen else 0):
        prompt.body.wait = wait
        start_clock(game, prompt)


def tell_carried(game: Game, prompt: Prompt, chosen: Proposal) -> None:
    """This takes the place of the tap that settled it."""
    game.events = [event for event in game.events if not isinstance(event, Voted | MoveBacked)]
    heroes = game.campaign.characters
    backers = (heroes[hero].who for hero, key in prompt.answers.items() if key == chosen.key)
    game.tell(ChoiceCarried(chosen.label, tuple(backers)))
