import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest

from heartseeker.refusal import Refusal
from heartseeker.store import backups, campaigns, departures
from heartseeker.store.database import Database
from heartseeker.store.errors import trouble_of
from heartseeker.store.metadata import PUT_METADATA, read_metadata
from heartseeker.store.migrations import MIGRATIONS, Migration
from heartseeker.store.paths import Home

DAY = 86_400


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "a folder? #1" / "heartseeker.db")


@pytest.fixture
async def database(home):
    database = await Database.open(home.database)
    yield database
    await database.close()


def fact(name, value=1):
    return [(PUT_METADATA, (name, value))]


def facts_in(path):
    with closing(sqlite3.connect(path)) as file:
        return [name for (name,) in file.execute("SELECT name FROM facts ORDER BY name")]


@pytest.mark.parametrize("value", [None, 2**70, "\ud800", object()])
async def test_one_failing_write_in_a_shared_commit_fails_no_other(database, value):
    writes = [fact("a"), fact("half") + fact("bad", value), fact("c")]
    saved = await asyncio.gather(*map(database.write, writes), return_exceptions=True)
    assert [each is None for each in saved] == [True, False, True]
    assert sorted(await read_metadata(database)) == ["a", "c"]


async def test_a_write_too_large_for_the_disk_fails_alone(database):
    await database._writer.execute_fetchall("PRAGMA max_page_count=200")
    large, small = database.write(fact("large", bytes(10**6))), database.write(fact("small"))
    await small
    assert trouble_of(large.exception()).cause == "is on a disk that is full"


async def test_the_log_is_emptied_between_commits(database, home):
    writing = database.write(fact("a"))
    await asyncio.sleep(0)
    assert await database.empty_log()
    await writing
    assert home.beside("-wal").stat().st_size == 0


async def test_a_backup_comes_before_a_migration_and_a_failed_one_changes_nothing(home):
    database = await Database.open(home.database)
    await database.write(fact("old"))
    await database.close()
    home.database.chmod(0o644)
    MIGRATIONS.append(Migration("DELETE FROM facts;", lambda file: file.execute("nonsense")))
    try:
        with pytest.raises(sqlite3.OperationalError):
            await Database.open(home.database)
        assert facts_in(home.database) == ["old"]
        MIGRATIONS[-1] = Migration("DELETE FROM facts;")
        await (await Database.open(home.database)).close()
        assert facts_in(home.database) == []
        assert "old" in facts_in(home.backups / f"before-migration-{len(MIGRATIONS)}.db")
    finally:
        MIGRATIONS.pop()
    assert stat.S_IMODE(home.database.stat().st_mode) == 0o600
    with pytest.raises(Refusal, match="newer release"):
        await Database.open(home.database)


async def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "other.db")) as file:
        file.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(Refusal, match="other program"):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_daily_backups_keep_the_last_seven(database, home):
    for day in range(9):
        assert backups.back_up_daily(home, day * DAY)
        assert not backups.back_up_daily(home, day * DAY + 3600)
    kept = [path.name for path in sorted(home.backups.iterdir())]
    assert kept == [f"daily-1970-01-0{day}.db" for day in range(3, 10)]


async def test_a_damaged_or_lost_database_rotates_no_backup_away(home):
    await (await Database.open(home.database)).close()
    good = backups.back_up_daily(home, 0)
    home.database.write_bytes(home.database.read_bytes()[:4096].ljust(10**5, b"x"))
    with pytest.raises(Refusal, match="damaged"):
        backups.back_up_daily(home, DAY)
    assert list(home.backups.iterdir()) == [good]
    home.database.unlink()
    with pytest.raises(Refusal, match="it has backups"):
        backups.make_ready_to_run(home, DAY)


@pytest.mark.parametrize("content", [b"", b"a shopping list" * 100])
async def test_what_is_no_backup_is_not_restored(database, home, tmp_path, content):
    await database.write(fact("kept"))
    (wrong := tmp_path / "wrong").write_bytes(content)
    with pytest.raises(Refusal, match="wrong is"):
        backups.restore(home, wrong, 0)
    assert facts_in(home.database) == ["kept"]


async def test_the_register_notices_who_left_and_who_came_back(database):
    await database.write([(campaigns.CREATE, each) for each in [(1, 10), (2, 10), (3, 30)]])
    await departures.reconcile(database, {30}, now=5)
    await departures.reconcile(database, set(), now=6)
    assert await departures.read_departures(database) == [(10, 5, 2), (30, 6, 1)]
    await departures.reconcile(database, {10}, now=7)
    assert await departures.read_departures(database) == [(30, 6, 1)]


async def test_closing_leaves_everything_in_the_one_file(home):
    database = await Database.open(home.database)
    await database.write(fact("a"))
    await database.close()
    assert not home.beside("-wal").exists()


async def test_a_lull_begins_only_once_nothing_has_been_saved_for_a_while(database):
    await database.wait_for_lull(60, at_most=3600)
    await database.write(fact("played"))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(database.wait_for_lull(60, at_most=3600), 0.01)
    await database.wait_for_lull(60, at_most=0)
