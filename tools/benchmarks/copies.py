"""Large databases, made quickly by copying what a real table played."""

import sqlite3
from contextlib import closing

from tools.benchmarks import payloads


def copy_campaign(path, original, places, tables=("state", "live_messages")):
    """Copies a server's campaign to each pair of a server and a channel, 0 being all of it."""
    with closing(sqlite3.connect(path)) as file, file:
        sql = "SELECT id, alarm FROM campaigns WHERE server = ?"
        [(source, alarm)] = file.execute(sql, [payloads.server_id(original)])
        old_channel = str(payloads.channel_id(original))
        for server, channel in places:
            server_id, here = payloads.server_id(server), payloads.channel_id(server)
            copy = file.execute(
                "INSERT INTO campaigns (server, alarm) VALUES (?, ?)", [server_id, alarm]
            ).lastrowid
            file.execute(
                "INSERT INTO channels VALUES (?, ?, ?)",
                [server_id, channel and here + channel, copy],
            )
            moved = {
                "campaign": str(copy),
                "channel": str(here),
            } | {
                column: f"CAST(replace({column}, {old_channel}, {here}) AS BLOB)"
                for column in ("value", "earlier")
            }
            for table in tables:
                columns = [row[1] for row in file.execute(f"PRAGMA table_info({table})")]
                values = ", ".join(moved.get(column, column) for column in columns)
                file.execute(
                    f"INSERT INTO {table} SELECT {values} FROM {table} WHERE campaign = ?", [source]
                )


def lengthen_journal(path, server, entries):
    """Repeats a campaign's entries until it has that many. The bot must not have it in memory."""
    with closing(sqlite3.connect(path)) as file, file:
        sql = "SELECT id FROM campaigns WHERE server = ?"
        [(campaign,)] = file.execute(sql, [payloads.server_id(server)])
        columns = [row[1] for row in file.execute("PRAGMA table_info(journal)")]
        values = ", ".join("number + ?2" if column == "number" else column for column in columns)
        sql = "SELECT max(number) FROM journal WHERE campaign = ?"
        while (last := file.execute(sql, [campaign]).fetchone()[0]) < entries:
            file.execute(
                f"INSERT INTO journal SELECT {values} FROM journal"
                " WHERE campaign = ?1 AND number <= min(?2, ?3 - ?2)",
                [campaign, last, entries],
            )
