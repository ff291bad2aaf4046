"""Steps that ask the party to take something on: a quest, a voyage, or the army's pay."""

from heartseeker.content.settlements import Enlist, OfferQuest, Passage, PickGift
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.rules.asking import prompts
from heartseeker.rules.creatures.health import inflict
from heartseeker.rules.game import Game
from heartseeker.rules.money import require_funds
from heartseeker.rules.quests import excuse_enlisted, take_on
from heartseeker.rules.state.campaign import Quest, Visit
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Event
from heartseeker.rules.state.questions import Choice, StepChoice
from heartseeker.rules.trade.presence import visitors
from heartseeker.rules.visit import steps

ACCEPT, DECLINE = Choice("accept", "Accept"), Choice("decline", "Decline")
ENLIST, BUY_PASSAGE = Choice("enlist", "Enlist"), Choice("sail", "Buy passage")


@steps.run.register
def _offer_quest(step: OfferQuest, game: Game, visit: Visit) -> None:
    if voters := excuse_enlisted(game, visitors(game, visit)):
        body, question = StepChoice("step", step), Event("accept_the_quest", words=step.title)
        prompts.ask(game, body, question, voters, [ACCEPT, DECLINE], DECLINE, vote=True)


@steps.decided.register
def _decide_on_quest(
    step: OfferQuest, game: Game, visit: Visit, _: StepChoice, result: Choice
) -> None:
    if result != ACCEPT:
        game.tell("quest_declined", words=step.title)
        return
    take_on(game, Quest(step.title, protects_in=visit.settlement if step.protects else ""))
    if step.alignment:
        visit.alignment = step.alignment
        game.tell("alignment_changed", thing=step.alignment)
    if step.gift:
        visit.steps.insert(0, PickGift(step="gift", for_quest=True))


@steps.run.register
def _offer_enlistment(step: Enlist, game: Game, visit: Visit) -> None:
    civilians = [hero for hero in visitors(game, visit) if "enlisted" not in hero.conditions]
    question = Event("enlist_or_not", coins=step.gp * COPPER_PER_GP)
    steps.ask_each(game, step, question, civilians, [ENLIST, DECLINE], DECLINE)


@steps.answered.register
def _answer_sergeant(
    step: Enlist, game: Game, visit: Visit, hero: Character, choice: Choice
) -> None:
    if choice != ENLIST:
        game.tell("enlistment_declined", hero)
        return
    hero.purse += step.gp * COPPER_PER_GP
    game.tell("money_awarded", hero, coins=step.gp * COPPER_PER_GP)
    inflict(game, hero, "enlisted")


@steps.run.register
def _offer_passage(step: Passage, game: Game, visit: Visit) -> None:
    heroes = excuse_enlisted(game, visitors(game, visit))
    question = Event("buy_passage_or_not", words=step.title, coins=step.gp * COPPER_PER_GP)
    steps.ask_each(game, step, question, heroes, [BUY_PASSAGE, DECLINE], DECLINE)


@steps.answered.register
def _answer_captain(
    step: Passage, game: Game, visit: Visit, hero: Character, choice: Choice
) -> None:
    if choice != BUY_PASSAGE:
        game.tell("passage_declined", hero)
        return
    fare = step.gp * COPPER_PER_GP
    require_funds(hero.name, hero.purse, fare, "Passage")
    hero.purse -= fare
    game.tell("passage_bought", hero, coins=fare)
    game.tell("purse_holds", hero, coins=hero.purse)
    take_on(game, Quest(step.title))
