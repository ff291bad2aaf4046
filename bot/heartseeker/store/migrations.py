"""The schema, as numbered steps under `PRAGMA user_version`. A released step never changes."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from heartseeker.store.upgrades.database import upgrade_campaigns


class Migration(NamedTuple):
    script: str
    rewrite_rows: Callable[[sqlite3.Connection], None] | None = None

    def apply(self, path: Path, number: int) -> None:
        """All of it or none: closing the file rolls back what was not committed."""
        with closing(sqlite3.connect(path, isolation_level=None)) as file:
            file.executescript(f"PRAGMA secure_delete=ON; BEGIN IMMEDIATE; {self.script}")
            if self.rewrite_rows:
                self.rewrite_rows(file)
            file.execute(f"PRAGMA user_version={number}")
            file.execute("COMMIT")


_SCHEMA_1 = """
    CREATE TABLE campaigns (
        id INTEGER PRIMARY KEY,
        server INTEGER NOT NULL,
        alarm REAL,  -- the next reminder or deadline, less all downtime up to then
        tracker_channel INTEGER NOT NULL DEFAULT 0,
        tracker_message INTEGER NOT NULL DEFAULT 0,
        tracker_entry INTEGER NOT NULL DEFAULT 0,
        tracker_part INTEGER NOT NULL DEFAULT 0,
        -- 'played'; 'offered', an import that awaits its confirmation; 'replaced' by an import,
        -- and kept for undo; or 'scrap', which is half built or half erased
        standing TEXT NOT NULL DEFAULT 'played',
        kept_for INTEGER  -- the campaign that this one is offered to, or was replaced by
    );
    CREATE INDEX campaigns_set_aside ON campaigns (standing) WHERE standing != 'played';
    CREATE INDEX campaigns_kept_for ON campaigns (kept_for) WHERE kept_for IS NOT NULL;
    CREATE INDEX campaigns_by_server ON campaigns (server);
    CREATE INDEX campaigns_by_alarm ON campaigns (alarm) WHERE alarm IS NOT NULL;

    CREATE TABLE channels (
        server INTEGER NOT NULL,
        channel INTEGER NOT NULL,  -- 0 is the whole server
        campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        PRIMARY KEY (server, channel)
    ) WITHOUT ROWID;
    CREATE INDEX channels_by_campaign ON channels (campaign);

    CREATE TABLE state (
        campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        key TEXT NOT NULL,
        value BLOB NOT NULL,
        PRIMARY KEY (campaign, key)
    );

    CREATE TABLE journal (
        campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        number INTEGER NOT NULL,
        at REAL NOT NULL,
        actor INTEGER NOT NULL,
        channel INTEGER NOT NULL,
        events BLOB NOT NULL,
        split INTEGER NOT NULL,
        message INTEGER NOT NULL DEFAULT 0,
        undone INTEGER NOT NULL DEFAULT 0,
        owed INTEGER NOT NULL DEFAULT 0,  -- one bit for each part that its channel has yet to get
        PRIMARY KEY (campaign, number)
    );
    CREATE INDEX journal_owed ON journal (campaign, number) WHERE owed;
    CREATE INDEX journal_by_actor ON journal (campaign, actor, number);

    CREATE TABLE undo (
        campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        depth INTEGER NOT NULL,
        number INTEGER NOT NULL,
        earlier BLOB NOT NULL,
        PRIMARY KEY (campaign, depth)
    );

    CREATE TABLE files (  -- packs and portraits
        campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        digest TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (campaign, digest)
    );

    CREATE TABLE facts (name TEXT PRIMARY KEY, value NOT NULL);  -- about the bot itself
"""

_POSTS = ("said", "said_aside", "wrote", "wrote_unread", "scene_set", "attempted")
HOLDS_A_POST = "message AND ({})".format(
    " OR ".join(f"""instr(events, CAST('"fact":"{fact}"' AS BLOB))""" for fact in _POSTS)
)
"""A query must repeat this exactly to use the index `journal_posts`."""

_SCHEMA_2 = f"""
    CREATE INDEX journal_posts ON journal (campaign, message) WHERE {HOLDS_A_POST};

    CREATE TABLE live_messages (  -- those that show an open question, or carry its buttons
        campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        channel INTEGER NOT NULL,
        message INTEGER NOT NULL,
        entry INTEGER NOT NULL,  -- with `part`, what it tells of the journal, if anything
        part INTEGER NOT NULL,
        shows TEXT NOT NULL,  -- lists of prompts, as JSON
        asks TEXT NOT NULL,
        PRIMARY KEY (campaign, message)
    ) WITHOUT ROWID;
    INSERT INTO live_messages
        SELECT campaigns.id, tracker_channel, tracker_message, tracker_entry, tracker_part,
            json_array(json_extract(prompt.value, '$.id')),
            json_array(json_extract(prompt.value, '$.id'))
        FROM campaigns
            JOIN state ON state.campaign = campaigns.id AND state.key = 'prompts',
            json_each(CAST(state.value AS TEXT)) AS prompt
        WHERE tracker_message AND json_extract(prompt.value, '$.body.kind') = 'phase';
    -- An entry in two parts has two messages.
    ALTER TABLE journal ADD COLUMN last_message INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE campaigns DROP COLUMN tracker_channel;
    ALTER TABLE campaigns DROP COLUMN tracker_message;
    ALTER TABLE campaigns DROP COLUMN tracker_entry;
    ALTER TABLE campaigns DROP COLUMN tracker_part;

    -- How many consecutive journal entries the action wrote.
    ALTER TABLE undo ADD COLUMN entries INTEGER NOT NULL DEFAULT 1;
"""

MIGRATIONS = [Migration(_SCHEMA_1), Migration(_SCHEMA_2, upgrade_campaigns)]
