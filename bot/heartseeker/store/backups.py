"""Checking, copying and restoring the whole file. These block, so the bot calls them in a thread.

The live file is only ever opened through SQLite: closing any other handle would drop its locks.
"""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from heartseeker.refusal import Refusal
from heartseeker.store import resuming
from heartseeker.store.errors import DAMAGED, explained
from heartseeker.store.migrations import MIGRATIONS
from heartseeker.store.paths import OWNER_ONLY, OWNER_ONLY_FOLDER, Home

DAILY_KEPT = 7


def version_of(path: Path) -> int:
    """How many migrations it has had. Refuses a file that this release must leave alone."""
    with explained(path), closing(_read_only(path)) as file:
        [(version,)] = file.execute("PRAGMA user_version")
        tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
    if version > len(MIGRATIONS):
        raise Refusal(
            f"{path} is from a newer release of Heartseeker. Upgrade, or put an older backup "
            "in its place with `heartseeker restore`."
        )
    if tables and not (version and "campaigns" in tables):
        raise Refusal(f"{path} is some other program's database. Name another file.")
    return int(version)


def require_sound(path: Path) -> None:
    """Reads every page."""
    with explained(path), closing(_read_only(path)) as file:
        if file.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise Refusal(f"{path} {DAMAGED.cause}. {DAMAGED.remedy}")


def make_ready_to_run(home: Home, now: float) -> None:
    path = home.database
    if path.exists() and version_of(path):
        require_sound(path)
        resuming.resume(path, home, now, {})  # somebody may have copied a backup into its place
    elif daily(home):
        # Starting afresh would rotate every good backup away within a week.
        raise Refusal(
            f"{path} is missing or empty, but it has backups. Put one back with "
            f"`heartseeker restore`, or move {home.backups} away to start afresh."
        )


def copy(source: Path, target: Path) -> None:
    """One moment of a sound file, which may be in use. `target` appears whole or not at all."""
    unfinished = target.with_name(f"{target.name}.unfinished")
    with explained(target):
        try:
            unfinished.unlink(missing_ok=True)
            unfinished.touch(OWNER_ONLY)
            require_sound(source)
            with closing(_read_only(source)) as file:
                # Unlike a page-by-page copy, this carries over no trace of erased rows.
                file.execute("VACUUM INTO ?", (str(unfinished.absolute()),))
            resuming.mark_as_backup(unfinished, Home(source))
            with unfinished.open("r+b") as written:
                os.fsync(written.fileno())  # VACUUM INTO does not always
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)


def daily(home: Home) -> list[Path]:
    """Oldest first."""
    return sorted(home.backups.glob("daily-*.db"))


def back_up_daily(home: Home, now: float) -> Path | None:
    """Makes today's backup unless there is one, and only then drops the oldest."""
    target = _in_folder(home, time.strftime("daily-%Y-%m-%d.db", time.gmtime(now)))
    if target.exists():
        return None
    for left_by_a_crash in home.backups.glob("daily-*.unfinished*"):
        left_by_a_crash.unlink()
    copy(home.database, target)
    earlier = [each for each in daily(home) if each != target]
    for old in earlier[: 1 - DAILY_KEPT]:
        old.unlink()
    return target


def back_up_before_migration(home: Home, number: int) -> None:
    copy(home.database, _in_folder(home, f"before-migration-{number}.db"))


def restore(home: Home, backup: Path, now: float) -> Path | None:
    """Call with the home claimed. Says where the database that was there has been put."""
    if not backup.is_file() or not version_of(backup):
        raise Refusal(f"{backup} is not a Heartseeker backup.")
    restored, reached = home.beside(".restored"), resuming.Counts()
    copy(backup, restored)
    with suppress(sqlite3.Error, ValueError), closing(_read_only(home.database)) as file:
        reached = resuming.read_counts(file)  # it may be lost or damaged
    with explained(home.database):
        aside = _in_folder(home, f"replaced-{time.time_ns()}.db")
        # The old log must not meet the new file: SQLite would replay it there.
        for ending in ("", "-wal", "-journal", ".pulse"):
            if home.beside(ending).exists():
                home.beside(ending).rename(f"{aside}{ending}")
        home.beside("-shm").unlink(missing_ok=True)
        resuming.resume(restored, home, now, reached)
        restored.rename(home.database)
    return aside if aside.exists() else None


def _in_folder(home: Home, name: str) -> Path:
    home.backups.mkdir(OWNER_ONLY_FOLDER, exist_ok=True)
    return home.backups / name


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
