"""The combat die that some terms bring to a deal, and the limits that a deal uses up."""

from heartseeker.rules.creatures.health import lose_body_point
from heartseeker.rules.events.trade import CaughtDealing, DealDieRolled, PriceHalved, Shunned
from heartseeker.rules.rolls.combat_die import roll_combat_die
from heartseeker.rules.trade.market import Market


def try_luck(market: Market, *, selling: bool) -> str | None:
    """Starts a deal: rolls its die, if it has one, and gives the outcome if that came up."""
    game, hero, visit = market.game, market.hero, market.visit
    if visit is None:
        return None
    gamble = market.gamble(selling=selling)
    if (gamble and gamble.once) or (market.terms.limit == "one try" and not selling):
        visit.gambled.append(hero.id)
    if gamble is None:
        return None
    roll, face = roll_combat_die(game)
    game.tell(DealDieRolled(hero.who, roll, face, gamble.outcome, gamble.face))
    if face != gamble.face:
        return None
    if gamble.outcome == "shunned":
        visit.done_trading.append(hero.id)
        game.tell(Shunned(hero.who))
    elif gamble.outcome == "half price":
        game.tell(PriceHalved())
    return gamble.outcome


def end_deal(market: Market, luck: str | None) -> None:
    """What follows once goods and money have changed hands."""
    game, hero, visit = market.game, market.hero, market.visit
    if visit is None:
        return
    if market.terms.limit == "one deal":
        visit.done_trading.append(hero.id)
    if luck == "caught":
        visit.terms = visit.terms.model_copy(update={"buy": False})
        game.tell(CaughtDealing(hero.who))
        lose_body_point(game, hero)
