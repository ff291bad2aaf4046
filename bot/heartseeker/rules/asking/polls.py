"""The referee puts a question to the vote."""

import re
from collections import Counter

from heartseeker.names import fold, pick_from, tidy_name
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import referees_to_tell
from heartseeker.rules.events.asking import (
    TieBroken,
    VoteOpened,
    VoteQuestion,
    VotesCounted,
    VoteTied,
)
from heartseeker.rules.events.fields import words_in
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import present
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, Poll, Prompt
from heartseeker.rules.writing import tidy_words

MOST_QUESTION_LENGTH = 500
MOST_CHOICES = 25
MOST_CHOICE_LENGTH = 80
UNDECIDED = Choice("undecided", "the referee decides")
_SEPARATORS = (r"[;|\n]", r",(?!\d{3}\b)(?: *(?:or|and)\b)?", r"\bor\b", r"/")
"""The first that is there is used, so a choice can hold any of the later ones."""


@referee_only
def put_to_vote(game: Game, question: str, choices: str = "", default: str = "") -> None:
    words = tidy_words(question, "question", MOST_QUESTION_LENGTH)
    options = read_choices(choices)
    fallback = UNDECIDED if choices.strip() else options[-1]
    if default.strip():
        fallback = pick_from(default, [(each.label, each) for each in options], "choice")
    open_vote(game, present(game), words, options, fallback)


def open_vote(
    game: Game, voters: list[Character], words: str, options: list[Choice], fallback: Choice
) -> None:
    game.tell(VoteOpened(words))
    asking = VoteQuestion(words)
    prompts.ask(game, Poll("poll"), asking, voters, options, fallback, vote=True)


def read_choices(typed: str) -> list[Choice]:
    typed = typed.strip() or "Yes, No"
    splits = (re.split(separator, typed, flags=re.IGNORECASE) for separator in _SEPARATORS)
    parts = next((parts for parts in splits if len(parts) > 1), [typed])
    labels = [tidy_name(part, "choice", MOST_CHOICE_LENGTH) for part in parts if part.strip()]
    if not 2 <= len(labels) <= MOST_CHOICES:
        raise Refusal(
            f"A vote takes 2 to {MOST_CHOICES} choices, and that is {len(labels)}. "
            "Part them with commas: left, right, back."
        )
    [(commonest, times)] = Counter(map(fold, labels)).most_common(1)
    if times > 1:
        raise Refusal(f"{quoted(commonest)} is among the choices twice.")
    return [Choice(str(place), label) for place, label in enumerate(labels)]


def count_votes(game: Game, body: Poll, prompt: Prompt, result: Choice) -> None:
    """A tie that has no default goes to the referee, as a question of its own."""
    if not prompt.is_vote:
        game.tell(TieBroken(result.label))
        return
    votes = Counter(prompt.answers.values())
    tally = tuple(Counted(c.label, votes[c.key]) for c in prompt.choices if votes[c.key])
    game.tell(VotesCounted(words_in(prompt.question), tally, pings=referees_to_tell(game)))
    if result == UNDECIDED and prompt.asked:
        most = max(votes[choice.key] for choice in prompt.choices)
        tied = [choice for choice in prompt.choices if votes[choice.key] == most]
        prompts.ask(game, body, VoteTied(), [], tied, tied[0])
