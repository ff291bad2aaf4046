"""Steps that tell, hurt, heal, give and attack. They work in a dungeon and in a settlement."""

from collections.abc import Iterable, Sequence
from statistics import mean

from heartseeker.content.dungeons.difficulty import Party, hp_scale
from heartseeker.content.entries import Item
from heartseeker.content.settlements import Step
from heartseeker.content.steps import Attack, Harm, Injury, Join, Restore, Say, Target, Treasure
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.refusal import Refusal
from heartseeker.rules.characters.experience import share_xp
from heartseeker.rules.creatures.health import heal, relieve
from heartseeker.rules.creatures.injuries import injure
from heartseeker.rules.creatures.inventory import add_item
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.creatures.spawning import read_monsters, spawn, spawn_groups
from heartseeker.rules.events.adventures import (
    CarriedOff,
    GoldShared,
    KeyFound,
    MonstersLeftOut,
    Narrated,
)
from heartseeker.rules.events.deeds import Mended
from heartseeker.rules.events.steps import NoRoomFor
from heartseeker.rules.fight.start import begin_fight
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.pay import after_shares
from heartseeker.rules.referee.awards import invent_treasure
from heartseeker.rules.rolls.checks import save
from heartseeker.rules.state.creatures import Character, Monster
from heartseeker.rules.steps import stack, windfalls
from heartseeker.rules.trade.equipping import best_carrier, equip_if_better, warn_if_overloaded


def narrate_then(game: Game, text: str, steps: Sequence[Step], hero: Character | None) -> None:
    """`hero` made the attempt, so the steps that happen to one character happen to them."""
    if text:
        game.tell(Narrated(text))
    for step in reversed(steps):
        is_personal = isinstance(step, Harm | Restore | Join)
        stack.push(game, step, characters=[hero] if hero and is_personal else [])


def say(game: Game, step: Say, _: list[Character]) -> None:
    game.tell(Narrated(step.text))


def harm(game: Game, step: Injury, heroes: list[Character]) -> None:
    for hero in _targets(game, step.whom, heroes):
        if not (step.save and save(game, hero, step.save)):
            injure(game, hero, step.damage or "", step.condition or "", can_fell=False)


def restore(game: Game, step: Restore, heroes: list[Character]) -> None:
    for hero in _targets(game, step.whom, heroes):
        if step.hp and hero.hp < hero.max_hp:
            roll = game.roll(step.hp)
            game.tell(Mended(hero.who, roll))
            heal(game, hero, max(0, roll.total))
        for condition in step.cures:
            relieve(game, hero, condition)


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
    try:
        add_item(hero, item.key)
    except Refusal as full:
        game.tell(NoRoomFor(item.name, str(full)))
        return
    game.tell(CarriedOff(hero.who, item.name, item.price if item.grade == "treasure" else 0))
    equip_if_better(game, hero, item)


def attack(game: Game, step: Attack, _: list[Character]) -> None:
    if monsters := spawn_lines(game, step.monsters):
        begin_fight(game, stack.everybody(game), monsters, surprise=step.surprised)


def spawn_lines(game: Game, lines: Iterable[str]) -> list[Monster]:
    """A monster may have gone with its pack. A refusal would stop play, so it is left out."""
    monsters = []
    for line in lines:
        try:
            monsters += spawn_groups(game, read_monsters(game, line))
        except Refusal as unknown:
            game.tell(MonstersLeftOut(str(unknown), audience="referee"))
    if game.adventure and (dungeon := game.campaign.dungeons[game.adventure.site]).scales:
        _fit_to_party(game, monsters, dungeon.level)
    return monsters


def _fit_to_party(game: Game, monsters: list[Monster], written_level: int) -> None:
    levels = [hero.level for hero in stack.everybody(game)] or [written_level]
    party = Party(round(mean(levels)), len(levels))
    for monster in monsters:
        scale = hp_scale(kind_of(game, monster), party, written_level)
        monster.hp = monster.max_hp = max(1, round(monster.max_hp * scale))
        monster.xp_scale = min(scale, 1)


def join(game: Game, step: Join, heroes: list[Character]) -> None:
    if kind := game.catalogue.monsters.known.get(step.monster):
        windfalls.add_follower(game, stack.at_random(game, heroes), spawn(game, kind, step.name))


def _targets(game: Game, whom: Target, heroes: list[Character]) -> list[Character]:
    return stack.everybody(game) if whom == "everyone" else [stack.at_random(game, heroes)]
