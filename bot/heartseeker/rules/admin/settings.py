"""How this table plays: its house rules and its deadlines."""

from collections.abc import Mapping
from typing import NamedTuple

from heartseeker.lists import counted
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking.clocks import time_allowed
from heartseeker.rules.events.campaign import (
    ClocksFollow,
    DeadlineSet,
    DeadlinesPaused,
    DeadlinesResumed,
    HouseRuleOff,
    HouseRuleOn,
)
from heartseeker.rules.game import Game, organiser_only
from heartseeker.rules.state.campaign import HOUR

SHORTEST_DEADLINE = 60
LONGEST_DEADLINE = 90 * 24 * HOUR

HOUSE_RULES = {
    "equal_succeeds": "A roll equal to the score succeeds",
    "xp_is_spent": "Gaining a level spends the xp",
    "cleric_starts_with_prayer": "A cleric has a prayer at level 1",
    "save_or_die": "At 0 hp, save or die",
    "maximum_first_hp": "Maximum hp at level 1",
}
"""Each field of `HouseRules`, in words."""


class Timing(NamedTuple):
    """Changes to `Deadlines`. None leaves one as it is."""

    fight: int | None = None
    other: int | None = None
    paused: bool | None = None


@organiser_only
def change_settings(game: Game, house_rules: Mapping[str, bool], timing: Timing) -> None:
    """A question whose time allowed changes gets all of it afresh, once this action ends."""
    for seconds in (timing.fight, timing.other):
        if seconds and not SHORTEST_DEADLINE <= seconds <= LONGEST_DEADLINE:
            raise Refusal("A deadline runs from 1 minute to 90 days, or is off.")
    campaign = game.campaign
    before = [time_allowed(campaign, prompt) for prompt in campaign.prompts]
    for rule, is_on in house_rules.items():
        if getattr(game.world.house_rules, rule) != is_on:
            setattr(game.world.house_rules, rule, is_on)
            game.tell(HouseRuleOn(rule) if is_on else HouseRuleOff(rule))
    _change_timing(game, timing)
    if not game.events:
        raise Stale("That is how it is set already. /campaign settings shows everything.")
    for prompt, allowed in zip(campaign.prompts, before, strict=True):
        if time_allowed(campaign, prompt) != allowed:
            game.tell(ClocksFollow())
            break


def _change_timing(game: Game, timing: Timing) -> None:
    deadlines = game.world.deadlines
    for name in ("fight", "other"):
        seconds = getattr(timing, name)
        if seconds not in (None, getattr(deadlines, name)):
            setattr(deadlines, name, seconds)
            ends = int(game.now + seconds) if seconds else 0
            game.tell(DeadlineSet(in_fight=name == "fight", allowed=seconds, would_end=ends))
    if timing.paused is not None and timing.paused != deadlines.paused:
        deadlines.paused = timing.paused
        game.tell(DeadlinesPaused() if timing.paused else DeadlinesResumed())


def show_duration(seconds: int) -> str:
    """In the largest unit that says it exactly."""
    if not seconds:
        return "off"
    units = [("day", 24 * HOUR), ("hour", HOUR), ("minute", 60), ("second", 1)]
    unit, count = next((unit, seconds // size) for unit, size in units if not seconds % size)
    return counted(count, unit)
