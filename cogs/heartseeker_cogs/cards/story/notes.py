"""The referees' notebook."""

import discord

from heartseeker.lists import counted
from heartseeker.play.history.notebook import KeptNote
from heartseeker.rules.game import Game
from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker_cogs.ui.card import Button, Card, Menu, in_rows
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.paging import page_of
from heartseeker_cogs.ui.prose import prose, prose_line, unformatted
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import in_pages, plain

MOST_SEARCH_LENGTH = 50
"""It has to fit in a button's address."""
_ON_A_PAGE = 8
_EXCERPT = 200


@Tap.named("notes")
def notes_tap(page: int, search: str = "") -> None: ...


@Tap.named("note")
def note_tap(page: int, entry: int) -> None: ...


@Tap.named("note form")
def note_form_tap(entry: int) -> None: ...


@Tap.named("note written")
def note_written_tap(entry: int, text: str) -> None: ...


@Tap.named("note removed")
def note_removed_tap(entry: int, sure: bool) -> None: ...


def notes_card(game: Game, notes: list[KeptNote], page: int, search: str) -> Card:
    shown = page_of(list(enumerate(notes, 1)), page, _ON_A_PAGE)
    lines = [
        f"**{place}.** <t:{int(note.at)}:d> {prose_line(note.words, _EXCERPT)}"
        for place, note in shown.items
    ]
    if search:
        lines.insert(0, f"Found {counted(len(notes), 'note')} with “{plain(search)}”.")
    text = "\n\n".join(lines) or "No notes yet. Add one with `/referee note text:`."
    card = Card([Embed(text, "Notes", "records", shown.footer)])
    if shown.items:
        options = [
            (f"{place}. {unformatted(note.words)}", str(note.entry), "")
            for place, note in shown.items
        ]
        card.rows.append(Menu("Read, edit or remove one", note_tap(game, 0, ENTERED), options))
    card.rows += in_rows(shown.buttons(lambda to: notes_tap(game, to, search)))
    return card


def note_card(game: Game, note: KeptNote, page: int) -> Card:
    pages = in_pages([prose(note.words)])
    page %= len(pages)
    buttons = [
        Button("Edit", note_form_tap(game, note.entry), primary=True),
        Button("Remove", note_removed_tap(game, note.entry, sure=False)),
        Button("All notes", notes_tap(game, 0)),
    ]
    if page + 1 < len(pages):
        buttons.append(Button("More", note_tap(game, page + 1, note.entry)))
    return Card([Embed(pages[page], "Note", "records", "Only referees see this.")], [buttons])


def note_removal_card(game: Game, note: KeptNote) -> Card:
    text = f"Remove this note? That cannot be undone.\n> {prose_line(note.words, _EXCERPT)}"
    buttons = [
        Button("Remove it", note_removed_tap(game, note.entry, sure=True)),
        Button("Keep it", note_tap(game, 0, note.entry), primary=True),
    ]
    return Card([Embed(text, tone="question")], [buttons])


def note_form(game: Game, note: KeptNote) -> discord.ui.Modal:
    box = Box("text", "Your note", MOST_POST_LENGTH, note.words[:MOST_POST_LENGTH], tall=True)
    return form("Edit the note", note_written_tap(game, note.entry, ENTERED), box)
