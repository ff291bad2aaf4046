"""The file, its two connections, and commits that actions share."""

import asyncio
import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import aiosqlite

from heartseeker.store.migrations import MIGRATIONS


class Statement(NamedTuple):
    """In a shared commit, statements run in order of `stage`, and those alike run as one call."""

    stage: int
    sql: str


Write = list[tuple[Statement, Sequence[Any]]]
"""Changes that are saved together or not at all."""


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader  # the writer would see rows that may yet be rolled back
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.touch(mode=0o600)
        writer = await aiosqlite.connect(path, isolation_level="IMMEDIATE")
        await writer.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"
        )
        [(version,)] = await writer.execute_fetchall("PRAGMA user_version")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            await writer.executescript(f"BEGIN; {script} PRAGMA user_version={number}; COMMIT;")
        return cls(writer, await aiosqlite.connect(path))

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        await self._reader.close()
        await self._writer.close()

    async def read(self, sql: str, *values: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    def write(self, write: Write) -> asyncio.Future[None]:
        """Queues a write. The future is done once it is on the disk."""
        saved: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, saved))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return saved

    async def _flush(self) -> None:
        try:
            while batch := self._waiting:
                self._waiting = []
                await self._save(batch)
        finally:
            self._flushing = None

    async def _save(self, batch: list[tuple[Write, asyncio.Future[None]]]) -> None:
        try:
            await self._commit(write for write, _ in batch)
        except (sqlite3.Error, OverflowError, UnicodeError) as error:
            if len(batch) > 1:
                for alone in batch:  # one failing action fails no other
                    await self._save([alone])
            elif not batch[0][1].done():
                batch[0][1].set_exception(error)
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
            for statement in sorted(alike):
                await self._writer.executemany(statement.sql, alike[statement])
            await self._writer.commit()
        except BaseException:
            await self._writer.rollback()
            raise
