"""One entry of a spreadsheet or a text, cut out of its file but not yet read."""

from dataclasses import dataclass, field

from heartseeker.content.stat_lines.labels import Stats


@dataclass
class Record:
    row: int
    """The row or line at which it begins, counted from 1."""
    name: str
    stats: Stats = field(default_factory=dict)
    cells: dict[str, str] = field(default_factory=dict)
    """All that is no monster's stat, by its column's heading, in lower case."""
    fault: str = ""
