"""The course of a visit: its steps are played, and the party stays until it is told to leave."""

from heartseeker.content.settlements import Loot, Pay
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking import answers, prompts
from heartseeker.rules.asking.clocks import referees_to_tell
from heartseeker.rules.asking.scenes import stay_apart
from heartseeker.rules.events.visits import VisitEmptied, VisitEnded, VisitEndedInDefeat
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import find_activity
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.questions import StepChoice, Trading
from heartseeker.rules.steps import engine
from heartseeker.rules.trade.presence import visitors
from heartseeker.rules.visit.staying import STAY, close_market, tell_if_ready


def advance_visit(game: Game, visit: Visit) -> bool:
    """Takes the visit one step on, and says whether there was a step to take."""
    if engine.waits_for_fight(game, visit):
        return False
    outcome, visit.outcome = visit.outcome, None
    while outcome == "called off" and isinstance(visit.next_step, Loot | Pay):
        visit.steps.pop(0)  # it was the prize for winning
    question = prompts.find(game, StepChoice)
    is_played_out = visit.leaving and not visit.steps and not question
    if outcome == "lost" or is_played_out or not visitors(game, visit):
        _depart(game, visit, beaten=outcome == "lost")
    elif question and visit.leaving and any(each.step == STAY for each in visit.steps):
        answers.settle_by_default(game, question)  # only what happens on the way out is still asked
    elif visit.next_step == STAY and not visit.leaving:
        if not game.has_referee and not question and not prompts.find(game, Trading):
            visit.leaving = True
            return True
        if outcome and not question:
            tell_if_ready(game, visit)
        return False
    else:
        return engine.play_next_step(game, visit)
    return True


@referee_only
def leave(game: Game) -> None:
    visit = find_activity(game, game.campaign.visits, "visit")
    if visit is None:
        raise Refusal("The party is not in a settlement. /settlement visit takes them to one.")
    begin_leaving(game, visit)


@referee_only
def tap_leave(game: Game, visit_id: int) -> None:
    visit = next((each for each in game.campaign.visits if each.id == visit_id), None)
    if visit is None or visit.leaving:
        raise Stale("The party has already set out from there.")
    begin_leaving(game, visit)


def begin_leaving(game: Game, visit: Visit) -> None:
    """Open questions take their defaults, and whatever the event holds for leaving follows."""
    game.enter(visit.channel)
    if engine.waits_for_fight(game, visit):
        raise Refusal("The party cannot leave in mid-fight. Finish it, or stop it with /fight end.")
    visit.leaving = True
    if question := prompts.find(game, StepChoice):
        answers.settle_by_default(game, question)


def _depart(game: Game, visit: Visit, *, beaten: bool) -> None:
    """Ends the visit, whatever steps it had left."""
    close_market(game, visit)
    prompts.withdraw_open(game, StepChoice)
    name = game.catalogue.settlements[visit.settlement].name
    if beaten:
        game.tell(VisitEndedInDefeat(name, visit.name))
    else:
        pings = () if game.is_referee else referees_to_tell(game)
        told = VisitEnded if visitors(game, visit) else VisitEmptied
        game.tell(told(name, visit.name, pings=pings))
    game.campaign.visits.remove(visit)
    stay_apart(game, game.in_play(visit.characters))
    if game.world.place == (visit.name or name):
        game.world.place = ""
