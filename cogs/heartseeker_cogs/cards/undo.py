"""Undo: the question before it, and what an undone action's message becomes."""

import re

from heartseeker.rules.events.campaign import Imported, Undone
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import TABLE, Entry
from heartseeker_cogs.cards.buttons import party_tap, status_button
from heartseeker_cogs.cards.menus import ALWAYS, referee_button, under_referee
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.ui.card import Button, Card, notice
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.phrases import story
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import in_pages

UNDONE = "Undone: this did not happen."


@Tap.named("undo?")
def undo_preview_tap(page: int) -> None: ...


@Tap.named("undo")
def undo_tap(number: int) -> None: ...


@Tap.named("undone")
def undone_tap(number: int, page: int) -> None: ...


def preview_card(game: Game, entries: list[Entry], visible: set[int], page: int) -> Card:
    """`entries` are those of one action, and `visible` the channels that the reader can see."""
    entry = entries[0]
    events = [event for each in entries if each.channel in visible for event in each.events]
    lines = story(events, game.viewer)
    if any(each.channel not in visible for each in entries):
        lines.append("Some or all of it was told in a channel that you cannot read.")
    lines = lines or ["The game moved on to its next question."]
    if any(isinstance(event, Imported) for event in entry.events):
        lines.append(
            "\nThis goes back to the campaign that was replaced. The imported one is erased, "
            "with all that was said and rolled in it since. `/campaign export` keeps a copy."
        )
    card = paged(f"Take back action {entry.number}?", lines, page, undo_preview_tap(game, ENTERED))
    card.rows.append([Button("Undo", undo_tap(game, entry.number), primary=True)])
    return card


def undone_story_card(game: Game, number: int, entry: Entry | None, page: int) -> Card:
    """Only where it was told, since its channel may be closed to those who read this one."""
    told = story(entry.events, TABLE) if entry and entry.channel == game.channel else []
    lines = told or ["It was not told in this channel."]
    return paged("This did not happen", lines, page, undone_tap(game, number, ENTERED))


@next_step(Undone)
def _explain_and_offer_more(game: Game, event: Undone) -> list[Button]:
    return [
        Button("What was undone", undone_tap(game, event.entry, 0)),
        referee_button(game)
        if game.has_referee
        else Button("Undo more", undo_preview_tap(game, 0)),
    ]


@under_referee(ALWAYS)
def _always_for_referees(game: Game) -> list[Button]:
    undo = Button("Undo…", undo_preview_tap(game, 0))
    return [undo, Button("Party", party_tap(game, 0)), status_button(game)]


def undone_card(entries: list[Entry], part: int) -> Card:
    """Of several entries that share a message, those that stand are told as before."""
    lines: list[str] = []
    for entry in entries:
        told = story(entry.parts[part], TABLE)
        lines += map(_struck_out, told) if entry.undone else told
    text = in_pages(lines)[0] or "-# A question was asked here."
    if not all(entry.undone for entry in entries):
        return notice(f"{text}\n-# What is struck out was undone.", tone="records")
    card = notice(text, tone="refusal")
    card.says = UNDONE
    return card


def _struck_out(text: str) -> str:
    return re.sub(r"^(-# |#+ |> )?(\S.*)$", r"\1~~\2~~", text, flags=re.MULTILINE)
