"""Rolling on a random table: one from a pack, one that was kept, or one that is pasted."""

from typing import NamedTuple

from heartseeker.content.tables import D66, RandomTable, Table, read_table
from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.names import fold, pick, tidy_name
from heartseeker.refusal import Refusal
from heartseeker.rules.events.base import Audience
from heartseeker.rules.events.rulings import TableKept, TableRolled
from heartseeker.rules.events.values import Roll
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.rolls.amounts import roll_within

MOST_KEPT = 100


class Drawn(NamedTuple):
    number: int
    result: str
    rolls: tuple[Roll, ...]
    """The table's own dice, and then those in its result."""


def draw(game: Game, table: Table) -> Drawn:
    roll = game.roll("2d6" if table.dice == D66 else table.dice)
    number = 10 * roll.faces[0] + roll.faces[1] if table.dice == D66 else roll.total
    result, more = roll_within(game, table.result(number))
    return Drawn(number, result, (roll, *more))


def known_tables(game: Game) -> dict[str, RandomTable]:
    return game.catalogue.tables.offered | game.campaign.tables


@referee_only
def roll_table(game: Game, name: str = "", rows: str = "", secret: bool = False) -> None:
    """Pasted `rows` with a `name` are kept under it. A name alone may be pasted rows too."""
    audience: Audience = "referee" if secret else "table"
    if not rows.strip() and fold(name) not in known_tables(game) and _holds_rows(name):
        name, rows = "", name
    if rows.strip():
        table = read_table(rows.strip())
        name = name.strip() and _keep(game, name, rows, audience)
    else:
        found = pick(name, known_tables(game).values(), "table")
        name, table = found.name, read_table(found.rows)
    number, result, rolls = draw(game, table)
    game.tell(TableRolled(name, table.dice, number, result, rolls, audience=audience))


def _holds_rows(typed: str) -> bool:
    return len(read_table(typed).rows) > 1


def _keep(game: Game, typed: str, rows: str, audience: Audience) -> str:
    table = RandomTable(name=tidy_name(typed, "table's name", MOST_NAME_LENGTH), rows=rows)
    kept = game.campaign.tables
    if table.key not in kept and len(kept) >= MOST_KEPT:
        raise Refusal(f"{MOST_KEPT} tables are kept, which is the limit. Put the rest in a pack.")
    kept[table.key] = table
    game.tell(TableKept(table.name, audience=audience))
    return table.name
