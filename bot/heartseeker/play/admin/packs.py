"""A campaign's stored packs. A file is kept by its digest, so undo can always bring it back."""

import asyncio
import hashlib
from typing import NamedTuple

from heartseeker.content.catalogue import Pack
from heartseeker.play.cache import read_packs
from heartseeker.play.session import Outcome, Session
from heartseeker.rules.admin import packs
from heartseeker.rules.game import Game
from heartseeker.store import campaigns


class ListedPack(NamedTuple):
    name: str
    mark: str
    pack: Pack


async def add(session: Session, name: str, pack: Pack) -> Outcome:
    stored = (await asyncio.to_thread(pack.model_dump_json)).encode()
    digest = hashlib.sha256(stored).hexdigest()
    async with session as game:
        every = await _read(session, game) | {digest: pack}
        await asyncio.to_thread(packs.add_pack, game, name, digest, every)
        return await session.commit(
            game, [(campaigns.PUT_FILE, (session.cached.id, digest, stored))]
        )


async def remove(session: Session, mark: str) -> Outcome:
    async with session as game:
        await asyncio.to_thread(packs.remove_pack, game, mark, await _read(session, game))
        return await session.commit(game)


async def listing(session: Session) -> list[ListedPack]:
    async with session as game:
        stored = await _read(session, game)
        return [ListedPack(v.name, packs.mark_of(v), stored[v.digest]) for v in packs.in_use(game)]


async def _read(session: Session, game: Game) -> packs.Packs:
    game.require_organiser()
    return await read_packs(session.services.database, session.cached.id, game.world.packs)
