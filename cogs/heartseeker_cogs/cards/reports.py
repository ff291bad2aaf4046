"""A journal entry as a message: its story, the questions that it opened, and the next step."""

from collections.abc import Callable, Container
from typing import Any, NamedTuple

from heartseeker.rules.asking.prompts import find
from heartseeker.rules.events.asking import Asked, Reminded
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.game import Game
from heartseeker.rules.posts.rewording import post_among
from heartseeker.rules.state.events import TABLE, Entry
from heartseeker.rules.state.questions import Phase, Prompt
from heartseeker_cogs.cards.fight.overview import fight_card
from heartseeker_cogs.cards.fight.turn_buttons import add_turn_buttons
from heartseeker_cogs.cards.menus import REFEREE, with_one_referee_button
from heartseeker_cogs.cards.prompts import can_wait, prompt_card
from heartseeker_cogs.cards.story.posts import post_card
from heartseeker_cogs.discovery import Mark
from heartseeker_cogs.ui.card import MOST_ROWS, Button, Card, Tone, embed, in_rows, paged
from heartseeker_cogs.ui.exploring import exploring_story, is_exploring
from heartseeker_cogs.ui.phrases import sentence, story
from heartseeker_cogs.ui.taps import ENTERED, Tap

MOVED_ON = "Play has moved on from this question."
_MOST_CHARACTERS = 5900
_MOST_EMBEDS = 9
_TONES: dict[str, Tone] = {
    "fight": "fight",
    "deeds": "fight",
    "visits": "story",
    "steps": "story",
    "adventures": "story",
    "campaign": "records",
    "characters": "records",
    "hirelings": "records",
    "referee": "records",
    "trade": "records",
}

next_step = Mark[type[Event], Callable[[Game, Any], list[Button]]]("next_step")
"""Marks the buttons that a message offers when it tells one of these kinds of event."""
postscript = Mark[type[Event], Callable[[Game, Any], str]]("postscript")
"""Marks a line about how things stand, which goes below the story of these kinds of event."""
title_for = Mark[type[Event], Callable[[Any], str]]("title_for")
"""Marks the title of a message that tells one of these kinds of event."""
card_for = Mark[str, Callable[[Game, Prompt], Card]]("card_for")
"""Marks the card of a kind of prompt that has its own."""


@Tap.named("story")
def story_tap(number: int, part: int, page: int) -> None: ...


@Tap.named("secrets")
def secrets_tap(number: int, page: int) -> None: ...


class Questions(NamedTuple):
    """The prompts whose cards, and whose buttons, a posted message may still hold."""

    shows: Container[int]
    asks: Container[int]


def question_card(game: Game, prompt: Prompt) -> Card:
    usual = fight_card if isinstance(prompt.body, Phase) else prompt_card
    draw = card_for.functions().get(prompt.body.kind, usual)
    return draw(game.seen_in(prompt.channel), prompt)


