from random import Random

import pytest

from heartseeker.rules.events.posts import Rolls
from heartseeker.rules.state.events import Entry
from heartseeker.store import campaign_status, campaigns, erasing, journal
from heartseeker.store.database import Database
from heartseeker.store.metadata import read_metadata
from tests.support.raw_database import stored_bytes

DOOMED_SERVER, OTHER_SERVER = 1, 2
WRITER = 0x1122334455667788


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "heartseeker.db")
    yield database
    await database.close()


async def two_servers_at_play(database):
    """Rows that grow and shrink side by side, which makes SQLite move them between pages."""
    rng = Random(8)
    write = [(campaigns.CREATE, (server, server)) for server in (DOOMED_SERVER, OTHER_SERVER)]
    for number in range(1, 4000):
        doomed = rng.random() < 0.2
        campaign, word = (DOOMED_SERVER, "SECRET") if doomed else (OTHER_SERVER, "public")
        words = word * rng.choice([3, 20, 40, 300])
        entry = Entry(number, 0, WRITER + (not doomed), 5, [Rolls(0, label=words)])
        write += journal.append(campaign, entry, [])
        row = word.encode() * rng.randrange(5, 350)
        write += campaigns.save_rows(campaign, {str(rng.randrange(150)): row})
    await database.write(write)


async def test_an_erased_server_leaves_no_byte_behind(database, tmp_path):
    await two_servers_at_play(database)
    kept = await database.read("SELECT * FROM journal WHERE campaign = ?", OTHER_SERVER)

    assert await erasing.erase_server(database, DOOMED_SERVER) == 1

    left = stored_bytes(tmp_path / "heartseeker.db")
    assert (left.count(b"SECRET"), left.count(WRITER.to_bytes(8))) == (0, 0)
    assert await database.read("SELECT * FROM journal") == kept
    assert await campaign_status.read_statuses(database, DOOMED_SERVER) == {}


async def test_a_large_file_is_rewritten_only_when_asked(database, tmp_path, monkeypatch):
    monkeypatch.setattr(erasing, "QUICKLY_REWRITTEN_BYTES", 1000)
    await two_servers_at_play(database)
    await erasing.erase(database, [DOOMED_SERVER])

    await erasing.wipe_traces(database)
    assert "traces" in await read_metadata(database)

    await erasing.wipe_traces(database, however_large=True)
    assert "traces" not in await read_metadata(database)
    assert stored_bytes(tmp_path / "heartseeker.db").count(b"SECRET") == 0
