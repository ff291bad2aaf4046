"""Where the party stands, in words: what it faces, the ways on, the time and the light."""

import re
from collections.abc import Iterator

from heartseeker.lists import listed
from heartseeker.rules.adventure import features, routes
from heartseeker.rules.adventure.advice import is_outmatched
from heartseeker.rules.adventure.choices import legal_choices
from heartseeker.rules.adventure.doors import shut_doors
from heartseeker.rules.adventure.light import time_and_light
from heartseeker.rules.adventure.mapping import (
    name_of_room,
    name_of_way,
)
from heartseeker.rules.adventure.meetings import can_talk, names_in
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.asking.clocks import clock_of
from heartseeker.rules.state.questions import Decision, Prompt
from heartseeker_cogs.cards.prompts import waiting_for
from heartseeker_cogs.ui.groups import how_many, with_and
from heartseeker_cogs.ui.prose import prose_line
from heartseeker_cogs.ui.text import plain

_MOST_EXIT_TEXT = 120


def in_a_sentence(trip: Trip) -> str:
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
    if offered := features.offered(trip, trip.room_index):
        return "you find " + re.sub(r"^(An?|The) ", lambda a: a[0].lower(), offered[0].feature.name)
    if ways := routes.unexplored_ways(trip, trip.room_index):
        return f"there {f'are {len(ways)} ways' if ways[1:] else 'is one way'} to explore"
    return "there is no new way from here"


def situation(trip: Trip) -> Iterator[str]:
    if trip.party and trip.is_dark:
        yield "🌑 **You have no light.** Checks are harder, and monsters surprise you."
    if not trip.party:
        yield "**You are all captives.** If you get away, you keep all that you have."
    elif trip.is_at_trap:
        yield "Edging around the trap is safe but slow. Disarming it is quick, but may set it off."
    elif meeting := trip.facing:
        attempt = "Talk or Sneak" if can_talk(trip, meeting) and not meeting.talked else "Sneak"
        if is_outmatched(trip, meeting):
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
    ways = trip.ways_from(trip.room_index)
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
    if trip.room_index == 0 and all(way.end is not None for way in ways):
        yield "- The way out"


def small_print(trip: Trip, prompt: Prompt) -> Iterator[str]:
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
