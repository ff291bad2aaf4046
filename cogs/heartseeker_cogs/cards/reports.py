"""A journal entry as a message: its story, the questions that it opened, and the next step."""

from collections.abc import Callable, Container
from typing import Any, NamedTuple

from heartseeker.rules.asking.prompts import find
from heartseeker.rules.events.asking import Asked, Reminded
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.posts import Rolls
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
from heartseeker_cogs.ui.card import MOST_ROWS, Button, Card, in_rows
from heartseeker_cogs.ui.embeds import Embed, Tone
from heartseeker_cogs.ui.exploring import exploring_story, is_exploring
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.phrases import sentence, story
from heartseeker_cogs.ui.taps import ENTERED, Tap

MOVED_ON = "Play has moved on from this question."
_MOST_CHARACTERS = 5900
_MOST_EMBEDS = 9
_ASKING = (Asked, Reminded)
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


def question_card(game: Game, prompt: Prompt, *, with_buttons: bool) -> Card:
    game = game.seen_in(prompt.channel)
    if isinstance(prompt.body, Phase):
        return fight_card(game, prompt, with_buttons=with_buttons)
    card = card_for.functions().get(prompt.body.kind, prompt_card)(game, prompt)
    card.rows = card.rows if with_buttons else []
    return card


def report(
    game: Game,
    entry: Entry,
    part: int,
    own: Questions | None = None,
    worded: list[str] | None = None,
) -> Card:
    """The public message for one part of an entry. It uses the players' view, whoever acted.

    With `own`, it is being drawn again, and `worded` may be its `story` from last time. It never
    gains buttons, or a second tap could take a second turn.
    """
    game, events = game.seen_in(entry.channel), entry.parts[part]
    public = TABLE.sees(events)
    card = story_card(game, entry, part, 0, worded)
    _add_its_questions(card, game, public, own)
    if game.campaign.fights and part == len(entry.parts) - 1:
        _repeat_turn_buttons(card, game, public, own)
    buttons = _next_steps(game, public) if card.asks or not own else []
    if len(public) < len(events) and (game.has_referee or _has_private(events)):
        secrets = secrets_tap(game, entry.number, 0)
        buttons.append(Button(REFEREE if game.has_referee else "Private view", secrets))
    if buttons or card.rows:
        _add_buttons(card, buttons)
    card.embeds = card.embeds or [Embed(MOVED_ON)]
    return card


def _add_its_questions(card: Card, game: Game, told: list[Event], own: Questions | None) -> None:
    """Those that are still open. Nobody is pinged for one that is not."""
    still_open: dict[int, Prompt] = {}
    news: list[Event] = []
    pings: list[int] = []
    for event in told:
        if not isinstance(event, _ASKING):
            news.append(event)
            pings += event.pings
        elif (prompt := game.campaign.prompt(event.prompt)) and (not own or prompt.id in own.shows):
            still_open[prompt.id] = prompt
            pings += event.pings
    card.pings = tuple(dict.fromkeys(pings))
    if still_open:
        if all(event.has(Trait.INTRODUCES_QUESTION) for event in told):
            card.embeds = []
        add_questions(card, game, sorted(still_open.values(), key=can_wait), own)
    if card.pings and not card.says:
        card.says = next(filter(None, (sentence(event) for event in news if event.pings)), "")


def _repeat_turn_buttons(card: Card, game: Game, told: list[Event], own: Questions | None) -> None:
    """So that nobody scrolls up for them. A roll on the side is no part of the fight."""
    phase = find(game, Phase)
    if not phase or phase.id in card.shows or (own and phase.id not in own.asks):
        return
    if tone_of(told) != "dice":
        card.asks += (phase.id,)
        add_turn_buttons(card, game, phase)


def _next_steps(game: Game, told: list[Event]) -> list[Button]:
    offers = next_step.functions()
    return [button for e in told if type(e) in offers for button in offers[type(e)](game, e)]


def _has_private(events: list[Event]) -> bool:
    return any(event.audience == "private" for event in events)


def _add_buttons(card: Card, buttons: list[Button]) -> None:
    """Below those that it has, and each only once."""
    shown = {button.address for row in card.rows if isinstance(row, list) for button in row}
    new = {button.address: button for button in buttons if button.address not in shown}
    card.rows = with_one_referee_button(card.rows + in_rows([*new.values()]))[:MOST_ROWS]


def story_card(
    game: Game, entry: Entry, part: int, page: int, worded: list[str] | None = None
) -> Card:
    events, turn = entry.parts[part], story_tap(game, entry.number, part, ENTERED)
    if post := post_among(events):
        return post_card(events, post, page, turn)
    public = TABLE.sees(events)
    if worded is None:
        worded = exploring_story(public) if is_exploring(public) else story(public, TABLE)
    if not worded:
        return Card([])
    notes, titles = postscript.functions(), title_for.functions()
    lines, title = worded, None
    for event in public:
        kind = type(event)
        if kind in notes and (note := notes[kind](game, event)):
            lines = [*lines, note]
        if kind in titles:
            title = title or titles[kind](event)
    card = paged(title, lines, page, turn, tone_of(public))
    card.story = worded
    return card


def tone_of(events: list[Event]) -> Tone:
    """A message takes its colour from the area of its first event that has one."""
    for event in events:
        if tone := _TONES.get(event.area):
            return tone
    has_dice = any(isinstance(event, Rolls) or event.all_rolls for event in events)
    return "dice" if has_dice else "story"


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
        more = question_card(game, prompt, with_buttons=not own or prompt.id in own.asks)
        embeds = card.embeds + more.embeds
        if (
            len(card.rows) + len(more.rows) >= MOST_ROWS
            or len(embeds) > _MOST_EMBEDS
            or sum(map(len, embeds)) > _MOST_CHARACTERS
        ):
            rest = f"{len(prompts) - done} more waiting: see `/status`."
            card.embeds.append(Embed(rest, tone="question"))
            return
        card.embeds, card.rows = embeds, card.rows + more.rows
        card.files += more.files
        card.shows += (prompt.id,)
        card.asks += (prompt.id,) if more.rows else ()
        if card.pings:
            card.says = card.says or more.says or more.first_words
