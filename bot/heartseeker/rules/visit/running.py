"""Running from a horde: three rounds that need no choices."""

from dataclasses import replace
from random import Random

from heartseeker.content.settlements import Chase
from heartseeker.dice.rolling import Dice
from heartseeker.rules.creatures.health import heal, players_of
from heartseeker.rules.creatures.modifiers import is_overloaded
from heartseeker.rules.events.visits import (
    CarriedOut,
    Carries,
    ChaseBegan,
    ChaseRound,
    CrawledOut,
    GotOut,
    LeftToTheHorde,
    SecondWind,
)
from heartseeker.rules.fight.blows import monster_strikes
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import check, save
from heartseeker.rules.state.creatures import Character, Monster

ROUNDS = 3
SECOND_WIND = 3


def run_for_it(game: Game, chase: Chase, heroes: list[Character]) -> None:
    """Whoever does not get out ends captured. Followers keep up with their leader, unharmed."""
    game.tell(ChaseBegan(hp=SECOND_WIND))
    for hero in heroes:
        if regained := min(SECOND_WIND, hero.max_hp - hero.hp):
            game.tell(SecondWind(hero.who, regained))
            heal(game, hero, regained)
    for number in range(1, ROUNDS + 1):
        if any(hero.can_act for hero in heroes):
            _run_round(game, chase, heroes, number)
    _reach_the_gate(game, heroes)


def count_escapes(game: Game, chase: Chase, heroes: list[Character], trials: int) -> int:
    """How often everyone gets out. It runs on copies, with dice of its own."""
    dice = Dice(Random(0))
    escapes = 0
    for _ in range(trials):
        copies = [
            replace(hero, conditions=dict(hero.conditions), stance=None, followers=[])
            for hero in heroes
        ]
        campaign = replace(game.campaign, characters={hero.id: hero for hero in copies})
        run_for_it(replace(game, campaign=campaign, dice=dice, events=[]), chase, copies)
        escapes += all(hero.in_play for hero in copies)
    return escapes


def _run_round(game: Game, chase: Chase, heroes: list[Character], number: int) -> None:
    game.tell(ChaseRound(round=number))
    burdens = _burdens(heroes)
    stumbled = []
    for hero in [hero for hero in heroes if hero.can_act]:
        if hero.id in burdens:
            game.tell(Carries(hero.who, burdens[hero.id].who))
        slowed = hero.id in burdens or is_overloaded(hero)
        if not check(game, hero, "Physical", "disadvantage" if slowed else None):
            stumbled.append(hero)
    singled_out = game.at_random(stumbled) if stumbled and number == ROUNDS else None
    for hero in stumbled:
        kind = game.catalogue.monsters[chase.leader if hero is singled_out else chase.horde]
        # Nobody strikes back, so a pursuer needs no hit points rolled.
        pursuer = Monster(id=0, name=kind.name, hp=1, max_hp=1, kind=kind.key, hit_dice=kind.hd)
        monster_strikes(game, pursuer, kind.attacks[0], hero)


def _reach_the_gate(game: Game, heroes: list[Character]) -> None:
    burdens = _burdens(heroes)
    carried = {burden.id for burden in burdens.values()}
    for hero in heroes:
        if hero.can_act:
            burden = burdens.get(hero.id)
            game.tell(CarriedOut(hero.who, burden.who) if burden else GotOut(hero.who))
        elif hero.id in carried or not hero.in_play:
            continue
        elif save(game, hero, "Physical"):
            game.tell(CrawledOut(hero.who))
        else:
            hero.conditions["captured"] = 0
            game.tell(LeftToTheHorde(hero.who, pings=players_of(game, [hero])))


def _burdens(heroes: list[Character]) -> dict[int, Character]:
    """Whom each carrier has picked up. The strongest takes the frailest, and so on."""
    frailest_first = sorted(heroes, key=lambda hero: hero.scores["Physical"])
    down = [hero for hero in frailest_first if hero.in_play and not hero.can_act]
    carriers = [hero.id for hero in reversed(frailest_first) if hero.can_act]
    return dict(zip(carriers, down, strict=False))
