"""Asking, answering and closing: what all prompts share.

Each kind of body registers what it does with `on_answer`, `on_close` and `on_timeout`.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import singledispatch

from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking.clocks import start_clock, waiting_people
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Event
from heartseeker.rules.state.questions import Body, Choice, Poll, Prompt, Scene, StepChoice, Trading

MOST_PROMPTS = 120
EVERYONE = -1
_FOR_THE_ABLE = (Poll, StepChoice, Trading)


class WhichCharacter(Refusal):
    """The person could be answering for any of several characters."""

    def __init__(self, prompt: Prompt, choice: Choice, candidates: list[Character]) -> None:
        super().__init__(f"Who answers “{choice.label}”?")
        self.prompt, self.choice, self.candidates = prompt, choice, candidates


@singledispatch
def on_answer(body: object, game: Game, hero: Character, choice: Choice) -> None:
    """What one character's answer does, outside a vote. It may refuse any but the default."""
    game.tell("answered", hero, words=choice.label)


@singledispatch
def on_close(body: object, game: Game, prompt: Prompt, result: Choice) -> None:
    """What follows once it is settled. `result` is the vote's winner or the referee's answer."""


@singledispatch
def on_timeout(body: object, game: Game, prompt: Prompt) -> None:
    settle_by_default(game, prompt)


def ask(
    game: Game,
    body: Body,
    question: Event,
    asked: Iterable[Character],
    choices: Sequence[Choice],
    default: Choice,
    *,
    vote: bool = False,
) -> Prompt:
    """Opens a prompt for these characters or, with none, for the referees.

    A vote asks each person once, however many characters they have.
    """
    if len(game.campaign.prompts) >= MOST_PROMPTS:
        raise Refusal(f"{MOST_PROMPTS} questions are open, which is the limit. Settle one first.")
    heroes = list(asked)
    if isinstance(body, _FOR_THE_ABLE):
        heroes = able_among(game, heroes) or heroes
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
    put_to_the_table(game, prompt)
    return prompt


def put_to_the_table(game: Game, prompt: Prompt) -> None:
    """Has the action's message show the question, and ping those whom it waits for."""
    game.tell("asked", number=prompt.id, pings=waiting_people(game, prompt))


def able_among(game: Game, heroes: Iterable[Character]) -> list[Character]:
    """Those who can act or, if nobody in the party can, all of them, so that play goes on."""
    return [hero for hero in heroes if hero.can_act or not any(h.can_act for h in game.party)]


def find(game: Game, kind: type) -> Prompt | None:
    return next((prompt for prompt in game.campaign.prompts if type(prompt.body) is kind), None)


def withdraw(game: Game, prompt: Prompt) -> None:
    """Removes a prompt with no result."""
    game.campaign.prompts.remove(prompt)
    game.campaign.ledger.clocks.pop(prompt.id, None)


def close(game: Game, prompt: Prompt, result: Choice) -> None:
    withdraw(game, prompt)
    if prompt.is_vote:
        game.tell("vote_decided", words=result.label)
    on_close(prompt.body, game, prompt, result)


def open_prompt(game: Game, prompt_id: int) -> Prompt:
    if prompt := game.campaign.prompt(prompt_id):
        return prompt
    raise Stale("That question is closed: it was answered, ran out of time, or was undone.")


def answer(game: Game, prompt_id: int, key: str, character_id: int = 0) -> None:
    """A tap on one of a prompt's choices, for one character or for `EVERYONE` one may speak for."""
    prompt = open_prompt(game, prompt_id)
    choice = next((choice for choice in prompt.choices if choice.key == key), None)
    if choice is None:
        raise Stale("That is not one of this question's choices.")
    if not prompt.asked:
        game.require_referee()
        close(game, prompt, choice)
    elif prompt.is_vote and character_id == EVERYONE and game.is_referee:
        game.tell("settled", user=game.actor)
        close(game, prompt, choice)
    else:
        answering = _answering(game, prompt, choice, character_id)
        able = [hero for hero in answering if game.is_referee or not _sits_out(game, prompt, hero)]
        if not able:
            raise Refusal(f"{answering[0].name} cannot act, so the question is for the others.")
        for hero in able:
            game.act_for(hero)
            record(game, prompt, hero, choice)


