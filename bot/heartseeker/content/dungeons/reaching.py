"""Which rooms a party can get to, and out of."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from heartseeker.content.adventures import Dungeon, Option, Room, Way
from heartseeker.content.steps import Move, Remember, Treasure, Unlock, Win
from heartseeker.content.words import Content
from heartseeker.names import fold

Place = tuple[str | int, ...]
_Task = tuple[int, Content | Way]


def parts_of(whole: Content, place: Place = ()) -> Iterator[tuple[Place, Content]]:
    """Every table inside it, however deep, with the keys that lead there."""
    for name in type(whole).model_fields:
        value = getattr(whole, name)
        if isinstance(value, Content):
            yield (*place, name), value
            yield from parts_of(value, (*place, name))
        elif value and isinstance(value, tuple) and isinstance(value[0], Content):
            for number, part in enumerate(value):
                yield (*place, name, number), part
                yield from parts_of(part, (*place, name, number))


def given_by(part: Content) -> list[str]:
    """The keys, items and facts that it gives the party."""
    if isinstance(part, Treasure):
        return [*map(fold, part.keys), *part.items]
    return [part.fact] if isinstance(part, Remember) else []


class Reach:
    """How far a party gets. Without luck, it finds nothing hidden and passes no check."""

    def __init__(self, dungeon: Dungeon, owned: Container[str], *, with_luck: bool) -> None:
        self.rooms: set[int] = set()
        self.wins = False
        self._dungeon, self._owned, self._lucky = dungeon, owned, with_luck
        self._held: set[str] = set()
        self._waiting: defaultdict[str | int, list[_Task]] = defaultdict(list)
        """What to try again once a key is held, or a room is entered."""
        self._to_do: list[_Task] = []
        self._enter(0)
        if with_luck:
            self._to_do += [(0, p) for each in dungeon.wandering for _, p in parts_of(each)]
        while self._to_do:
            self._do(*self._to_do.pop())
        goal = dungeon.goal and dungeon.goal.room
        self.wins |= dungeon.room_indexes.get(goal or "") in self.rooms

    def _enter(self, room: int | None) -> None:
        if room is not None and room not in self.rooms:
            self.rooms.add(room)
            found: list[Content | Way] = [*self._dungeon.ways[room]]
            found += self._contents(self._dungeon.room[room])
            self._to_do += [(room, each) for each in found] + self._waiting.pop(room, [])

    def _contents(self, room: Room) -> Iterator[Content]:
        yield from room.arrival
        yield from (hoard for hoard in room.loot if self._lucky or not hoard.hidden)
        for feature in room.features:
            if self._lucky or not feature.hidden:
                yield from (each for each in feature.choices if self._lucky or not each.check)
        if room.monsters:
            yield from room.monsters.beaten
            yield from room.monsters.befriended if self._lucky else ()
        if room.trap and self._lucky:
            yield from room.trap.steps

    def _do(self, room: int, part: Content | Way) -> None:
        numbers = self._dungeon.room_indexes
        match part:
            case Way(exit=way):
                barred = way.door == "barred" and not part.listed_here
                secret = way.door == "secret" and not self._lucky
                unbreakable = way.door == "locked" and way.look in ("steel", "portcullis")
                if not (barred or secret or (unbreakable and self._lacks(way.keys, room, part))):
                    self._enter(part.end)
            case Option() if not self._lacks(part.needs, room, part):
                self._to_do += [(room, step) for step in part.steps]
                self._to_do += [(room, step) for step in part.failure_steps if part.check]
            case Move():
                self._enter(numbers[part.to])
            case Unlock():
                one, other = numbers[part.room] if part.room else room, numbers[part.to]
                for start, end in ((one, other), (other, one)):
                    if start in self.rooms:
                        self._enter(end)
                    else:
                        self._waiting[start].append((room, part))
            case Win():
                self.wins = True
            case _:
                for key in given_by(part):
                    self._held.add(key)
                    self._to_do += self._waiting.pop(key, [])

    def _lacks(self, names: Iterable[str], room: int, part: Content | Way) -> bool:
        """If so, the part is tried again once the missing thing is found."""
        for key in map(fold, names):
            if key not in self._held and key not in self._owned:
                self._waiting[key].append((room, part))
                return True
        return False


def stranded(dungeon: Dungeon) -> set[int]:
    """Rooms from which no door or step leads back to the entrance or outside."""
    leading_to = [{way.end for way in ways} for ways in dungeon.ways]
    for place, part in parts_of(dungeon):
        if isinstance(part, Move) and place[0] == "room":
            leading_to[dungeon.room_indexes[part.to]].add(int(place[1]))
    to_do = [0, *(room for room, ends in enumerate(leading_to) if None in ends)]
    left = set(range(len(leading_to))) - set(to_do)
    while to_do:
        found = left & leading_to[to_do.pop()]
        left -= found
        to_do += found
    return left
