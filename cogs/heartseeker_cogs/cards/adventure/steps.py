"""One step of an adventure: the ways on, the map, the time and the light, and the choices."""

import re
from collections.abc import Iterator
from functools import partial

import discord

from heartseeker.content.words import ABILITIES, Ability
from heartseeker.lists import listed
from heartseeker.rules.adventure import features, improvising, routes
from heartseeker.rules.adventure.choices import PartyChoice, legal_choices
from heartseeker.rules.adventure.deciding import MOST_PLACES_LISTED, trip_deciding
from heartseeker.rules.adventure.directing import is_the_referee
from heartseeker.rules.adventure.doors import shut_doors
from heartseeker.rules.adventure.improvising import MOST_PLAN_LENGTH, Aim
from heartseeker.rules.adventure.light import time_and_light
from heartseeker.rules.adventure.mapping import (
    known_sites,
    name_of_room,
    name_of_way,
    seen_by_party,
)
from heartseeker.rules.adventure.meetings import can_talk, names_in
from heartseeker.rules.adventure.starting import (
    RANDOM,
    left_behind,
    party_level,
    require_may_start,
)
from heartseeker.rules.adventure.tending import remedy_of
from heartseeker.rules.adventure.trip import Trip, this_trip
from heartseeker.rules.asking.clocks import clock_of
from heartseeker.rules.events.adventures import AdventureOver, SetOutEmptyHanded
from heartseeker.rules.game import Game
from heartseeker.rules.state.adventures import Meeting
from heartseeker.rules.state.questions import Decision, Prompt, RefereeTurn
from heartseeker.rules.trade.kit import empty_handed
from heartseeker_cogs.cards.adventure.maps import secrets_of_room_tap
from heartseeker_cogs.cards.buttons import kit_button
from heartseeker_cogs.cards.prompts import answer_tap, answers_so_far, prompt_card, waiting_for
from heartseeker_cogs.cards.reports import card_for, next_step
from heartseeker_cogs.charts.dungeon_map import draw_map
from heartseeker_cogs.ui.card import MOST_IN_MENU, Button, Card, Menu, Row, embed, in_rows, notice
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.groups import how_many, with_and
from heartseeker_cogs.ui.paging import page_of
from heartseeker_cogs.ui.phrases import sentence
from heartseeker_cogs.ui.pictures import with_chart
from heartseeker_cogs.ui.prose import prose_line
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

FARTHER = "farther"
_MOST_BUTTONS = 5
_TIMES_THE_HP_THAT_OUTMATCHES = 2
_MOST_EXIT_TEXT = 120
_AIMS: dict[Aim, str] = {
    "get past": "Get past it",
    "find": "Find what is hidden",
    "distract": "Distract them",
}


@Tap.named("begin adventure")
def begin_adventure_tap(name: str) -> None: ...


@Tap.named("go")
def go_tap(decision: int, key: str) -> None: ...


@Tap.named("places")
def places_tap(decision: int, page: int) -> None: ...


@Tap.named("something else")
def something_else_tap(decision: int) -> None: ...


@Tap.named("plan written")
def plan_written_tap(decision: int, text: str) -> None: ...


@Tap.named("improvise")
def improvise_tap(decision: int, aim: Aim, ability: Ability) -> None: ...


@Tap.named("catch up")
def catch_up_tap(decision: int) -> None: ...


@Tap.named("tend")
def tend_tap(decision: int) -> None: ...


@Tap.named("to town")
def to_town_tap(site: int) -> None: ...


@card_for("decision")
def _step(game: Game, prompt: Prompt) -> Card:
    trip = this_trip(game)
    choices = legal_choices(trip)
    lines = [*_situation(trip), sentence(prompt.question), *answers_so_far(game, prompt)]
    lines += [f"-# {line}" for line in _small_print(trip, prompt)]
    card = Card([embed("\n".join(lines), tone="question")], [*_rows(trip, prompt, choices)])
    card.says = f"{plain(_in_a_sentence(trip))} What does the party do?"
    if not trip.is_inside or not trip.party:
        return card
    drawing = partial(draw_map, seen_by_party(trip.dungeon, trip.site, trip.place))
    return with_chart(
        card, drawing, f"The party's map. You are in {name_of_room(trip, trip.place)}."
    )


@card_for("referee")
def _referees_turn(game: Game, prompt: Prompt) -> Card:
    card = prompt_card(game, prompt)
    if isinstance(prompt.body, RefereeTurn) and not prompt.body.is_timed:
        card.embeds = [embed(sentence(prompt.question), tone="question")]
    card.rows.append([Button("Referee", secrets_of_room_tap(game, 0))])
    return card


