"""One step of an adventure as paragraphs: outcomes before their dice, and each thing said once."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from heartseeker.rules.events import adventures as told
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.characters import CanLevelUp, SeveralCanLevelUp, XpShared
from heartseeker.rules.events.creatures import Failed, Passed
from heartseeker_cogs.ui.groups import with_and
from heartseeker_cogs.ui.paragraphs import SMALL, paragraphs
from heartseeker_cogs.ui.phrases import phrase_book, sentence

_QUOTE = "> "
_OUTCOMES_OF_CHECKS = (
    told.CaptivesEscaped,
    told.CaptivesRobbed,
    told.Distracted,
    told.DoorHeld,
    told.DoorOpened,
    told.FeatureSeen,
    told.GoalReached,
    told.MonstersReacted,
    told.MonstersWonOver,
    told.Narrated,
    told.NothingHidden,
    told.PlanRuled,
    told.SearchFailed,
    told.SecretDoorFound,
    told.SlippedPast,
    told.TrapMadeSafe,
    told.TrapNoticed,
    told.TrapSprung,
)
_NEW_LEVEL = CanLevelUp | SeveralCanLevelUp
_NEW_MATTERS = ("👁️", "🔎", "⚠️", "💥", "🏕️", "🌑", "🏆", _QUOTE)


def is_exploring(events: list[Event]) -> bool:
    return told.WhatNow.area in [event.area for event in events]


def exploring_story(events: list[Event]) -> list[str]:
    """Takes only events that the reader may see."""
    wandering = [each for each in events if isinstance(each, told.WanderingChecked)]
    events, checks = _outcomes_first(_xp_once(events))

    def phrase(event: Event) -> str:
        if isinstance(event, told.WanderingChecked):
            return _wandering(wandering) if event is wandering[-1] else ""
        if isinstance(event, XpShared):
            return sentence(event).partition("\n")[0]
        if id(event) in checks:
            return checks[id(event)]
        return phrase_book()[event.fact](event, 0)

    return [*_with_air([*_counted(paragraphs(events, phrase))])]


def _wandering(checks: list[told.WanderingChecked]) -> str:
    rolls = with_and(str(each.roll.total) for each in checks)
    return f"{SMALL}Wandering monsters come on a 1. Rolled {rolls}."


def _xp_once(events: list[Event]) -> list[Event]:
    """A fight, its loot and the goal may each give xp in one step."""
    shares = [each for each in events if isinstance(each, XpShared)]
    if len(shares) < 2 or len({each.among for each in shares}) > 1:
        return events
    whole = replace(
        shares[-1], each=sum(e.each for e in shares), total=sum(e.total for e in shares)
    )
    last = next(place for place, each in enumerate(events) if each is shares[-1])
    levels = [each for each in events if isinstance(each, _NEW_LEVEL)]
    before = [each for each in events[:last] if not isinstance(each, XpShared | _NEW_LEVEL)]
    after = [each for each in events[last + 1 :] if not isinstance(each, _NEW_LEVEL)]
    return [*before, whole, *levels[-1:], *after]


def _outcomes_first(events: list[Event]) -> tuple[list[Event], dict[int, str]]:
    """Moves checks below what came of them. Also gives their small print, by each event's id."""
    ordered: list[Event] = []
    checks: list[Passed | Failed] = []
    small_print: dict[int, str] = {}
    for event in events:
        if isinstance(event, Passed | Failed) and not event.trial.save:
            checks.append(event)
            continue
        if checks and isinstance(event, _OUTCOMES_OF_CHECKS):
            ordered += [event, checks[0]]
            small_print[id(checks[0])] = _attempts(checks)
        else:
            ordered += [*checks, event]
        checks = []
    return [*ordered, *checks], small_print


def _attempts(checks: list[Passed | Failed]) -> str:
    """The task is named once, however many try it."""
    first, *rest = checks
    lines = [sentence(first), *(sentence(replace(each, task="")) for each in rest)]
    return "\n".join(SMALL + each.replace("**", "").replace(f"\n{SMALL}", " ") for each in lines)


def _counted(lines: list[str]) -> Iterator[str]:
    for line, same in groupby(lines):
        count = len([*same])
        if count > 1 and line.startswith("💰") and "\n" not in line:
            yield f"{line.removesuffix('.')} (×{count})."
        else:
            yield from [line] * count


def _with_air(lines: list[str]) -> Iterator[str]:
    """An empty line sets prose apart from the bot's words. A heading has its own space."""
    before = ""
    for line in lines:
        after_prose = before.rpartition("\n")[2].startswith(_QUOTE) and not line.startswith(SMALL)
        if before and not line.startswith("#") and (after_prose or line.startswith(_NEW_MATTERS)):
            yield ""
        yield (before := line)
