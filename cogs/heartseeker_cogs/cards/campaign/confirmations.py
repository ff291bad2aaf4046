"""The questions asked before something is replaced or removed."""

import discord

from heartseeker.lists import counted
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game, organiser_only
from heartseeker.rules.state.campaign import Campaign
from heartseeker.store.export.reading import Export
from heartseeker_cogs.ui.card import Button, Card
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.taps import Tap
from heartseeker_cogs.ui.text import plain, when

_WHAT_REMAINS = (
    "posts that are already in Discord, exports and transcripts that were made earlier, and the "
    "host's backups until they rotate out"
)


@Tap.named("import")
def import_tap(offered: int) -> None: ...


@Tap.named("no import")
def no_import_tap(offered: int) -> None: ...


@Tap.named("export")
def export_tap() -> None: ...


@Tap.named("delete")
def delete_tap() -> None: ...


@Tap.named("cancel")
def cancel_tap() -> None: ...


@Tap.named("forget")
def forget_tap(user: int) -> None: ...


def _summary(campaign: Campaign, entries: int) -> str:
    parts = [
        f"day {campaign.world.day:,}",
        counted(len(campaign.characters), "character"),
        counted(entries, "journal entry", "journal entries"),
    ]
    parts += ["a fight under way"] if campaign.fights else []
    return f"**{plain(campaign.world.name)}** ({', '.join(parts)})"


def _question(title: str, lines: list[str], *buttons: Button) -> Card:
    return Card([Embed("\n\n".join(lines), title, "question")], [list(buttons)])


def export_question(game: Game) -> Card:
    warning = (
        "The file holds **every secret**: the rooms that nobody has explored, their traps and "
        "their monsters. Keep it as a backup, and do not read it if you mean to play on."
    )
    export = Button("Export", export_tap(game), primary=True)
    return _question("Export this campaign?", [warning], export, Button("Cancel", cancel_tap(None)))


def import_question(game: Game, entries: int, export: Export, offered: int) -> Card:
    coming = f"The file holds {_summary(export.campaign, len(export.entries))}."
    if export.last_entry_at is not None:
        coming += f" Its last entry is from {when(export.last_entry_at)}."
    lines = [
        coming,
        f"It replaces {_summary(game.campaign, entries)}. Whatever is not in the file is lost from "
        "play. `/referee undo` brings it back, until 200 more changes have been made.",
        "The channels and referees stay as they are. Story from another server can be recapped by "
        "whoever reads this channel, or by referees alone if some players could not read it there.",
    ]
    if export.campaign.ledger.no_referee:
        lines.append("The file's campaign has **no referee**, so you would only organise it.")
    elif not game.has_referee:
        lines.append("The file's campaign **has a referee**, so you would become that.")
    return _question(
        "Import this campaign?",
        lines,
        Button("Import", import_tap(game, offered), primary=True),
        Button("Cancel", no_import_tap(game, offered)),
    )


@organiser_only
def delete_question(game: Game, entries: int) -> Card:
    lines = [
        f"This erases {_summary(game.campaign, entries)}, with its packs, its portraits and any "
        "campaign that it replaced by import. **It cannot be undone.** To keep a copy, use "
        "`/campaign export` first.",
        f"What remains: {_WHAT_REMAINS}.",
    ]
    return _question(
        "Delete this campaign?",
        lines,
        Button("Delete for good", delete_tap(game)),
        Button("Cancel", cancel_tap(None)),
    )


def forget_question(user: int) -> Card:
    lines = [
        "From every campaign in this server, this erases your characters with their names, "
        "portraits and belongings, your rolled scores, what you wrote through me, your Discord id, "
        "and your place as a referee. **It cannot be undone**, and nobody can then "
        "undo changes that held any of that.",
        "What remains: the dice and what came of them, told as somebody's; what other people "
        f"wrote; names that you gave to shared things; {_WHAT_REMAINS}.",
    ]
    return _question(
        "Forget you?",
        lines,
        Button("Forget me", forget_tap(None, user)),
        Button("Cancel", cancel_tap(None)),
    )


@Tap.named("start anyway")
def start_anyway_tap(referee: int) -> None:
    """A `referee` of 0 is none."""


_NEW_NAME = "The new campaign: "


def second_start_question(hidden: str, name: str, referee: int) -> Card:
    """A name may be too long for a button's address, so the footer carries it."""
    text = (
        f"**{plain(hidden)}** is played in this channel. A new campaign would take the channel "
        "over, and begin with no characters. To run both, start the new one in another channel."
        f"\n\nNothing is erased. To bring {plain(hidden)} back, use `/campaign channels` here "
        "with “move here” and its name."
    )
    buttons = [
        Button("Start it here", start_anyway_tap(None, referee)),
        Button("Cancel", cancel_tap(None)),
    ]
    return Card(
        [Embed(text, "Start a second campaign here?", "question", _NEW_NAME + name)], [buttons]
    )


def name_asked_about(question: discord.Message) -> str:
    if not question.embeds:
        raise Refusal("That question is no longer shown. Use /campaign start again.")
    return (question.embeds[0].footer.text or "").removeprefix(_NEW_NAME)
