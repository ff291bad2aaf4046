"""The numbered roll log, and luck."""

from collections.abc import Callable

from heartseeker.lists import counted
from heartseeker.play.history.roll_log import Found
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.rolls.luck import Luck
from heartseeker.rules.state.events import Entry, Viewer
from heartseeker_cogs.ui.card import Button, Card, in_rows
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.phrases import story
from heartseeker_cogs.ui.pictures import with_chart
from heartseeker_cogs.ui.styles import bold, mention
from heartseeker_cogs.ui.taps import Address, Tap
from heartseeker_cogs.ui.text import PAGE_LENGTH, in_pages, plain

MOST_COMPARED = 12
_ROOM_FOR_A_HEADING = 200


@Tap.named("rolls")
def rolls_tap(hero: int, start: int, part: int) -> None: ...


def log_card(
    title: str,
    found: Found,
    viewer: Viewer,
    turn: Callable[[int, int], Address],
    start: int,
    part: int,
) -> Card:
    """`turn` takes an entry's number, or 0 for the newest, and a part of it."""
    page, onward = "", turn(found.resume, 0) if found.resume else None
    blocks = (
        (entry.number, place, block)
        for entry in found.entries
        for place, block in enumerate(_blocks(entry, viewer))
        if entry.number != start or place >= part
    )
    for number, place, block in blocks:
        if len(page) + len(block) > PAGE_LENGTH:
            onward = turn(number, place)
            break
        page += f"{block}\n"
    nothing = "No rolls here. Try further back." if onward else "No rolls to show."
    turns = [("Newest", turn(0, 0) if start else None), ("Older", onward)]
    buttons = [Button(label, to) for label, to in turns if to]
    return Card([Embed(page or nothing, title)], in_rows(buttons))


def add_luck(card: Card, lucks: list[Luck], actions: int, png: bytes) -> None:
    lines = [f"**{plain(luck.name)}**: {_in_words(luck)}" for luck in lucks[:MOST_COMPARED]]
    if len(lucks) > MOST_COMPARED:
        lines.append(f"For the other {len(lucks) - MOST_COMPARED}, name the character.")
    window = (
        f"From the last {actions:,} public actions with dice. "
        if actions > 1
        else "From the one public action with dice. "
    )
    window += "Low counts as lucky in checks and saves, and high in all else."
    card.embeds.append(Embed("\n".join(lines), "Luck", footer=window))
    with_chart(card, png, "Each character's luck, and how the d20s fell. The text has the figures.")


def _blocks(entry: Entry, viewer: Viewer) -> list[str]:
    marks = [f"**#{entry.number}**", f"<t:{int(entry.at)}:R>"]
    marks += [_roller(event) for event in entry.events if event.has(Trait.ROLLER_UNNAMED)][:1]
    marks += ["**undone**"] * entry.undone
    marks += ["secret"] * any(event.audience != "table" for event in entry.events)
    parts = in_pages(story(entry.events, viewer), PAGE_LENGTH - _ROOM_FOR_A_HEADING)
    return [f"{' · '.join(marks)}\n{part}" for part in parts]


def _roller(event: Event) -> str:
    return bold(event.subject.name) if event.subject else mention(event.person)


def _in_words(luck: Luck) -> str:
    words = f"{counted(luck.dice, 'die', 'dice')}, "
    if luck.percentile is None:
        words += "too few to judge."
    else:
        words += f"luckier than about {min(max(luck.percentile, 0.01), 0.99):.0%} of fair runs."
    if luck.d20s:
        average = sum(luck.d20s.elements()) / luck.d20s.total()
        words += f" Average d20: {average:.1f}, against a fair 10.5."
    return words
