"""A post in a character's voice, and the forms that write and correct one."""

from typing import Any

import discord

from heartseeker.rules.events.asking import ActedFor
from heartseeker.rules.events.posts import Rolled, Rolls
from heartseeker.rules.game import Game
from heartseeker.rules.speech import speech_in, split_at_rolls
from heartseeker.rules.state.events import TABLE, Entry
from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker_cogs.ui.card import Button, Card, embed
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.phrases import story
from heartseeker_cogs.ui.taps import Address, Tap
from heartseeker_cogs.ui.text import in_pages, plain

_MOST_IN_CONTENT = 2000
_MOST_IN_EMBEDS = 5900


@Tap.named("correct")
def correct_tap(number: int) -> None: ...


def spoken(post: Entry) -> dict[str, Any] | None:
    """What a webhook posts, or None if one message cannot hold it.

    Rolls are bold, which nobody's own words can be, so a roll cannot be faked.
    """
    speech = speech_in(post)
    assert speech
    results: list[list[str]] = []
    for event in post.parts[0]:
        if isinstance(event, Rolls):
            results.append([])
        elif isinstance(event, Rolled):
            results[-1] += story([event], TABLE)
    rolls = [f"**\\[{'; '.join(lines)}\\]**" for lines in results]
    prose = map(plain, split_at_rolls(speech.words)[::2])
    text = "".join(words + roll for words, roll in zip(prose, [*rolls, ""], strict=False))
    stepping_in = story([event for event in post.events if isinstance(event, ActedFor)], TABLE)
    text = "\n".join([text, *stepping_in])
    length = len(text.encode("utf-16-le")) // 2
    if length <= _MOST_IN_CONTENT:
        return {"content": text, "embeds": []}
    if length <= _MOST_IN_EMBEDS:
        return {"content": "", "embeds": [embed(page) for page in in_pages([text])]}
    return None


def receipt(game: Game, number: int, text: str) -> Card:
    return Card([embed(text)], [[Button("Correct the words", correct_tap(game, number))]])


def post_form(title: str, leads_to: Address, words: str = "") -> discord.ui.Modal:
    hint = "[[d20+1]] rolls dice inside the post."
    return form(title, leads_to, Box("text", "Your post", MOST_POST_LENGTH, words, hint, tall=True))
