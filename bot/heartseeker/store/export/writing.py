"""Writing an export, a piece at a time."""

import json
from collections.abc import AsyncIterator, Collection
from typing import NamedTuple

from heartseeker.rules.state.campaign import Campaign
from heartseeker.store import campaigns, journal
from heartseeker.store.database import Database
from heartseeker.store.export.format import (
    FORMAT,
    ID_CHECK,
    VERSION,
    StoredFile,
    campaign_adapter,
    files_used,
    portable,
)

_ENTRY = (
    b'\n{"number":%d,"at":%r,"actor":%d,"channel":%d,"message":%d,"split":%d,"undone":%s,'
    b'"events":%s}'
)


class Snapshot(NamedTuple):
    """A campaign at one moment. Play goes on while it is written out."""

    id: int
    campaign: Campaign
    last_entry: int
    not_yet_undone: Collection[int]


async def write_export(
    database: Database, snapshot: Snapshot, restricted_channels: Collection[int]
) -> AsyncIterator[bytes]:
    yield f'{{"format":"{FORMAT}","version":{VERSION},"id_check":{ID_CHECK},\n"campaign":'.encode()
    yield campaign_adapter().dump_json(portable(snapshot.campaign), indent=1)
    yield f',\n"restricted_channels":{json.dumps(sorted(restricted_channels))},\n"files":['.encode()

    comma = b""
    for digest in sorted(files_used(snapshot.campaign)):
        content = await campaigns.read_file(database, snapshot.id, digest)
        yield comma + b"\n" + StoredFile(digest=digest, content=content).model_dump_json().encode()
        comma = b","
    yield b'],\n"journal":['

    comma = b""
    async for batch in journal.read_in_batches(database, snapshot.id, snapshot.last_entry):
        yield comma + b",".join(_entry(row, snapshot.not_yet_undone) for row in batch)
        comma = b","
    yield b"\n]}\n"


def _entry(row: journal.EntryRow, not_yet_undone: Collection[int]) -> bytes:
    number, at, actor, channel, events, split, message, undone = row
    flag = b"true" if undone and number not in not_yet_undone else b"false"
    return _ENTRY % (number, at, actor, channel, message, split, flag, events)
