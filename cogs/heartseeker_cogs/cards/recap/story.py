"""The story, oldest first: posts as they were written, and a line for each fight, visit or room."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from heartseeker.lists import counted, listed
from heartseeker.rules.events import (
    adventures,
    asking,
    creatures,
    deeds,
    fight,
    steps,
    trade,
    visits,
)
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.posts import Rolls, Said
from heartseeker.rules.events.values import Counted
from heartseeker.rules.posts.speech import speech_in
from heartseeker.rules.state.events import Entry, Viewer
from heartseeker_cogs.cards.recap.excerpts import excerpt, is_worth_telling, link_to, run_on
from heartseeker_cogs.ui.groups import how_many, with_and
from heartseeker_cogs.ui.prose import prose_line, quoted_prose
from heartseeker_cogs.ui.text import plain

_POST_EXCERPT = 500
_ROOM_EXCERPT = 100
_GEAR_EXCERPT = 30
_MOST_SENTENCES = 10
_LONGEST_RUN = 2
_BACK = "🚪 Back to "

_FIGHT_ENDS = (fight.FightWon, fight.FightLost, fight.FightCalledOff, fight.FateSealed)
_ONLY_IN_FIGHTS = (fight.MonstersPhase, fight.OnOrders, fight.AsQueued, fight.Queued, *_FIGHT_ENDS)
_OF_FIGHTS = (fight.FightBegan, *_ONLY_IN_FIGHTS)
_SETBACKS = (creatures.ConditionBegan, creatures.KnockedOut)
_VISIT_ENDS = (visits.VisitEnded, visits.VisitEndedInDefeat, visits.VisitEmptied)
_Kind = Literal["post", "rolls", "news", "routine", "fight", "visit", "room"]
_Post = Said | asking.SceneSet | deeds.Attempted | adventures.PlanProposed


class Reader(NamedTuple):
    viewer: Viewer
    server: int
    party: frozenset[int]
    """The ids of the characters and their followers."""
    open_texts: frozenset[str]
    """The scenes that are still open."""
    exploring_in: frozenset[int]
    """The channels in which an adventure is under way."""
    wants_every_action: bool


@dataclass
class _Passage:
    """Some of the story, linked to the entry where it begins."""

    kind: _Kind
    entry: Entry
    sentences: list[str] = field(default_factory=list)
    routine: list[Event] = field(default_factory=list)
    """They come before the sentences. Most are folded away, so they are worded last."""
    quote: str = ""
    may_be_cut: bool = False
    foes: Counter[str] = field(default_factory=Counter)
    rounds: int = 0
    is_over: bool = False


class Retelling(NamedTuple):
    lines: list[str]
    is_shortened: bool


def retell(entries: list[Entry], reader: Reader) -> Retelling:
    teller = _Teller(reader, entries)
    for entry in entries:
        teller.read(entry)
    lines: list[str] = []
    is_shortened = teller.has_left_out
    several_channels = len({each.entry.channel for each in teller.passages}) > 1
    for channel, passages in groupby(teller.passages, lambda each: each.entry.channel):
        if several_channels and channel > 0:
            lines.append(f"\n-# In <#{channel}>")
        for kind, group in groupby(passages, lambda each: each.kind):
            run = list(group)
            if kind == "routine" and len(run) > _LONGEST_RUN and not reader.wants_every_action:
                run[0].sentences.append(f"*Then {len(run) - 1} more actions.*")
                run, is_shortened = run[:1], True
            for passage in run:
                if lines and kind != "rolls" and not lines[-1].startswith("\n"):
                    lines.append("")
                lines.append(_line(passage, reader))
    return Retelling(lines, is_shortened)


class _Teller:
    def __init__(self, reader: Reader, entries: list[Entry]) -> None:
        self.passages: list[_Passage] = []
        self.has_left_out = False
        self._reader = reader
        self._fights: dict[int, _Passage] = {}
        self._places: dict[int, _Passage] = {}
        """By channel, the visit or the room that the party is in."""
        self._in_open_scene: set[int] = set()
        self._newest_rooms = {
            entry.channel: event
            for entry in entries
            for event in entry.events
            if isinstance(event, adventures.RoomEntered) and entry.channel in reader.exploring_in
        }

    def read(self, entry: Entry) -> None:
        events = self._reader.viewer.sees(entry.events)
        if self._reader.wants_every_action:
            for event in filter(is_worth_telling, events):
                self._tell(entry, event)
            return
        channel = entry.channel
        first = next((e for e in events if isinstance(e, _OF_FIGHTS)), None)
        if isinstance(first, _ONLY_IN_FIGHTS) and channel not in self._fights:
            self._fights[channel] = self._begin("fight", entry)  # it began before this recap
        is_summarised = channel in self._fights or channel in self._places
        in_post = entry.parts[0] if speech_in(entry) else []
        routine: list[Event] = []
        has_news = False
        for event in events:
            if self._summarise(entry, event):
                has_news = self.has_left_out = True
            elif self._is_news(event) or (event in in_post and not isinstance(event, Rolls)):
                if is_worth_telling(event):
                    self._tell(entry, event, is_in_post=event in in_post)
                    has_news = True
            else:
                routine.append(event)
        if channel in self._fights and self._fights[channel].is_over:
            del self._fights[channel]
        if has_news or is_summarised:
            self.has_left_out |= is_summarised
        elif told := list(filter(is_worth_telling, routine)):
            self._begin("routine", entry).routine = told[:2]
            self.has_left_out |= len(told) > 2

    def _is_news(self, event: Event) -> bool:
        if isinstance(event, _SETBACKS):
            return event.who.id in self._reader.party
        return event.has(Trait.HEADLINE) or isinstance(event, asking.VoteOpened)

    def _summarise(self, entry: Entry, event: Event) -> bool:
        """Takes the events that give a fight, a visit or a room its shape."""
        channel = entry.channel
        battle, place = self._fights.get(channel), self._places.get(channel)
        match event:
            case fight.FightBegan() | fight.Reinforcements():
                if battle is None or battle.is_over:
                    battle = self._fights[channel] = self._begin("fight", entry)
                for foe in event.monsters:
                    battle.foes[foe.name] += foe.number
            case fight.MonstersPhase() if battle:
                battle.rounds = event.round
            case _ if battle and isinstance(event, _FIGHT_ENDS):
                battle.sentences.append(excerpt(event))
                battle.is_over = True
            case visits.SettlementReached():
                self._enter("visit", entry, f"🏘️ {excerpt(event)}")
            case visits.SettlementEventBegan():
                self._add(entry, f"**{plain(event.title)}.**")
            case trade.Bought() | trade.Sold() if place:
                if (traded := f"{plain(event.who.name)} trades.") not in place.sentences:
                    place.sentences.append(traded)
            case adventures.RoomEntered() if event is self._newest_rooms.get(channel):
                self._enter("room", entry, _room_name(event)).quote = event.text
            case adventures.RoomEntered() if event.number:
                self._enter("room", entry, _room_name(event), prose_line(event.text, _ROOM_EXCERPT))
            case adventures.RoomEntered():
                pass  # a corridor
            case adventures.WentBack():
                if place and place is self.passages[-1] and place.sentences[-1].startswith(_BACK):
                    self.passages.pop()  # they only passed through
                self._enter("room", entry, f"{_BACK}{plain(event.room)}.")
            case adventures.AdventureBegan():
                self._enter("room", entry, f"🧭 {_adventure_name(event)}").quote = event.hook
            case adventures.AdventureOver():
                self._places.pop(channel, None)
                self._begin("news", entry, f"🧭 {excerpt(event)}")
            case _ if isinstance(event, _VISIT_ENDS):
                self._fights.pop(channel, None)
                self._add(entry, excerpt(event))
                self._places.pop(channel, None)
            case _:
                return False
        return True

    def _tell(self, entry: Entry, event: Event, *, is_in_post: bool = False) -> None:
        if isinstance(event, _Post):
            self._post(entry, event)
        elif is_in_post:
            self._begin("rolls", entry, f"🎲 {excerpt(event)}")
        elif isinstance(event, asking.VoteOpened):
            self._add(entry, excerpt(asking.VoteQuestion(event.words)))
        elif isinstance(event, steps.Robbed) and not self._reader.wants_every_action:
            self._add(entry, excerpt(event, _GEAR_EXCERPT))
        else:
            self._add(entry, excerpt(event))

    def _post(self, entry: Entry, post: _Post) -> None:
        if isinstance(post, asking.SceneSet):
            heading = f"🎭 **{plain(post.place) or 'A new scene'}**"
            self._in_open_scene.discard(entry.channel)
            if post.words in self._reader.open_texts:
                self._in_open_scene.add(entry.channel)
            if not self._fights.get(entry.channel):
                self._places.pop(entry.channel, None)
        else:
            heading = f"**{plain(post.who.name)}**"
        is_whole = self._reader.wants_every_action or entry.channel in self._in_open_scene
        picture = "(with a picture)" * getattr(post, "has_picture", False)
        passage = self._begin("post", entry, heading, picture)
        passage.quote, passage.may_be_cut = post.words, not is_whole
        self.has_left_out |= not is_whole and len(post.words) > _POST_EXCERPT

    def _add(self, entry: Entry, text: str) -> None:
        """To the fight, or to the passage just before if that is about the same thing."""
        last = self.passages[-1] if self.passages else None
        place = self._places.get(entry.channel)
        if battle := self._fights.get(entry.channel):
            battle.sentences.append(text)
        elif (
            last
            and last.kind not in ("post", "rolls")
            and not last.quote
            and (last.entry is entry or last is place)
        ):
            last.sentences.append(text)
        elif place:
            self._places[entry.channel] = self._begin(place.kind, entry, text)
        else:
            self._begin("news", entry, text)

    def _enter(self, kind: Literal["visit", "room"], entry: Entry, *sentences: str) -> _Passage:
        self._fights.pop(entry.channel, None)
        self._places[entry.channel] = self._begin(kind, entry, *sentences)
        return self._places[entry.channel]

    def _begin(self, kind: _Kind, entry: Entry, *sentences: str) -> _Passage:
        self.passages.append(_Passage(kind, entry, list(sentences)))
        return self.passages[-1]


def _room_name(room: adventures.RoomEntered) -> str:
    return f"🚪 **{room.number}. {plain(room.room)}.**" if room.number else "🚪 **A passage.**"


def _adventure_name(began: adventures.AdventureBegan) -> str:
    goal = f" Your goal: {prose_line(began.aim, _POST_EXCERPT)}" if began.aim else ""
    return f"The party sets out on **{plain(began.adventure)}**.{goal}"


def _line(passage: _Passage, reader: Reader) -> str:
    sentences = [*map(excerpt, passage.routine), *passage.sentences]
    if not reader.wants_every_action:
        sentences = _shortened(sentences)
    if passage.kind == "fight":
        foes = [plain(how_many(Counted(*foe))) for foe in passage.foes.items()]
        start = (
            f"⚔️ **A fight** with {with_and(foes) if len(foes) < 6 else listed(foes, 5)}"
            if foes
            else "⚔️ **The fight goes on**"
        )
        length = f", over {counted(passage.rounds, 'round')}" * bool(foes and passage.rounds > 1)
        unfinished = "" if passage.is_over else "It has yet to end."
        sentences = [f"{start}{length}.", *sentences, unfinished]
    line = run_on(sentences)
    if passage.kind == "rolls":
        return f"-# {line}"
    line += link_to(reader.server, passage.entry)
    if passage.quote and passage.may_be_cut and len(passage.quote) > _POST_EXCERPT:
        return f"{line}\n> {prose_line(passage.quote, _POST_EXCERPT)}"
    return f"{line}\n{quoted_prose(passage.quote)}" if passage.quote else line


def _shortened(sentences: list[str]) -> list[str]:
    """Keeps how it began and how it ended."""
    half = _MOST_SENTENCES // 2
    is_short = len(sentences) <= _MOST_SENTENCES
    return sentences if is_short else [*sentences[:half], "…", *sentences[-half:]]
