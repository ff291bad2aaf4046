"""Making a backup fit to be played from, although Discord shows messages that came after it.

A backup holds the time at which its bot was last online. A file's own date would not do, since
copying changes it.
"""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from heartseeker.store.paths import OWNER_ONLY, Home

_LAST_ONLINE = "backup of a bot last online at"
_LEAST_SKIPPED = 1000

Counts = dict[int, tuple[int, int]]
"""Each campaign's last id, and the number of its last journal entry."""


def mark_as_backup(copy: Path, original: Home) -> None:
    """With no pulse, the last action stands in, which errs on the side of the players."""
    with closing(sqlite3.connect(copy)) as file, file:
        if original.pulse.exists():
            last_online = original.pulse.stat().st_mtime
        else:
            [(last_online,)] = file.execute("SELECT coalesce(max(at), 0) FROM journal")
        file.execute("INSERT OR IGNORE INTO facts VALUES (?, ?)", (_LAST_ONLINE, last_online))


def read_counts(file: sqlite3.Connection) -> Counts:
    sql = """SELECT campaign, value,
                 (SELECT coalesce(max(number), 0) FROM journal WHERE campaign = state.campaign)
             FROM state WHERE key = 'ledger'"""
    return {each: (json.loads(row)["last_id"], last) for each, row, last in file.execute(sql)}


def resume(path: Path, home: Home, now: float, reached: Counts) -> None:
    """Does nothing unless the file is a backup. `reached` is how far play went on after it."""
    with closing(sqlite3.connect(path)) as file, file:
        marked = file.execute("SELECT value FROM facts WHERE name = ?", (_LAST_ONLINE,)).fetchone()
        if not marked:
            return
        last_online = min(now, marked[0])
        # Later buttons hold later numbers. How many were used is unknown if the database is lost,
        # so skip more than a campaign can have used: one for each minute.
        skipped = _LEAST_SKIPPED + int(now - last_online) // 60
        for campaign, (last_id, last_entry) in read_counts(file).items():
            later_id, later_entry = reached.get(campaign, (0, 0))
            _set_last_id(file, campaign, max(last_id + skipped, later_id))
            _add_empty_entry(file, campaign, max(last_entry + skipped, later_entry))
        # Discord's list of commands may be newer too.
        file.execute("DELETE FROM facts WHERE name IN (?, 'commands')", (_LAST_ONLINE,))
        home.pulse.touch(OWNER_ONLY)
        os.utime(home.pulse, (last_online, last_online))  # all time since counts as downtime


def _set_last_id(file: sqlite3.Connection, campaign: int, last_id: int) -> None:
    where = "WHERE campaign = ? AND key = 'ledger'"
    [(row,)] = file.execute(f"SELECT value FROM state {where}", (campaign,))
    ledger = json.dumps(json.loads(row) | {"last_id": last_id}).encode()
    file.execute(f"UPDATE state SET value = ? {where}", (ledger, campaign))


def _add_empty_entry(file: sqlite3.Connection, campaign: int, number: int) -> None:
    file.execute(
        """INSERT INTO journal (campaign, number, at, actor, channel, events, split)
           SELECT campaign, ?, at, 0, channel, ?, 0 FROM journal
           WHERE campaign = ? ORDER BY number DESC LIMIT 1""",
        (number, b"[]", campaign),
    )