def _in_a_sentence(trip: Trip) -> str:
    """Where the party is and what it faces, which is all that a phone's notification shows."""
    if not trip.party:
        return f"You are captives in {trip.dungeon.name}."
    if not trip.is_inside:
        where = "On the road"
    else:
        where = "In a passage" if trip.room.corridor else trip.room.name
    return f"{where}: {_what_is_here(trip)}."


def _what_is_here(trip: Trip) -> str:
    meeting = trip.meeting
    if meeting and meeting.state != "peaceful":
        monsters = with_and(map(how_many, names_in(meeting)))
        if meeting.state == "slipped past":
            return f"you can slip past {monsters}"
        return f"you {'have spotted' if meeting.unaware else 'face'} {monsters}"
    if not trip.is_inside:
        return "the way is clear"
    if trip.is_at_trap:
        return "there is a trap ahead"
    if trip.site.won:
        return "you have reached your goal, and can head home"
    if shut := [way for way in shut_doors(trip) if not routes.is_explored(trip, way)]:
        return f"you are stopped by a {name_of_way(trip, shut[0])}"
    if offered := features.offered(trip, trip.place):
        return "you find " + re.sub(r"^(An?|The) ", lambda a: a[0].lower(), offered[0].feature.name)
    if ways := routes.unexplored_ways(trip, trip.place):
        return f"there {f'are {len(ways)} ways' if ways[1:] else 'is one way'} to explore"
    return "there is no new way from here"


def _is_outmatched(trip: Trip, meeting: Meeting) -> bool:
    ours = sum(each.hp for hero in trip.party for each in hero.with_followers)
    return sum(monster.hp for monster in meeting.monsters) > _TIMES_THE_HP_THAT_OUTMATCHES * ours


def _situation(trip: Trip) -> Iterator[str]:
    if trip.party and trip.is_dark:
        yield "🌑 **You have no light.** Checks are harder, and monsters surprise you."
    if not trip.party:
        yield "**You are all captives.** If you get away, you keep all that you have."
    elif trip.is_at_trap:
        yield "Edging around the trap is safe but slow. Disarming it is quick, but may set it off."
    elif meeting := trip.facing:
        attempt = "Talk or Sneak" if can_talk(trip, meeting) and not meeting.talked else "Sneak"
        if _is_outmatched(trip, meeting):
            yield "⚠️ **They look far stronger than the party is now.**"
        if meeting.mood == "attack":
            yield "They will attack as soon as they see you."
        elif meeting.mood == "hostile":
            yield f"If you try to {attempt} and fail, they attack."
    elif trip.is_inside:
        yield f"**Ways from {f'room {trip.here.number}' if trip.here.number else 'here'}**"
        yield from _exits(trip)
        yield ""


def _exits(trip: Trip) -> Iterator[str]:
    """In words, so that the game is whole without the picture."""
    ways = trip.ways_from(trip.place)
    for way in ways:
        if way.end is None:
            leads = "the way out"
        elif routes.is_explored(trip, way):
            leads = f"to {plain(name_of_room(trip, way.end))}"
            lair = trip.site.rooms[way.end].lair
            leads += ", where monsters wait" if lair and lair.state != "peaceful" else ""
        else:
            leads = ". ".join(filter(None, ["unexplored", prose_line(way.text, _MOST_EXIT_TEXT)]))
        yield f"- {name_of_way(trip, way).capitalize()}: {leads}"
    if trip.place == 0 and all(way.end is not None for way in ways):
        yield "- The way out"


def _small_print(trip: Trip, prompt: Prompt) -> Iterator[str]:
    game = trip.game
    if hurt := [hero for hero in trip.party if hero.hp < hero.max_hp]:
        yield "Hurt: " + listed([f"{plain(h.name)} {h.hp}/{h.max_hp} hp" for h in hurt], 8)
    clock = time_and_light(game, trip.party if trip.is_inside else [])
    keys = [f"🗝️ {key}" for key in trip.site.keys[:8]]
    yield " · ".join(map(plain, [f"Day {game.world.day:,}", *clock, *keys]))
    timer = clock_of(game.campaign, prompt)
    if prompt.answers:
        yield _what_it_waits_for(trip, prompt, timer.deadline if timer else None)
    elif len(prompt.asked) > 1 and not trip.adventure.missed:  # the trip's first decision
        yield "Tap a choice to suggest it. When a second player taps the same, it happens."


def _what_it_waits_for(trip: Trip, prompt: Prompt, deadline: float | None) -> str:
    assert isinstance(prompt.body, Decision)
    if prompt.body.has_called_the_absent:
        needs = f"Waiting for {waiting_for(trip.game, prompt)}."
    elif len(set(prompt.answers.values())) > 1:
        needs = f"It is a vote. Waiting for {waiting_for(trip.game, prompt)}."
    elif any(c.is_weighty and c.key in prompt.answers.values() for c in legal_choices(trip)):
        needs = "This needs most of the players to agree."
    else:
        needs = "Tap the same to agree, or another choice to object."
    choice = plain(prompt.default.label)
    return f"{needs} Otherwise, “{choice}” happens <t:{int(deadline)}:R>." if deadline else needs


