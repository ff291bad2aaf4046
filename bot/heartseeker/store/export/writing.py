"""Writing an export, a piece at a time."""

import json
from collections.abc import AsyncIterator, Collection
from typing import NamedTuple

from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.validation.campaigns import campaign_adapter
from heartseeker.store import campaigns, journal
from heartseeker.store.database import Database
from heartseeker.store.export.format import (
    FORMAT,
    ID_CHECK,
    MOST_ENTRIES,
    MOST_TOKENS,
    MOST_UNPACKED_BYTES,
    MOST_VALUE_BYTES,
    VERSION,
    StoredFile,
    files_used,
    portable,
    require_files_fit,
    require_within,
)
from heartseeker.store.export.spool import Spool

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
) -> Spool[bytes]:
    pieces, size = Spool[bytes](), 0
    async for piece in _pieces(database, snapshot, restricted_channels):
        size += len(piece)
        require_within("bytes", size, MOST_UNPACKED_BYTES)
        pieces.append(piece)
    return pieces


async def _pieces(
    database: Database, snapshot: Snapshot, restricted_channels: Collection[int]
) -> AsyncIterator[bytes]:
    yield f'{{"format":"{FORMAT}","version":{VERSION},"id_check":{ID_CHECK},\n"campaign":'.encode()
    state = campaign_adapter().dump_json(portable(snapshot.campaign), indent=1)
    require_within("bytes of state", len(state), MOST_VALUE_BYTES)
    require_within("lines of state", state.count(b"\n"), MOST_TOKENS // 3)  # as in `"name": []`
    yield state
    yield f',\n"restricted_channels":{json.dumps(sorted(restricted_channels))},\n"files":['.encode()

    sizes: dict[str, int] = {}
    for digest in sorted(files_used(snapshot.campaign)):
        content = await campaigns.read_file(database, snapshot.id, digest)
        yield b",\n" if sizes else b"\n"
        yield StoredFile(digest=digest, content=content).model_dump_json().encode()
        sizes[digest] = len(content)
    require_files_fit(sizes, snapshot.campaign.world.packs)
    yield b'],\n"journal":['

    count = 0
    async for batch in journal.read_in_batches(database, snapshot.id, snapshot.last_entry):
        yield b"," * bool(count) + b",".join(_entry(row, snapshot.not_yet_undone) for row in batch)
        count += len(batch)
        require_within("journal entries", count, MOST_ENTRIES)
    yield b"\n]}\n"


def _entry(row: journal.EntryRow, not_yet_undone: Collection[int]) -> bytes:
    number, at, actor, channel, events, split, message, undone = row
    flag = b"true" if undone and number not in not_yet_undone else b"false"
    return _ENTRY % (number, at, actor, channel, message, split, flag, events)
