"""When prompts remind and run out."""

from heartseeker.rules.game import Game
from heartseeker.rules.state.activities import Fight
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.events import TABLE
from heartseeker.rules.state.questions import Clock, Decision, NextMove, Prompt, RefereeTurn, Scene

REMIND_WITH_SHARE_LEFT = 0.25
_FIGHT_PROMPTS = ("phase", "ruling", "fate")


def time_allowed(campaign: Campaign, prompt: Prompt) -> int:
    """In seconds; 0 while deadlines are off or paused."""
    deadlines = campaign.world.deadlines
    body = prompt.body
    if deadlines.paused or (isinstance(body, RefereeTurn) and not body.is_timed):
        return 0
    if isinstance(body, Decision | NextMove) and body.wait:
        return min(body.wait, deadlines.other)
    return deadlines.fight if prompt.body.kind in _FIGHT_PROMPTS else deadlines.other


def start_clock(game: Game, prompt: Prompt) -> None:
    clock = Clock()
    if seconds := time_allowed(game.campaign, prompt):
        reminder = game.now + seconds * (1 - REMIND_WITH_SHARE_LEFT)
        clock = Clock(game.now + seconds, reminder, seconds)
        if prompt.is_answered_scene:
            clock = Clock(None, game.now + seconds, seconds)
        if isinstance(prompt.body, Decision | NextMove):
            # A proposal carries with no reminder. With none, the party stays, and is reminded.
            if prompt.body.wait:
                clock.reminder = None
            else:
                clock.deadline = None
    game.campaign.ledger.clocks[prompt.id] = clock


def clock_of(campaign: Campaign, prompt: Prompt) -> Clock | None:
    """None if it is held. So is a clock that was set under other settings than today's."""
    clock = campaign.ledger.clocks.get(prompt.id)
    return clock if clock and clock.allowed == time_allowed(campaign, prompt) else None


def hold(game: Game, prompt: Prompt) -> None:
    """Stops a prompt's clock until a human acts."""
    game.campaign.ledger.clocks.pop(prompt.id, None)


def is_held(campaign: Campaign, prompt: Prompt) -> bool:
    return clock_of(campaign, prompt) is None


def fight_prompts(campaign: Campaign, fight: Fight) -> list[Prompt]:
    in_its_channel = (each for each in campaign.prompts if each.channel == fight.channel)
    return [prompt for prompt in in_its_channel if prompt.body.kind in _FIGHT_PROMPTS]


def running_fights(campaign: Campaign) -> list[Fight]:
    """Those that are not paused."""
    return [
        fight
        for fight in campaign.fights
        if any(not is_held(campaign, prompt) for prompt in fight_prompts(campaign, fight)[:1])
    ]


def attend(game: Game, running: list[Fight]) -> None:
    """A human has acted, so what was held runs again.

    Standing orders may act as soon as a paused fight resumes, so that takes an action which the
    table sees in the fight's own channel, while deadlines run. A referee's note is not one.
    """
    campaign = game.campaign
    if not (campaign.prompts or running):
        return
    played_in = [channel for channel, told in game.told.items() if TABLE.sees(told.events)]
    for fight in running:
        if played_in and game.is_here(fight.channel):
            mark_attended(campaign, fight)
    for prompt in campaign.prompts:
        resumes = prompt.channel in played_in and not campaign.world.deadlines.paused
        is_paused_fight = prompt.body.kind == "phase" and prompt.id not in campaign.ledger.clocks
        if is_held(campaign, prompt) and (not is_paused_fight or resumes):
            start_clock(game, prompt)
        if prompt.is_answered_scene and game.is_referee and prompt.channel in played_in:
            campaign.ledger.clocks[prompt.id].reminder = None  # the table has heard from them


def mark_attended(campaign: Campaign, fight: Fight) -> None:
    if fight.id in campaign.ledger.unattended:
        campaign.ledger.unattended.remove(fight.id)


def note_turn(game: Game, fight: Fight) -> None:
    """A human has chosen a turn, so the fight runs."""
    mark_attended(game.campaign, fight)
    for prompt in fight_prompts(game.campaign, fight):
        if is_held(game.campaign, prompt):
            start_clock(game, prompt)


def waiting_people(game: Game, prompt: Prompt) -> tuple[int, ...]:
    """Whom to ping for a prompt: those who have yet to answer, and are not away."""
    characters = game.campaign.characters
    wrote = prompt.body.messages if isinstance(prompt.body, Scene) else {}
    silent = [each for each in prompt.missing if each not in wrote]
    people = [characters[each].owner for each in silent] if prompt.asked else game.referees
    return tuple(user for user in dict.fromkeys(people) if not game.is_away(user))


def referees_to_tell(game: Game) -> tuple[int, ...]:
    """Whom to ping when the answers are in: not one who is away, or who has just acted."""
    return game.others_to_ping(game.referees)


def credit_downtime(campaign: Campaign, downtime: float) -> None:
    """Gives back the time that the bot was offline. `downtime` is its running total."""
    ledger = campaign.ledger
    if lost := downtime - ledger.downtime:
        ledger.downtime = downtime
        for clock in ledger.clocks.values():
            clock.deadline = clock.deadline and clock.deadline + lost
            clock.reminder = clock.reminder and clock.reminder + lost


def next_alarm(campaign: Campaign) -> float | None:
    running = (clock_of(campaign, prompt) for prompt in campaign.prompts)
    times = [clock.reminder or clock.deadline for clock in running if clock]
    return min(filter(None, times), default=None)