def _rows(trip: Trip, prompt: Prompt, choices: list[PartyChoice]) -> Iterator[Row]:
    game = trip.game
    extras = [*_extras(trip, prompt)]
    proposed = [c for c in choices if c.key in prompt.answers.values()]
    usual = [c for c in choices if c.shown_as == "button" or c is choices[0]][:_MOST_BUTTONS]
    # A proposal from a menu becomes a button. The others keep their places, under people's thumbs.
    buttons = usual + [c for c in proposed if c not in usual][: _MOST_BUTTONS - len(extras)]
    highlighted = (
        proposed[0] if len(proposed) == 1 else None if proposed else _advised(trip, choices)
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


def _advised(trip: Trip, choices: list[PartyChoice]) -> PartyChoice:
    """A newcomer taps the highlighted button, so it never starts a hopeless fight."""
    meeting, first = trip.facing, choices[0]
    if meeting and first.key == "fight" and _is_outmatched(trip, meeting):
        return next((choice for choice in choices if choice.key == "sneak"), first)
    return first


def _options(choices: list[PartyChoice]) -> list[tuple[str, str, str]]:
    return [(each.label, each.key, each.hint) for each in choices[:MOST_IN_MENU]]


def _extras(trip: Trip, prompt: Prompt) -> Iterator[Button]:
    game = trip.game
    if any(remedy_of(trip, hero) for hero in trip.party):
        yield Button("Heal", tend_tap(game, prompt.id))
    if trip.party and (game.has_referee or improvising.aims(trip)):
        yield Button("Something else…", something_else_tap(game, prompt.id))
    if left_behind(game):
        yield Button("Catch up with the party", catch_up_tap(game, prompt.id))
    if game.has_referee:
        yield Button("Referee", secrets_of_room_tap(game, 0))


@next_step(SetOutEmptyHanded)
def _offer_kit(game: Game, event: SetOutEmptyHanded) -> list[Button]:
    heroes = empty_handed(game, game.in_play([event.who.id]))
    return [Button(f"Buy {hero.name}'s kit", kit_button(game, hero.id).address) for hero in heroes]


@next_step(AdventureOver)
def _to_town(game: Game, event: AdventureOver) -> list[Button]:
    if not game.has_referee or not game.party or game.world.back_from != event.site:
        return []
    return [Button("Go to town", to_town_tap(game, event.site), primary=True)]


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


def plan_form(game: Game, decision: int) -> discord.ui.Modal:
    _, hero = improvising.own_character(game, decision)
    box = Box("text", "What do you try? The referee rules on it.", MOST_PLAN_LENGTH, tall=True)
    return form(f"{hero.name}'s plan", plan_written_tap(game, decision, ENTERED), box)


def improvise_card(game: Game, decision: int) -> Card:
    trip, hero = improvising.own_character(game, decision)
    card = notice(
        f"Say what {plain(hero.name)} does with `/say`, if you like. Then choose the aim, and the "
        "ability that it takes. One check decides it, and it costs the party ten minutes.",
        "Something else",
    )
    options = [(str(each), str(each), f"Roll under {hero.scores[each]}") for each in ABILITIES]
    for aim in improvising.aims(trip):
        card.rows.append(Menu(_AIMS[aim], improvise_tap(game, decision, aim, ENTERED), options))
    return card


def adventures_on_offer(game: Game) -> list[tuple[str, str]]:
    """Names with hints: those left unfinished, then a new one, then the written ones."""
    require_may_start(game)
    level = party_level(game.party)
    sites = [(game.campaign.dungeons[site.id].name, site) for site in known_sites(game)[::-1]]
    offered = {name: "Go back: the goal is still to reach" for name, site in sites if not site.won}
    offered[RANDOM.capitalize()] = f"A new dungeon for level {level}"
    written = game.catalogue.adventures.all()
    for each in sorted(written, key=lambda each: abs(each.level - level)):
        levels = f"Levels {each.level} to {each.top_level}" if each.top_level else ""
        offered.setdefault(each.name, levels or f"Level {each.level}")
    offered |= {name: "Go back: you reached its goal" for name, site in sites if site.won}
    return [*offered.items()]


def adventure_menu(game: Game) -> Card:
    options = [(name, name, hint) for name, hint in adventures_on_offer(game)[:MOST_IN_MENU]]
    text = "The bot runs the dungeon: its map, its light, its traps and its monsters."
    if is_the_referee(game):
        text += " You can read each room's secrets, and take over at any time."
    card = notice(text, "Choose an adventure")
    card.rows.append(Menu("Where does the party go?", begin_adventure_tap(game, ENTERED), options))
    return card
