"""The party's map, and what only the referee may see of a dungeon."""

from collections.abc import Iterator
from typing import Literal

from heartseeker.content.adventures import Encounter, Room
from heartseeker.content.seen import Seen
from heartseeker.content.words import Content
from heartseeker.rules.adventure import directing, features, mapping
from heartseeker.rules.adventure.trip import Trip, trip_meant
from heartseeker.rules.asking import prompts
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import RefereeTurn
from heartseeker_cogs.cards.menus import under_referee, with_controls
from heartseeker_cogs.cards.story.scenes import scene_button
from heartseeker_cogs.ui.card import Button, Card, in_rows
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.prose import prose
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

Direction = Literal["take over", "clear", "reveal"]


@Tap.named("map")
def map_tap(whole: bool, page: int) -> None: ...


@Tap.named("room secrets")
def secrets_of_room_tap(page: int) -> None: ...


@Tap.named("direct adventure")
def direct_adventure_tap(direction: Direction) -> None: ...


def map_card(game: Game, whole: bool, page: int) -> tuple[Card, Seen]:
    """A key to the map, and what is to be drawn on it."""
    if whole:
        directing.require_the_referee(game)
    site, here = mapping.site_meant(game)
    dungeon = game.campaign.dungeons[site.id]
    rooms = dict(enumerate(mapping.all_rooms(dungeon, site))) if whole else site.rooms
    lines = [
        f"**{known.number}** "
        + (plain(dungeon.room[place].name) if known.entered or whole else "Not yet visited")
        + (" · **the party is here**" if place == here else "")
        + (" · unexplored" if whole and not known.entered else "")
        for place, known in sorted(rooms.items(), key=lambda each: each[1].number)
        if known.number
    ]
    if dungeon.goal and not site.won:
        lines.insert(0, f"**Your goal:** {plain(dungeon.goal.aim)}")
    card = paged(plain(dungeon.name), lines or ["A corridor."], page, map_tap(game, whole, ENTERED))
    if game.is_referee and not whole:
        card.rows.append([Button("Show me all of it", map_tap(game, True, 0))])
    return card, (mapping.seen_by_referee if whole else mapping.seen_by_party)(dungeon, site, here)


def room_secrets_card(game: Game, page: int) -> Card:
    directing.require_the_referee(game)
    trip = trip_meant(game)
    lines = [*_secrets_of_room(trip, trip.room)] if trip.is_inside else []
    if trip.dungeon.secret:
        lines.append(f"**The adventure:** {prose(trip.dungeon.secret)}")
    title = mapping.name_of_room(trip, trip.room_index) if trip.is_inside else trip.dungeon.name
    lines = lines or ["The party is on the road."]
    card = paged(
        f"Only you see this: {plain(title)}", lines, page, secrets_of_room_tap(game, ENTERED)
    )
    card.rows += in_rows([*_controls(trip)])
    return with_controls(card, game)


@under_referee("The adventure")
def _secrets_of_this_room(game: Game) -> list[Button]:
    return [Button("This room's secrets", secrets_of_room_tap(game, 0))] if game.adventure else []


def _controls(trip: Trip) -> Iterator[Button]:
    game = trip.game
    if not prompts.find(game, RefereeTurn):
        yield Button("Take over", direct_adventure_tap(game, "take over"), primary=True)
    yield from scene_button(game)
    if directing.can_clear(trip):
        yield Button("Clear the way", direct_adventure_tap(game, "clear"))
    if trip.is_inside and features.hides_something(trip, trip.room_index):
        yield Button("Reveal what is hidden", direct_adventure_tap(game, "reveal"))
    yield Button("Whole map", map_tap(game, True, 0))


def _secrets_of_room(trip: Trip, room: Room) -> Iterator[str]:
    if room.secret:
        yield prose(room.secret)
    if room.monsters:
        yield f"**Monsters:** {_monsters(room.monsters)}"
    if room.trap:
        yield f"**Trap:** {_spelt_out(room.trap, leave_out={'clue'})}"
    for feature in room.features:
        yield f"**{plain(feature.name)}**{' (hidden)' * feature.hidden}"
        for option in feature.choices:
            yield f"- {plain(option.label)}: {_spelt_out(option, leave_out={'label'})}"
    for hoard in room.loot:
        yield f"**Loot:** {_spelt_out(hoard)}"
    for step in room.arrival:
        yield f"**On arrival:** {_spelt_out(step)}"
    yield "**Exits**"
    for way in trip.dungeon.ways[trip.room_index]:
        beyond = "outside" if way.end is None else trip.dungeon.room[way.end].name
        door = "" if way.exit.door in ("open", "door") else f" ({way.exit.door})"
        keys = f", opened by {' and '.join(way.exit.keys)}" if way.exit.keys else ""
        yield f"- {(way.direction or 'on').capitalize()} to {plain(beyond + door + keys)}"


def _monsters(encounter: Encounter) -> str:
    details = _spelt_out(encounter, leave_out={"who", "text"})
    return " · ".join(filter(None, [plain(", ".join(encounter.who)), details]))


def _spelt_out(content: Content, leave_out: set[str] | None = None) -> str:
    """All that was written for it, in the words of the pack format."""
    return plain(_in_words(content.model_dump(exclude_defaults=True, exclude=leave_out)))


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return " · ".join(
            key if each is True
            else _in_words(each) if key in ("step", "text", "name")
            else f"{key.replace('_', ' ')}: {_in_words(each)}"
            for key, each in value.items()
        )  # fmt: skip
    if isinstance(value, tuple | list):
        return ", ".join(f"({_in_words(e)})" if isinstance(e, dict) else str(e) for e in value)
    return str(value)
