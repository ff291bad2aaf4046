"""A condition in the referee's own words: `prone, -2 to hit, 1 round`."""

import re
from dataclasses import replace
from typing import NamedTuple

from heartseeker.content.words import CONDITIONS, MOST_NAME_LENGTH, Condition
from heartseeker.names import bare, fold, matches, pick_word, tidy_name
from heartseeker.refusal import Refusal, quoted, require_between, require_short
from heartseeker.rules.creatures import health
from heartseeker.rules.events.monsters import RoundsRolled
from heartseeker.rules.events.rulings import Marked, MarkModifies
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Boon, Character, Creature

MOST_ROUNDS = 1000
MOST_MODIFIER = 20
MOST_MARKS = 10
MOST_TYPED = 200
FOR_ANY_CREATURE: frozenset[Condition] = frozenset(
    [
        *("asleep", "paralysed", "petrified", "poisoned", "diseased"),
        *("drained", "charmed", "cursed", "dead"),
    ]
)
_SPELLINGS = {
    "sleep": "asleep",
    "sleeping": "asleep",
    "paralyzed": "paralysed",
    "paralysis": "paralysed",
    "stone": "petrified",
    "royal favor": "royal favour",
}
_FIELDS = {
    "attack": r"(?:to[ -]?)?hit|attacks?(?: rolls?)?",
    "damage": r"damage|dmg",
    "ac": r"ac|armou?r class",
    "checks": r"checks?",
    "saves": r"saves?|saving throws?",
}
_FIELD = rf"\b(?:{'|'.join(_FIELDS.values())})\b"
_AMOUNT = r"[-+] ?\d{1,4}\b"
_MODIFIER = re.compile(
    rf"(?P<amount>{_AMOUNT}) ?(?:to |on )?(?P<of>{_FIELD}(?:(?: and | ?[/&] ?){_FIELD})*)"
    rf"|(?P<of_first>{_FIELD}) ?(?P<amount_last>{_AMOUNT})",
    re.I | re.ASCII,
)
_ROUNDS = re.compile(
    r"\b(?:for )?(\d{1,9}|\d{0,2}d[1-9]\d{0,2}(?:\+\d{1,2})?|an?|one) ?(?:rounds?|rds?|turns?)\b",
    re.I | re.ASCII,
)
_LEFT_OVER = re.compile(r"[,;:.()]|\b(?:and|with)\b(?= *(?:[,;]|$))", re.I)
MINUSES = str.maketrans("−–—", "---")


class Ailment(NamedTuple):
    boon: Boon
    """Its name and its modifiers."""
    known: Condition | None
    """The game's own condition of that name, which has its usual effects too."""
    rounds: str
    """A number or dice. With none, it lasts until something ends it."""

    def fits(self, creature: Creature) -> bool:
        return isinstance(creature, Character) or self.known in (None, *FOR_ANY_CREATURE)


def read_condition(typed: str, rounds: int = 0) -> Ailment:
    require_short(typed, "condition", MOST_TYPED)
    require_between(rounds, 0, MOST_ROUNDS, "The number of rounds")
    text, amounts = " ".join(typed.translate(MINUSES).split()), dict.fromkeys(_FIELDS, 0)
    for found in _MODIFIER.finditer(text):
        amount = int((found["amount"] or found["amount_last"]).replace(" ", ""))
        require_between(amount, -MOST_MODIFIER, MOST_MODIFIER, "A modifier")
        for field, wording in _FIELDS.items():
            if re.search(rf"\b(?:{wording})\b", found["of"] or found["of_first"], re.I):
                amounts[field] = amount
    name = " ".join(_LEFT_OVER.sub(" ", _ROUNDS.sub(",", _MODIFIER.sub(",", text), 1)).split())
    if re.search(r"\d", name):
        raise Refusal(
            f"I cannot read the number in {quoted(name)}. A condition can change rolls to hit, "
            "damage, AC, checks or saves, and last some rounds: prone, -2 to hit, 1 round."
        )
    if not name and any(amounts.values()):
        name = "helped" if sum(amounts.values()) > 0 else "hindered"
    name = tidy_name(name, "condition", MOST_NAME_LENGTH)
    known = _known(name)
    boon = Boon(known or name, "condition", **amounts)
    return Ailment(boon, known, str(rounds) if rounds else _rounds_in(text))


def _known(name: str) -> Condition | None:
    name = _SPELLINGS.get(bare(name), name)
    is_known = matches(name, [(each, each) for each in CONDITIONS])
    return pick_word(name, CONDITIONS, "condition") if is_known else None


def _rounds_in(text: str) -> str:
    if not (found := _ROUNDS.search(text)):
        return ""
    rounds = "1" if found[1].isalpha() else found[1].lower()
    if rounds.isdecimal():
        require_between(int(rounds), 1, MOST_ROUNDS, "The number of rounds")
    return rounds


def afflict(game: Game, creature: Creature, ailment: Ailment) -> None:
    if ailment.known == "dead" and not isinstance(creature, Character):
        health.wound(game, creature, creature.hp)
        return
    rounds = roll_rounds(game, ailment.rounds)
    boon = replace(ailment.boon, rounds=0 if ailment.known else rounds)
    if ailment.known:
        health.inflict(game, creature, ailment.known, rounds)
        if not boon.modifiers:
            return
        game.tell(MarkModifies(boon.modifiers))
    else:
        game.tell(Marked(creature.who, boon.name, boon.modifiers, rounds))
    others = [each for each in creature.boons if fold(each.name) != fold(boon.name)]
    marks = [each for each in creature.marks if each in others]
    # The oldest gives way, since a refusal would stop a called roll at its deadline.
    if len(marks) >= MOST_MARKS:
        health.end_mark(game, creature, marks[0])
        others.remove(marks[0])
    creature.boons = [*others, boon]


def roll_rounds(game: Game, rounds: str) -> int:
    """`rounds` is a number or dice. With neither, the result is 0, which lasts until ended."""
    if not rounds or rounds.isdecimal():
        return int(rounds or 0)
    roll = game.roll(rounds)
    game.tell(RoundsRolled(roll))
    return max(1, roll.total)
