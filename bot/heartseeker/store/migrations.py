"""The schema, as numbered steps under `PRAGMA user_version`. A released step never changes."""

MIGRATIONS = [
    """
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
    """,
]
