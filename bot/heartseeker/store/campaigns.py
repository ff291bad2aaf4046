"""Campaigns: their rows, channels, files and alarms."""

from typing import NamedTuple

from heartseeker.store.database import Database, Statement, Write
from heartseeker.store.rows import Changes, Rows

CREATE = Statement(0, "INSERT INTO campaigns (id, server) VALUES (?, ?)")
SET_ALARM = Statement(1, "UPDATE campaigns SET alarm = ? WHERE id = ?")
PUT_FILE = Statement(1, "INSERT OR IGNORE INTO files VALUES (?, ?, ?)")
DROP_FILE = Statement(2, "DELETE FROM files WHERE campaign = ? AND digest = ?")
_PUT_ROW = Statement(
    1, "INSERT INTO state VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value"
)
_DROP_ROW = Statement(1, "DELETE FROM state WHERE campaign = ? AND key = ?")
_CLEAR_CHANNELS = Statement(1, "DELETE FROM channels WHERE campaign = ?")
_ADD_CHANNEL = Statement(2, "INSERT INTO channels VALUES (?, ?, ?)")


class Header(NamedTuple):
    server: int
    alarm: float | None
    last_entry: int
    undo_depth: int


def save_rows(campaign: int, changes: Changes) -> Write:
    return [
        (_DROP_ROW, (campaign, key)) if row is None else (_PUT_ROW, (campaign, key, row))
        for key, row in changes.items()
    ]


def save_channels(campaign: int, server: int, channels: list[int]) -> Write:
    write: Write = [(_CLEAR_CHANNELS, (campaign,))]
    return write + [(_ADD_CHANNEL, (server, channel, campaign)) for channel in channels]


async def read_header(database: Database, campaign: int, status: str = "played") -> Header | None:
    found = await database.read(
        """SELECT server, alarm,
               (SELECT coalesce(max(number), 0) FROM journal WHERE campaign = ?1),
               (SELECT coalesce(max(depth), 0) FROM undo WHERE campaign = ?1)
           FROM campaigns WHERE id = ?1 AND standing = ?2""",
        campaign,
        status,
    )
    return Header(*found[0]) if found else None


async def read_rows(database: Database, campaign: int) -> Rows:
    return dict(await database.read("SELECT key, value FROM state WHERE campaign = ?", campaign))


async def read_channels(database: Database, server: int) -> dict[int, int]:
    """The campaign that each of a server's channels belongs to."""
    sql = "SELECT channel, campaign FROM channels WHERE server = ?"
    return dict(await database.read(sql, server))


async def read_file(database: Database, campaign: int, digest: str) -> bytes:
    sql = "SELECT content FROM files WHERE campaign = ? AND digest = ?"
    [(content,)] = await database.read(sql, campaign, digest)
    return bytes(content)


async def read_digests(database: Database, campaign: int) -> set[str]:
    found = await database.read("SELECT digest FROM files WHERE campaign = ?", campaign)
    return {digest for (digest,) in found}


async def next_alarms(database: Database, most: int) -> list[tuple[int, float]]:
    """The campaigns whose reminders and deadlines come next."""
    sql = "SELECT id, alarm FROM campaigns WHERE alarm IS NOT NULL ORDER BY alarm LIMIT ?"
    return await database.read(sql, most)
