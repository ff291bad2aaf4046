"""Steps that cost the party something: blood, luck, goods or freedom."""

from heartseeker.content.settlements import Ambush, CurseLowest, Hazard, PressGang, Rob
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.rules.asking.prompts import able_among
from heartseeker.rules.creatures.health import inflict, lose_body_point
from heartseeker.rules.creatures.inventory import list_gear
from heartseeker.rules.creatures.spawning import spawn
from heartseeker.rules.fight.start import begin_fight
from heartseeker.rules.game import Game
from heartseeker.rules.money import require_funds, show_money
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Event
from heartseeker.rules.state.questions import Choice
from heartseeker.rules.steps import stack

GO_TO_SEA = Choice("sea", "Go to sea")
PAY_IF_ABLE = Choice("if able", "Pay if able, and otherwise go to sea")


def hazard(game: Game, step: Hazard, heroes: list[Character]) -> None:
    for hero in stack.who_rolls(game, heroes, "black shield", step.whom):
        lose_body_point(game, hero)


def curse_lowest(game: Game, _: CurseLowest, heroes: list[Character]) -> None:
    lowest = _roll_lowest(game, heroes)
    while len(lowest) > 1:
        game.tell("lowest_tied")
        lowest = _roll_lowest(game, lowest)
    inflict(game, lowest[0], "cursed")
    game.tell("curse_explained")


def _roll_lowest(game: Game, heroes: list[Character]) -> list[Character]:
    rolled = [(hero, game.roll("d6")) for hero in heroes]
    for hero, roll in rolled:
        game.tell("lot_drawn", hero, rolls=(roll,))
    least = min(roll.total for _, roll in rolled)
    return [hero for hero, roll in rolled if roll.total == least]


def rob(game: Game, _: Rob, heroes: list[Character]) -> None:
    for hero in heroes:
        game.tell("robbed", hero, coins=hero.purse, thing=", ".join(list_gear(game, hero)))
        hero.purse, hero.gear = 0, {}
        hero.weapon = hero.armour = hero.shield = ""


def ambush(game: Game, step: Ambush, heroes: list[Character]) -> None:
    marked = heroes if step.per == "character" else stack.who_rolls(game, heroes, step.per)
    if not marked:
        game.tell("no_ambush")
        return
    kinds = [game.catalogue.monsters[stack.at_random(game, step.monsters)] for _ in marked]
    monsters = [spawn(game, kind) for kind in kinds]
    begin_fight(game, heroes, monsters, first="monsters" if step.monsters_first else None)


def press_gang(game: Game, step: PressGang, heroes: list[Character]) -> None:
    heroes, fee = able_among(heroes), step.gp * COPPER_PER_GP
    choices = [Choice("pay", f"Pay {show_money(fee)}"), GO_TO_SEA]
    if len(heroes) > 1:
        poor = [hero for hero in heroes if hero.purse < fee]
        choices += [Choice(f"for {each.id}", f"Pay for {each.name}", each.id, fee) for each in poor]
    stack.ask_each(
        game,
        step,
        Event("pay_or_be_pressed", coins=fee),
        heroes,
        choices,
        PAY_IF_ABLE,
        face_press_gang,
    )


def face_press_gang(game: Game, step: PressGang, hero: Character, choice: Choice) -> None:
    fee = step.gp * COPPER_PER_GP
    if choice == GO_TO_SEA or (choice == PAY_IF_ABLE and hero.purse < fee):
        hero.conditions["at sea"] = 0
        game.tell("taken_to_sea", hero)
        return
    require_funds(hero.name, hero.purse, fee, "Paying off the press gang")
    hero.purse -= fee
    game.tell("press_gang_paid", hero, game.campaign.characters.get(choice.on_behalf), coins=fee)
    game.tell("purse_holds", hero, coins=hero.purse)
