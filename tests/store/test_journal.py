"""What one read of the journal, or one entry in it, may cost."""

import json
from math import inf

import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.events.campaign import Forgotten
from heartseeker.rules.events.kinds import to_json, to_stored
from heartseeker.rules.events.posts import Note
from heartseeker.rules.state.events import Entry
from heartseeker.store import campaigns, journal, journal_search
from heartseeker.store.database import Database

CAMPAIGN, AUTHOR = 1, 7
NUMBERS = [1, 2, 3, 4, 5, 1000, 1001]


def note(number, length):
    return Entry(number, 0, AUTHOR, 0, [Note("x" * length)])


@pytest.fixture
async def database(tmp_path):
    """Three of its entries pass the size of a batch."""
    database = await Database.open(tmp_path / "heartseeker.db")
    rows = [journal.to_row(note(number, journal.BATCH_BYTES * 2 // 5)) for number in NUMBERS]
    await database.write([(campaigns.CREATE, (CAMPAIGN, 1)), *journal.append_rows(CAMPAIGN, rows)])
    yield database
    await database.close()


@pytest.mark.parametrize(
    ("newest_first", "expected"),
    [(False, [[1, 2, 3], [4, 5, 1000], [1001]]), (True, [[1001, 1000, 5], [4, 3, 2], [1]])],
)
async def test_large_entries_come_in_small_batches(database, newest_first, expected):
    batches = journal.read_in_batches(database, CAMPAIGN, 1001, newest_first=newest_first)
    assert [[row[0] for row in batch] async for batch in batches] == expected


async def test_a_look_back_reads_one_batch_and_a_search_misses_nothing(database):
    newest = await journal_search.read_newest(database, CAMPAIGN, 0, 1001, most=80)
    assert [entry.number for entry in newest] == [1001, 1000, 5]
    assert await journal_search.read_newest_by(database, CAMPAIGN, AUTHOR, 80, before=inf) == newest
    found = await journal_search.read_telling(database, CAMPAIGN, Note, 0, 1001)
    assert [entry.number for entry in found] == NUMBERS


def test_an_action_cannot_store_more_than_the_limit():
    with pytest.raises(Refusal, match="too much to record"):
        journal.append(CAMPAIGN, note(1, journal.MOST_ENTRY_BYTES), [])


@pytest.mark.parametrize("event", [Forgotten(), Note('“Hush”, \\ "he" said', audience="referee")])
def test_an_event_is_written_the_same_way_in_the_journal_and_in_a_question(event):
    assert json.loads(to_json(event)) == to_stored(event)
