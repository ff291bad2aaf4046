"""Treasure that the party finds in a room, or by a step."""

from heartseeker.content.entries import Item
from heartseeker.content.steps import Treasure
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.refusal import Refusal
from heartseeker.rules.characters.experience import share_xp
from heartseeker.rules.creatures.inventory import add_if_room
from heartseeker.rules.events.adventures import CarriedOff, GoldShared, KeyFound, Narrated
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.pay import after_shares
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.steps import stack
from heartseeker.rules.trade.equipping import best_carrier, equip_if_better, warn_if_overloaded
from heartseeker.rules.trade.inventions import invent_treasure


def find(game: Game, step: Treasure, _: list[Character]) -> None:
    take_treasure(game, step)


def take_treasure(game: Game, treasure: Treasure) -> None:
    """Coins are shared out, and each thing goes to somebody who has room. Gold is xp too."""
    heroes = stack.everybody(game)
    if treasure.text:
        game.tell(Narrated(treasure.text))
    gp = _share_gold(game, heroes, treasure.gp)
    for key in treasure.items:
        if item := game.catalogue.items.known.get(key):
            _carry(game, heroes, item)
    for valuable in treasure.valuables:
        gp += valuable.gp
        try:
            _carry(game, heroes, invent_treasure(game, valuable.name, valuable.gp * COPPER_PER_GP))
        except Refusal:  # nothing more can be made up, so the party finds its worth instead
            _share_gold(game, heroes, valuable.gp)
    if adventure := game.adventure:
        adventure.tally.treasure += gp * COPPER_PER_GP
        game.campaign.sites[adventure.site].keys += treasure.keys
        for key in treasure.keys:
            game.tell(KeyFound(key))
    share_xp(game, heroes, gp)
    for hero in heroes if gp or treasure.items else ():
        warn_if_overloaded(game, hero)


def _share_gold(game: Game, heroes: list[Character], amount: int | str) -> int:
    roll = None
    if isinstance(amount, str):
        roll = game.roll(amount)
        amount = max(0, roll.total)
    if amount or roll:
        game.tell(GoldShared(amount * COPPER_PER_GP, roll))
    each, left_over = divmod(after_shares(game, heroes, amount, COPPER_PER_GP), len(heroes))
    for place, hero in enumerate(heroes):
        hero.purse += (each + (place < left_over)) * COPPER_PER_GP
    return amount


def _carry(game: Game, heroes: list[Character], item: Item) -> None:
    hero = best_carrier(game, heroes, item)
    if not add_if_room(game, hero, item):
        return
    game.tell(CarriedOff(hero.who, item.name, item.price if item.grade == "treasure" else 0))
    equip_if_better(game, hero, item)
