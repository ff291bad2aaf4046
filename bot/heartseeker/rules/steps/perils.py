"""Steps that cost the party something: blood, luck, goods or freedom."""

from heartseeker.content.settlements import Ambush, CurseLowest, Hazard, PressGang, Rob
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.rules.asking.prompts import able_among
from heartseeker.rules.creatures.health import inflict, lose_body_point, players_of
from heartseeker.rules.creatures.inventory import count_gear
from heartseeker.rules.creatures.spawning import spawn
from heartseeker.rules.events.steps import (
    CurseExplained,
    LotDrawn,
    LowestTied,
    NoAmbush,
    PayOrBePressed,
    PressGangPaid,
    Robbed,
    SomethingStirs,
    TakenToSea,
    Unharmed,
)
from heartseeker.rules.events.trade import PurseHolds
from heartseeker.rules.fight.start import begin_fight
from heartseeker.rules.game import Game
from heartseeker.rules.money import require_funds, show_money
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice
from heartseeker.rules.steps import stack

GO_TO_SEA = Choice("sea", "Go to sea")
PAY_IF_ABLE = Choice("if able", "Pay if able, and otherwise go to sea")


def hazard(game: Game, step: Hazard, heroes: list[Character]) -> None:
    def settle(hero: Character, is_hurt: bool) -> None:
        if is_hurt:
            lose_body_point(game, hero)
        else:
            game.tell(Unharmed(hero.who))

    at_risk = [hero for hero in heroes if stack.is_among(hero, step.whom)]
    stack.who_rolls(game, at_risk, "harm", settle)


def curse_lowest(game: Game, _: CurseLowest, heroes: list[Character]) -> None:
    lowest = _roll_lowest(game, heroes)
    while len(lowest) > 1:
        game.tell(LowestTied())
        lowest = _roll_lowest(game, lowest)
    inflict(game, lowest[0], "cursed")
    game.tell(CurseExplained())


def _roll_lowest(game: Game, heroes: list[Character]) -> list[Character]:
    rolled = [(hero, game.roll("d6")) for hero in heroes]
    for hero, roll in rolled:
        game.tell(LotDrawn(hero.who, roll))
    least = min(roll.total for _, roll in rolled)
    return [hero for hero, roll in rolled if roll.total == least]


def rob(game: Game, _: Rob, heroes: list[Character]) -> None:
    for hero in heroes:
        game.tell(Robbed(hero.who, coins=hero.purse, gear=count_gear(game, hero)))
        hero.purse, hero.gear = 0, {}
        hero.weapon = hero.armour = hero.shield = ""


def ambush(game: Game, step: Ambush, heroes: list[Character]) -> None:
    marked = heroes
    if step.per != "character":
        game.tell(SomethingStirs())
        marked = stack.who_rolls(game, heroes, "monster")
    if not marked:
        game.tell(NoAmbush())
        return
    kinds = [game.catalogue.monsters[game.at_random(step.monsters)] for _ in marked]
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
        PayOrBePressed(fee),
        heroes,
        choices,
        PAY_IF_ABLE,
        face_press_gang,
    )


def face_press_gang(game: Game, step: PressGang, hero: Character, choice: Choice) -> None:
    fee = step.gp * COPPER_PER_GP
    if choice == GO_TO_SEA or (choice == PAY_IF_ABLE and hero.purse < fee):
        hero.conditions["at sea"] = 0
        game.tell(TakenToSea(hero.who, not game.has_referee, pings=players_of(game, [hero])))
        return
    require_funds(hero.name, hero.purse, fee, "Paying off the press gang")
    hero.purse -= fee
    companion = game.campaign.characters.get(choice.on_behalf)
    game.tell(PressGangPaid(hero.who, fee, companion.who if companion else None))
    game.tell(PurseHolds(hero.who, coins=hero.purse))
