"""The stay itself: the market opens, everyone says when they are done, and the party leaves."""

from heartseeker.content.settlements import Stage
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import referees_to_tell
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.campaign import Visit
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Event
from heartseeker.rules.state.questions import Choice, Prompt, StepChoice, Trading
from heartseeker.rules.trade.curses import LIFT_CURSE, why_no_lifting
from heartseeker.rules.trade.market import Market
from heartseeker.rules.trade.opening import close_trade, open_trade
from heartseeker.rules.trade.presence import visitors

STAY = Stage(step="stay")
DONE = Choice("done", "Done")
_TIME_IS_UP = Choice(DONE.key, "you count as done")


def open_market(game: Game, visit: Visit) -> None:
    if visit.leaving:
        return
    open_trade(game)
    heroes = visitors(game, visit)
    ablest = max(heroes, key=lambda hero: hero.can_act)
    if not visit.terms.buy and not visit.terms.sell:
        game.tell("market_shut")
    elif reason := Market(game, ablest).why_closed():
        game.tell("market_barred", note=reason)
    else:
        game.tell("market_opened")
    for hero in heroes:
        if not why_no_lifting(Market(game, hero)):
            game.tell("curse_can_be_lifted", hero, coins=LIFT_CURSE.price)
    prompts.ask(game, Trading("trading"), Event("say_when_done"), heroes, [DONE], _TIME_IS_UP)


@prompts.on_answer.register
def _finish_here(_: Trading, game: Game, hero: Character, choice: Choice) -> None:
    game.tell("finished_here", hero)
    question = prompts.find(game, StepChoice)
    if choice == DONE and question and hero.id in question.missing:
        game.tell("asked", number=question.id)


@prompts.on_close.register
def _tell_referees(_: Trading, game: Game, prompt: Prompt, result: Choice) -> None:
    visit = game.campaign.visit
    if visit and visit.steps[:1] == [STAY]:
        tell_if_ready(game, visit)


def tell_if_ready(game: Game, visit: Visit) -> None:
    """The referees hear once: when the event has played out and everyone is done."""
    if visitors(game, visit) and not visit.leaving and not prompts.find(game, Trading):
        game.tell("ready_to_leave", number=visit.id, pings=referees_to_tell(game))


def has_business(game: Game, visit: Visit) -> bool:
    """Whether the shop has anything to offer anybody."""
    markets = (Market(game, hero) for hero in visitors(game, visit))
    return any(not market.why_closed() or not why_no_lifting(market) for market in markets)


def close_market(game: Game, visit: Visit) -> None:
    if trading := prompts.find(game, Trading):
        prompts.withdraw(game, trading)
    if visit.open:
        close_trade(game)


@referee_only
def leave(game: Game) -> None:
    """Open questions take their defaults, and whatever the event holds for leaving follows."""
    visit = game.campaign.visit
    if visit is None:
        raise Refusal("The party is not in a settlement. /settlement visit takes them to one.")
    if game.campaign.fight:
        raise Refusal("The party cannot leave in mid-fight. Finish it, or stop it with /fight end.")
    visit.leaving = True
    if question := prompts.find(game, StepChoice):
        prompts.settle_by_default(game, question)


@referee_only
def tap_leave(game: Game, visit_id: int) -> None:
    visit = game.campaign.visit
    if visit is None or visit.id != visit_id or visit.leaving:
        raise Stale("The party has already set out from there.")
    leave(game)


def depart(game: Game, visit: Visit) -> None:
    """Ends the visit, whatever steps it had left."""
    close_market(game, visit)
    if question := prompts.find(game, StepChoice):
        prompts.withdraw(game, question)
    name = game.catalogue.settlements[visit.settlement].name
    if visit.beaten:
        game.tell("visit_ended_in_defeat", thing=name)
    else:
        game.tell("visit_ended" if visitors(game, visit) else "visit_emptied", thing=name)
    game.campaign.visit = None
    if game.world.place == name:
        game.world.place = ""
