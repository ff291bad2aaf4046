"""Short ways to take a `Tabletop` party through a visit."""

from heartseeker.rules.asking import answers, prompts
from heartseeker.rules.state.questions import StepChoice, Trading
from heartseeker.rules.trade.market import Market
from heartseeker.rules.visit.arriving import begin_visit
from tests.support.tabletop import REFEREE

FALLEN = 4


def wounded(table, kind="warrior", name=None, **sheet):
    """A character on 5 hp of 20, with no castings left."""
    return table.hero(kind, name, hp=5, max_hp=20, **sheet)


def visit(table, event=None, place=None, dice=None):
    table.do(REFEREE, begin_visit, place, event, dice=dice)


def question(table):
    return prompts.find(table.game(), StepChoice)


def choose(table, hero, label, dice=None):
    """Taps a choice of the visit's open question."""
    key = next(choice.key for choice in question(table).choices if choice.label == label)
    table.do(hero, answers.answer, question(table).id, key, dice=dice)


def say_done(table, hero):
    table.do(hero, answers.answer, prompts.find(table.game(), Trading).id, "done")


def may_trade(table, hero):
    return Market(table.game(), hero).why_closed() is None
