"""Steps that give the party something: gold, goods, favour or followers."""

from collections.abc import Iterable

from heartseeker.content.catalogue import built_in
from heartseeker.content.entries import Item
from heartseeker.content.settlements import Favour, Loot, Pay, PickGift, Recruit
from heartseeker.content.words import COPPER_PER_GP, MOST_NAME_LENGTH
from heartseeker.rules.asking import prompts
from heartseeker.rules.characters.experience import give_xp, share_xp
from heartseeker.rules.creatures.health import inflict, vitals_of
from heartseeker.rules.creatures.inventory import add_if_room
from heartseeker.rules.creatures.modifiers import cannot_use
from heartseeker.rules.creatures.spawning import spawn
from heartseeker.rules.events.creatures import Health
from heartseeker.rules.events.posts import Note
from heartseeker.rules.events.referee import ItemAwarded, MoneyAwarded
from heartseeker.rules.events.steps import (
    FollowerDeclined,
    FollowerJoined,
    FollowerSought,
    GoldFound,
    HoardFound,
    HoardStashed,
    PickAFollower,
    PickAGift,
    TakeTheHoard,
)
from heartseeker.rules.events.values import Bundle, Counted
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.hiring import name_for, put_in_service
from heartseeker.rules.quests import free_for_quests
from heartseeker.rules.state.creatures import Character, Monster
from heartseeker.rules.state.questions import Choice, StepChoice
from heartseeker.rules.steps import stack
from heartseeker.rules.trade.equipping import equip_if_better, warn_if_overloaded

TAKE_HOARD, LEAVE_HOARD = Choice("take", "Take it"), Choice("leave", "Leave it")
# These two stand among keys of the catalogue, and no such key holds a hyphen.
DEAREST = Choice("the-dearest", "The dearest that my class can use")
NO_FOLLOWER = Choice("no-follower", "Nobody")


def pay(game: Game, step: Pay, heroes: list[Character]) -> None:
    coins, xp = step.gp * COPPER_PER_GP, step.xp + (step.gp if step.found else 0)
    for hero in heroes:
        if coins:
            hero.purse += coins
            game.tell(GoldFound(hero.who, coins) if step.found else MoneyAwarded(hero.who, coins))
            warn_if_overloaded(game, hero)
        if xp:
            give_xp(game, hero, xp)


def favour(game: Game, _: Favour, heroes: list[Character]) -> None:
    for hero in heroes:
        inflict(game, hero, "royal favour")
        game.tell(Health(hero.who, vitals_of(hero)))


def loot(game: Game, step: Loot, heroes: list[Character]) -> None:
    exotic = [item for item in built_in().item if item.grade == "exotic"]
    shelves = [_basic_equipment()] * step.basic + [exotic] * step.exotic
    hoard = StepChoice("step", step, [game.at_random(shelf).key for shelf in shelves])
    rolls = (game.roll(step.gp),) if step.gp else ()
    hoard.coins = max(0, sum(roll.total for roll in rolls)) * COPPER_PER_GP
    game.tell(HoardFound(_contents(game, hoard), rolls))
    if step.consequences:
        question = TakeTheHoard(_contents(game, hoard))
        choices = [TAKE_HOARD, LEAVE_HOARD]
        prompts.ask(game, hoard, question, heroes, choices, LEAVE_HOARD, vote=True)
    else:
        _carry_off(game, hoard)


def decide_on_hoard(game: Game, step: Loot, hoard: StepChoice, result: Choice) -> None:
    if result == TAKE_HOARD:
        _carry_off(game, hoard)
        game.tell(Note(words=step.consequences, audience="referee"))


def _carry_off(game: Game, hoard: StepChoice) -> None:
    stash = game.campaign.stash
    game.tell(HoardStashed())
    for key in hoard.goods:
        add_if_room(game, stash, game.item(key))
    stash.purse += hoard.coins
    share_xp(game, stack.everybody(game), hoard.coins // COPPER_PER_GP)


def _contents(game: Game, hoard: StepChoice) -> Bundle:
    return Bundle(tuple(Counted(game.item(key).name) for key in hoard.goods), hoard.coins)


def offer_gifts(game: Game, step: PickGift, heroes: list[Character]) -> None:
    choices = [DEAREST, *(Choice(item.key, item.name) for item in _basic_equipment())]
    asked = free_for_quests(heroes) if step.for_quest else heroes
    stack.ask_each(game, step, PickAGift(), asked, choices, DEAREST, take_gift)


def take_gift(game: Game, _: PickGift, hero: Character, choice: Choice) -> None:
    gift = game.item(
        _dearest(game, hero, _basic_equipment()).key if choice == DEAREST else choice.key
    )
    if add_if_room(game, hero, gift):
        game.tell(ItemAwarded(hero.who, Counted(gift.name)))
        equip_if_better(game, hero, gift)
        warn_if_overloaded(game, hero)


def _dearest(game: Game, hero: Character, items: Iterable[Item]) -> Item:
    usable = [item for item in items if not cannot_use(game, hero, item)]
    return max(usable, key=lambda item: item.price)


def _basic_equipment() -> list[Item]:
    """The game's own, so that it fits one menu however much a pack adds."""
    basic = [item for item in built_in().item if item.grade == "basic"]
    return [item for item in basic if item.weapon or item.armour]


def recruit(game: Game, step: Recruit, heroes: list[Character]) -> None:
    def settle(hero: Character, is_lucky: bool) -> None:
        game.tell(FollowerSought(hero.who, is_lucky))

    lucky = stack.who_rolls(game, heroes, "follower", settle)
    kinds = [game.catalogue.monsters[key] for key in dict.fromkeys(step.followers)]
    choices = [*(Choice(kind.key, kind.name) for kind in kinds), NO_FOLLOWER]
    stack.ask_each(game, step, PickAFollower(), lucky, choices, NO_FOLLOWER, take_follower)


def take_follower(game: Game, _: Recruit, hero: Character, choice: Choice) -> None:
    if choice == NO_FOLLOWER:
        game.tell(FollowerDeclined(hero.who))
        return
    follower = spawn(game, game.catalogue.monsters[choice.key])
    follower.name = f"{name_for(game, follower)} the {follower.name}"[:MOST_NAME_LENGTH]
    add_follower(game, hero, follower)


def add_follower(game: Game, hero: Character, follower: Monster) -> None:
    put_in_service(game, hero, follower)
    game.tell(FollowerJoined(follower.who, hero.who, vitals_of(follower)))
