"""A campaign's packs, for its referee."""

from heartseeker.content.catalogue import Pack, built_in
from heartseeker.content.packs.problems import FaultyPack
from heartseeker.content.packs.reading import holdings
from heartseeker.lists import listed
from heartseeker.names import fold
from heartseeker.play.admin.packs import ListedPack
from heartseeker.rules.game import Game
from heartseeker_cogs.ui.card import Button, Card, embed, in_rows, notice
from heartseeker_cogs.ui.taps import Tap
from heartseeker_cogs.ui.text import in_pages, plain

_MOST_NAMED = 12


@Tap.named("unpack")
def unpack_tap(mark: str) -> None: ...


def packs_card(game: Game, packs: list[ListedPack], news: str = "") -> Card:
    lines = [
        f"**{plain(name)}**: {', '.join(each.tally for each in holdings(pack))}"
        for name, _, pack in packs
    ]
    how = (
        "To add a pack, attach its TOML file to `/referee pack`. A file with the same name "
        "replaces it. Where packs share an entry's name, the later one wins."
    )
    listing = embed("\n".join([*(lines or ["This campaign has no packs."]), "", how]), "Packs")
    buttons = [Button(f"Remove {p.name}", unpack_tap(game, p.mark)) for p in packs]
    return Card([embed(news), listing] if news else [listing], in_rows(buttons))


def contents(pack: Pack) -> list[str]:
    lines = [
        f"{holding.tally}: {plain(listed(holding.names, _MOST_NAMED))}"
        for holding in holdings(pack)
    ]
    usual = {(kind, fold(name)) for kind, names in holdings(built_in()) for name in names}
    changed = [n for kind, names in holdings(pack) for n in names if (kind, fold(n)) in usual]
    return (
        [*lines, f"It replaces the game's own {plain(listed(changed, _MOST_NAMED))}."]
        if changed
        else lines
    )


def problem_cards(faulty: FaultyPack) -> list[Card]:
    lines = [*map(plain, str(faulty).splitlines()), "Nothing was changed."]
    return [notice(page, tone="refusal") for page in in_pages(lines)]
