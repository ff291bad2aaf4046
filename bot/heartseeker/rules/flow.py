"""What follows an action by itself, and what a deadline does."""

from collections.abc import Callable

from heartseeker.rules import absence, clocks, prompts
from heartseeker.rules.fight.phases import advance_fight
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.visit.stages import advance_visit


def act(game: Game, rule: Callable[[Game], object]) -> None:
    """One whole action: the rule, then everything that need not wait for anybody."""
    rule(game)
    if game.actor != NOBODY and (game.is_referee or game.current_character()):
        clocks.attend(game)
    while prompts.close_one_settled(game) or advance_fight(game) or advance_visit(game):
        pass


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
