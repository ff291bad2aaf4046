"""Asking and withdrawing questions. What their answers do is in `answers`."""

from collections.abc import Container, Iterable, Sequence

from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking.clocks import start_clock, waiting_people
from heartseeker.rules.events.asking import Asked
from heartseeker.rules.events.base import Event
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Body, Choice, Poll, Prompt, StepChoice, Trading

MOST_PROMPTS = 120
FOR_THE_ABLE = (Poll, StepChoice, Trading)


def ask(
    game: Game,
    body: Body,
    question: Event,
    asked: Iterable[Character],
    choices: Sequence[Choice],
    default: Choice,
    *,
    vote: bool = False,
    unpinged: Container[int] = (),
) -> Prompt:
    """Opens a prompt for these characters or, with none, for the referees.

    A vote asks each person once, however many characters they have.
    """
    if len(game.campaign.prompts) >= MOST_PROMPTS:
        raise Refusal(f"{MOST_PROMPTS} questions are open, which is the limit. Settle one first.")
    heroes = list(asked)
    if isinstance(body, FOR_THE_ABLE):
        heroes = able_among(heroes)
    voices = {hero.owner if vote else hero.id: hero.id for hero in reversed(heroes)}
    prompt = Prompt(
        game.new_id(),
        game.channel,
        body,
        question,
        sorted(voices.values()),
        [*choices],
        default,
        vote,
    )
    game.campaign.prompts.append(prompt)
    start_clock(game, prompt)
    announce(game, prompt, unpinged)
    return prompt


def announce(game: Game, prompt: Prompt, unpinged: Container[int] = ()) -> None:
    """Shows the question in its own channel, and pings those whom it waits for."""
    game.go_to(prompt.channel)
    pings = tuple(user for user in waiting_people(game, prompt) if user not in unpinged)
    game.tell(Asked(prompt=prompt.id, pings=pings))


def able_among(heroes: Iterable[Character]) -> list[Character]:
    """Those who can act or, if none of them can, all of them, so that play goes on."""
    everybody = list(heroes)
    return [hero for hero in everybody if hero.can_act] or everybody


def find(game: Game, kind: type) -> Prompt | None:
    """The open question of that kind in this channel."""
    for prompt in game.campaign.prompts:
        if type(prompt.body) is kind and prompt.channel == game.channel:
            return prompt
    return None


def withdraw(game: Game, prompt: Prompt) -> None:
    """Removes a prompt with no result."""
    game.campaign.prompts.remove(prompt)
    game.campaign.ledger.clocks.pop(prompt.id, None)


def withdraw_open(game: Game, *kinds: type) -> None:
    """Withdraws this channel's question of each kind, if it has one."""
    for kind in kinds:
        if prompt := find(game, kind):
            withdraw(game, prompt)


def open_prompt(game: Game, prompt_id: int) -> Prompt:
    if (prompt := game.campaign.prompt(prompt_id)) and game.sees(prompt.channel):
        game.go_to(prompt.channel)
        return prompt
    raise Stale("That question is closed: it was answered, ran out of time, or was undone.")
