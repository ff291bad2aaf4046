"""A campaign's packs, for its referee."""

from io import BytesIO

import discord

from heartseeker.content.catalogue import Pack, built_in
from heartseeker.content.packs.files import PackFile
from heartseeker.content.packs.problems import MOST_LISTED, FaultyPack
from heartseeker.content.packs.reading import holdings
from heartseeker.lists import listed
from heartseeker.names import fold
from heartseeker.play.admin.packs import ListedPack
from heartseeker.rules.game import Game
from heartseeker_cogs.ui.card import Button, Card, in_rows, notice
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.taps import Tap
from heartseeker_cogs.ui.text import in_pages, plain

_MOST_NAMED = 12
_LONGEST_REASON = 200


@Tap.named("unpack")
def unpack_tap(mark: str) -> None: ...


def packs_card(game: Game, packs: list[ListedPack], news: str = "") -> Card:
    lines = [
        f"**{plain(name)}**: {', '.join(each.tally for each in holdings(pack))}"
        for name, _, pack in packs
    ]
    how = (
        "To add a pack, attach a TOML file, a spreadsheet or stat blocks to `/referee pack`. "
        "A file with the same name replaces it. Where packs share "
        "an entry's name, the later one wins."
    )
    listing = Embed("\n".join([*(lines or ["This campaign has no packs."]), "", how]), "Packs")
    buttons = [Button(f"Remove {p.name}", unpack_tap(game, p.mark)) for p in packs]
    return Card([Embed(news), listing] if news else [listing], in_rows(buttons))


def _contents(pack: Pack) -> list[str]:
    lines = [
        f"{holding.tally}: {plain(listed(holding.names, _MOST_NAMED))}"
        for holding in holdings(pack)
    ]
    if hidden := sum(each.hidden for each in (*pack.monster, *pack.item, *pack.spell)):
        lines.append(f"Hidden from players until they meet them: {hidden:,}.")
    usual = {(kind, fold(name)) for kind, names in holdings(built_in()) for name in names}
    changed = [n for kind, names in holdings(pack) for n in names if (kind, fold(n)) in usual]
    return (
        [*lines, f"It replaces the game's own {plain(listed(changed, _MOST_NAMED))}."]
        if changed
        else lines
    )


def shortfalls(found: PackFile) -> list[str]:
    skipped = [f"{len(found.skipped):,} could not be read:"] if found.skipped else []
    return [*skipped, *_first(list(map(str, found.skipped))), *_first(found.remarks)]


def partly_read_card(found: PackFile) -> Card:
    """A long list of what was skipped goes in a file."""
    read = " and ".join(each.tally for each in holdings(found.pack))
    skipped = list(map(str, found.skipped))
    lines = [
        f"I read {read}, and could not read {len(skipped):,}:",
        *(plain(each[:_LONGEST_REASON]) for each in skipped[:_MOST_NAMED]),
        "Nothing is added yet. Add the rest, or mend the file and attach it again.",
    ]
    card = notice(in_pages(lines)[0], tone="question")
    if len(skipped) > _MOST_NAMED or any(len(each) > _LONGEST_REASON for each in skipped):
        card.files.append(discord.File(BytesIO("\n".join(skipped).encode()), "not-read.txt"))
    return card


def added_cards(news: str, found: PackFile) -> list[Card]:
    lines = [news, *_contents(found.pack), *map(plain, _first(found.remarks))]
    return [notice(page) for page in in_pages([*lines, "-# `/referee undo` takes it back."])]


def _first(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_LISTED
    rest = [f"“heartseeker check-pack” lists the other {more:,}."] if more > 0 else []
    return lines[:MOST_LISTED] + rest


def problem_cards(faulty: FaultyPack) -> list[Card]:
    lines = [*map(plain, str(faulty).splitlines()), "Nothing was changed."]
    return [notice(page, tone="refusal") for page in in_pages(lines)]
