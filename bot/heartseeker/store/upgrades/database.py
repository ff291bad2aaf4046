"""Rewriting the rows of a schema-1 database, inside the transaction of its migration."""

import sys
from sqlite3 import Connection

from pydantic_core import from_json, to_json

from heartseeker.store.upgrades.campaigns import CampaignUpgrade, Json
from heartseeker.store.upgrades.corrections import FOLD_CORRECTIONS

_CHARACTER = "character:"
_ENTRIES_AT_ONCE = 1000

_Rows = dict[str, str]


def upgrade_campaigns(file: Connection) -> None:
    # Scrap may be half erased, and the next start erases the rest.
    kept = file.execute("SELECT id FROM campaigns WHERE standing != 'scrap'").fetchall()
    for (campaign,) in kept:
        upgrade = CampaignUpgrade()
        _upgrade_journal(file, campaign, upgrade)
        for sql in FOLD_CORRECTIONS:
            file.execute(sql, (campaign, 0, sys.maxsize))
        _upgrade_state_and_undo(file, campaign, upgrade)


def _upgrade_journal(file: Connection, campaign: int, upgrade: CampaignUpgrade) -> None:
    sql = """SELECT number, channel, undone, events FROM journal
             WHERE campaign = ? AND number > ? ORDER BY number LIMIT ?"""
    number = 0
    while batch := file.execute(sql, (campaign, number, _ENTRIES_AT_ONCE)).fetchall():
        for number, channel, undone, old in batch:
            head = {"number": number, "channel": channel, "undone": undone}
            entry = upgrade.entry(head | {"events": from_json(old)})
            if (new := to_json(entry["events"])) != old:
                file.execute(
                    "UPDATE journal SET events = ? WHERE campaign = ? AND number = ?",
                    (new, campaign, number),
                )


def _upgrade_state_and_undo(file: Connection, campaign: int, upgrade: CampaignUpgrade) -> None:
    """A new row may depend on several old ones, so each earlier state is rebuilt whole."""
    found = file.execute("SELECT key, value FROM state WHERE campaign = ?", (campaign,))
    old = {key: value.decode() for key, value in found}
    later = _as_rows(upgrade.state(_as_campaign(old)))
    file.execute("DELETE FROM state WHERE campaign = ?", (campaign,))
    file.executemany(
        "INSERT INTO state VALUES (?, ?, ?)",
        [(campaign, key, row.encode()) for key, row in later.items()],
    )

    sql = "SELECT depth, number, earlier FROM undo WHERE campaign = ? ORDER BY depth DESC"
    for depth, number, stored in file.execute(sql, (campaign,)).fetchall():
        if not (old_changes := from_json(stored)):
            continue  # an import, which is undone by going back to the campaign that it replaced
        old = {key: row for key, row in (old | old_changes).items() if row is not None}
        earlier = _as_rows(upgrade.state(_as_campaign(old), before_entry=number))
        changes = {
            key: earlier.get(key)
            for key in earlier | later
            if key != "ledger" and earlier.get(key) != later.get(key)
        }
        file.execute(
            "UPDATE undo SET earlier = ? WHERE campaign = ? AND depth = ?",
            # With no rows at all, it would be taken for an import.
            (to_json(changes or {"world": earlier["world"]}), campaign, depth),
        )
        later = earlier


def _as_campaign(rows: _Rows) -> Json:
    campaign: Json = {"characters": {}, "prompts": [], "fight": None, "visit": None}
    for key, row in rows.items():
        holder = campaign["characters"] if key.startswith(_CHARACTER) else campaign
        holder[key.removeprefix(_CHARACTER)] = from_json(row)
    campaign["characters"] = dict(sorted(campaign["characters"].items(), key=lambda c: int(c[0])))
    return campaign


def _as_rows(campaign: Json) -> _Rows:
    fields = {key: value for key, value in campaign.items() if value and key != "characters"}
    characters = {f"{_CHARACTER}{key}": sheet for key, sheet in campaign["characters"].items()}
    return {key: to_json(value).decode() for key, value in (fields | characters).items()}
