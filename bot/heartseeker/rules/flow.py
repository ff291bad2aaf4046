"""What follows an action by itself, and what a deadline does."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from heartseeker.rules.asking import absence, clocks, prompts
from heartseeker.rules.fight.phases import advance_fight
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.state.events import TABLE
from heartseeker.rules.state.questions import Prompt
from heartseeker.rules.visit.stages import advance_visit

P = ParamSpec("P")


def act(
    game: Game, rule: Callable[Concatenate[Game, P], object], /, *args: P.args, **kwargs: P.kwargs
) -> None:
    """One whole action: the rule, then everything that need not wait for anybody."""
    campaign = game.campaign
    stage = next(iter(clocks.fight_prompts(campaign)), None)
    fight_was_running = stage is not None and not clocks.is_held(campaign, stage)
    rule(game, *args, **kwargs)
    if game.actor != NOBODY and (game.is_referee or game.current_character()):
        if fight_was_running and not campaign.ledger.attended and TABLE.sees(game.events):
            campaign.ledger.attended = True
            if game.may_have_changed == "nothing":
                game.may_have_changed = "the ledger"
        if any(clocks.is_held(campaign, prompt) for prompt in campaign.prompts):
            game.may_have_changed = "anything"
            clocks.attend(game)
    if game.may_have_changed != "anything":
        return
    while prompts.close_one_settled(game) or _advance_fight_at(game, stage) or advance_visit(game):
        pass


def _advance_fight_at(game: Game, stage: Prompt | None) -> bool:
    """What a fight does next is told in its own channel, wherever the action was typed."""
    typed_in, told = game.channel, len(game.events)
    if stage:
        game.channel = stage.channel
    advanced = advance_fight(game)
    if not advanced and len(game.events) == told:
        game.channel = typed_in
    return advanced


def ring_alarm(game: Game) -> None:
    """Sends one reminder, or settles one prompt, if its time has come."""
    for prompt in game.campaign.prompts:
        clock = clocks.clock_of(game.campaign, prompt)
        if clock is None or clock.deadline is None:
            continue
        if clock.deadline <= game.now:
            game.channel = prompt.channel
            game.tell("deadline_passed", absence.lone_straggler(game, prompt))
            prompts.on_timeout(prompt.body, game, prompt)
            return
        if clock.reminder and clock.reminder <= game.now:
            game.channel = prompt.channel
            clock.reminder = None
            game.tell("reminded", number=prompt.id, pings=clocks.waiting_people(game, prompt))
            return
