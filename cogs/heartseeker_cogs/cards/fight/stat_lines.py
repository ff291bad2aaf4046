"""How a referee's stat lines were read."""

from heartseeker.content.stat_lines.groups import MonsterGroup
from heartseeker.rules.book.describing import describe_monster
from heartseeker_cogs.ui.card import Card, notice
from heartseeker_cogs.ui.text import in_pages, plain


def reading_cards(groups: list[MonsterGroup], footer: str = "") -> list[Card]:
    """None if every monster was only named."""
    lines = [line for group in groups if group.typed for line in _reading(group)]
    pages = in_pages(lines) if lines else []
    return [notice(page, "How I read that", footer=footer) for page in pages]


def _reading(group: MonsterGroup) -> list[str]:
    unused = [f"-# Not used in this game: {plain('; '.join(group.unused))}"] if group.unused else []
    numbers = map(plain, describe_monster(group.kind))
    return [f"**{plain(f'{group.number} × {group.name}')}**", *numbers, *unused, ""]
