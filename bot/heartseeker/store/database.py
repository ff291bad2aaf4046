"""The file, its two connections, and commits that actions share."""

import asyncio
import math
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

import aiosqlite

from heartseeker.refusal import Refusal
from heartseeker.store import backups
from heartseeker.store.errors import explained, primary_code
from heartseeker.store.migrations import MIGRATIONS
from heartseeker.store.paths import OWNER_ONLY, Home

OLDEST_SQLITE = (3, 35)  # for an upsert that names no conflict target
LOCK_WAIT_SECONDS = 2.0
_TURNS_TO_GATHER = 4  # of the event loop: commands that have just come in join the commit
_WRITER_SETUP = """
    PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;
    PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; PRAGMA journal_size_limit=67108864;
"""


class Statement(NamedTuple):
    """In a shared commit, statements run in order of `stage`, and those alike run as one call."""

    stage: int
    sql: str


Change = tuple[Statement, Sequence[Any]]
Write = list[Change]
"""Changes that are saved together or not at all."""


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._loop = asyncio.get_running_loop()
        self._writer = writer
        self._reader = reader  # the writer would see rows that may yet be rolled back
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._notes: Write | None = None
        self._unsaved_notes: Write = []
        self._saving_notes: asyncio.Future[None] | None = None
        self.may_need_tidying = True  # spares an idle bot the daily look
        self._last_commit = -math.inf
        self._flushing: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()
        # Kept for good: a discarded cursor resets its statement, even while another thread runs it.
        self._cursor: aiosqlite.Cursor | None = None

    @classmethod
    async def open(cls, path: Path, *, migrate: bool = True) -> Self:
        """Creates or migrates the file. One that cannot be used is refused, and left as it is."""
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            needed = ".".join(map(str, OLDEST_SQLITE))
            raise Refusal(f"This Python has SQLite {sqlite3.sqlite_version}; I need {needed}.")
        home = Home(path)
        async with AsyncExitStack() as opened:  # an open connection's thread would hang the exit
            with explained(home.database):
                _make_private(home)
                version = backups.version_of(home.database)
                writer = await opened.enter_async_context(_connect(home))
                await writer.executescript(_WRITER_SETUP)
                if migrate:  # not for a look from beside a bot, which may be an older release
                    await _migrate(writer, home, version)
                reader = await opened.enter_async_context(_connect(home))
            opened.pop_all()
        return cls(writer, reader)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        if self._unsaved_notes:
            self.note([])
        if self._flushing:
            await self._flushing
        if self._cursor:  # while it holds a statement, SQLite keeps the file open
            await self._cursor.close()
            self._cursor = None
        await self._reader.close()
        await self._writer.close()

    async def read(self, sql: str, *values: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    def write(self, write: Write) -> asyncio.Future[None]:
        """Queues a write. The future is done once it is on the disk."""
        saved: asyncio.Future[None] = self._loop.create_future()
        self._waiting.append((write, saved))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return saved

    def note(self, write: Write) -> None:
        """Queues a write that nothing waits for. If it fails, it goes again with the next note."""
        if self._notes is None:
            self._notes, self._unsaved_notes = self._unsaved_notes, []
            self._saving_notes = self.write(self._notes)
            self._saving_notes.add_done_callback(partial(self._keep_unsaved, self._notes))
        self._notes += write

    async def wait_for_notes(self) -> None:
        """Until those that are queued now have been saved, or have failed."""
        if self._saving_notes and not self._saving_notes.done():
            await asyncio.wait([self._saving_notes])

    def _keep_unsaved(self, notes: Write, saved: asyncio.Future[None]) -> None:
        if saved.exception():
            self._unsaved_notes += notes

    async def wait_for_lull(self, seconds: float, *, at_most: float) -> None:
        """Until nothing has been saved for that long."""
        now = self._loop.time
        give_up = now() + at_most
        while (left := min(self._last_commit + seconds, give_up) - now()) > 0:
            await asyncio.sleep(left + 1)

    async def empty_log(self) -> bool:
        """Moves the write-ahead log into the file, unless somebody is still reading it.

        Before 3.51.3, SQLite can lose a commit if one connection does this while another writes.
        """
        async with self._writing:
            [(busy, _, _)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    async def _flush(self) -> None:
        try:
            while self._waiting:
                async with self._writing:
                    for _ in range(_TURNS_TO_GATHER):
                        await asyncio.sleep(0)
                    batch, self._waiting, self._notes = self._waiting, [], None
                    await self._save(batch)
        finally:
            self._flushing = None

    async def _save(self, batch: list[tuple[Write, asyncio.Future[None]]]) -> None:
        try:
            await self._commit(write for write, _ in batch)
        except Exception as error:
            # One failing action fails no other. But each would only wait out a lock again.
            if len(batch) > 1 and primary_code(error) != sqlite3.SQLITE_BUSY:
                for alone in batch:
                    await self._save([alone])
                return
            for _, saved in batch:
                if not saved.done():
                    saved.set_exception(error)
        else:
            for _, saved in batch:
                if not saved.done():
                    saved.set_result(None)

    async def _commit(self, writes: Iterable[Write]) -> None:
        alike: dict[Statement, list[Sequence[Any]]] = {}
        for write in writes:
            for statement, values in write:
                alike.setdefault(statement, []).append(values)
        try:
            self._cursor = self._cursor or await self._writer.cursor()
            for statement in sorted(alike):
                await self._cursor.executemany(statement.sql, alike[statement])
            await self._writer.commit()
            self._last_commit = self._loop.time()
        except BaseException:
            await self._writer.rollback()
            raise


def _connect(home: Home) -> aiosqlite.Connection:
    return aiosqlite.connect(home.database, isolation_level="IMMEDIATE", timeout=LOCK_WAIT_SECONDS)


def _make_private(home: Home) -> None:
    """SQLite gives its log the same permissions."""
    home.make_folder()
    if not home.database.exists():
        home.database.touch(OWNER_ONLY)
    status = home.database.stat()
    if home.database.is_file() and status.st_mode & 0o077:
        with suppress(PermissionError):  # it belongs to somebody else, who chose to share it
            home.database.chmod(status.st_mode & OWNER_ONLY)


async def _migrate(writer: aiosqlite.Connection, home: Home, version: int) -> None:
    # SQLite opens a read-only file without a word, so try a write now.
    await writer.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version={version}; ROLLBACK;")
    for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
        if version:
            await asyncio.to_thread(backups.back_up_before_migration, home, number)
        await asyncio.to_thread(migration.apply, home.database, number)
