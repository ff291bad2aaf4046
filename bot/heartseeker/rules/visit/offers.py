"""Steps that ask the party to take something on: a quest, a voyage, or the army's pay."""

from heartseeker.content.settlements import Enlist, OfferQuest, Passage, PickGift
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.rules.asking import prompts
from heartseeker.rules.creatures.health import inflict
from heartseeker.rules.events.referee import MoneyAwarded
from heartseeker.rules.events.steps import (
    AcceptTheQuest,
    BuyPassageOrNot,
    EnlistmentDeclined,
    EnlistOrNot,
    PassageBought,
    PassageDeclined,
    QuestDeclined,
)
from heartseeker.rules.events.trade import PurseHolds
from heartseeker.rules.events.visits import AlignmentChanged
from heartseeker.rules.game import Game
from heartseeker.rules.money import require_funds
from heartseeker.rules.quests import excuse_enlisted, take_on
from heartseeker.rules.state.campaign import Quest
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, StepChoice
from heartseeker.rules.steps import stack
from heartseeker.rules.visit.arriving import realign

ACCEPT, DECLINE = Choice("accept", "Accept"), Choice("decline", "Decline")
ENLIST, BUY_PASSAGE = Choice("enlist", "Enlist"), Choice("sail", "Buy passage")


def offer_quest(game: Game, step: OfferQuest, heroes: list[Character]) -> None:
    if voters := excuse_enlisted(game, heroes):
        body, question = StepChoice("step", step), AcceptTheQuest(step.title)
        prompts.ask(game, body, question, voters, [ACCEPT, DECLINE], DECLINE, vote=True)


def decide_on_quest(game: Game, step: OfferQuest, body: StepChoice, result: Choice) -> None:
    if result != ACCEPT:
        game.tell(QuestDeclined(step.title))
        return
    visit = game.visit
    take_on(
        game, Quest(step.title, protects_in=visit.settlement if visit and step.protects else "")
    )
    if visit and step.alignment:
        game.tell(AlignmentChanged(step.alignment))
        realign(game, visit, step.alignment)
    if step.gift:
        stack.push(game, PickGift(step="gift", for_quest=True))


def offer_enlistment(game: Game, step: Enlist, heroes: list[Character]) -> None:
    civilians = [hero for hero in heroes if "enlisted" not in hero.conditions]
    question = EnlistOrNot(pay=step.gp * COPPER_PER_GP)
    stack.ask_each(game, step, question, civilians, [ENLIST, DECLINE], DECLINE, answer_sergeant)


def answer_sergeant(game: Game, step: Enlist, hero: Character, choice: Choice) -> None:
    if choice != ENLIST:
        game.tell(EnlistmentDeclined(hero.who))
        return
    hero.purse += step.gp * COPPER_PER_GP
    game.tell(MoneyAwarded(hero.who, coins=step.gp * COPPER_PER_GP))
    inflict(game, hero, "enlisted")


def offer_passage(game: Game, step: Passage, heroes: list[Character]) -> None:
    heroes = excuse_enlisted(game, heroes)
    question = BuyPassageOrNot(fare=step.gp * COPPER_PER_GP, title=step.title)
    stack.ask_each(game, step, question, heroes, [BUY_PASSAGE, DECLINE], DECLINE, answer_captain)


def answer_captain(game: Game, step: Passage, hero: Character, choice: Choice) -> None:
    if choice != BUY_PASSAGE:
        game.tell(PassageDeclined(hero.who))
        return
    fare = step.gp * COPPER_PER_GP
    require_funds(hero.name, hero.purse, fare, "Passage")
    hero.purse -= fare
    game.tell(PassageBought(hero.who, fare))
    game.tell(PurseHolds(hero.who, coins=hero.purse))
    take_on(game, Quest(step.title))
