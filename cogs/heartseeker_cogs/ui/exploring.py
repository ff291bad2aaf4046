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
_NEW_MATTERS = ("👁️", "🔎", "⚠️", "💥", "🏕️", "🌑", "🏆", _QUOTE)


def is_exploring(events: list[Event]) -> bool:
    return any(type(event).__module__ == told.__name__ for event in events)


def exploring_story(events: list[Event]) -> list[str]:
    """Takes only events that the reader may see."""
    quiet = [e for e in events if isinstance(e, told.WanderingChecked) and e.roll.total > 1]
    left_out = set(map(id, quiet))
    events, explained = _outcomes_first(_xp_once([e for e in events if id(e) not in left_out]))

    def phrase(event: Event) -> str:
        if id(event) in explained:
            return SMALL + sentence(event).replace("**", "").replace(f"\n{SMALL}", " ")
        return phrase_book()[event.fact](event, 0)

    lines = [*_counted(paragraphs(events, phrase))]
    if quiet:
        rolls = with_and(str(each.roll.total) for each in quiet)
        lines.append(f"{SMALL}Checks for wandering monsters: rolled {rolls}. They come on a 1.")
    return [*_with_air(lines)]


def _xp_once(events: list[Event]) -> list[Event]:
    """A fight, its loot and the goal may each give xp in one step."""
    shares = [each for each in events if isinstance(each, XpShared)]
    if len(shares) < 2 or len({each.among for each in shares}) > 1:
        return events
    whole = replace(
        shares[-1], each=sum(e.each for e in shares), total=sum(e.total for e in shares)
    )
    last = next(place for place, each in enumerate(events) if each is shares[-1])
    told_again = XpShared | CanLevelUp | SeveralCanLevelUp
    before = [each for each in events[:last] if not isinstance(each, told_again)]
    return [*before, whole, *events[last + 1 :]]


def _outcomes_first(events: list[Event]) -> tuple[list[Event], set[int]]:
    """Moves each check below what came of it. Also gives the ids of those that it moved."""
    ordered: list[Event] = []
    checks: list[Event] = []
    moved: set[int] = set()
    for event in events:
        if isinstance(event, Passed | Failed) and not event.trial.save:
            checks.append(event)
            continue
        if isinstance(event, _OUTCOMES_OF_CHECKS):
            ordered += [event, *checks]
            moved.update(map(id, checks))
        else:
            ordered += [*checks, event]
        checks = []
    return ordered + checks, moved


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
