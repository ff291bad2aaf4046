"""Hiring, and the marching order."""

from typing import get_args

from heartseeker.content.hirelings import for_hire
from heartseeker.content.words import Job, Rank
from heartseeker.lists import listed
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.hirelings.hiring import why_no_hiring
from heartseeker.rules.hirelings.ranks import rank_of
from heartseeker.rules.money import show_money
from heartseeker.rules.state.creatures import Character, Creature, Monster
from heartseeker.rules.targets import companions
from heartseeker_cogs.cards.menus import under_more
from heartseeker_cogs.ui.card import MOST_IN_MENU, Button, Card, Menu, in_rows
from heartseeker_cogs.ui.embeds import Embed, Field
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

_MOST_RANK_BUTTONS = 20


@Tap.named("hirelings")
def hirelings_tap(character: int) -> None: ...


@Tap.named("hire")
def hire_tap(character: int, job: Job, hirelings_seen: int) -> None: ...


@Tap.named("dismiss")
def dismiss_tap(character: int, hireling: int) -> None: ...


@Tap.named("ranks")
def ranks_tap() -> None: ...


@Tap.named("rank")
def rank_tap(creature: int, rank: Rank) -> None: ...


def hirelings_button(game: Game, character: int = 0) -> Button:
    """With no character, it is for whoever taps it."""
    return Button("Hirelings", hirelings_tap(game, character))


def ranks_button(game: Game) -> Button:
    return Button("Marching order", ranks_tap(game))


@under_more("The party")
def _party_buttons(game: Game) -> list[Button]:
    hero = game.current_character()
    return [hirelings_button(game), ranks_button(game)] if hero and not hero.stance else []


def terms_line(hireling: Monster) -> str:
    wage = f"{show_money(hireling.wage)} a trip" if hireling.wage else "unpaid"
    return f"{hireling.job}, {wage}"


def hiring_card(game: Game, character: Naming = None) -> Card:
    hero = game.character(character)
    about = Embed(
        f"{plain(hero.name)} has {show_money(hero.purse)}. A hireling acts without being asked, "
        "and takes a wage for each trip and half a share of coins and xp.",
        "Hirelings",
        "records",
    )
    for job, terms in for_hire().jobs.items():
        about.fields += (
            Field(
                f"{job.capitalize()} · {show_money(terms.wage)}",
                f"{terms.text} Carries {terms.carries} items.",
            ),
        )
    if hero.followers:
        lines = [f"{plain(h.name)}: {terms_line(h)}, {health_of(h)}" for h in hero.followers[:8]]
        about.fields += (Field(f"With {plain(hero.name)}", "\n".join(lines)),)
    reason = why_no_hiring(game, hero)
    about.footer = reason or ""
    card = Card([about])
    card.rows = [] if reason else [_hire_buttons(game, hero)]
    if hero.followers and not hero.stance:
        options = [(each.name, str(each.id), terms_line(each)) for each in hero.followers]
        card.rows.append(
            Menu("Dismiss", dismiss_tap(game, hero.id, ENTERED), options[:MOST_IN_MENU])
        )
    card.rows.append([ranks_button(game)])
    return card


def _hire_buttons(game: Game, hero: Character) -> list[Button]:
    return [
        Button(f"Hire a {job}", hire_tap(game, hero.id, job, len(hero.followers)))
        for job in for_hire().jobs
    ]


def ranks_card(game: Game) -> Card:
    order = Embed(
        "When a fight starts face to face, swords and claws cannot reach the back rank while "
        "anybody stands in front. Arrows, breath and an attack from behind can.",
        "Marching order",
        "records",
    )
    party = [each for each in companions(game) if each.in_play]
    for rank in get_args(Rank):
        names = listed(plain(each.name) for each in party if rank_of(game, each) == rank)
        order.fields += (Field(f"{rank.title()} rank", names[:1024] or "Nobody"),)
    own = [each for hero in game.may_act_for() for each in hero.with_followers if each in party]
    movable = [each for each in own if game.is_referee or not each.stance]
    return Card([order], in_rows([_swap(game, each) for each in movable[:_MOST_RANK_BUTTONS]]))


def _swap(game: Game, creature: Creature) -> Button:
    other: Rank = "back" if rank_of(game, creature) == "front" else "front"
    return Button(f"{creature.name} to the {other}", rank_tap(game, creature.id, other))
