"""The private menus behind the tracker's buttons, and `/prepare` and `/orders` without options."""

from collections.abc import Callable

from heartseeker.content.entries import Item, Spell
from heartseeker.names import fold
from heartseeker.refusal import Refusal
from heartseeker.rules.characters.castings import full_list, known_spells, list_castings, preparable
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.events.deeds import AttackChosen
from heartseeker.rules.fight.tactics import TACTICS, describe_orders
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character, Creature
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.ui.card import (
    MOST_IN_MENU,
    MOST_ROWS,
    Button,
    Card,
    Menu,
    Row,
    embed,
    in_rows,
    notice,
)
from heartseeker_cogs.ui.taps import ENTERED, Address, Tap
from heartseeker_cogs.ui.text import plain


@Tap.named("prepare")
def prepare_tap(hero: int, place: int, spell: str) -> None: ...


@Tap.named("power")
def power_tap(prompt: int, hero: int, verb: str, name: str) -> None: ...


@Tap.named("aim")
def aim_tap(prompt: int, hero: int, verb: str, name: str, target: int) -> None: ...


@Tap.named("orders")
def orders_tap(hero: int, tactic: str) -> None: ...


@Tap.named("orders when")
def orders_when_tap(hero: int, at_once: bool) -> None: ...


@Tap.named("again")
def again_tap(fight: int, hero: int, turn: int, target: int, weapon: str) -> None: ...


@next_step(AttackChosen)
def _same_again(game: Game, event: AttackChosen) -> list[Button]:
    hero, fight = game.campaign.characters.get(event.who.id), game.fight
    if not fight or not hero or not hero.stance:
        return []
    seen = (fight.id, hero.id, hero.stance.turns_chosen, event.whom.id, fold(event.weapon)[:40])
    return [Button("Same again", again_tap(game, *seen))]


def castable(game: Game, hero: Character) -> list[Spell]:
    at_will = [spell for spell in known_spells(game, hero) if spell.at_will]
    return [game.catalogue.spells[key] for key in dict.fromkeys(hero.castings)] + at_will


def usable(game: Game, hero: Character) -> list[Item]:
    return [item for item in map(game.item, hero.gear) if item.use or item.casts]


def whose_turn(heroes: list[Character], turn_of: Callable[[int], Address]) -> Card:
    buttons = [Button(hero.name, turn_of(hero.id)) for hero in heroes]
    return _choosing("Whose turn is this?", in_rows(buttons[:MOST_IN_MENU]), len(heroes))


def what_to_call_on(game: Game, prompt: int, hero: Character, verb: str) -> Card:
    things = castable(game, hero) if verb == "cast" else usable(game, hero)
    if not things:
        raise Refusal(f"{hero.name} has nothing to {verb}.")
    buttons = [
        Button(thing.name, power_tap(game, prompt, hero.id, verb, thing.name))
        for thing in things[:MOST_IN_MENU]
    ]
    return _choosing(f"What does **{plain(hero.name)}** {verb}?", in_rows(buttons), len(things))


def at_whom(
    game: Game, prompt: int, hero: Character, verb: str, name: str, targets: list[Creature]
) -> Card:
    options = [(each.name, str(each.id), health_of(each)) for each in targets[:MOST_IN_MENU]]
    menu = Menu("Choose a target", aim_tap(game, prompt, hero.id, verb, name, ENTERED), options)
    return _choosing(f"**{plain(name)}**, on whom?", [menu], len(targets))


def turn_taken(hero: str) -> Card:
    """Takes the place of a private choice, whose buttons would be of no more use."""
    return notice(f"**{plain(hero)}**'s turn is taken. What came of it is just below.")


def _choosing(question: str, rows: list[Row], choices: int) -> Card:
    rest = f"\nThese are the first {MOST_IN_MENU}. The slash command takes any name."
    return Card([embed(question + rest * (choices > MOST_IN_MENU), tone="question")], rows)


def prepare_card(game: Game, character: str | None) -> Card:
    hero = game.acting(character)
    spells = preparable(game, hero)[:MOST_IN_MENU]
    options = [(spell.name, spell.name, spell.text) for spell in spells]
    menus: list[Row] = [
        Menu(
            f"{place + 1}: {game.catalogue.spells[key].name}",
            prepare_tap(game, hero.id, place, ENTERED),
            options,
        )
        for place, key in enumerate(full_list(game, hero)[:MOST_ROWS])
    ]
    text = (
        f"**{plain(hero.name)}** has prepared {plain(list_castings(game, hero.prepared))}.\n"
        "Change a place below, or type the whole list: `/prepare spells: sleep, 2 arcane shot`."
    )
    return Card([embed(text, tone="question")], menus)


def orders_card(game: Game, character: str | None) -> Card:
    hero = game.acting(character)
    options = [(tactic.capitalize(), str(tactic), meaning) for tactic, meaning in TACTICS.items()]
    at_once = not hero.orders.at_once
    timing = Button(
        "Act at once each turn" if at_once else "Wait for me until the deadline",
        orders_when_tap(game, hero.id, at_once),
    )
    text = f"**{plain(hero.name)}**'s standing orders: {describe_orders(hero.orders)}."
    menu = Menu("Change the orders", orders_tap(game, hero.id, ENTERED), options)
    return Card([embed(text, tone="question")], [menu, [timing]])