def report(game: Game, entry: Entry, part: int, own: Questions | None = None) -> Card:
    """The public message for one part of an entry. It uses the players' view, whoever acted.

    With `own`, it is being drawn again. It never gains buttons, or a second tap could take a
    second turn.
    """
    game, events = game.seen_in(entry.channel), entry.parts[part]
    public = TABLE.sees(events)
    card = story_card(game, entry, part, 0)
    asked = [event for event in public if isinstance(event, Asked | Reminded)]
    still_open = {e.prompt: prompt for e in asked if (prompt := game.campaign.prompt(e.prompt))}
    if own:
        still_open = {n: p for n, p in still_open.items() if n in own.shows}
    pings = [
        e.pings for e in public if not isinstance(e, Asked | Reminded) or e.prompt in still_open
    ]
    card.pings = tuple(dict.fromkeys(user for users in pings for user in users))
    if still_open and all(event.has(Trait.INTRODUCES_QUESTION) for event in public):
        card.embeds = []
    add_questions(card, game, sorted(still_open.values(), key=can_wait), own)

    phase = find(game, Phase)
    is_outdated = bool(own and phase and phase.id not in own.asks)
    # A roll on the side is no part of the fight, so the buttons stay where they are.
    is_newest = part == len(entry.parts) - 1 and not is_outdated
    if phase and phase.id not in card.shows and is_newest and tone_of(public) != "dice":
        card.asks += (phase.id,)
        add_turn_buttons(card, game, phase)  # so that nobody scrolls up for them

    buttons = {
        button.address: button
        for event in public
        if type(event) in next_step.functions() and (card.asks or not own)
        for button in next_step.functions()[type(event)](game, event)
    }
    is_for_somebody = game.has_referee or any(event.audience == "private" for event in events)
    if len(public) < len(events) and is_for_somebody:
        secrets = secrets_tap(game, entry.number, 0)
        buttons[secrets] = Button(REFEREE if game.has_referee else "Private view", secrets)
    shown = {button.address for row in card.rows if isinstance(row, list) for button in row}
    card.rows += in_rows([button for key, button in buttons.items() if key not in shown])
    card.rows = with_one_referee_button(card.rows)[:MOST_ROWS]
    card.embeds = card.embeds or [embed(MOVED_ON)]
    if card.pings:
        pinging = (e for e in public if e.pings and not isinstance(e, Asked | Reminded))
        card.says = card.says or next(filter(None, map(sentence, pinging)), "")
    return card


def story_card(game: Game, entry: Entry, part: int, page: int) -> Card:
    if post := post_among(entry.parts[part]):
        turn = story_tap(game, entry.number, part, ENTERED)
        return post_card(entry.parts[part], post, page, turn)
    public = TABLE.sees(entry.parts[part])
    lines = exploring_story(public) if is_exploring(public) else story(public, TABLE)
    if not lines:
        return Card([])
    notes, titles = postscript.functions(), title_for.functions()
    lines += filter(None, (notes[type(e)](game, e) for e in public if type(e) in notes))
    title = next((titles[type(e)](e) for e in public if type(e) in titles), None)
    turn = story_tap(game, entry.number, part, ENTERED)
    return paged(title, lines, page, turn, tone_of(public))


def tone_of(events: list[Event]) -> Tone:
    """A message takes its colour from the area of its first event that has one."""
    areas = (type(event).__module__.rpartition(".")[2] for event in events)
    tones = [_TONES[area] for area in areas if area in _TONES]
    return tones[0] if tones else "dice" if any(e.all_rolls for e in events) else "story"


def secrets_card(game: Game, entry: Entry, page: int) -> Card | None:
    """What the actor may see of an entry and the table may not, if there is anything."""
    lines = story([event for event in entry.events if event.audience != "table"], game.viewer)
    if not lines:
        return None
    return paged(None, lines, page, secrets_tap(game, entry.number, ENTERED))


def add_questions(
    card: Card, game: Game, prompts: list[Prompt], own: Questions | None = None
) -> None:
    """Adds as many questions as fit in one message, and says where the rest are."""
    for done, prompt in enumerate(prompts):
        more = question_card(game, prompt)
        if own and prompt.id not in own.asks:
            more.rows = []
        embeds = card.embeds + more.embeds
        if (
            len(card.rows) + len(more.rows) >= MOST_ROWS
            or len(embeds) > _MOST_EMBEDS
            or sum(map(len, embeds)) > _MOST_CHARACTERS
        ):
            rest = f"{len(prompts) - done} more waiting: see `/status`."
            card.embeds.append(embed(rest, tone="question"))
            return
        card.embeds, card.rows = embeds, card.rows + more.rows
        card.files += more.files
        card.shows += (prompt.id,)
        card.asks += (prompt.id,) if more.rows else ()
        if card.pings:
            card.says = card.says or more.says or more.first_words
