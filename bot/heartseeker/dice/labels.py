"""The words around dice: which of them are a label, and which would change the roll.

Every pattern here reads text that is in lower case already. The two that are slow to
compile stay as text until they are needed.
"""

import re

COUNTS = {
    word: number
    for number, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1
    )
}
COUNT = rf"(?:\d+|{'|'.join(COUNTS)})\b"
HIGH_END = r"(?:high(?:est|er)?|best|top)\b"
LOW_END = r"(?:low(?:est|er)?|worst|bottom)\b"
ARITHMETIC_WORDS = {
    **dict.fromkeys(["plus", "add"], "+"),
    **dict.fromkeys(["minus", "subtract"], "-"),
    **dict.fromkeys(["times", "multiplied by"], "×"),
    "divided by": "/",
}

_ARITHMETIC_WORD = rf"(?:{'|'.join(ARITHMETIC_WORDS)})\b"
_EDGE = r"(?:adv|advantage|dis|disad|disadv|disadvantage)\b"
_ORDINAL = r"\d+(?:st|nd|rd|th)\b"
_NOTATION = rf"""(?x)
        ^(?: [-+×/)<>=≥≤!#%] | \(\ *\d+[-+×/)] | \d*[a-z]{{0,2}}\d+(?![a-z0-9]*[a-z]{{2}})
             | (?:plus|minus|times)\b | (?:half|double)$ )
      | \b\d*[dw](?:\d|%) | \b\d+\ d\ \d | \b\d+[ -]in[ -]\d
      | \+\ *\d | (?<!\d)-\ *(?!{_ORDINAL})\d | [<>=≥≤]\ *\d | \ [x×/]\ *\d | \s-[lh]\b
      | \b(?:{_ARITHMETIC_WORD}|less|multiply(?:\ by)?|divide(?:\ by)?)\ +(?:{COUNT})
      | \b{COUNT}\ +times\b | \b(?:halved|doubled|tripled|twice|(?:half|double)\ damage)\b
      | \b{_EDGE}
      | \b(?:keep|drop|discard)(?:ping|ing)?\ +(?:the\ +)?(?:{COUNT}|{HIGH_END}|{LOW_END})
      | \btake\ +(?:the\ +)?(?:high|low)e(?:st|r)\b | \bbest\ +(?:of\ +)?{COUNT}
      | \b(?:k[hl]?|d[hl])\d | \b(?:kh|kl|dh|dl|exploding|reroll(?:ing)?\ +(?:\d+s?|ones))\b
    """
_EDGE_PHRASE = rf"\(?(?:(?:with|at|w/) ?)?\b({_EDGE})\)?"
_EDGE_AT_AN_END = (
    rf"^{_EDGE_PHRASE}(?! of\b)[ ,.]*|(?<!\bno)(?<!without)(?<!take)[ ,]+{_EDGE_PHRASE}\.?$"
)
_LEADS_INTO_A_NOUN = re.compile(r"\b(?:a|an|the|my|his|her|their|with|using|of|for|at|vs|against)$")


def notation_in(label: str) -> str:
    """The label from the first word that would change the roll, or nothing if none would."""
    found = re.search(_NOTATION, label)
    return label[found.start() :].strip() if found else ""


def find_edge(label: str) -> re.Match[str] | None:
    """Advantage or disadvantage, at the start or the end of a label."""
    return re.search(_EDGE_AT_AN_END, label)


def can_name_a_term(words: str) -> bool:
    """`slashing` can. In `attack with +1 sword`, the number belongs to the words."""
    return not (notation_in(words) or _LEADS_INTO_A_NOUN.search(words))
