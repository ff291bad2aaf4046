"""The Same again button, and `/orders` without options."""

from heartseeker.names import fold
from heartseeker.rules.events.deeds import AttackChosen
from heartseeker.rules.fight.field import has_turn
from heartseeker.rules.fight.tactics import TACTICS, describe_orders
from heartseeker.rules.game import Game
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.ui.card import Button, Card, Menu
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain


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
    if any(has_turn(each) for each in game.characters_of(hero.owner) if each is not hero):
        return []  # their next tap is for another character
    seen = (fight.id, hero.id, hero.stance.turns_chosen, event.whom.id, fold(event.weapon)[:40])
    return [Button("Same again", again_tap(game, *seen))]


def orders_card(game: Game, character: str | None) -> Card:
    hero = game.acting(character)
    options = [(tactic.capitalize(), str(tactic), meaning) for tactic, meaning in TACTICS.items()]
    at_once = not hero.orders.at_once
    timing = Button(
        "Act at once each turn" if at_once else "Wait for me until the deadline",
        orders_when_tap(game, hero.id, at_once),
    )
    text = f"**{plain(hero.name)}**'s standing orders\n{describe_orders(hero.orders)}"
    menu = Menu("Change the orders", orders_tap(game, hero.id, ENTERED), options)
    return Card([Embed(text, tone="question")], [menu, [timing]])
