"""Makes a dungeon: an old place, who lives there now, and why the party must go in."""

import re
from random import Random

from heartseeker.content.adventures import Dungeon, Journey, Room
from heartseeker.content.catalogue import Catalogue
from heartseeker.content.dungeons import difficulty
from heartseeker.content.dungeons.bands import Inhabitants
from heartseeker.content.dungeons.difficulty import party_of
from heartseeker.content.dungeons.floor_plans import floor_plan
from heartseeker.content.dungeons.layout import lay_out, set_in_table
from heartseeker.content.dungeons.squares import Box
from heartseeker.content.dungeons.stocking import Stock
from heartseeker.content.dungeons.tables import Decks, Described, tables
from heartseeker.dice.rolling import Dice

_SIZES = ((3, 3), (3, 3), (4, 3), (3, 4), (5, 3), (3, 5), (4, 4), (5, 4), (6, 3), (2, 3))
_ROUND = re.compile(r"\b(circular|domed?)\b")
_COLUMNS = re.compile(r"\b(pillars|columns)\b")
_WATER = re.compile(r"\b(pool|flooded|wade|(ankle|knee)-deep)\b")


def generate(
    catalogue: Catalogue,
    dice: Dice,
    level: int,
    party_size: int,
    series: tuple[int, int] | None = None,
) -> Dungeon:
    """The same dice give the same dungeon, laid out. With a `Series`, a campaign's all differ."""
    party, decks, rows = party_of(level, party_size), Decks(dice, series), tables()
    site, dwellers = decks.one("site", rows.site), decks.one("dwellers", rows.dwellers)
    plot = decks.one(f"plot {dwellers.name}", dwellers.plot, 1 / len(rows.dwellers))
    plan = floor_plan(difficulty.ROOMS, decks.chance)

    fixed = {0: site.entrance, plan.heart: site.heart, plan.vault: decks.one("vault", rows.vaults)}
    others = [n for n in range(len(plan.cells)) if n not in fixed and n not in plan.corridors]
    common = len(others) - len(site.rooms)
    described = [*site.rooms, *(decks.one("room", rows.rooms, common) for _ in range(common))]
    decks.chance.shuffle(described)
    fixed |= dict(zip(others, described, strict=False))
    sizes = [
        _size(fixed[n], decks.chance, grand=n == plan.heart) if n in fixed else (1, 1)
        for n in range(len(plan.cells))
    ]
    rooms = [
        _room(fixed.get(n), box).model_copy(update={"id": str(n), "exits": tuple(plan.exits[n])})
        for n, box in enumerate(set_in_table(plan.cells, sizes))
    ]

    empty = Dungeon(name=f"{plot.title} {site.name}", room=tuple(rooms))
    stock = Stock(empty, plan.heart, Inhabitants.of(dwellers, catalogue), party, decks, catalogue)
    stock.words["place"] = site.name
    stock.valuables += site.valuables
    stock.add_plot(plot)
    stock.add_feature(site.feature)
    stock.fill()
    days = decks.chance.randint(0, 1 + (level > 3))
    return lay_out(
        stock.finish(
            text=f"{plot.hook}\n\n{site.history}",
            journey=Journey(days=days, text=site.road, encounters=stock.on_the_road()),
        )
    )


def shape_of(text: str) -> tuple[bool, ...]:
    """Whether a room's text says that it is round, has columns, and has water."""
    return tuple(bool(words.search(text)) for words in (_ROUND, _COLUMNS, _WATER))


def _size(described: Described, chance: Random, *, grand: bool) -> tuple[int, int]:
    if _ROUND.search(described[1]):
        return 5, 5
    if grand or _COLUMNS.search(described[1]):
        return chance.choice(((7, 5), (5, 7), (5, 5)))
    return chance.choice(_SIZES)


def _room(described: Described | None, box: Box) -> Room:
    """The picture shows the shape, the pillars and the water that the text speaks of."""
    if described is None:
        return Room(name="Passage", corridor=True, at=box[:2], size=box.size)
    name, text = described
    inner = box.grown(-1)
    columns = [(x, y) for x, y in inner.rim() if (x - inner.left) % 2 == (y - inner.top) % 2 == 0]
    wet = inner if "pool" in text and min(box.size) > 2 else box
    water = [(x, y) for x in range(wet.left, wet.right + 1) for y in range(wet.top, wet.bottom + 1)]
    return Room(
        name=f"The {name}",
        text=text,
        at=box[:2],
        size=box.size,
        round=bool(_ROUND.search(text)),
        columns=tuple(sorted(set(columns))) if _COLUMNS.search(text) else (),
        water=tuple(water) if _WATER.search(text) else (),
    )
