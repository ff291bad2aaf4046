"""How a phrase shows each type of value."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from heartseeker.dice.rolling import FACES_SHOWN, list_faces
from heartseeker.lists import counted
from heartseeker.rules.admin.settings import HOUSE_RULES, show_duration
from heartseeker.rules.creatures.health import show_health
from heartseeker.rules.events import values
from heartseeker.rules.events.referee import Reaction
from heartseeker.rules.events.values import Bundle, Counted, Roll, Who
from heartseeker.rules.fight.tactics import TACTICS
from heartseeker.rules.money import show_money
from heartseeker.rules.referee.reactions import REACTION_WORDS
from heartseeker.rules.state.creatures import Tactic
from heartseeker_cogs.ui.groups import how_many, with_and
from heartseeker_cogs.ui.prose import prose_after_name, prose_line, quoted_prose
from heartseeker_cogs.ui.text import plain, when


class Style(NamedTuple):
    """The values of a field are shown and joined, and `finish` makes that safe to post."""

    show: Callable[[Any], str] = str
    separator: str = ", "
    finish: Callable[[str], str] = plain
    shorten: Callable[[str, int], str] | None = None
    """Takes the place of `finish` in an excerpt, where cutting first would break the markup."""


def show_roll(roll: Roll) -> str:
    """Each die and each modifier by name: `d20 (14) +1 Physical = 15`."""
    count = len(roll.faces)
    text = f"{count if count != 1 else ''}d{roll.sides} ({list_faces(roll.faces)})"
    if roll.keep != "all":
        text += f" keep {roll.keep}"
    for name, amount in roll.bonuses:
        text += f" {amount:+} {name}" if name else f" {amount:+}"
    return text if count == 1 and not roll.bonuses else f"{text} = {roll.total}"


def show_bonuses(bonuses: Iterable[tuple[str, int]]) -> str:
    return "".join(f" {'−+'[more >= 0]} {abs(more)} {name}".rstrip() for name, more in bonuses)


def show_sum(roll: Roll, *, with_total: bool = True) -> str:
    """What the dice showed, for small print: `14 + 1 Physical = 15`."""
    if roll.keep != "all":
        return f"{roll.total} (the {roll.keep} of {' and '.join(map(str, roll.faces))})"
    are_few = len(roll.faces) <= FACES_SHOWN
    faces = " + ".join(map(str, roll.faces if are_few else [sum(roll.faces)]))
    terms = faces + show_bonuses(roll.bonuses)
    return f"{terms} = {roll.total}" if with_total and terms != str(roll.total) else terms


def _strikes(weapon: str, one: str, many: str) -> str:
    """`sword hits`, but `claws hit`."""
    name = {"unarmed": "fist", "weapon": "blow"}.get(weapon.lower(), weapon.lower())
    return f"{name} {many if name.endswith('s') and not name.endswith('ss') else one}"


def _last_with_and(listed: str) -> str:
    return plain(with_and(listed.split(", ")))


def _quoted(text: str) -> str:
    return "\n".join(f"> {plain(line)}" for line in text.splitlines() if line.strip())


def _has_health(vitals: values.Vitals) -> str:
    return f"{'has' if isinstance(vitals, values.HitPoints) else 'is'} {show_health(vitals)}"


def bold(text: str) -> str:
    return f"**{plain(text)}**"


def mention(user: int) -> str:
    return f"<@{user}>" if user else "somebody"


def _in_ten(tenths: int) -> str:
    if tenths in (0, 10):
        return "almost always" if tenths else "almost never"
    return f"about {counted(tenths, 'time')} in 10"


STYLES: dict[tuple[object, str], Style] = {
    (str, ""): Style(),
    (str, "prose"): Style(finish=quoted_prose, shorten=prose_line),
    (int, ""): Style("{:,}".format, finish=str),
    (values.Words, ""): Style(),
    (values.Words, "prose"): Style(finish=prose_after_name, shorten=prose_line),
    (values.Words, "prose line"): Style(finish=prose_line, shorten=prose_line),
    (values.Coins, ""): Style(show_money),
    (values.UserId, ""): Style(mention, finish=str),
    (values.ChannelId, ""): Style("<#{}>".format, finish=str),
    (values.Time, ""): Style(when, finish=str),
    (values.Seconds, ""): Style(show_duration),
    (values.Tenths, ""): Style(_in_ten),
    (values.HouseRule, ""): Style(lambda rule: HOUSE_RULES.get(rule, rule)),
    (values.Vitals, ""): Style(),
    (values.Vitals, "in words"): Style(_has_health),
    (values.Trial, ""): Style(),
    (str, "hits"): Style(lambda weapon: _strikes(weapon, "hits", "hit")),
    (str, "misses"): Style(lambda weapon: _strikes(weapon, "misses", "miss")),
    (str, "quoted lines"): Style(separator="\n", finish=_quoted),
    (values.Modifier, ""): Style(),
    (values.QueuedDeed, ""): Style(),
    (Tactic, ""): Style(TACTICS.__getitem__),
    (Reaction, ""): Style(REACTION_WORDS.__getitem__),
    (Who, ""): Style(lambda who: who.name, finish=bold),
    (Who, "and"): Style(
        lambda who: who.name, "\0", lambda names: bold(with_and(names.split("\0")))
    ),
    (Roll, ""): Style(show_roll, " and "),
    (Roll, "sum"): Style(show_sum, " and "),
    (Roll, "terms"): Style(lambda roll: show_sum(roll, with_total=False), " + "),
    (Counted, ""): Style(),
    (Counted, "how many"): Style(how_many, ", ", _last_with_and),
    (Counted, "count last"): Style(Counted.count_last),
    (Counted, "scores"): Style("{0.name} {0.number}".format, " · "),
    (Counted, "tally"): Style("{0.name}: {0.number}".format, " · "),
    (Bundle, ""): Style(),
    (Bundle, "list"): Style(lambda goods: ", ".join(goods.parts())),
}
"""By the field's type, and by what follows a colon in the phrase: `{gear:count last}`."""
