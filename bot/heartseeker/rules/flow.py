"""What follows an action by itself, and what a deadline does."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from heartseeker.rules import bookmarks
from heartseeker.rules.adventure.course import advance_adventure
from heartseeker.rules.asking import absence, answers, clocks
from heartseeker.rules.asking.kinds import kind_of_prompt
from heartseeker.rules.events.asking import DeadlinePassed, Reminded
from heartseeker.rules.events.posts import SceneWaits
from heartseeker.rules.fight.phases import advance_fight
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.places import remember_private_readers
from heartseeker.rules.state.questions import Scene
from heartseeker.rules.unrefereed.choosing import advance_campaign
from heartseeker.rules.visit.course import advance_visit

P = ParamSpec("P")


def act(
    game: Game, rule: Callable[Concatenate[Game, P], object], /, *args: P.args, **kwargs: P.kwargs
) -> None:
    """One whole action: the rule, then everything that need not wait for anybody."""
    running = clocks.running_fights(game.campaign)
    rule(game, *args, **kwargs)
    if game.actor != NOBODY and (game.current_character() or game.is_referee):
        absence.end_by_playing(game)
        clocks.attend(game, running)
    acted_in = game.channel
    while answers.close_one_settled(game) or _advance_one_activity(game):
        pass
    game.go_to(acted_in)
    remember_private_readers(game)
    bookmarks.note_play(game)


def _advance_one_activity(game: Game) -> bool:
    """Each goes on in its own channel, wherever the action came from."""
    for fight in game.campaign.fights:
        game.go_to(fight.channel)
        if advance_fight(game, fight):
            return True
    for visit in game.campaign.visits:
        game.go_to(visit.channel)
        if advance_visit(game, visit):
            return True
    for adventure in game.campaign.adventures:
        game.go_to(adventure.channel)
        if advance_adventure(game, adventure):
            return True
    return advance_campaign(game)


def ring_alarm(game: Game) -> None:
    """Sends one reminder, or settles one prompt, if its time has come."""
    for prompt in game.campaign.prompts:
        clock = clocks.clock_of(game.campaign, prompt)
        if clock is None:
            continue
        if clock.deadline and clock.deadline <= game.now:
            game.go_to(prompt.channel)
            if not kind_of_prompt(prompt).counts_its_own_votes:
                straggler = absence.lone_straggler(game, prompt)
                game.tell(DeadlinePassed(straggler.who if straggler else None))
            answers.time_out(game, prompt)
            return
        if clock.reminder and clock.reminder <= game.now:
            game.go_to(prompt.channel)
            clock.reminder = None
            pings = clocks.waiting_people(game, prompt)
            if prompt.is_answered_scene:
                game.tell(SceneWaits(prompt.id, pings=pings))
            elif pings or not isinstance(prompt.body, Scene):
                game.tell(Reminded(prompt.id, has_deadline=bool(clock.deadline), pings=pings))
            return
