"""A campaign's stored packs. A file is kept by its digest, so undo can always bring it back."""

import hashlib
from typing import NamedTuple

from heartseeker.content.catalogue import Pack
from heartseeker.play.play import Outcome, Play
from heartseeker.play.tables import Table
from heartseeker.rules import packs
from heartseeker.rules.game import Game
from heartseeker.store import campaigns


class Listed(NamedTuple):
    name: str
    mark: str
    pack: Pack


async def add(play: Play, table: Table, actor: int, channel: int, name: str, pack: Pack) -> Outcome:
    stored = pack.model_dump_json().encode()
    digest = hashlib.sha256(stored).hexdigest()
    async with play.seated(table, actor, channel) as game:
        packs.add_pack(game, name, digest, await _read(play, table, game) | {digest: pack})
        return await play.commit(table, game, [(campaigns.PUT_FILE, (table.id, digest, stored))])


async def remove(play: Play, table: Table, actor: int, channel: int, mark: str) -> Outcome:
    async with play.seated(table, actor, channel) as game:
        packs.remove_pack(game, mark, await _read(play, table, game))
        return await play.commit(table, game)


async def listing(play: Play, table: Table, actor: int) -> list[Listed]:
    async with play.seated(table, actor, 0) as game:
        stored = await _read(play, table, game)
        return [Listed(v.name, packs.mark_of(v), stored[v.digest]) for v in packs.in_use(game)]


async def _read(play: Play, table: Table, game: Game) -> packs.Packs:
    game.require_referee()
    return {
        version.digest: Pack.model_validate_json(
            await campaigns.read_file(play.database, table.id, version.digest)
        )
        for version in game.world.packs
    }
