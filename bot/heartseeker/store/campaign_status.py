"""Campaigns that are not being played: offered imports, those they replaced, and scrap."""

from typing import Literal

from heartseeker.store.campaigns import save_channels
from heartseeker.store.database import Database, Statement, Write

Status = Literal["played", "offered", "replaced", "scrap"]

CREATE_AS_SCRAP = Statement(
    0, "INSERT INTO campaigns (id, server, standing) VALUES (?, ?, 'scrap')"
)
_SET = Statement(0, "UPDATE campaigns SET standing = ?, kept_for = ?, alarm = NULL WHERE id = ?")
_DROP_LIVE = Statement(1, "DELETE FROM live_messages WHERE campaign = ?")
_OWE_NOTHING = Statement(2, "UPDATE journal SET owed = 0 WHERE campaign = ? AND owed")


def set_aside(campaign: int, status: Status, kept_for: int | None = None) -> Write:
    """From then on it has no channels, rings no alarms and owes no messages."""
    write: Write = [(_SET, (status, kept_for, campaign)), (_DROP_LIVE, (campaign,))]
    return write + owe_nothing(campaign) + save_channels(campaign, 0, [])


def owe_nothing(campaign: int) -> Write:
    return [(_OWE_NOTHING, (campaign,))]


def put_in_play(campaign: int, server: int, channels: list[int]) -> Write:
    return [(_SET, ("played", None, campaign)), *save_channels(campaign, server, channels)]


async def read_kept(database: Database, campaign: int, status: Status) -> int | None:
    """The import that is offered to this campaign, or the campaign that it replaced."""
    sql = "SELECT id FROM campaigns WHERE kept_for = ? AND standing = ?"
    found = await database.read(sql, campaign, status)
    return found[0][0] if found else None


async def read_with_kept(database: Database, campaign: int) -> list[int]:
    """This campaign, then all that are kept for it, nearest first."""
    line = [campaign]
    for member in line:
        kept = await database.read("SELECT id FROM campaigns WHERE kept_for = ?", member)
        line += [each for (each,) in kept]
    return line


async def read_statuses(database: Database, server: int) -> dict[int, Status]:
    return dict(await database.read("SELECT id, standing FROM campaigns WHERE server = ?", server))


async def read_scrap(database: Database) -> list[tuple[int, int]]:
    """Each such campaign, and its server."""
    # The first condition lets SQLite use the partial index.
    sql = "SELECT id, server FROM campaigns WHERE standing != 'played' AND standing = 'scrap'"
    return await database.read(sql)
