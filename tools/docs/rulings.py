"""Writes docs/rulings.md from the rule book's data: `python -m tools.docs.rulings`."""

from pathlib import Path

from heartseeker.content.catalogue import standard
from heartseeker.rules.book.pages import book

PAGE = Path(__file__).parents[2] / "docs" / "rulings.md"
OPENING = """\
# Rulings

Heartseeker is by Scott Malthouse (Trollish Delver Games, 2020). The settlement table is from
"Heroquest Advanced rules pt 3: Settlements", by Fimm McCool (2013). Where either is silent or
unclear, the bot follows these rulings, which are ours. `/rules` shows each beside its rule.

This page is made from `data/heartseeker_data/rules.toml`. After changing that, run
`.venv/bin/python -m tools.docs.rulings`.
"""
SECTIONS = {
    "Heartseeker": lambda page: page.kind == "rule" and page.source == "heartseeker",
    "Classes, spells, items and monsters": lambda page: page.kind not in ("rule", "event"),
    "The settlement table": lambda page: page.kind == "rule" and page.source == "settlements",
    "Settlement events": lambda page: page.kind == "event",
}


def rulings_page():
    pages = [page for page in book(standard(), for_referee=False) if page.rulings]
    lines = [OPENING]
    for title, belongs in SECTIONS.items():
        lines += [f"## {title}", ""]
        for page in filter(belongs, pages):
            lines += [f"### {page.name}", "", *(f"- {ruling}" for ruling in page.rulings), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(rulings_page(), "utf-8")
