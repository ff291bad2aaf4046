"""A page of the rule book."""

from heartseeker.rules.book.finding import Finding
from heartseeker.rules.book.pages import BASICS, Page, Source, topics
from heartseeker_cogs.ui.card import MOST_IN_MENU, Card, Menu, Row, notice
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import in_pages, plain

_CREDITS: dict[Source, str] = {
    "heartseeker": "Heartseeker is by Scott Malthouse. The wording is ours.",
    "settlements": "The settlement table is by Fimm McCool. The wording is ours.",
    "pack": "From one of this campaign's packs.",
}


@Tap.named("rule")
def rule_tap(chosen: str) -> None: ...


@Tap.named("contents")
def contents_tap(menu: int, chosen: str) -> None:
    """`menu` only tells the menus apart, since no two in a message may share an address."""


def finding_card(finding: Finding) -> Card:
    """The page, if it is clear which is meant, and a menu of whatever else could be."""
    if finding.sure:
        card, offered = page_card(finding.pages[0]), finding.pages[1:]
    else:
        offered = finding.pages
        more = len(offered) - MOST_IN_MENU
        lines = [f"- {plain(page.name)} ({page.kind})" for page in offered[:MOST_IN_MENU]]
        lines += [f"And {more:,} more: type more of the name."] * (more > 0)
        card = notice("\n".join(lines), "Which of these?", "question")
    if offered:
        options = [
            (page.name, reference(page), page.kind.title()) for page in offered[:MOST_IN_MENU]
        ]
        card.rows.append(
            Menu("See also" if finding.sure else "Read", rule_tap(None, ENTERED), options)
        )
    return card


def page_card(page: Page) -> Card:
    lines = [f"*{plain(' '.join(page.text.split()))}*"] if page.text else []
    lines += map(plain, page.lines)
    for heading, points in (("Our rulings", page.rulings), ("For referees only", page.numbers)):
        if points:
            lines += [f"\n**{heading}**", *(f"- {plain(point)}" for point in points)]
    contents = _contents() if (page.kind, page.name) == ("rule", BASICS) else []
    if contents:
        lines += [
            "\n**Contents**",
            "Pick a page below, or name any spell, item or monster in /rules.",
        ]
    lines.append(f"\n-# {_CREDITS[page.source]}")
    # Content's own limits keep even the longest page within one message.
    first, *rest = in_pages(lines)
    return Card([Embed(first, plain(page.name)), *map(Embed, rest)], contents)


def _contents() -> list[Row]:
    names = sorted(each.name for each in topics() if each.about == "rule" and each.name != BASICS)
    runs = (names[start : start + MOST_IN_MENU] for start in range(0, len(names), MOST_IN_MENU))
    return [
        Menu(
            f"{run[0]} to {run[-1]}",
            contents_tap(None, place, ENTERED),
            [(name, f"rule:{name}", "") for name in run],
        )
        for place, run in enumerate(runs)
    ]


def reference(page: Page) -> str:
    return f"{page.kind}:{page.name}"
