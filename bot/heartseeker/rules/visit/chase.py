"""The vote on a chase: run, or stand and fight."""

from random import Random

from heartseeker.content.settlements import Chase, ChaseDecided
from heartseeker.content.stat_lines.groups import MonsterGroup
from heartseeker.dice.rolling import Dice
from heartseeker.rules.asking import prompts
from heartseeker.rules.creatures.spawning import spawn_groups
from heartseeker.rules.events.visits import RunOrStand
from heartseeker.rules.fight.forecast import forecast
from heartseeker.rules.fight.start import begin_fight
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, StepChoice
from heartseeker.rules.steps import stack
from heartseeker.rules.visit.running import count_escapes, run_for_it

RUN, STAND = Choice("run", "Run"), Choice("stand", "Stand and fight")
# The odds are worked out while every other table waits, so they are rough, and are told as such.
# These trials are shared out among the party, so that a large one takes little longer.
RUNS_TRIED = 800
STANDS_TRIED = 80
FEWEST_TRIALS = 10


def put_to_vote(game: Game, chase: Chase, heroes: list[Character]) -> None:
    runs, stands = (max(FEWEST_TRIALS, n // len(heroes)) for n in (RUNS_TRIED, STANDS_TRIED))
    escapes = count_escapes(game, chase, heroes, runs)
    wins = 0
    if any(hero.can_act for hero in heroes):
        wins = forecast(game, _horde(game, chase), stands, Dice(Random(0)), heroes).wins
    question = RunOrStand(escape=round(escapes / runs * 10), win=round(wins / stands * 10))
    prompts.ask(game, StepChoice("step", chase), question, heroes, [RUN, STAND], RUN, vote=True)


def decide(game: Game, chase: Chase, body: StepChoice, result: Choice) -> None:
    stack.push(game, ChaseDecided(step="stand" if result == STAND else "run", chase=chase))


def run_or_stand(game: Game, decision: ChaseDecided, heroes: list[Character]) -> None:
    if decision.step == "run":
        run_for_it(game, decision.chase, heroes)
    else:
        begin_fight(game, heroes, spawn_groups(game, _horde(game, decision.chase)), first="party")


def _horde(game: Game, chase: Chase) -> list[MonsterGroup]:
    horde, leader = game.catalogue.monsters[chase.horde], game.catalogue.monsters[chase.leader]
    return [
        MonsterGroup(chase.count, horde),
        MonsterGroup(1, leader),
    ]
