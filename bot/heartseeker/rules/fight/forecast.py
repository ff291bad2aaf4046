"""Plays a fight many times over, on copies, by the rules that play the real one."""

import pickle
from typing import NamedTuple

from heartseeker.content.stat_lines.groups import MonsterGroup
from heartseeker.dice.rolling import Dice
from heartseeker.rules.asking import prompts
from heartseeker.rules.creatures.spawning import spawn_groups
from heartseeker.rules.events.creatures import KnockedOut
from heartseeker.rules.events.fight import FightWon
from heartseeker.rules.fight.phases import advance_fight
from heartseeker.rules.fight.start import begin_fight, fighters
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.state.campaign import Campaign, Ledger, Stash, World
from heartseeker.rules.state.creatures import Character, Orders
from heartseeker.rules.state.questions import Fate

MOST_ROUNDS = 100
ASSUMED_TACTICS = (
    "The sides start adjacent, at today's hp. Casters heal the bloodied, put a crowd to sleep, "
    "then cast for damage while their spells last. Everybody else attacks. Nobody drinks a potion "
    f"or flees. A fight still undecided after {MOST_ROUNDS} rounds is not a win."
)


class Forecast(NamedTuple):
    trials: int
    wins: int
    someone_down: int
    rounds: list[int]
    """How long each trial took."""


def forecast(
    game: Game,
    groups: list[MonsterGroup],
    trials: int,
    dice: Dice,
    heroes: list[Character] | None = None,
) -> Forecast:
    """Changes nothing in `game`, and uses none of its dice. Somebody must be able to fight."""
    party = pickle.dumps(heroes or fighters(game))  # several times as quick as deepcopy
    stash = Stash(inventions=game.campaign.stash.inventions)
    wins = someone_down = 0
    rounds = []
    for _ in range(trials):
        heroes = pickle.loads(party)
        for hero in heroes:
            hero.orders = Orders("all out", at_once=True)
        ledger = Ledger([], [], game.campaign.ledger.last_id)
        world = World("", game.world.house_rules)
        campaign = Campaign(ledger, world, stash, {hero.id: hero for hero in heroes})
        campaign.typed_monsters = dict(game.campaign.typed_monsters)
        trial = Game(campaign, game.catalogue, dice, game.now, NOBODY, 0)
        rounds.append(_play_out(trial, groups))
        told = set(map(type, trial.events))
        wins += FightWon in told
        someone_down += KnockedOut in told or not all(hero.can_act for hero in heroes)
    return Forecast(trials, wins, someone_down, rounds)


def _play_out(trial: Game, groups: list[MonsterGroup]) -> int:
    begin_fight(trial, trial.party, spawn_groups(trial, groups))
    fight = trial.fight
    assert fight
    while trial.fight and fight.round <= MOST_ROUNDS and not prompts.find(trial, Fate):
        trial.campaign.ledger.unattended.clear()
        advance_fight(trial, fight)
    return min(fight.round, MOST_ROUNDS)
