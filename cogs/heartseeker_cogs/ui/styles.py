"""How a phrase shows each type of value."""

from collections.abc import Callable
from typing import Any, NamedTuple

from heartseeker.dice.rolling import list_faces
from heartseeker.lists import counted
from heartseeker.rules.admin.settings import HOUSE_RULES, show_duration
from heartseeker.rules.events import values
from heartseeker.rules.events.referee import Reaction
from heartseeker.rules.events.values import Bundle, Counted, Roll, Who
from heartseeker.rules.fight.tactics import TACTICS
from heartseeker.rules.money import show_money
from heartseeker.rules.referee.reactions import REACTION_WORDS
from heartseeker.rules.state.creatures import Tactic
from heartseeker_cogs.ui.text import plain, when


class Style(NamedTuple):
    """The values of a field are shown and joined, and `finish` makes that safe to post."""

    show: Callable[[Any], str] = str
    separator: str = ", "
    finish: Callable[[str], str] = plain


def show_roll(roll: Roll) -> str:
    """Each die and each modifier by name: `d20 (14) +1 Physical = 15`."""
    count = len(roll.faces)
    text = f"{count if count != 1 else ''}d{roll.sides} ({list_faces(roll.faces)})"
    if roll.keep != "all":
        text += f" keep {roll.keep}"
    for name, amount in roll.bonuses:
        text += f" {amount:+} {name}" if name else f" {amount:+}"
    return text if count == 1 and not roll.bonuses else f"{text} = {roll.total}"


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
    (int, ""): Style("{:,}".format, finish=str),
    (values.Words, ""): Style(),
    (values.Label, ""): Style(),
    (values.Coins, ""): Style(show_money),
    (values.UserId, ""): Style(mention, finish=str),
    (values.ChannelId, ""): Style("<#{}>".format, finish=str),
    (values.Time, ""): Style(when, finish=str),
    (values.Seconds, ""): Style(show_duration),
    (values.Tenths, ""): Style(_in_ten),
    (values.HouseRule, ""): Style(lambda rule: HOUSE_RULES.get(rule, rule)),
    (values.Vitals, ""): Style(),
    (values.Trial, ""): Style(),
    (values.Modifier, ""): Style(),
    (values.Plan, ""): Style(),
    (Tactic, ""): Style(TACTICS.__getitem__),
    (Reaction, ""): Style(REACTION_WORDS.__getitem__),
    (Who, ""): Style(lambda who: who.name, finish=bold),
    (Roll, ""): Style(show_roll, " and "),
    (Counted, ""): Style(),
    (Counted, "count last"): Style(Counted.count_last),
    (Counted, "scores"): Style("{0.name} {0.number}".format, " · "),
    (Counted, "tally"): Style("{0.name}: {0.number}".format, " · "),
    (Bundle, ""): Style(),
    (Bundle, "list"): Style(lambda goods: ", ".join(goods.parts())),
}
"""By the field's type, and by what follows a colon in the phrase: `{gear:count last}`."""
