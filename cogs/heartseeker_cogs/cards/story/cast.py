"""The cast: the list of whom the reader has met, and each person's card."""

from io import BytesIO

import discord

from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.lists import listed
from heartseeker.rules import cast
from heartseeker.rules.game import Game
from heartseeker.rules.state.cast import MOST_DESCRIPTION_LENGTH, Npc
from heartseeker_cogs.ui.card import Button, Card, Menu, in_rows
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.paging import page_of
from heartseeker_cogs.ui.prose import prose, prose_line, unformatted
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

_ON_A_PAGE = 10
_EXCERPT = 80


@Tap.named("people")
def people_tap(page: int) -> None: ...


@Tap.named("npc")
def npc_tap(npc: int) -> None: ...


@Tap.named("npc form")
def npc_form_tap(npc: int) -> None:
    """0 is somebody new."""


@Tap.named("npc written")
def npc_written_tap(npc: int, name: str, known: str, secret: str) -> None: ...


@Tap.named("npc met")
def npc_met_tap(npc: int, met: bool) -> None: ...


@Tap.named("npc removed")
def npc_removed_tap(npc: int, sure: bool) -> None: ...


def people_card(game: Game, page: int, news: str = "") -> Card:
    shown = page_of(cast.known_to_actor(game), page, _ON_A_PAGE)
    nobody = "You have not met anybody yet."
    if game.is_referee:
        nobody = "Nobody yet. Whoever you speak as with `/say` is added by themselves."
    lines = [news, *([_line(npc) for npc in shown.items] or [nobody])]
    title = "The cast" if game.is_referee else "People you have met"
    card = Card([Embed("\n".join(filter(None, lines)), title, footer=shown.footer)])
    if shown.items:
        options = [(npc.name, str(npc.id), unformatted(npc.known)) for npc in shown.items]
        card.rows.append(Menu("Read about somebody", npc_tap(game, ENTERED), options))
    buttons = shown.buttons(lambda to: people_tap(game, to))
    if game.is_referee:
        buttons.append(Button("Add somebody", npc_form_tap(game, 0), primary=True))
    card.rows += in_rows(buttons)
    return card


def npc_card(game: Game, npc_id: int, portrait: bytes = b"") -> Card:
    """The portrait is attached, since it has no address until they have spoken."""
    npc = cast.numbered(game, npc_id)
    card = Card([Embed(prose(npc.known) or "Nothing is known of them yet.", plain(npc.name))])
    if portrait:
        card.files.append(discord.File(BytesIO(portrait), "portrait.png"))
        card.embeds[0].thumbnail = "attachment://portrait.png"
    buttons = [Button("Everybody", people_tap(game, 0))]
    if game.is_referee:
        secret = prose(npc.secret) or "No secrets yet."
        card.embeds.append(Embed(secret, "Only referees see this", "records", _who_met(game, npc)))
        met_label = "Hide from players" if npc.met_by_all else "Show to players"
        buttons[:0] = [
            Button("Edit", npc_form_tap(game, npc.id), primary=True),
            Button(met_label, npc_met_tap(game, npc.id, not npc.met_by_all)),
            Button("Remove", npc_removed_tap(game, npc.id, sure=False)),
        ]
    card.rows = in_rows(buttons)
    return card


def removal_card(game: Game, npc_id: int) -> Card:
    game.require_referee()
    npc = cast.numbered(game, npc_id)
    text = f"Remove **{plain(npc.name)}** from the cast? Their posts stay. This cannot be undone."
    buttons = [
        Button("Remove them", npc_removed_tap(game, npc.id, sure=True)),
        Button("Keep them", npc_tap(game, npc.id), primary=True),
    ]
    return Card([Embed(text, tone="question")], [buttons])


def npc_form(game: Game, npc: Npc) -> discord.ui.Modal:
    def description(key: str, label: str, text: str) -> Box:
        return Box(key, label, MOST_DESCRIPTION_LENGTH, text, required=False, tall=True)

    return form(
        npc.name or "Somebody new",
        npc_written_tap(game, npc.id, ENTERED, ENTERED, ENTERED),
        Box("name", "Name", MOST_NAME_LENGTH, npc.name),
        description("known", "What players know, once they have met", npc.known),
        description("secret", "What only referees know", npc.secret),
    )


def _line(npc: Npc) -> str:
    unmet = "" if npc.met_by_all or npc.met_by else " (not met yet)"
    known = f": {prose_line(npc.known, _EXCERPT)}" if npc.known else ""
    return f"- **{plain(npc.name)}**{unmet}{known}"


def _who_met(game: Game, npc: Npc) -> str:
    if npc.met_by_all:
        return "Every player can look them up with /who."
    if names := [hero.name for hero in game.campaign.characters.values() if hero.id in npc.met_by]:
        return f"Met only by {listed(names, 5)}."
    return "Players cannot look them up until you speak as them, or tap Show to players."
