"""Finding a post by its message, and taking its words out of every row that repeats them."""

from pydantic_core import to_json

from heartseeker.rules.state.events import Entry
from heartseeker.store.database import Database, Statement, Write
from heartseeker.store.journal import ENTRY_COLUMNS, EntryRow, to_entry
from heartseeker.store.migrations import HOLDS_A_POST
from heartseeker.store.upgrades.corrections import FOLD_CORRECTIONS

_SET_MESSAGE = Statement(2, "UPDATE journal SET message = ? WHERE campaign = ? AND number = ?")
_REWORD_UNDO = Statement(
    2,
    "UPDATE undo SET earlier = CAST(replace(CAST(earlier AS TEXT), ?1, ?2) AS BLOB)"
    " WHERE campaign = ?3 AND number > ?4 AND number <= ?5 AND instr(CAST(earlier AS TEXT), ?1)",
)
_REWORD_STATE = Statement(
    2,
    "UPDATE state SET value = CAST(replace(CAST(value AS TEXT), ?1, ?2) AS BLOB)"
    " WHERE campaign = ?3 AND instr(CAST(value AS TEXT), ?1)",
)
_NEWEST = 2**62

# These read the JSON where it lies, so that start-up loads no campaign.
_EACH = "campaigns c CROSS JOIN state s ON s.campaign = c.id AND c.standing = 'played'"
_JSON = "CAST(s.value AS TEXT)"
_SCENES = f"""SELECT c.id, json_extract(p.value, '$.channel') FROM {_EACH}, json_each({_JSON}) p
              WHERE s.key = 'prompts' AND json_extract(p.value, '$.body.kind') = 'scene'"""
_STORIES = f"""SELECT c.id, CAST(p.key AS INTEGER)
               FROM {_EACH}, json_each({_JSON}, '$.story_channels') p WHERE s.key = 'ledger'"""
_LISTENED_TO = f"""
    SELECT w.channel, w.id, w.is_story, (
        SELECT group_concat(coalesce(
            json_extract({_JSON}, '$.owner'), trim(json_extract({_JSON}, '$.referees'), '[]')
        )) FROM state s WHERE s.campaign = w.id AND (s.key = 'ledger' OR s.key GLOB 'character:*')
    ) FROM (
        SELECT 0 AS id, 0 AS channel, 0 AS is_story WHERE false
        UNION ALL SELECT *, 0 FROM ({_SCENES}) UNION ALL SELECT *, 1 FROM ({_STORIES})
    ) w"""


def set_message(campaign: int, number: int, message: int) -> Write:
    return [(_SET_MESSAGE, (message, campaign, number))]


async def read_posts(database: Database, campaign: int, first: int, last: int) -> list[Entry]:
    """Those whose messages have ids from `first` to `last`."""
    sql = f"""SELECT {ENTRY_COLUMNS} FROM journal INDEXED BY journal_posts
              WHERE campaign = ? AND message BETWEEN ? AND ? AND {HOLDS_A_POST}"""
    return list(map(to_entry, await database.read(sql, campaign, first, last)))


async def read_repeat(database: Database, campaign: int, entry: Entry, words: str) -> int | None:
    """The next entry that has the very same words, as when a scene was sent twice."""
    sql = """SELECT min(number) FROM journal
             WHERE campaign = ? AND number > ? AND NOT undone AND instr(events, ?)"""
    [(number,)] = await database.read(sql, campaign, entry.number, b'"words":' + to_json(words))
    return int(number) if number else None


def reword_copies(campaign: int, entry: Entry, old: str, new: str, repeat: int | None) -> Write:
    """An open scene or a ruling holds the words too, and so do the rows that undo would restore.

    From a `repeat` on, the copies are that entry's.
    """
    write: Write = []
    for key in ("text", "words"):
        pair = [f'"{key}":{to_json(each).decode()}' for each in (old, new)]
        nested = [to_json(each).decode()[1:-1] for each in pair]  # undo holds rows as strings
        write.append((_REWORD_UNDO, (*nested, campaign, entry.number, repeat or _NEWEST)))
        if repeat is None:
            write.append((_REWORD_STATE, (*pair, campaign)))
    return write


async def read_listened_to(database: Database) -> list[tuple[int, int, bool, set[int]]]:
    """Each channel with a scene or a story: its campaign, whether it is story, and its people."""
    return [
        (channel, campaign, bool(is_story), {int(each) for each in people.split(",") if each})
        for channel, campaign, is_story, people in await database.read(_LISTENED_TO)
    ]


def fold_corrections(campaign: int, batch: list[EntryRow]) -> Write:
    """A batch at a time, since a write that read a whole journal would hold up all others."""
    if not any(b'"fact":"corrected"' in row[4] for row in batch):
        return []
    span = campaign, batch[0][0], batch[-1][0]
    return [(Statement(stage, sql), span) for stage, sql in enumerate(FOLD_CORRECTIONS, 1)]
