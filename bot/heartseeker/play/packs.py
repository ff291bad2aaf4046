"""A campaign's stored packs. A file is kept by its digest, so undo can always bring it back."""

import hashlib
from typing import NamedTuple

from heartseeker.content.catalogue import Pack
from heartseeker.play.seats import Outcome, Seat
from heartseeker.play.tables import read_packs
from heartseeker.rules.game import Game
from heartseeker.rules.table import packs
from heartseeker.store import campaigns


class ListedPack(NamedTuple):
    name: str
    mark: str
    pack: Pack


async def add(seat: Seat, name: str, pack: Pack) -> Outcome:
    stored = pack.model_dump_json().encode()
    digest = hashlib.sha256(stored).hexdigest()
    async with seat as game:
        packs.add_pack(game, name, digest, await _read(seat, game) | {digest: pack})
        return await seat.commit(game, [(campaigns.PUT_FILE, (seat.table.id, digest, stored))])


async def remove(seat: Seat, mark: str) -> Outcome:
    async with seat as game:
        packs.remove_pack(game, mark, await _read(seat, game))
        return await seat.commit(game)


async def listing(seat: Seat) -> list[ListedPack]:
    async with seat as game:
        stored = await _read(seat, game)
        return [ListedPack(v.name, packs.mark_of(v), stored[v.digest]) for v in packs.in_use(game)]


async def _read(seat: Seat, game: Game) -> packs.Packs:
    game.require_referee()
    return await read_packs(seat.play.database, seat.table.id, game.world.packs)
