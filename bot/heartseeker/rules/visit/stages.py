"""The stages that every visit has, and the suspicion that can stop its trade."""

from heartseeker.content.settlements import Stage, Suspicion
from heartseeker.rules.events.steps import PartyDieRolled
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.combat_die import roll_combat_die
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.trade.presence import this_visit
from heartseeker.rules.visit.arriving import ask_at_gates, reveal_event
from heartseeker.rules.visit.resting import rest
from heartseeker.rules.visit.staying import close_market, open_market, tell_if_ready

_STAGES = {
    "gates": ask_at_gates,
    "event": reveal_event,
    "heal": rest,
    "open": open_market,
    "ready": tell_if_ready,
    "stay": close_market,
}


def run_stage(game: Game, stage: Stage, heroes: list[Character]) -> None:
    _STAGES[stage.step](game, this_visit(game))


def suspicion(game: Game, _: Suspicion, heroes: list[Character]) -> None:
    roll, face = roll_combat_die(game)
    game.tell(PartyDieRolled(roll, face))
    if face == "black shield":
        visit = this_visit(game)
        visit.terms = visit.terms.model_copy(update={"buy": False, "sell": False})
