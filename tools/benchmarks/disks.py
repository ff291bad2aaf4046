"""SQLite connections that are slowed down or listened to."""

import sqlite3
import time
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

SLOW_SYNC_SECONDS = 0.005


@contextmanager
def slow_disk():
    """Each commit that has something to write takes 5 ms more, in the thread that makes it."""
    syncs = 0

    class Slow(sqlite3.Connection):
        def commit(self):
            nonlocal syncs
            if self.in_transaction:
                syncs += 1
                time.sleep(SLOW_SYNC_SECONDS)
            super().commit()

    with patch("sqlite3.connect", partial(sqlite3.connect, factory=Slow)):
        yield
    assert syncs, "nothing was committed through the slow disk"


@contextmanager
def overheard():
    """Gives a list that each statement run is added to, once for each set of values."""
    statements = []

    class Writing(sqlite3.Cursor):
        def executemany(self, sql, rows):
            statements.extend([sql] * len(rows))
            return super().executemany(sql, rows)

    class Overheard(sqlite3.Connection):
        def execute(self, sql, *values):
            statements.append(sql)
            return super().execute(sql, *values)

        def cursor(self):
            return super().cursor(Writing)

    with patch("sqlite3.connect", partial(sqlite3.connect, factory=Overheard)):
        yield statements
