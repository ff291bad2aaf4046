"""Events as sentences, from the phrase book."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources import files
from string import Formatter

from heartseeker.content.catalogue import read_data
from heartseeker.dice.rolling import list_faces
from heartseeker.rules.money import show_money
from heartseeker.rules.state.events import Event, Roll, Viewer, Who
from heartseeker_cogs.ui.text import plain, when

_SMALL = "-# "


def show_roll(roll: Roll) -> str:
    """Each die and each modifier by name: `d20 (14) +1 Physical = 15`."""
    count = len(roll.faces)
    text = f"{count if count != 1 else ''}d{roll.sides} ({list_faces(roll.faces)})"
    if roll.keep != "all":
        text += f" keep {roll.keep}"
    for name, amount in roll.bonuses:
        text += f" {amount:+} {plain(name)}" if name else f" {amount:+}"
    return text if count == 1 and not roll.bonuses else f"{text} = {roll.total}"


def _bold(who: Who | None) -> str:
    return f"**{plain(who.name)}**" if who else ""


def _mention(user: int) -> str:
    return f"<@{user}>" if user else "somebody"


SLOTS: dict[str, Callable[[Event], str]] = {
    "who": lambda event: _bold(event.who),
    "whom": lambda event: _bold(event.whom),
    "name": lambda event: plain(event.who.name) if event.who else "",
    "user": lambda event: _mention(event.user),
    "person": lambda event: _bold(event.who) or _mention(event.user),
    "thing": lambda event: plain(event.thing),
    "note": lambda event: plain(event.note),
    "words": lambda event: plain(event.words),
    "number": lambda event: f"{event.number:,}",
    "count": lambda event: f"{event.number:,} × " if event.number > 1 else "",
    "time": lambda event: when(event.number) if event.number else "",
    "channel": lambda event: f"<#{event.number}>",
    "coins": lambda event: show_money(event.coins),
    "roll": lambda event: " and ".join(map(show_roll, event.rolls)),
}

Clause = list[tuple[str, str | None]]
"""Pieces of text, each followed by a slot or by nothing."""


@cache
def phrase_book() -> dict[str, list[Clause]]:
    """Each fact's clauses. Every second one was in double brackets."""
    book = {}
    for file in files("heartseeker_data").joinpath("phrases").iterdir():
        for fact, phrase in read_data(f"phrases/{file.name.removesuffix('.toml')}").items():
            book[fact] = [
                [(text, slot) for text, slot, _, _ in Formatter().parse(clause)]
                for clause in re.split(r"\[\[(.*?)\]\]", phrase, flags=re.DOTALL)
            ]
    return book


def sentence(event: Event) -> str:
    said = ""
    for place, clause in enumerate(phrase_book()[event.fact]):
        words = ""
        for text, slot in clause:
            filling = SLOTS[slot](event) if slot else ""
            if slot and not filling and place % 2:
                break
            words += text + filling
        else:
            said += words
    return said


def story(events: Iterable[Event], viewer: Viewer) -> list[str]:
    """What this viewer may know of these events, a line each. Small print of a kind shares one."""
    lines: list[str] = []
    last_fact = ""
    for event in viewer.sees(events):
        line = sentence(event)
        if event.fact == last_fact and line.startswith(_SMALL):
            lines[-1] += f" · {line.removeprefix(_SMALL)}"
        elif line:
            lines.append(line)
        last_fact = event.fact if line.startswith(_SMALL) else ""
    return lines
