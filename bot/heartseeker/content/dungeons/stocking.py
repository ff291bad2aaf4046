"""Fills an empty dungeon with monsters, traps, people and things to try."""

import re
from collections import deque
from typing import Any

from heartseeker.content.adventures import Dungeon, Encounter, Feature, Goal, Hoard, Option, Room
from heartseeker.content.catalogue import Catalogue, standard
from heartseeker.content.dungeons import difficulty
from heartseeker.content.dungeons.bands import (
    Band,
    BandChooser,
    Candidate,
    Inhabitants,
    known,
    monsters_of,
)
from heartseeker.content.dungeons.difficulty import Party, for_level
from heartseeker.content.dungeons.tables import Decks, Plot, tables
from heartseeker.content.dungeons.treasure import TreasureBudget
from heartseeker.content.steps import Find, Noise, Pacify, Win
from heartseeker.content.words import Content

MOST_ROOM_TEXT = 2000
_MOST_PACK_MONSTERS_WEIGHED = 200
_BLANK = re.compile(r"\{(\w+)}")


class Stock:
    """A dungeon that is being filled. Its rooms' ids are their numbers.

    The tables are written for level 1 and have {blanks}. `words` fills those, and `for_level`
    raises their gold and dice to the party's level.
    """

    def __init__(
        self,
        empty: Dungeon,
        heart: int,
        inhabitants: Inhabitants,
        party: Party,
        decks: Decks,
        catalogue: Catalogue,
    ) -> None:
        self.empty, self.heart, self.inhabitants, self.party = empty, heart, inhabitants, party
        self.decks, self.chance, self.catalogue = decks, decks.chance, catalogue
        self.rooms = list(empty.room)
        self.depth = _depths(empty)
        """How many doors from the entrance, for each room that no secret door hides."""
        self.chooser = BandChooser(party, self.chance)
        self.leader_and_guards = self.chooser.leader_and_guards(
            inhabitants.leaders, inhabitants.folk or inhabitants.beasts, difficulty.LEADERS_FIGHT
        )
        self.met = monsters_of(self.leader_and_guards)
        self.valuables: list[str] = []
        self.rumours: list[str] = []
        self.secrets: list[str] = []
        self.goal = Goal(aim="Reach the innermost room", room=str(heart))
        dwellers = inhabitants.dwellers
        self.words = {
            "dwellers": dwellers.name,
            "town": decks.one("town", tables().towns),
            "leader": self._of_dwellers("leader", dwellers.leader_names, 1),
            "heart": str(heart),
            "kind": self.leader_and_guards[0].candidate.kind.name.lower(),
        }

    def add_plot(self, plot: Plot) -> None:
        self.add_leader(plot.scene, says=plot.terms)
        self.rumours.append(plot.reason)
        self.secrets.append(plot.reason)
        self.goal = Goal(
            aim=plot.aim, room=None if plot.deed else str(self.heart), text=plot.ending
        )
        if deed := plot.deed:
            done = (Win(step="win"),)
            sure = Option(label=deed.with_key, needs=(deed.key,), steps=done)
            risky = Option(
                label=deed.without_key,
                check=deed.check,
                final=False,
                steps=done,
                failure_text=deed.failure,
                failure_steps=(Noise(step="noise"),),
            )
            feature = Feature(name=deed.name, text=deed.text, choices=(sure, risky))
            self.add(max(self.free_rooms(), key=self.depth.__getitem__), features=feature)
            self.add(self.heart, arrival=Find(step="find", keys=(deed.key,)))
        self._add_trick()

    def add_leader(self, scene: str, *, says: str = "") -> None:
        guards = f" Close by, you see {self.leader_and_guards[-1].in_words}."
        leader = Encounter(
            who=tuple(band.line for band in self.leader_and_guards),
            text=scene + guards * (len(self.leader_and_guards) > 1),
            mood="hostile",
            language=self.inhabitants.dwellers.language if says else "none",
            says=says,
        )
        self.change(self.heart, monsters=leader)

    def add_feature(self, feature: Feature | None, room: int | None = None) -> None:
        if feature and (rooms := self.free_rooms() if room is None else [room]):
            self.add(self.chance.choice(rooms), features=for_level(feature, self.party))

    def append_text(self, room: int, text: str) -> None:
        self.change(room, text=f"{self.rooms[room].text}\n\n{text}".strip()[:MOST_ROOM_TEXT])

    def fill(self) -> None:
        """A larger dungeon gets a few more fights, but no more than one trip can bear."""
        rows, rooms = tables(), [room for room in self.rooms if not room.corridor]
        scale = min(difficulty.MOST_GROWTH, len(rooms) / difficulty.ROOMS)
        for number in range(round(difficulty.FIGHTS * scale) - 1):
            self._add_fight(from_packs=number == 1)
        if not any(_has_somebody(self.rooms[number]) for number in self.depth):
            self.add_feature(self.decks.draw("person", rows.person))
        features = sum(len(room.features) for room in rooms)
        for _ in range(max(1, round(difficulty.FEATURES * scale) - features)):
            self.add_feature(self.decks.draw("feature", rows.feature, 1.5))
        for _ in range(round(difficulty.TRAPS * scale)):
            self._add_trap()
        self._add_loot()
        self._add_signs()

    def on_the_road(self) -> tuple[Encounter, ...]:
        return (self._passers(self.inhabitants.beasts + self.inhabitants.folk, text=""),)

    def finish(self, **fields: Any) -> Dungeon:
        self._describe_exits()
        for number, room in enumerate(self.rooms):
            if _has_somebody(room):  # they have the first rumours, since they are sure to talk
                self.rooms[number] = Room.model_validate(self._worded(room))
        inhabitants, strangers = self.inhabitants, self._from_packs(difficulty.WANDERING_FIGHT)
        wandering = [
            self._passers(candidates, self.decks.text("passing", tables().passing, 3))
            for candidates in (
                inhabitants.folk + inhabitants.beasts,
                inhabitants.beasts,
                strangers or inhabitants.folk + inhabitants.beasts,
            )
        ]
        xp = difficulty.goal_xp(self.party, self.met)
        draft = {
            "name": self.empty.name,
            "level": self.party.level,
            "secret": " ".join(self.secrets),
            "goal": self.goal.model_copy(update={"xp": xp}),
            "room": self.rooms,
            "wandering": wandering,
        }
        return Dungeon.model_validate(self._worded(draft | fields))

    def free_rooms(self) -> list[int]:
        """Those with nothing in them yet, and not behind a secret door."""
        rooms = ((n, self.rooms[n]) for n in self.depth if n not in (0, self.heart))
        return [n for n, r in rooms if not (r.corridor or r.monsters or r.features or r.trap)]

    def change(self, room: int, **fields: Any) -> None:
        self.rooms[room] = self.rooms[room].model_copy(update=fields)

    def add(self, room: int, **fields: Content) -> None:
        now = self.rooms[room]
        self.change(room, **{name: (*getattr(now, name), new) for name, new in fields.items()})

    def guard(self) -> Band:
        return self.chooser.band(
            self.inhabitants.folk + self.inhabitants.beasts, difficulty.WANDERING_FIGHT
        )

    def _of_dwellers(self, name: str, rows: tuple[str, ...], each_dungeon: int) -> str:
        turns = each_dungeon / len(tables().dwellers)
        return self.decks.text(f"{name} {self.inhabitants.dwellers.name}", rows, turns)

    def _rumour_about(self, what: str, room: int) -> None:
        rumour = self.decks.text(f"rumour {what}", tables().rumours[what])
        self.rumours.append(
            rumour.replace("{room}", self.rooms[room].name.replace("The ", "the ", 1))
        )

    def _add_trick(self) -> None:
        trick = self.inhabitants.dwellers.trick
        hiding = [n for n in range(len(self.rooms)) if n not in self.depth]
        before = next(way.end for way in self.empty.ways[self.heart] if way.end is not None)
        steps = (Pacify(step="pacify", room=str(self.heart)),)
        use = Option(label=trick.label, needs=(trick.key,), text=trick.result, steps=steps)
        self.add(hiding[0], loot=Hoard(text=trick.found, keys=(trick.key,)))
        self.add(before, features=Feature(name=trick.name, text=trick.text, choices=(use,)))
        door = next(way.end for way in self.empty.ways[hiding[0]] if way.end is not None)
        self._rumour_about("secret", door)
        self.rumours[-1] = f"{trick.rumour} {self.rumours[-1]}"
        self.secrets.append(self.rumours[-1])

    def _from_packs(self, wanted: float) -> list[Candidate]:
        own = standard().monsters.known
        keys = [key for key in self.catalogue.monsters.offered if key not in own]
        keys = self.chance.sample(keys, min(len(keys), _MOST_PACK_MONSTERS_WEIGHED))
        return [
            band.candidate for band in self.chooser.fitting(known(keys, self.catalogue), wanted)
        ]

    def _add_fight(self, *, from_packs: bool) -> None:
        """It goes as far as it can from the other fights, so that there is a breath between."""
        if not (free := self.free_rooms()):
            return
        wanted, rows, inhabitants = difficulty.ORDINARY_FIGHT, tables(), self.inhabitants
        strangers = self._from_packs(wanted) if from_packs else []
        band = self.chooser.band(strangers or inhabitants.folk + inhabitants.beasts, wanted)
        if strangers:
            text = self.decks.text("lodger", rows.lodgers)
        elif band.candidate in inhabitants.folk:
            text = self._of_dwellers("doing", inhabitants.dwellers.doings, 3)
        else:
            text = self.decks.text("beast", rows.beast_doings, 2)

        def crowding(room: int) -> float:
            ends = (way.end for way in self.empty.ways[room] if way.end is not None)
            return sum(bool(self.rooms[end].monsters) for end in ends) + self.chance.random()

        self.met += band.monsters
        self.change(min(free, key=crowding), monsters=self._encounter(band, text, tells=True))

    def _passers(self, candidates: list[Candidate], text: str) -> Encounter:
        fits = self.chooser.fitting(candidates, difficulty.WANDERING_FIGHT)
        band = self.chooser.band(candidates, difficulty.WANDERING_FIGHT) if fits else self.guard()
        return self._encounter(band, text, tells=False)

    def _encounter(self, band: Band, text: str, *, tells: bool) -> Encounter:
        text = text.replace("{who}", band.in_words)
        dwellers = self.inhabitants.dwellers
        if band.candidate not in self.inhabitants.folk or dwellers.language == "none":
            silent = band.candidate in self.inhabitants.beasts + self.inhabitants.folk
            return Encounter(who=(band.line,), text=text, language="none" if silent else None)
        return Encounter(
            who=(band.line,),
            text=text,
            language=dwellers.language,
            says=self._of_dwellers("speech", dwellers.speech, 3) if tells else "",
            bribe=self.party.gold_each // 10 * band.number,
        )

    def _add_trap(self) -> None:
        """The first goes in a corridor, if there is one, and leaves the rooms for other things."""
        corridors = [n for n in self.depth if self.rooms[n].corridor and n]
        trapped = any(room.trap for room in self.rooms)
        places = corridors if corridors and not trapped else self.free_rooms()
        if places and (trap := self.decks.draw("trap", tables().trap, difficulty.TRAPS)):
            room = self.chance.choice(places)
            self.change(room, trap=for_level(trap, self.party))
            if not self.rooms[room].corridor:
                self._rumour_about("trap", room)

    def _add_loot(self) -> None:
        """The leader has the most. Some lies behind a secret door, and some takes a search."""
        rooms = [(n, room) for n, room in enumerate(self.rooms) if not room.corridor]
        shares = {n: 1.0 for n, room in rooms if room.monsters or room.trap}
        shares |= {n: 2.0 for n, _ in rooms if n not in self.depth} | {self.heart: 4.0}
        shares = dict(sorted(shares.items(), key=lambda share: -share[1])[:10])
        free = [n for n in self.free_rooms() if not self.rooms[n].loot]
        hidden = self.chance.choice(free) if free else None
        if hidden is not None:
            shares[hidden] = 1
            self._rumour_about("cache", hidden)
        budget = TreasureBudget(self.party, self.decks, self.catalogue, self.valuables)
        for room, hoard in budget.share_out(shares, self.heart, self.rooms).items():
            self.add(room, loot=hoard.model_copy(update={"hidden": room == hidden}))

    def _add_signs(self) -> None:
        """The entrance and some quiet rooms show who lives here now."""
        quiet = self.free_rooms()
        for room in (0, *self.chance.sample(quiet, min(4, len(quiet)))):
            if sign := self._of_dwellers("sign", self.inhabitants.dwellers.signs, 5):
                self.append_text(room, sign)

    def _describe_exits(self) -> None:
        """An exit hints at what lies beyond, so that choosing one is more than a guess."""
        rows = tables()
        for number in range(len(self.rooms)):
            exits = []
            for way in self.rooms[number].exits:
                end = self.empty.room_indexes.get(way.to)
                beyond = None if end is None else self.rooms[end]
                update: dict[str, Any] = {}
                if way.door == "secret":
                    update["text"] = self.decks.text("secret door", rows.secret_doors, 2)
                    if end not in self.depth:
                        hint = self.decks.text("draught", rows.draughts)
                        hint = hint.replace("{wall}", f"{way.direction or 'far'} wall")
                        self.append_text(number, hint)
                elif beyond and self.depth.get(end or 0, 0) > self.depth.get(number, 0):
                    update["text"] = self._clue_to(beyond)
                if (way.door, way.look) == ("locked", "plain"):
                    update["keys"] = self._leave_key()
                exits.append(way.model_copy(update=update))
            self.change(number, exits=tuple(exits))

    def _clue_to(self, room: Room) -> str:
        if room.monsters:
            return self._of_dwellers("clue", self.inhabitants.dwellers.clues, 4)
        if _has_somebody(room):
            return self.decks.text("voice", tables().voices)
        if self.chance.random() < 0.3:
            return self.decks.text("quiet", tables().quiet_clues, 3)
        return ""

    def _leave_key(self) -> tuple[str, ...]:
        guarded = [n for n, r in enumerate(self.rooms) if r.monsters and len(r.loot) < 2]
        guarded = [room for room in guarded if room != self.heart]
        if not (guarded and (key := self.decks.draw("key", tables().keys))):
            return ()
        self.add(self.chance.choice(guarded), loot=Hoard(keys=(key,)))
        return (key,)

    def _worded(self, value: Any) -> Any:
        match value:
            case Content():
                return self._worded(value.model_dump())
            case dict():
                return {key: self._worded(inner) for key, inner in value.items()}
            case list() | tuple():
                return [self._worded(inner) for inner in value]
            case str():
                return _BLANK.sub(self._word, value)
        return value

    def _word(self, blank: re.Match[str]) -> str:
        """Each rumour is told once, and then somebody can only say where the leader is."""
        if blank[1] == "guard":
            return self.guard().line
        if blank[1] == "rumour":
            if not self.rumours:
                self._rumour_about("leader", self.heart)
            return _BLANK.sub(self._word, self.rumours.pop(0))
        return self.words.get(blank[1], blank[0])


def _has_somebody(room: Room) -> bool:
    return any("{rumour}" in choice.text for each in room.features for choice in each.choices)


def _depths(dungeon: Dungeon) -> dict[int, int]:
    depth, queue = {0: 0}, deque([0])
    while queue:
        room = queue.popleft()
        for way in dungeon.ways[room]:
            shut = way.exit.door == "secret" or (way.exit.door == "barred" and not way.listed_here)
            if way.end is not None and way.end not in depth and not shut:
                depth[way.end] = depth[room] + 1
                queue.append(way.end)
    return depth
