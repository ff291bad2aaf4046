"""What can go wrong with the file, in words for a player or a host."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from heartseeker.refusal import Refusal


class Trouble(NamedTuple):
    cause: str
    remedy: str


DAMAGED = Trouble("is damaged", "Put a backup in its place with `heartseeker restore`.")
_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble("is on a disk that is full", "Free some space."),
    sqlite3.SQLITE_IOERR: Trouble(
        "is on a disk that is full or failing", "Free some space, or check the disk."
    ),
    sqlite3.SQLITE_BUSY: Trouble("is locked by another program", "Close that program."),
    sqlite3.SQLITE_READONLY: Trouble(
        "is read-only", "Let the bot's user write to the file and its folder."
    ),
    sqlite3.SQLITE_CANTOPEN: Trouble(
        "cannot be opened", "Let the bot's user read and write the file and its folder."
    ),
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


def primary_code(error: BaseException) -> int:
    """SQLite's result code without its extended part, or 0 for any other error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def trouble_of(error: BaseException) -> Trouble | None:
    """None unless the file or its disk is to blame."""
    return _TROUBLES.get(primary_code(error))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns trouble with a file into a refusal that tells a host what to do."""
    try:
        yield
    except sqlite3.Error as error:
        if trouble := trouble_of(error):
            raise Refusal(f"{path} {trouble.cause}. {trouble.remedy}") from None
        raise
    except OSError as error:
        raise Refusal(f"I cannot use {error.filename or path}: {error.strerror}.") from None
