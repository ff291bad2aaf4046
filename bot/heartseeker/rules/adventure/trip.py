"""What every rule of an adventure is given: the game, the trip, the dungeon and its state."""

from collections.abc import Iterable
from dataclasses import dataclass

from heartseeker.content.adventures import Dungeon, Room, Way
from heartseeker.content.words import Ability
from heartseeker.names import fold
from heartseeker.refusal import Refusal
from heartseeker.rules.adventure.light import rounds_of_light
from heartseeker.rules.asking.prompts import able_among
from heartseeker.rules.game import Game
from heartseeker.rules.places import find_activity
from heartseeker.rules.rolls.checks import advantages_of, check
from heartseeker.rules.state.adventures import Adventure, KnownRoom, KnownWay, Meeting, Site
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Edge

THIEVERY = "steal"
"""Whoever has this gift picks locks, and is the best at traps."""


@dataclass(slots=True)
class Trip:
    game: Game
    adventure: Adventure
    site: Site
    dungeon: Dungeon

    @property
    def members(self) -> list[Character]:
        """Even the dead and the captured."""
        return [self.game.campaign.characters[each] for each in self.adventure.characters]

    @property
    def party(self) -> list[Character]:
        return self.game.in_play(self.adventure.characters)

    @property
    def able(self) -> list[Character]:
        return able_among(self.party)

    @property
    def room_index(self) -> int:
        assert self.adventure.room is not None, "the party is on the road"
        return self.adventure.room

    @property
    def is_inside(self) -> bool:
        return self.adventure.room is not None

    @property
    def room(self) -> Room:
        return self.dungeon.room[self.room_index]

    @property
    def here(self) -> KnownRoom:
        return self.site.rooms[self.room_index]

    @property
    def meeting(self) -> Meeting | None:
        return self.adventure.wanderers or (self.here.lair if self.is_inside else None)

    @property
    def facing(self) -> Meeting | None:
        """Monsters that the party has to deal with before it does anything else."""
        meeting = self.meeting
        return meeting if meeting and meeting.state == "facing" else None

    @property
    def is_at_trap(self) -> bool:
        return self.is_inside and self.here.trap == "noticed"

    @property
    def is_dark(self) -> bool:
        return self.is_inside and not self.room.lit and not rounds_of_light(self.game, self.party)

    def ways_from(self, room: int) -> list[Way]:
        """Those that the party knows of."""
        return [way for way in self.dungeon.ways[room] if way.number in self.site.ways]

    def note_room(self, room: int) -> KnownRoom:
        """Puts it on the party's map."""
        rooms = self.site.rooms
        if room not in rooms:
            numbered = sum(bool(each.number) for each in rooms.values())
            number = 0 if self.dungeon.room[room].corridor else numbered + 1
            rooms[room] = KnownRoom(len(rooms), number)
        return rooms[room]

    def note_way(self, way: Way) -> KnownWay:
        return self.site.ways.setdefault(way.number, KnownWay(len(self.site.ways)))

    def has(self, name: str) -> bool:
        """Whether the party holds that key or item, or that fact has been remembered."""
        key = fold(name)
        return (
            key in self.site.facts
            or key in map(fold, self.site.keys)
            or any(key in hero.gear for hero in self.party)
        )

    def has_gift(self, hero: Character, gift: str) -> bool:
        return gift in advantages_of(self.game, hero)

    def best_first(self, ability: Ability, gift: str = "") -> list[Character]:
        """Those who can act, with the likeliest to pass a check first."""

        def chance_to_fail(hero: Character) -> float:
            failing = max(21 - hero.scores[ability], 0) / 20
            return failing**2 if self.has_gift(hero, gift) else failing

        return sorted(self.able, key=chance_to_fail)

    def check(self, hero: Character, ability: Ability, task: str, advantage: int = 0) -> bool:
        """An `advantage` below 0 is disadvantage. Darkness takes 1 off it."""
        advantage -= self.is_dark
        edge: Edge | None = (
            "advantage" if advantage > 0 else "disadvantage" if advantage < 0 else None
        )
        return check(self.game, hero, ability, edge, task)

    def first_to_pass(
        self, heroes: Iterable[Character], ability: Ability, task: str, advantage: int = 0
    ) -> Character | None:
        return next((hero for hero in heroes if self.check(hero, ability, task, advantage)), None)

    def halt(self) -> None:
        """The party stops walking, since there is something to decide."""
        self.adventure.route, self.adventure.leading_on = [], False


def trip_of(game: Game, adventure: Adventure) -> Trip:
    campaign = game.campaign
    return Trip(game, adventure, campaign.sites[adventure.site], campaign.dungeons[adventure.site])


def this_trip(game: Game) -> Trip:
    """For a step or a question that only an adventure can have."""
    assert game.adventure
    return trip_of(game, game.adventure)


def trip_meant(game: Game) -> Trip:
    """The adventure that a command means. What follows is told in its channel."""
    adventure = find_activity(game, game.campaign.adventures, "adventure")
    if adventure is None:
        raise Refusal("No adventure is going on. Begin one with /adventure start.")
    game.enter(adventure.channel)
    return trip_of(game, adventure)
