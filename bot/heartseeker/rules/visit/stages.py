"""Moving a visit on, one stored step at a time."""

from heartseeker.content.settlements import Stage
from heartseeker.rules.asking import prompts
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import Visit
from heartseeker.rules.state.questions import StepChoice
from heartseeker.rules.trade.presence import visitors
from heartseeker.rules.visit import chase, offers, perils, steps, windfalls  # noqa: F401 (they register)
from heartseeker.rules.visit.arriving import ask_at_gates, reveal_event
from heartseeker.rules.visit.resting import rest
from heartseeker.rules.visit.staying import STAY, close_market, depart, open_market, tell_if_ready

_STAGES = {
    "gates": ask_at_gates,
    "event": reveal_event,
    "heal": rest,
    "open": open_market,
    "ready": tell_if_ready,
    "stay": close_market,
}


def advance_visit(game: Game) -> bool:
    """Runs the visit's next step, and says whether there was one to run."""
    visit = game.campaign.visit
    if visit is None or game.campaign.fight:
        return False
    if visit.beaten or not visitors(game, visit) or _is_played_out(game, visit):
        depart(game, visit)
    elif question := prompts.find(game, StepChoice):
        # Once the referee has said to leave, only what happens on the way out is still asked.
        if not (visit.leaving and STAY in visit.steps):
            return False
        prompts.settle_by_default(game, question)
    elif not visit.steps or (visit.steps[0] == STAY and not visit.leaving):
        return False
    else:
        steps.run(visit.steps.pop(0), game, visit)
    return True


def _is_played_out(game: Game, visit: Visit) -> bool:
    return visit.leaving and not visit.steps and not prompts.find(game, StepChoice)


@steps.run.register
def _run_stage(stage: Stage, game: Game, visit: Visit) -> None:
    _STAGES[stage.step](game, visit)
