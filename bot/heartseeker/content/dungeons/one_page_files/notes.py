"""Turns a One Page Dungeon's notes into things to take, to try and to talk to.

Whatever a note becomes, its own words are kept. One that fits no pattern is told with its room.
"""

import re

from heartseeker.content.adventures import Feature, Hoard, Option
from heartseeker.content.dungeons.stocking import Stock
from heartseeker.content.steps import Attack, Find, Harm, Join, Noise, Valuable
from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.lists import counted

_REAR_ENTRANCE = re.compile(r"(A rear entrance[^.]*\.) (.+)", re.S)
_DOOR = re.compile(r"\b(door|gate)\b")
_REACTS = re.compile(r"(?P<thing>.+?)(?:,|\. It) (?P<does>.+) (?P<when>(?:when|if) [^.]+)\.?")
_WANTS = re.compile(r"\. (Can|Needs|Wants|Has)\b")
_KEY = re.compile(r"\b(?:(brass|iron|silver|gold(?:en)?|\w+-shaped) )?key\b")
_TREASURE = re.compile(
    r"\b(gold|gems|holds|containing|hides|hidden|hands|belongings|nearby|close (by|to)|hovering|"
    r"pedestal|pentagram|safe|bottom of|among|box|strongbox|chest|crate|trunk|basket|locker|case)\b"
)
_SCENERY = re.compile(r"\b(walls?|ceiling|floor|depicting|destroyed|stairs)\b", re.I)
_CURIO = re.compile(
    r"\b((?:magic|enchanted|vorpal|exotic|golden|ornate|weird|"
    r"(?:strange|weird|uncanny|mysterious),(?: \w+ly)? [\w-]+) \w+(?: (?:glass|armor|mail))?|"
    r"(?:tarot )?\w+ of (?!an? |the |rubble|some )\w+)"
)
_OTHER_NAMES = {"chainmail": "chain", "breastplate": "banded mail", "arrows": "quiver of arrows"}
_MOST_KEYS = 10
_MOST_OF_A_KIND = 2
"""Of features, or of loot, in one room. Stocking needs space for more."""


def place_notes(stock: Stock, notes: list[list[str]]) -> None:
    keys: list[str] = []
    for room, texts in enumerate(notes):
        for text in texts:
            if rear := _REAR_ENTRANCE.fullmatch(text):
                _tell(stock, room, rear[1])
            _place(stock, room, rear[2] if rear else text, keys)
    for room, texts in enumerate(notes):
        if keys and any("keyhole" in text for text in texts):
            _lock(stock, room, keys)


def _place(stock: Stock, room: int, note: str, keys: list[str]) -> None:
    here = stock.rooms[room]
    if _DOOR.search(note) or max(len(here.loot), len(here.features)) >= _MOST_OF_A_KIND:
        _tell(stock, room, note)
    elif reacts := _REACTS.fullmatch(note):
        stock.add_feature(_oddity(reacts), room)
    elif _WANTS.search(note):
        stock.add_feature(_person(note), room)
    elif _KEY.search(note) or _TREASURE.search(note):
        stock.add(room, loot=_hoard(stock, note, keys))
    elif ", " in note and not _SCENERY.search(note):
        stock.add_feature(_person(note), room)
    else:
        _tell(stock, room, note)


def shortened(text: str, most: int = MOST_NAME_LENGTH) -> str:
    text = " ".join(text.replace("·", " ").split())
    return text if len(text) <= most else text[: most + 1].rpartition(" ")[0] or text[:most]


def _tell(stock: Stock, room: int, note: str) -> None:
    stop = "" if note[-1] in ".!?" else "."
    stock.append_text(room, note + stop)


def _oddity(reacts: re.Match[str]) -> Feature:
    """What it does is kept back until somebody tries it."""
    does = reacts["does"]
    steps: list[Attack | Noise | Harm | Find] = []
    if re.search("mimic|animates", does):
        steps = [Attack(step="fight", monsters=("{mimic}",), surprised="party")]
    elif re.search("wails|screams|loud", does):
        steps = [Noise(step="noise")]
    elif re.search("flames|explodes|mad|stone|ages|forget|smaller|curse", does):
        steps = [Harm(step="harm", damage="d3", save="Aura")]
    elif gift := re.match("spawns (?:an? )?(.+)", does):
        curio = Valuable(name=shortened(gift[1]).capitalize(), gp=25)
        steps = [Find(step="find", valuables=(curio,))]
    label = shortened(f"See what happens {reacts['when']}", 60)
    choice = Option(label=label, text=reacts[0], steps=tuple(steps))
    thing = reacts["thing"]
    if len(thing) > MOST_NAME_LENGTH:
        return Feature(name="Something strange", text=f"{thing}.", choices=(choice,))
    return Feature(name=shortened(thing), choices=(choice,))


def _person(note: str) -> Feature:
    name = shortened(re.split(r"[,.]", note)[0]) or "Somebody"
    choices = [Option(label="Ask about this place", final=False, text="“{rumour}”")]
    if "help you" in note:
        joins = Join(step="join", monster="scout", name=name.split()[-1].capitalize())
        choices.append(
            Option(
                label="Ask for help",
                check="Aura",
                steps=(joins,),
                failure_text="“Not for any money.”",
            )
        )
    return Feature(name=name, text=note, choices=tuple(choices))


def _hoard(stock: Stock, note: str, keys: list[str]) -> Hoard:
    worth, found = stock.party.gold_each // 4, []
    if (key := _KEY.search(note)) and len(keys) < _MOST_KEYS:
        notches = counted(len(keys) + 1, "notch", "notches")
        found = [f"{shortened(key[0], 24).capitalize()} with {notches}"]
        keys += found
    curios = [each for each in _CURIO.findall(note) if not each.endswith(" safe")][:1]
    rest = note.replace(curios[0], "") if curios else note
    words = {_OTHER_NAMES.get(word, word) for word in re.findall(r"[a-z]+", rest.lower())}
    items = sorted(words & stock.catalogue.items.offered.keys())[:5]
    names = [*curios, *["gems"] * ("gems" in words)]
    if not (names or items or found or "gold" in words):
        names = ["odds and ends"]
    return Hoard(
        text=note,
        gp=worth * ("gold" in words),
        items=tuple(items),
        valuables=tuple(Valuable(name=shortened(name).capitalize(), gp=worth) for name in names),
        keys=tuple(found),
    )


def _lock(stock: Stock, room: int, keys: list[str]) -> None:
    """The note is about the room's double doors. Without every key, they can still be forced."""
    lock = {"door": "locked", "keys": tuple(keys)}
    exits = stock.rooms[room].exits
    locked = (way.model_copy(update=lock) if way.look == "double" else way for way in exits)
    stock.change(room, exits=tuple(locked))
