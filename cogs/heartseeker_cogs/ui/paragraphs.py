"""Events as paragraphs: what happened in a line, and its dice below in small print.

A phrase that begins with `↳` carries on the paragraph before it. In a fight, the blows that fall
on one creature are told together, and so is whatever else is the same.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass

from heartseeker.rules.events.asking import FollowedParty
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.creatures import ConditionBegan, Failed, Health, KnockedOut, Slain
from heartseeker.rules.events.deeds import ClosedIn, Damaged, Fled, Hit, Missed, Yielded
from heartseeker.rules.events.fight import CameRound, MoraleBroke, OnOrders
from heartseeker.rules.events.values import Roll, Who
from heartseeker.rules.events.visits import FinishedHere
from heartseeker_cogs.ui.groups import names_together, with_and, without_number
from heartseeker_cogs.ui.styles import bold, show_bonuses, show_sum
from heartseeker_cogs.ui.text import plain

CARRIES_ON = "↳ "
SMALL = "-# "
_BLOWS_TOLD_TOGETHER = 12
_PARAGRAPHS_OF_BLOWS = 4
_AFTER_A_PLAIN_BLOW = (Damaged, Health, KnockedOut, Slain)
_BLOWS = (Hit, Missed)
_CAUSES = (Failed, MoraleBroke)
_RESULTS = (ConditionBegan, Damaged, Fled, Yielded)


@dataclass(slots=True)
class Told:
    """One event's phrase, taken apart."""

    event: Event
    said: str
    small: str


Paragraph = list[Told]


def paragraphs(events: Iterable[Event], phrase: Callable[[Event], str]) -> list[str]:
    told: list[str] = []
    routine: list[Paragraph] = []
    for each in _gathered(events, phrase):
        if _likeness(each):
            routine.append(each)
            continue
        if routine:
            told += _condensed(routine)
            routine = []
        told.append(_paragraph(each))
    return told + _condensed(routine) if routine else told


def _condensed(run: list[Paragraph]) -> list[str]:
    return [text for group in _alike(run) for text in _together(group)]


def _alike(run: list[Paragraph], *, by_attacker: bool = True) -> list[list[Paragraph]]:
    """Moves come before blows, and each creature's wounds stay in order.

    Each kind of attacker has its own paragraph, unless that would make too many.
    """
    groups: list[list[Paragraph]] = []
    newest: dict[Hashable, list[Paragraph]] = {}
    for each in run:
        group = newest.get(_likeness(each))
        if group is None or (by_attacker and _attacker(group[0]) != _attacker(each)):
            groups.append(group := [])
            newest[_likeness(each)] = group
        group.append(each)
    if by_attacker and sum(bool(_attacker(group[0])) for group in groups) > _PARAGRAPHS_OF_BLOWS:
        return _alike(run, by_attacker=False)
    return sorted(groups, key=lambda group: bool(_attacker(group[0])))


def _attacker(paragraph: Paragraph) -> str:
    blow = paragraph[0].event
    return without_number(blow.who.name) if isinstance(blow, _BLOWS) else ""


def _gathered(events: Iterable[Event], phrase: Callable[[Event], str]) -> Iterator[Paragraph]:
    current: Paragraph = []
    for event in events:
        if not (text := phrase(event)):
            continue
        said, _, small = f"\n{text.removeprefix(CARRIES_ON)}".partition(f"\n{SMALL}")
        told = Told(event, said[1:], small)
        if current and not _belongs(told, text.startswith(CARRIES_ON), current):
            yield current
            current = []
        current.append(told)
    if current:
        yield current


def _belongs(told: Told, carries_on: bool, paragraph: Paragraph) -> bool:
    last = paragraph[-1]
    if not paragraph[0].said:  # small print of a kind shares a line
        return not told.said and told.event.fact == last.event.fact
    return carries_on or _results_from(told.event, last.event)


def _results_from(event: Event, cause: Event) -> bool:
    is_pair = isinstance(cause, _CAUSES) and isinstance(event, _RESULTS)
    return is_pair and event.subject == cause.subject


def _paragraph(paragraph: Paragraph) -> str:
    first, *rest = paragraph
    said, last = first.said, first.event
    for told in rest:
        if isinstance(first.event, Hit) and isinstance(told.event, Damaged) and told is rest[0]:
            said = f"{said.removesuffix('.')} for **{told.event.amount:,}**."
        elif _results_from(told.event, last):
            said = f"{said.removesuffix('.')} and {_after_the_name(told)}"
        elif told.said:
            said += f" {told.said}"
        last = told.event
    return _with_small_print(said, [told.small for told in paragraph])


def _with_small_print(said: str, small: list[str]) -> str:
    print_ = " · ".join(filter(None, small))
    return "\n".join(filter(None, [said, print_ and SMALL + print_]))


