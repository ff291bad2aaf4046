"""From a name and its labelled numbers to a monster. Lines, blocks and spreadsheets end here."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import ValidationError

from heartseeker.content import hit_dice
from heartseeker.content.entries import ADJACENT, MonsterKind
from heartseeker.content.packs.problems import first_fault
from heartseeker.content.stat_lines import numbers
from heartseeker.content.stat_lines.attacks import Blow, read_attacks, read_harm
from heartseeker.content.stat_lines.labels import Label, Stats
from heartseeker.content.stat_lines.text import DICE, plain, split, trimmed
from heartseeker.content.stat_lines.traits import AFFLICTION, ATTACK, afflictions, take_traits
from heartseeker.content.words import MOST_NAME_LENGTH, MOST_SECRET_LENGTH, mean_of
from heartseeker.refusal import Refusal, require_short

MOST_STAT_LENGTH = 1000
FEARLESS_MORALE = 12
_UNLABELLED_ATTACK = rf"\[?(?:\d+ ?[x×]? ?)?(?:{ATTACK}|[a-z ]+\({DICE})"
_CLASS_AND_LEVEL = r"\((?:[a-z]{1,3}|[a-z-]+ )(\d{1,2})[)/]"
# After a challenge level, as in 3/60, but the first of one for each size, as in 50/125/300.
_XP = (
    r"(?:\d+ hd \()?(?:<?\w{1,2} ?/ ?(?=\d)(?![\d,]+/))?"
    r"(\d{1,3}(?:[,. ']\d{3})+\b|\d{1,9})(?: ea(?:ch)?\b)?"
)
_USUAL_BREATH = {"range": 30, "save": "Physical", "per_day": 3}
_RANGES = {
    r"long ?bow": 160,
    r"bow\b|arrow": 80,
    r"\bsling|javelin|\bdart|\brock\b|boulder|thrown|\bspit\b": 30,
}
_KINDS = {
    "blunt": r"\b(?:club|mace|\w*hammer|staff|flail|sling|rock|boulder)\b",
    "piercing": r"\b(?:spear|dagger|\w*bow|arrow|javelin|lance|pike|dart)\b",
    "slashing": r"\b(?:\w*sword|\w*axe|scimitar|halberd)\b",
}


class Reading(NamedTuple):
    kind: MonsterKind
    unused: list[str]
    """What was understood but has no place in this game, such as an alignment."""
    assumed: list[str]
    """Which of its AC and its attacks were not given at all."""


def read_monster(name: str, stats: Stats, known: MonsterKind | None, about: str = "") -> Reading:
    """A `known` monster keeps whatever the stats leave out. For any other, that comes from HD."""
    for label, text in stats.items():
        require_short(text, f"text after “{label}”", MOST_STAT_LENGTH)
    lowered: Stats = {label: plain(text).lower() for label, text in stats.items() if text}
    draft = _Draft(name, lowered, known.model_dump(exclude_defaults=True) if known else {})
    draft.read()
    notes = [*draft.monster.get("note", "").split("; "), *map(_as_note, draft.notes)]
    unused = [*draft.unused, *filter(None, [stats.get("unused")])]
    secret = "\n".join(filter(None, ["; ".join(unused), about or draft.monster.get("secret")]))
    draft.monster |= {
        "name": name,
        "note": _shortened("; ".join(dict.fromkeys(filter(None, notes))), MOST_STAT_LENGTH),
        "secret": _shortened(secret, MOST_SECRET_LENGTH),
    }
    given = {"AC": ("ac", "aac", "dac"), "attacks": ("attacks", "damage")}
    assumed = [what for what, labels in given.items() if not lowered.keys() & labels]
    try:
        return Reading(MonsterKind.model_validate(draft.monster), unused, assumed)
    except ValidationError as invalid:
        raise Refusal(f"{name[:MOST_NAME_LENGTH]}, {first_fault(invalid)}.") from None


@dataclass
class _Draft:
    name: str
    stats: Stats
    monster: dict[str, Any]
    notes: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    loose: list[str] = field(default_factory=list)
    """Text that follows a number and is no part of it, as in `hd2 d8 undead`."""
    bonus: int | None = None

    def read(self) -> None:
        self._read_toughness()
        self._read_armour_and_move()
        self._read_plain_numbers()
        clauses = [
            trimmed(clause)
            for text in [*self.loose, self.stats.get("special", "")]
            for _, clause in split(
                text, rf";|(?<!vs)\. |,(?! (?:and |or )?(?:{AFFLICTION})(?:,| and|$))"
            )
        ]
        left = [take_traits(clause, self.monster) for clause in clauses if clause != "none"]
        if not self.stats.keys() & {"attacks", "damage", "special"}:
            unlabelled = [each for each in left if re.match(_UNLABELLED_ATTACK, each)]
            self.stats["attacks"] = ", ".join(unlabelled)
            left = [each for each in left if each not in unlabelled]
        self._read_attacks()
        for clause in filter(None, left):
            if rest := take_traits(self._change_attacks(trimmed(clause)), self.monster):
                self.notes += [rest] if re.search(r"\w", rest) else []

    def _read_toughness(self) -> None:
        monster, old, stars = self.monster, self.monster.get("hd"), 0
        if "hd" in self.stats:
            dice, stars, self.bonus, rest = numbers.read_toughness(self.stats["hd"])
            monster["hd"], monster["hp"] = dice
            self.loose.append(rest)
        elif level := re.search(_CLASS_AND_LEVEL, self.name.lower()):
            monster["hd"] = int(level[1])
        if "hp" in self.stats:
            monster["hp"], rest = numbers.read_hit_points(self.stats["hp"])
            monster.setdefault("hd", hit_dice.hit_dice_for(mean_of(monster["hp"])))
            self.loose.append(rest)
        if "hd" not in monster:
            raise Refusal(f"{self.name[:MOST_NAME_LENGTH]} has no HD. Give its HD or its hp.")
        new = monster["hd"]
        if not old or stars or monster["xp"] == hit_dice.xp(old):
            monster["xp"] = hit_dice.xp(new, stars)
        if old and old != new and hit_dice.saves(old).items() <= monster.items():
            # Its numbers came from its old HD, so they follow the new.
            monster |= hit_dice.saves(new)
            for attack in self._attacks():
                more = hit_dice.attack_bonus(new) - hit_dice.attack_bonus(old)
                attack["bonus"] = attack.get("bonus", 0) + more

    def _read_armour_and_move(self) -> None:
        armour = None
        if self.stats.keys() & {"ac", "aac", "dac"}:
            armour = numbers.read_armour_class(self.stats, self.name[:MOST_NAME_LENGTH])
            self.monster["ac"] = armour.ascending
            self.loose.append(armour.rest)
            self.unused += filter(None, [armour.other])
        self.monster.setdefault("ac", hit_dice.USUAL_AC)
        if text := self.stats.get("move"):
            text, *after = (part for _, part in split(text, rf"[,;](?! ?(?:fly|\d))| (?={DICE})"))
            feet, flies, rest = numbers.read_move(text, armour)
            self.monster |= ({"move": feet} if feet else {}) | ({"flies": True} if flies else {})
            if re.search(r"\d|swim", rest):
                self.unused.append(f"move {text}")
            else:
                after.append(rest)
            self.loose += after

    def _read_plain_numbers(self) -> None:
        if text := self.stats.get("thac0"):
            self.bonus, rest = numbers.read_thac0(text)
            self.loose.append(rest)
        if found := self._take("bonus", r"[-+]?\d{1,3}"):
            self.bonus = int(found[0])
        if found := self._take("xp", _XP):
            self.monster["xp"] = int(re.sub(r"\D", "", found[1]))
        if found := self._take(
            "morale", r"\d{1,3}(?: ?\([^()]*\))?(?: (?:on|or|to|if|in|when)\b.*)?"
        ):
            self.monster["fearless"] = found[0] == str(FEARLESS_MORALE)
            self.unused += [] if self.monster["fearless"] else [f"morale {found[0]}"]
        saves = self.stats.get("saves", "")
        if found := re.match(r"p ?(\d{1,3}),? ?m ?(\d{1,3}),? ?a ?(\d{1,3})", saves):
            self.monster |= zip(("physical", "mental", "aura"), found.groups(), strict=True)
            self.loose.append(saves[found.end() :])
        elif saves:
            first, *after = (part for _, part in split(saves, r",(?! (?:or )?\d+(?:,|$))|;|\. "))
            self.unused.append(f"save {first.upper() if len(first) < 4 else first}")
            self.loose += after

    def _take(self, label: Label, pattern: str) -> re.Match[str] | None:
        text = self.stats.get(label, "")
        found = re.match(pattern, text)
        rest = text[found.end() :] if found else text
        if re.match(rf"[,;.]|$| {DICE}", rest) or take_traits(rest.strip(), {}) != rest.strip():
            self.loose.append(rest)
        else:
            self.notes.append(f"{label} {text}")
        return found

    def _read_attacks(self) -> None:
        attacks, damage = self.stats.get("attacks", ""), self.stats.get("damage", "")
        if sizes := re.match(r"(\d+) ?(?:-|to) ?\d+", self.stats.get("hd", "")):
            attacks = re.sub(rf"^{sizes[0]}\b", sizes[1], attacks)  # a head for each HD
        clauses = split(attacks, r"[,;]|\. ")
        attacks = "".join(
            before + clause
            for before, clause in clauses
            if not before or take_traits(clause.strip(), self.monster)
        )
        if re.fullmatch(r"[-+]\d{1,2}", attacks):
            self.bonus, attacks = int(attacks), ""
        if not attacks and "attacks" in self.monster and re.fullmatch(rf"{DICE}\S*|\d*", damage):
            for attack in self._attacks():
                attack |= {"damage": damage} if damage else {}
                attack |= {} if self.bonus is None else {"bonus": self.bonus}
            return
        turns = [
            self._turn(blows, usual=not place)
            for place, blows in enumerate(read_attacks(attacks or "weapon", damage, self.notes))
        ]
        usual, *others = [turn for turn in turns if turn] or [[{"name": "attack", "damage": "0"}]]
        self.monster["attacks"] = usual
        self.monster["or_attacks"] = [
            turn for turn in others if any(attack not in usual for attack in turn)
        ]

    def _turn(self, blows: list[Blow], *, usual: bool) -> list[dict[str, Any]]:
        turn: list[dict[str, Any]] = []
        for blow in blows:
            attack = self._attack(blow, usual=usual)
            if attack and turn and attack | {"count": 0} == turn[-1] | {"count": 0}:
                turn[-1]["count"] += attack["count"]
            elif attack:
                turn.append(attack)
        return turn

    def _attack(self, blow: Blow, *, usual: bool) -> dict[str, Any] | None:
        """None for what is no blow: a gaze, a breath, or something for the referee to play."""
        amount = blow.harm and blow.harm.amount
        effects = list(dict.fromkeys(blow.effects + (blow.harm.effects if blow.harm else [])))
        if "gaze" in blow.name and effects:
            self.monster["gaze"] = effects[0]
            return None
        if "breath" in blow.name and amount and "d" in amount:
            reach = {"range": blow.reach} if blow.reach else {}
            self.monster["breath"] = _USUAL_BREATH | {"damage": amount} | reach
            return None
        if re.match(r"none\b|nil\b|0$", blow.name) or not blow.count:
            return None
        is_power = re.search(r"gaze|breath|spell|magic$|special", blow.name)
        does_nothing = blow.instead and not (amount or effects or weapon_kind(blow.name))
        if (is_power and not (usual and amount)) or does_nothing:
            self.notes.append(f"or {blow.name}" if blow.instead else blow.name)
            return None
        bonus = hit_dice.attack_bonus(self.monster["hd"]) if self.bonus is None else self.bonus
        ranges = (feet for words, feet in _RANGES.items() if re.search(words, blow.name))
        if len(blow.name) > MOST_NAME_LENGTH:
            self.notes.append(blow.name)
        return {
            "name": _shortened(blow.name, MOST_NAME_LENGTH),
            "count": blow.count,
            "bonus": bonus if blow.bonus is None or "thac0" in self.stats else blow.bonus,
            "damage": amount or ("0" if blow.harm else "d6"),
            "kind": weapon_kind(blow.name),
            "reach": blow.reach or next(ranges, ADJACENT),
            "effects": effects,
        }

    def _change_attacks(self, clause: str) -> str:
        """Takes `d8`, `+3` or `poison bite` from the start, and gives back the rest."""
        attacks = self._attacks()
        if re.match(DICE, clause) and (self.stats.get("attacks") or self.stats.get("damage")):
            return clause
        if found := re.match(
            rf"{DICE}(?:[-+]\d{{1,3}})?(?: damage| dmg)?(?=$| ?\+| [a-z]+$)", clause
        ):
            for attack in attacks:
                attack["damage"] = read_harm(found[0]).amount
        elif found := re.match(rf"([-+]\d{{1,2}})(?: to hit)?(?=$| {DICE})", clause):
            for attack in attacks:
                attack["bonus"] = int(found[1])
        elif found := re.match(
            rf"(?:\+ ?|lethal )?(?:{AFFLICTION})(?: (touch|bite|sting|claw|gaze)s?)?(?=$|,| \()",
            clause,
        ):
            effects = afflictions(found[0])
            if found[1] == "gaze":
                self.monster["gaze"] = effects[0]
            elif effects[0].condition in ("charmed", "asleep") and not found[1]:
                return clause  # a spell or a song, more likely than a blow
            elif not any(attack.get("effects") for attack in attacks):
                for attack in [a for a in attacks if a["name"] == found[1]] or attacks:
                    attack["effects"] = effects
            if "(" in clause:
                return clause
        return self._change_attacks(trimmed(clause[found.end() :])) if found else clause

    def _attacks(self) -> list[dict[str, Any]]:
        turns = [self.monster.get("attacks", ()), *self.monster.get("or_attacks", ())]
        return [attack for turn in turns for attack in turn]


def _as_note(text: str) -> str:
    refers = re.fullmatch(r"(?:[\w ]+ \+ )?\W*(?:and |special\W*)?(?:see below|special)\W*", text)
    return "see its description" if refers else trimmed(text)


def weapon_kind(name: str) -> str | None:
    return next((kind for kind, words in _KINDS.items() if re.search(words, name)), None)


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
