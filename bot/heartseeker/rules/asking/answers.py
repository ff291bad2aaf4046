"""Answering and closing questions: what every kind of prompt shares."""

from collections import Counter

from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking.kinds import kind_of_prompt
from heartseeker.rules.asking.polls import UNDECIDED
from heartseeker.rules.asking.prompts import FOR_THE_ABLE, open_prompt, withdraw
from heartseeker.rules.events.asking import Settled, Voted, VoteDecided
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import can_speak
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Call, Choice, Prompt, Scene

EVERYONE = -1


class WhichCharacter(Refusal):
    """The person could be answering for any of several characters."""

    def __init__(self, prompt: Prompt, choice: Choice, candidates: list[Character]) -> None:
        super().__init__(f"Who answers “{choice.label}”?")
        self.prompt, self.choice, self.candidates = prompt, choice, candidates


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
        game.tell(Settled(game.actor))
        close(game, prompt, choice)
    else:
        answering = _answering(game, prompt, choice, character_id)
        able = [hero for hero in answering if game.is_referee or not _sits_out(game, prompt, hero)]
        if not able:
            raise Refusal(f"{answering[0].name} cannot act, so the question is for the others.")
        for hero in able:
            game.act_for(hero, stay_here=True)
            record(game, prompt, hero, choice)


def record(game: Game, prompt: Prompt, hero: Character, choice: Choice) -> None:
    if prompt.is_vote and not kind_of_prompt(prompt).counts_its_own_votes:
        game.tell(Voted(hero.who, choice=choice.label))
    else:
        kind_of_prompt(prompt).on_answer(game, prompt.body, hero, choice)
    prompt.answers[choice.on_behalf or hero.id] = choice.key


def time_out(game: Game, prompt: Prompt) -> None:
    (kind_of_prompt(prompt).on_timeout or settle_by_default)(game, prompt)


def settle_by_default(game: Game, prompt: Prompt) -> None:
    """Those still missing take the default. In a vote they abstain."""
    game.go_to(prompt.channel)
    if not prompt.is_vote:
        for missing in prompt.missing:
            record(game, prompt, game.campaign.characters[missing], prompt.default)
    close(game, prompt, _leader(prompt) if prompt.is_vote else prompt.default)


def close(game: Game, prompt: Prompt, result: Choice) -> None:
    game.go_to(prompt.channel)
    withdraw(game, prompt)
    had_voters = prompt.asked or game.has_referee
    if prompt.is_vote and result != UNDECIDED and had_voters:
        game.tell(VoteDecided(choice=result.label))
    kind_of_prompt(prompt).on_close(game, prompt.body, prompt, result)


def close_one_settled(game: Game) -> bool:
    """Closes a prompt that has nobody left to wait for, if there is one."""
    characters = game.campaign.characters
    for prompt in game.campaign.prompts:
        if not prompt.choices or kind_of_prompt(prompt).counts_its_own_votes:
            continue
        if not prompt.asked:
            if game.has_referee:
                continue
            close(game, prompt, prompt.default)
            return True
        prompt.asked = [
            a for a in prompt.asked if a in characters and _is_in(prompt, characters[a])
        ]
        awaited = [m for m in prompt.missing if _is_awaited(game, prompt, characters[m])]
        if not awaited or (prompt.is_vote and _cannot_change(prompt, len(awaited))):
            settle_by_default(game, prompt)
            return True
    return False


def _is_in(prompt: Prompt, hero: Character) -> bool:
    """A captive has no say in what the party does, but can post and roll."""
    return hero.in_play or (isinstance(prompt.body, Scene | Call) and can_speak(hero))


def _sits_out(game: Game, prompt: Prompt, hero: Character) -> bool:
    """Whether they have become helpless since they were asked. In a fight, that may soon pass."""
    if hero.can_act or hero.stance or not isinstance(prompt.body, FOR_THE_ABLE):
        return False
    return any(other.can_act for other in game.in_play(prompt.asked))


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