def _likeness(paragraph: Paragraph) -> Hashable:
    """What it must share with others to be told with them. None if it stands alone."""
    first = paragraph[0].event
    if isinstance(first, _BLOWS):
        is_plain = all(_is_plain_result(told.event) for told in paragraph[1:])
        return ("blow", first.whom) if is_plain else None
    if isinstance(first, OnOrders):
        return "orders"
    if len(paragraph) > 1:
        return None
    match first:
        case ClosedIn(distance=distance):
            return "move", distance
        case CameRound() | Fled(carrying=None) | ConditionBegan(condition="captured" | "dead"):
            return "same words", _after_the_name(paragraph[0])
        case FinishedHere() | FollowedParty():
            return "same words", _after_the_name(paragraph[0])
    return None


def _after_the_name(told: Told) -> str:
    who = told.event.subject
    return told.said.removeprefix(f"{bold(who.name)} ") if who else told.said


def _is_plain_result(event: Event) -> bool:
    is_unusual = isinstance(event, Damaged) and bool(event.gift or event.halved)
    return isinstance(event, _AFTER_A_PLAIN_BLOW) and not is_unusual


def _together(group: list[Paragraph]) -> list[str]:
    events = [told.event for paragraph in group for told in paragraph]
    if len(events) == 1:
        return [_paragraph(group[0])]
    if moves := [each for each in events if isinstance(each, ClosedIn)]:
        return [_moves(moves)]
    if ordered := [each.who.name for each in events if isinstance(each, OnOrders)]:
        return [f"{SMALL}{plain(names_together(ordered))} follow their standing orders."]
    if not _attacker(group[0]):
        verb, _, rest = _after_the_name(group[0][0]).partition(" ")
        subjects = _named(each.subject for each in events if each.subject)
        return [f"{subjects} {'are' if verb == 'is' else verb.removesuffix('s')} {rest}"]
    starts = range(0, len(group), _BLOWS_TOLD_TOGETHER)
    return [_blows(group[start : start + _BLOWS_TOLD_TOGETHER]) for start in starts]


def _moves(moves: list[ClosedIn]) -> str:
    movers, marks = [each.who for each in moves], [each.whom for each in moves]
    verb = "close" if len(set(movers)) > 1 else "closes"
    return f"{_named(movers)} {verb} in, to {moves[0].distance:,} ft from {_named(marks)}."


def _blows(group: list[Paragraph]) -> str:
    if len(group) == 1:
        return _paragraph(group[0])
    events = [told.event for paragraph in group for told in paragraph]
    blows = [each for each in events if isinstance(each, _BLOWS)]
    wounds = [each for each in events if isinstance(each, Damaged)]
    attackers = {blow.who: None for blow in blows}
    who, whom, are_several = _named(attackers), _named([blows[0].whom]), len(attackers) > 1
    if wounds:
        hits = {1: "once", 2: "twice"}.get(len(wounds), f"{len(wounds)} times")
        damage = sum(wound.amount for wound in wounds)
        ends = (t.said for p in reversed(group) for t in p[2:])
        landed = f"attack {whom}, and hit" if are_several else f"hits {whom}"
        said = f"{landed} {hits} for **{damage:,}**. "
        said += next(ends, "")
    else:
        said = f"miss {whom}." if are_several else f"misses {whom} every time."
    needed = with_and(dict.fromkeys(str(blow.needed) for blow in blows if blow.needed))
    to_hit = _sums([blow.roll for blow in blows]) + (needed and f", needed {needed}")
    dealt = (" + ".join(map(_terms, wound.rolls)) or str(wound.amount) for wound in wounds)
    small = [f"Rolled {to_hit}", f"damage {', '.join(dealt)}" if wounds else ""]
    return _with_small_print(f"⚔️ {who} {said}".rstrip(), small)


def _sums(rolls: list[Roll]) -> str:
    """A bonus that they all have is given once."""
    added = {roll.total - sum(roll.faces) for roll in rolls}
    if len(added) > 1:
        return ", ".join(map(_terms, rolls))
    bonus = added.pop()
    faces = ", ".join(str(sum(roll.faces)) for roll in rolls)
    return f"{faces} (each{show_bonuses([('', bonus)])})" if bonus else faces


def _terms(roll: Roll) -> str:
    """Among many, a roll's bonuses go unnamed."""
    bonus = sum(amount for _, amount in roll.bonuses)
    short = Roll(roll.sides, roll.faces, roll.total, (("", bonus),) if bonus else ())
    return show_sum(short, with_total=False)


def _named(creatures: Iterable[Who]) -> str:
    return bold(names_together(each.name for each in creatures))
