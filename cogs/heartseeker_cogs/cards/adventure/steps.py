"""One step of an adventure: its card, with the map and the choices."""

from collections.abc import Iterator
from functools import partial

from heartseeker.rules.adventure import improvising
from heartseeker.rules.adventure.advice import advised
from heartseeker.rules.adventure.choices import PartyChoice, legal_choices
from heartseeker.rules.adventure.deciding import MOST_PLACES_LISTED, trip_deciding
from heartseeker.rules.adventure.mapping import (
    name_of_room,
    seen_by_party,
)
from heartseeker.rules.adventure.starting import free_to_join
from heartseeker.rules.adventure.tending import remedy_of
from heartseeker.rules.adventure.trip import Trip, this_trip
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import Prompt, RefereeTurn
from heartseeker_cogs.cards.adventure.maps import secrets_of_room_tap
from heartseeker_cogs.cards.adventure.situation import in_a_sentence, situation, small_print
from heartseeker_cogs.cards.prompts import answer_tap, answers_so_far, prompt_card
from heartseeker_cogs.cards.reports import card_for
from heartseeker_cogs.ui.card import MOST_IN_MENU, Button, Card, Menu, Row, in_rows, notice
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.paging import page_of
from heartseeker_cogs.ui.phrases import sentence
from heartseeker_cogs.ui.pictures import map_picture, with_chart
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

FARTHER = "farther"
_MOST_BUTTONS = 5


@Tap.named("go")
def go_tap(decision: int, key: str) -> None: ...


@Tap.named("places")
def places_tap(decision: int, page: int) -> None: ...


@Tap.named("something else")
def something_else_tap(decision: int) -> None: ...


@Tap.named("catch up")
def catch_up_tap(decision: int) -> None: ...


@Tap.named("tend")
def tend_tap(decision: int) -> None: ...


@card_for("decision")
def _step(game: Game, prompt: Prompt) -> Card:
    trip = this_trip(game)
    choices = legal_choices(trip)
    lines = [*situation(trip), sentence(prompt.question), *answers_so_far(game, prompt)]
    lines += [f"-# {line}" for line in small_print(trip, prompt)]
    card = Card([Embed("\n".join(lines), tone="question")], [*_rows(trip, prompt, choices)])
    card.says = f"{plain(in_a_sentence(trip))} What does the party do?"
    if not trip.is_inside or not trip.party:
        return card
    drawing = partial(map_picture, seen_by_party(trip.dungeon, trip.site, trip.room_index))
    return with_chart(
        card, drawing, f"The party's map. You are in {name_of_room(trip, trip.room_index)}."
    )


@card_for("referee")
def _referees_turn(game: Game, prompt: Prompt) -> Card:
    card = prompt_card(game, prompt)
    if isinstance(prompt.body, RefereeTurn) and not prompt.body.is_timed:
        card.embeds = [Embed(sentence(prompt.question), tone="question")]
    card.rows.append([Button("Referee", secrets_of_room_tap(game, 0))])
    return card


def _rows(trip: Trip, prompt: Prompt, choices: list[PartyChoice]) -> Iterator[Row]:
    game = trip.game
    extras = [*_extras(trip, prompt)]
    proposed = [c for c in choices if c.key in prompt.answers.values()]
    usual = [c for c in choices if c.shown_as == "button" or c is choices[0]][:_MOST_BUTTONS]
    # A proposal from a menu becomes a button. The others keep their places, under people's thumbs.
    buttons = usual + [c for c in proposed if c not in usual][: _MOST_BUTTONS - len(extras)]
    highlighted = (
        proposed[0] if len(proposed) == 1 else None if proposed else advised(trip, choices)
    )
    places = [c for c in choices if c.shown_as == "place" and c not in buttons]
    others = [c for c in choices if c.shown_as != "place" and c not in buttons]
    row = [
        Button(c.label, answer_tap(game, prompt.id, 0, c.key), c is highlighted) for c in buttons
    ]
    yield row[:_MOST_BUTTONS]
    if places:
        options = _options(places[:MOST_PLACES_LISTED])
        if len(places) > MOST_PLACES_LISTED:
            options.append(("Somewhere farther…", FARTHER, ""))
        yield Menu("Go somewhere else", go_tap(game, prompt.id, ENTERED), options)
    if others:
        yield Menu("More", answer_tap(game, prompt.id, 0, ENTERED), _options(others))
    if last_row := row[_MOST_BUTTONS:] + extras:
        yield last_row


def _options(choices: list[PartyChoice]) -> list[tuple[str, str, str]]:
    return [(each.label, each.key, each.hint) for each in choices[:MOST_IN_MENU]]


def _extras(trip: Trip, prompt: Prompt) -> Iterator[Button]:
    game = trip.game
    if any(remedy_of(trip, hero) for hero in trip.party):
        yield Button("Heal", tend_tap(game, prompt.id))
    if trip.party and (game.has_referee or improvising.aims(trip)):
        yield Button("Something else…", something_else_tap(game, prompt.id))
    if free_to_join(game):
        yield Button("Catch up with the party", catch_up_tap(game, prompt.id))
    if game.has_referee:
        yield Button("Referee", secrets_of_room_tap(game, 0))


def places_card(game: Game, decision: int, page: int) -> Card:
    """Every place that the party knows, for a dungeon with more than one menu holds."""
    trip = trip_deciding(game, decision)
    places = [choice for choice in legal_choices(trip) if choice.shown_as == "place"]
    shown = page_of(places, page, MOST_IN_MENU)
    card = notice("The nearest come first.", "Go somewhere else", footer=shown.footer)
    if shown.items:
        card.rows.append(Menu("Where to?", go_tap(game, decision, ENTERED), _options(shown.items)))
    card.rows += in_rows(
        shown.buttons(lambda to: places_tap(game, decision, to), "Nearer", "Farther")
    )
    return card
