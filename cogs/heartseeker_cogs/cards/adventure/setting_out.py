"""Choosing an adventure, and the buttons at its start and its end."""

from heartseeker.rules.adventure.mapping import (
    known_sites,
)
from heartseeker.rules.adventure.starting import (
    RANDOM,
    party_level,
    require_may_start,
)
from heartseeker.rules.events.adventures import AdventureOver, SetOutEmptyHanded
from heartseeker.rules.game import Game
from heartseeker.rules.trade.kit import empty_handed
from heartseeker_cogs.cards.buttons import kit_button
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.ui.card import MOST_IN_MENU, Button, Card, Menu, notice
from heartseeker_cogs.ui.taps import ENTERED, Tap


@Tap.named("begin adventure")
def begin_adventure_tap(name: str) -> None: ...


@Tap.named("to town")
def to_town_tap(site: int) -> None: ...


def adventures_on_offer(game: Game) -> list[tuple[str, str]]:
    """Names with hints: those left unfinished, then a new one, then the written ones."""
    require_may_start(game)
    level = party_level(game.party)
    sites = [(game.campaign.dungeons[site.id].name, site) for site in known_sites(game)[::-1]]
    offered = {name: "Go back: the goal is still to reach" for name, site in sites if not site.won}
    offered[RANDOM.capitalize()] = f"A new dungeon for level {level}"
    written = game.catalogue.adventures.all()
    for each in sorted(written, key=lambda each: abs(each.level - level)):
        levels = f"Levels {each.level} to {each.top_level}" if each.top_level else ""
        offered.setdefault(each.name, levels or f"Level {each.level}")
    offered |= {name: "Go back: you reached its goal" for name, site in sites if site.won}
    return [*offered.items()]


def adventure_menu(game: Game) -> Card:
    options = [(name, name, hint) for name, hint in adventures_on_offer(game)[:MOST_IN_MENU]]
    text = "The bot runs the dungeon: its map, its light, its traps and its monsters."
    if game.is_referee:
        text += " You can read each room's secrets, and take over at any time."
    card = notice(text, "Choose an adventure")
    card.rows.append(Menu("Where does the party go?", begin_adventure_tap(game, ENTERED), options))
    return card


@next_step(SetOutEmptyHanded)
def _offer_kit(game: Game, event: SetOutEmptyHanded) -> list[Button]:
    heroes = empty_handed(game, game.in_play([event.who.id]))
    return [Button(f"Buy {hero.name}'s kit", kit_button(game, hero.id).address) for hero in heroes]


@next_step(AdventureOver)
def _to_town(game: Game, event: AdventureOver) -> list[Button]:
    if not game.has_referee or not game.party or game.world.back_from != event.site:
        return []
    return [Button("Go to town", to_town_tap(game, event.site), primary=True)]
