"""Stat blocks in text or Markdown: a name, its labelled numbers, and then any prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from heartseeker.content.packs.markdown import unmarked
from heartseeker.content.packs.records import Record
from heartseeker.content.stat_lines.labels import Stats, add, cut_at_labels, label_of
from heartseeker.content.stat_lines.text import plain
from heartseeker.refusal import Refusal

_LONGEST_NAME = 80
_LONGEST_STAT_LINE = 2000
_MOST_LINES_JOINED = 8
_NO_NAME = r"(?i)[\W\d_]*|(?:(?:stats?|statistics?|block|description|combat|attribute|value) ?)+"
_OPEN_END = re.compile(r"[,:(×+/]$|\([^)]*$|\bor$")
_CANNOT_BEGIN = re.compile(r"[a-z(\[×+/]|\d(?!\d*[.)] ).*[,;()]|.*[,;] (?:ML|AL|XP|NA|TT|MV|SV) ")
# A row of a table of sizes or ages, copied with each cell on a line of its own.
_TABLE_CELLS = re.compile(r"^(?:[-+]?\d{1,5}\s{0,3}\n){3,}", re.MULTILINE)
_ABILITY = re.compile(r"([A-Z][\w' -]{2,30}): \w")


@dataclass
class _Line:
    number: int
    text: str
    is_heading: bool
    before: str = ""
    stats: Stats = field(default_factory=dict)
    fault: str = ""

    @property
    def could_be_name(self) -> bool:
        is_sentence = self.text[-1] in ".!?" and not self.is_heading
        return len(self.text) <= _LONGEST_NAME and not is_sentence and not _ABILITY.match(self.text)

    @property
    def is_title(self) -> bool:
        """A line of a wrapped description is short too, but its words have no capitals."""
        words = re.findall(r"[^\W\d_][\w'-]*", self.text)
        has_capitals = len(words) < 4 or all(word[0].isupper() for word in words if len(word) > 3)
        return self.could_be_name and self.text[0].isupper() and has_capitals


def block_records(text: str) -> Iterator[Record]:
    record: Record | None = None
    prose: list[_Line] = []
    for line in _lines(text):
        has_own_name = bool(line.before)
        repeats = record and line.stats.keys() & record.stats.keys() & {"hd", "ac"}
        is_numbers = line.stats.keys() - {"special", "unused"}
        is_aside = prose and not line.stats.keys() & {"hd", "ac"} and ":" not in line.text[:25]
        if (not line.stats or (is_aside and len(line.stats) < 2)) and not line.fault:
            prose.append(line)
        elif record and not has_own_name and not repeats and not _follows_name(prose, line):
            for label, value in line.stats.items():
                add(record.stats, label, value)
        elif is_numbers or line.fault:
            start = len(prose) if has_own_name else _place_of_name(prose)
            if record:
                yield _described(record, prose[:start])
            heading, prose = prose[start : start + 1], prose[start + 1 :]
            first = heading[0] if heading else line
            name = first.text if heading else line.before
            record = Record(first.number, name, line.stats, fault=line.fault)
            record.cells["description"] = "\n".join(each.text for each in prose)
            prose = []
    if record:
        yield _described(record, prose)


def _lines(text: str) -> Iterator[_Line]:
    """A stat line that a page's edge has broken is joined up again."""
    held: _Line | None = None
    text = _TABLE_CELLS.sub(lambda cells: "\n" * cells[0].count("\n"), text)
    for number, raw in enumerate(text.split("\n"), 1):
        words = _as_labelled(plain(unmarked(raw)))
        is_near = held and words and number - held.number < _MOST_LINES_JOINED
        if held and is_near and not raw.startswith("#") and (whole := _joined(held, words)):
            held = _cut(held.number, whole)
            continue
        if held:
            yield held
        held = None if re.fullmatch(_NO_NAME, words) else _cut(number, words, raw.startswith("#"))
    if held:
        yield held


def _joined(held: _Line, words: str) -> str | None:
    """The two lines as one, if the second goes on where the first broke off."""
    if not held.is_heading and label_of(held.text) not in (None, "special"):
        return f"{held.text}: {words}"
    if not held.stats or _cut(0, words).before:
        return None
    last_label = label_of(re.split(r"[,;] ", held.text)[-1])
    goes_on = last_label or _OPEN_END.search(held.text) or _CANNOT_BEGIN.match(words)
    return f"{held.text} {words}" if goes_on else None


def _as_labelled(line: str) -> str:
    """`| Hit Dice | 2 |`, a row of a Markdown table, as `Hit Dice: 2`."""
    if not line.startswith("|"):
        return line
    cells = [unmarked(cell) for cell in line.strip("|").split("|")]
    return " ".join(f"{c.rstrip(':')}:" if label_of(c.rstrip(":")) else c for c in cells).strip()


def _cut(number: int, text: str, is_heading: bool = False) -> _Line:
    line = _Line(number, text, is_heading)
    if len(text) > _LONGEST_STAT_LINE or (is_heading and len(text) <= _LONGEST_NAME):
        return line
    try:
        before, stats = cut_at_labels(text)
    except Refusal as refusal:
        if len(re.findall(r"\b(?:HD|AC):? ?\d", text)) > 2:
            line.before, line.fault = re.split(r":|\b(?:HD|AC)", text)[0].strip(), str(refusal)
        return line
    has_both = stats.keys() & {"hd", "hp"} and stats.keys() & {"ac", "aac", "dac"}
    opens_with_label = not before and (":" in text[:30] or len(stats) > 1 or len(text) < 100)
    if opens_with_label or (has_both and len(before) <= _LONGEST_NAME):
        line.before, line.stats = before, stats
    return line


def _follows_name(prose: list[_Line], line: _Line) -> bool:
    """Whether it opens a block, although the last one lacks the number that it gives."""
    if not prose or not line.stats.keys() & {"hd", "ac"}:
        return False
    return prose[-1].is_heading or (prose[-1].could_be_name and prose[-1].text[0].isupper())


def _place_of_name(prose: list[_Line]) -> int:
    """The last heading or, in plain text, the last short line that is no sentence."""
    last_first = list(enumerate(prose))[::-1]
    headings = [place for place, line in last_first[:8] if line.is_heading]
    titles = [place for place, line in last_first[:12] if line.is_title]
    short = titles or [place for place, line in last_first[:8] if line.could_be_name]
    if short and short[0] == len(prose) - 1 and len(prose[-1].text.split()) < 5:
        return short[0] if not headings or "," not in prose[-1].text else headings[0]
    return next(iter(headings or short), len(prose))


def _described(record: Record, prose: list[_Line]) -> Record:
    """A paragraph that opens with a title, such as `Poison: …`, names a special ability."""
    own = prose[: next((n for n, line in enumerate(prose) if line.is_heading), len(prose))]
    for line in own[:10]:
        if ability := _ABILITY.match(line.text):
            add(record.stats, "special", ability[1])
    paragraphs = [record.cells["description"], *(line.text for line in own if " " in line.text)]
    record.cells["description"] = "\n".join(filter(None, paragraphs))
    return record
