"""The posted messages that may have to be edited."""

import json
from typing import NamedTuple

from heartseeker.store.database import Database, Statement, Write

_PUT = Statement(
    1,
    "INSERT OR REPLACE INTO live_messages SELECT id, ?, ?, ?, ?, ?, ? FROM campaigns WHERE id = ?",
)
_DROP = Statement(2, "DELETE FROM live_messages WHERE campaign = ? AND message = ?")


class LiveMessage(NamedTuple):
    """A message with an open question, and the part of an entry that it tells, if any."""

    channel: int
    message: int
    entry: int
    part: int
    shows: tuple[int, ...]
    """The prompts whose cards it was posted with."""
    asks: tuple[int, ...]
    """Those whose buttons it was posted with."""


def put_live(campaign: int, live: LiveMessage) -> Write:
    return [(_PUT, (*live[:4], json.dumps(live.shows), json.dumps(live.asks), campaign))]


def drop_live(campaign: int, message: int) -> Write:
    return [(_DROP, (campaign, message))]


async def read_live(database: Database, campaign: int) -> dict[int, LiveMessage]:
    sql = "SELECT channel, message, entry, part, shows, asks FROM live_messages WHERE campaign = ?"
    return {
        message: LiveMessage(
            channel, message, entry, part, tuple(json.loads(shows)), tuple(json.loads(asks))
        )
        for channel, message, entry, part, shows, asks in await database.read(sql, campaign)
    }


async def read_messages_of(database: Database, campaign: int, number: int) -> list[int]:
    """The one or two messages that told an entry."""
    sql = "SELECT message, last_message FROM journal WHERE campaign = ? AND number = ?"
    found = await database.read(sql, campaign, number)
    return list(dict.fromkeys(message for row in found for message in row if message))