def record(game: Game, prompt: Prompt, hero: Character, choice: Choice) -> None:
    if prompt.is_vote:
        game.tell("voted", hero, words=choice.label)
    else:
        on_answer(prompt.body, game, hero, choice)
    prompt.answers[choice.on_behalf or hero.id] = choice.key


def settle_by_default(game: Game, prompt: Prompt) -> None:
    """Those still missing take the default. In a vote they abstain."""
    if not prompt.is_vote:
        for missing in prompt.missing:
            record(game, prompt, game.campaign.characters[missing], prompt.default)
    close(game, prompt, _leader(prompt) if prompt.is_vote else prompt.default)


def close_one_settled(game: Game) -> bool:
    """Closes a prompt that has nobody left to wait for, if there is one."""
    characters = game.campaign.characters
    for prompt in game.campaign.prompts:
        if game.campaign.fight and isinstance(prompt.body, Scene):
            withdraw(game, prompt)  # the fight has overtaken it
            return True
        if not prompt.asked or not prompt.choices:
            continue
        prompt.asked = [a for a in prompt.asked if a in characters and characters[a].in_play]
        awaited = [m for m in prompt.missing if _is_awaited(game, prompt, characters[m])]
        if not awaited or (prompt.is_vote and _cannot_change(prompt, len(awaited))):
            settle_by_default(game, prompt)
            return True
    return False


def _sits_out(game: Game, prompt: Prompt, hero: Character) -> bool:
    """Whether they have become helpless since they were asked. In a fight, that may soon pass."""
    if hero.can_act or game.campaign.fight or not isinstance(prompt.body, _FOR_THE_ABLE):
        return False
    return not able_among(game, [hero])


def _is_present(game: Game, prompt: Prompt, hero: Character) -> bool:
    return not game.is_away(hero.owner) and not _sits_out(game, prompt, hero)


def _is_awaited(game: Game, prompt: Prompt, hero: Character) -> bool:
    """Somebody who is not there is waited for only while a companion could pay for them."""
    companions = (game.campaign.characters[asked] for asked in prompt.asked)
    return _is_present(game, prompt, hero) or any(
        hero.purse < choice.cost <= companion.purse and _is_present(game, prompt, companion)
        for companion in companions
        for choice in prompt.choices
        if choice.on_behalf == hero.id
    )


def _answering(game: Game, prompt: Prompt, choice: Choice, character_id: int) -> list[Character]:
    characters = game.campaign.characters
    if choice.on_behalf and choice.on_behalf not in prompt.missing:
        raise Stale("That has been settled already.")
    asked = [characters[asked] for asked in prompt.asked]
    if choice.on_behalf:
        able = [hero for hero in asked if hero.id != choice.on_behalf]
    elif prompt.is_vote:
        able = [hero for hero in asked if prompt.answers.get(hero.id) != choice.key]
    else:
        able = [hero for hero in asked if hero.id not in prompt.answers]
    own = [hero for hero in able if hero.owner == game.actor]
    if character_id == EVERYONE and not choice.on_behalf:
        chosen = able if game.is_referee else own
    elif character_id:
        chosen = [hero for hero in able if hero.id == character_id]
    elif len(own) == 1 or (own and len(prompt.choices) == 1):
        chosen = own
    elif own or (game.is_referee and able):
        raise WhichCharacter(prompt, choice, able if game.is_referee else own)
    else:
        chosen = []
    if chosen:
        return chosen
    if choice.on_behalf and characters[choice.on_behalf].owner == game.actor:
        raise Refusal("That button is for a companion to tap.")
    if game.is_referee or any(hero.owner == game.actor for hero in asked):
        raise Stale("That answer has been given already.")
    raise Refusal("That question is for somebody else. /status shows what waits for you.")


def _leader(prompt: Prompt, more_for: str = "", more: int = 0) -> Choice:
    votes = Counter(prompt.answers.values())
    votes[more_for] += more
    (first, most), *rest = votes.most_common(2)
    if not most or (rest and rest[0][1] == most):
        return prompt.default
    return next(choice for choice in prompt.choices if choice.key == first)


def _cannot_change(prompt: Prompt, awaited: int) -> bool:
    return all(
        _leader(prompt, choice.key, more) == _leader(prompt)
        for choice in prompt.choices
        for more in range(1, awaited + 1)
    )
