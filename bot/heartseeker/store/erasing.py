"""Removing data for good, in commits so small that no other campaign waits for them."""

import logging
import sqlite3

from heartseeker.store import campaign_status
from heartseeker.store.database import Database, Statement, Write
from heartseeker.store.journal import count_in_batch
from heartseeker.store.metadata import PUT_METADATA, read_metadata

QUICKLY_REWRITTEN_BYTES = 16 * 2**20

_MOST_ROWS_A_COMMIT = 1000
_BULK = {"journal": "events", "undo": "earlier", "files": "content"}
"""The tables that can be large, and the column that makes each so."""
_DROP_CAMPAIGN = Statement(3, "DELETE FROM campaigns WHERE id = ?")
_REWRITE = Statement(-1, "VACUUM")  # the earliest stage, since it cannot run in a transaction
_REWRITTEN = Statement(0, "DELETE FROM facts WHERE name = 'traces'")
log = logging.getLogger(__name__)

LEAVES_TRACES: Write = [(PUT_METADATA, ("traces", 1))]
"""Saved with or after the last step of a removal, so that `wipe_traces` knows it has work."""


def mark_as_scrap(campaigns: list[int]) -> Write:
    """Once this is saved they are scrap, which the next start erases if nothing else has."""
    return [change for each in campaigns for change in campaign_status.set_aside(each, "scrap")]


async def erase(database: Database, campaigns: list[int]) -> None:
    database.may_need_tidying = True
    await database.write(mark_as_scrap(campaigns))
    for campaign in campaigns:
        for table, column in _BULK.items():
            some = f"FROM {table} WHERE campaign = ? LIMIT {_MOST_ROWS_A_COMMIT}"
            drop = Statement(3, f"DELETE FROM {table} WHERE rowid = ?")
            while found := await database.read(f"SELECT rowid, length({column}) {some}", campaign):
                batch = found[: count_in_batch(size for _, size in found)]
                await database.write([(drop, (row,)) for row, _ in batch])
        await database.write([(_DROP_CAMPAIGN, (campaign,)), *LEAVES_TRACES])


async def after_rewriting(database: Database) -> None:
    """Drops the old words from the write-ahead log, and leaves the rest to the daily round."""
    database.may_need_tidying = True
    await database.empty_log()


async def erase_server(database: Database, server: int) -> int:
    """Erases all that is stored for a server, and says how many campaigns were played there."""
    statuses = await campaign_status.read_statuses(database, server)
    await erase(database, list(statuses))
    await wipe_traces(database, however_large=True)
    return list(statuses.values()).count("played")


async def wipe_traces(database: Database, *, however_large: bool = False) -> None:
    """Rids the file of what removed rows have left behind.

    `secure_delete` zeroes a row, but not the older pages in the write-ahead log, nor the stray
    copies that SQLite leaves when it moves rows between pages. Only rewriting the file clears
    those. Commits wait meanwhile, so a large file is left for the daily round.
    """
    if "traces" not in await read_metadata(database):
        return
    database.may_need_tidying = True
    [(size,)] = await database.read(
        "SELECT (page_count - freelist_count) * page_size"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    try:
        if however_large or size <= QUICKLY_REWRITTEN_BYTES:
            await database.write([(_REWRITE, ()), (_REWRITTEN, ())])
        if not await database.empty_log():  # a backup is reading it
            await database.write(LEAVES_TRACES)
    except sqlite3.Error as error:
        log.warning("Could not wipe the traces of erased data, and will try again: %s", error)
