"""The stay itself: the market opens, and everyone says when they are done."""

from heartseeker.content.settlements import Stage
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import referees_to_tell
from heartseeker.rules.events.asking import Asked
from heartseeker.rules.events.visits import (
    CurseCanBeLifted,
    FinishedHere,
    MarketBarred,
    MarketOpened,
    MarketShut,
    ReadyToLeave,
    SayWhenDone,
)
from heartseeker.rules.game import Game
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, Prompt, StepChoice, Trading
from heartseeker.rules.trade.curses import LIFT_CURSE, why_no_lifting
from heartseeker.rules.trade.market import Market, barred_by_alignment
from heartseeker.rules.trade.opening import close_trade, open_trade
from heartseeker.rules.trade.presence import visitors

STAY = Stage(step="stay")
DONE = Choice("done", "Done")
_TIME_IS_UP = Choice(DONE.key, "you count as done")


def open_market(game: Game, visit: Visit) -> None:
    if visit.leaving:
        return
    open_trade(game, visit)
    heroes = visitors(game, visit)
    ablest = max(heroes, key=lambda hero: hero.can_act)
    if not visit.terms.buy and not visit.terms.sell:
        game.tell(MarketShut())
    elif Market(game, ablest).why_unreachable():
        game.tell(MarketBarred("nobody able"))
    else:
        game.tell(barred_by_alignment(game, visit) or MarketOpened())
    for hero in heroes:
        if not why_no_lifting(Market(game, hero)):
            game.tell(CurseCanBeLifted(hero.who, LIFT_CURSE.price))
    prompts.ask(game, Trading("trading"), SayWhenDone(), heroes, [DONE], _TIME_IS_UP)


def finish_here(game: Game, _: Trading, hero: Character, choice: Choice) -> None:
    game.tell(FinishedHere(hero.who))
    question = prompts.find(game, StepChoice)
    if choice == DONE and question and hero.id in question.missing:
        game.tell(Asked(prompt=question.id))


def tell_referees(game: Game, _: Trading, prompt: Prompt, result: Choice) -> None:
    visit = game.visit
    if visit and visit.next_step == STAY:
        tell_if_ready(game, visit)


def tell_if_ready(game: Game, visit: Visit) -> None:
    """The referees hear once: when the event has played out and everyone is done."""
    if not game.has_referee:  # the party then leaves by itself
        return
    if visitors(game, visit) and not visit.leaving and not prompts.find(game, Trading):
        game.tell(ReadyToLeave(visit=visit.id, pings=referees_to_tell(game)))


def has_business(game: Game, visit: Visit) -> bool:
    """Whether the shop has anything to offer anybody."""
    markets = (Market(game, hero) for hero in visitors(game, visit))
    return any(not market.why_closed() or not why_no_lifting(market) for market in markets)


def close_market(game: Game, visit: Visit) -> None:
    prompts.withdraw_open(game, Trading)
    if visit.open:
        close_trade(game, visit)
