"""Special abilities in a few words, such as `undead` or `immune to sleep`."""

import re
from typing import Any, get_args

from heartseeker.content.effects import Inflict
from heartseeker.content.words import Ability, Condition, WeaponKind

PARALYSIS_ROUNDS = "2d4"

_AFFLICTIONS: dict[Condition, tuple[str, Ability]] = {
    "poisoned": (r"poison\w*|venom\w*", "Physical"),
    "paralysed": (r"paraly[sz]\w*", "Mental"),
    "diseased": (r"diseased?", "Physical"),
    "drained": (r"(?:energy|level|life)[- ]drain\w*|(?<!blood )drain\w*(?! blood)", "Aura"),
    "petrified": (r"petrif\w*|turns? to stone", "Mental"),
    "charmed": (r"charm\w*", "Aura"),
    "asleep": (r"sleep", "Mental"),
}
AFFLICTION = "|".join(words for words, _ in _AFFLICTIONS.values())
ATTACK = (
    r"(?:weapon|claw|bite|sting|touch|fist|slam|gore|horn|tail|tentacle|talon|beak|kick|tusk|club"
    r"|mace|\w*hammer|staff|flail|sling|spear|dagger|\w*bow|javelin|\w*sword|\w*axe|halberd)s?\b"
)
_WEAPON_WORDS: dict[WeaponKind, str] = {
    "blunt": r"blunt|bludgeon|crushing",
    "piercing": r"pierc|arrows",
    "slashing": r"slash|edged|cutting",
}
_SWITCHES = {
    "undead": r"undead",
    "fearless": r"fearless|never (?:checks morale|flees)|no morale|immune to fear",
    "flies": r"flies|fly|flying|flight",
    "only_magic_harms": (
        r"\([ms]\)|[‡†]|mundane (?:damage|weapon) immunity"
        r"|immune to (?:all )?(?:normal|mundane|non-?magic(?:al)?) (?:weapons|attacks|damage)"
        r"|(?:(?:can )?(?:only )?(?:be )?(?:hit|harmed|hurt|damaged) (?:only )?by"
        r"|immune to all but) (?:silver (?:weapons )?or )?magic(?:al)?(?: or silver)?(?: weapons?)?"
        r"|(?:\+\d or better |magic(?:al)? )+(?:or silver )?(?:weapons? )?"
        r"(?:required |needed )?to hit"
        r"|magic only|only magic(?: harms)?"
    ),
}
_NUMBERED = {
    "regenerates": r"regen\w* \(?(\d{1,2})(?: ?hp)?(?: ?(?:/|per|a) ?(?:round|turn|rd))?\)?",
    "daylight_to_hit": r"(?:fights? with )?(-\d) to hit (?:during|in) (?:day|sun)light",
    "surprises_on_d6": r"(?:gains a )?surprises? (?:on )?(?:a )?1-([1-5])(?: on (?:a )?1?d6)?",
}


def afflictions(text: str) -> list[Inflict]:
    """What a hit does beyond its damage. Each allows the save that the game gives against it."""
    return [
        Inflict(
            effect="inflict",
            condition=condition,
            save=save,
            rounds=PARALYSIS_ROUNDS if condition in ("paralysed", "charmed") else None,
        )
        for condition, (words, save) in _AFFLICTIONS.items()
        if re.search(rf"\b(?:{words})\b", text)
    ]


def take_traits(clause: str, monster: dict[str, Any]) -> str:
    """Sets the traits that the clause begins with, and gives back the rest of it."""
    while found := _take_one(clause, monster):
        clause = re.sub(r"^(?:and\b| )+", "", clause[found.end() :])
    return clause


def is_ability(words: str) -> bool:
    """Whether they begin with something that a monster has, and so do not name another."""
    has = rf"(?:{AFFLICTION}|{ATTACK})(?=$| ?[(+]| (?:or\b|\d|d\d|{ATTACK}))"
    return bool(_take_one(words, {}) or re.match(has, words))


def _take_one(clause: str, monster: dict[str, Any]) -> re.Match[str] | None:
    for key, words in _SWITCHES.items():
        if found := re.match(rf"(?:{words})(?!\w):?", clause):
            monster[key] = True
            return found
    for key, words in _NUMBERED.items():
        if found := re.match(words, clause):
            monster[key] = int(found[1])
            return found
    word = rf"(?:{AFFLICTION}|(?:{'|'.join(_WEAPON_WORDS.values())})\w*)(?: weapons?| spells?)?"
    how = r"(?:takes )?(half|no) damage from|immune(?: to)?( all but)?|unaffected by"
    found = re.match(rf"(?:{how}) (?P<what>{word}(?:(?:,? (?:and|or) |, |/){word})*)", clause)
    if found:
        kinds = [kind for kind, words in _WEAPON_WORDS.items() if re.search(words, found["what"])]
        if found[2]:
            kinds = [kind for kind in get_args(WeaponKind) if kind not in kinds]
        _extend(monster, "half_damage_from" if found[1] == "half" else "no_damage_from", kinds)
        _extend(monster, "immune", [each.condition for each in afflictions(found["what"])])
    return found


def _extend(monster: dict[str, Any], key: str, more: list[Any]) -> None:
    monster[key] = tuple(dict.fromkeys([*monster.get(key, ()), *more]))
