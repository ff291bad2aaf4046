"""Campaigns in memory: the live objects, and the JSON last committed for each row."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from heartseeker.content.adventures import Dungeon
from heartseeker.content.catalogue import Catalogue, Pack, standard
from heartseeker.play.listening import Listening
from heartseeker.refusal import Refusal
from heartseeker.rules.admin.packs import Packs, catalogue_of
from heartseeker.rules.state.campaign import WHOLE_SERVER, Campaign, PackVersion
from heartseeker.rules.state.events import Entry
from heartseeker.store import campaigns, rows
from heartseeker.store.campaign_status import Status
from heartseeker.store.database import Database
from heartseeker.store.live_messages import LiveMessage, read_live

CACHED_CAMPAIGNS = 512
CACHED_SERVERS = 8192


class Location(NamedTuple):
    """Where a command was given. `parent` is a thread's channel, and else 0."""

    server: int
    channel: int
    parent: int = 0


def campaign_at(channels: dict[int, int], location: Location) -> int | None:
    return (
        channels.get(location.channel)
        or channels.get(location.parent)
        or channels.get(WHOLE_SERVER)
    )


class NoCampaign(Refusal):
    def __init__(
        self,
        why: str = "No campaign is played here yet. Someone with Manage Server can begin one with "
        "/campaign start. /roll and /help work anywhere.",
    ) -> None:
        super().__init__(why)


@dataclass(eq=False)
class CachedCampaign:
    """One campaign. Whoever holds `lock` sees only what has been committed."""

    id: int
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    loaded: bool = False
    server: int = 0
    saved: rows.Rows = field(default_factory=dict)
    saved_dungeons: dict[int, Dungeon] = field(default_factory=dict)
    """What their row in `saved` holds. They are large and frozen, so are seldom dumped or read."""
    revision: object = None
    """A new object whenever `saved` changes."""
    campaign: Campaign = field(init=False)
    catalogue: Catalogue = field(init=False)
    packs: list[PackVersion] | None = None
    """What `catalogue` was built from."""
    alarm: float | None = None
    live: dict[int, LiveMessage] = field(default_factory=dict)
    """By message."""
    last_entry: int = 0
    undo_depth: int = 0
    newest: list[Entry] = field(default_factory=list)
    live_entries: dict[int, Entry] = field(default_factory=dict)
    """With `newest`, the entries whose messages are about to be drawn, or drawn again."""

    @property
    def is_fresh(self) -> bool:
        return self.loaded and self.packs == self.campaign.world.packs

    def unsaved(self, campaign: Campaign) -> rows.Changes:
        has_same = campaign.dungeons and campaign.dungeons == self.saved_dungeons
        unchanged = {rows.DUNGEONS: self.saved[rows.DUNGEONS]} if has_same else {}
        return rows.differences(self.saved, rows.dump(campaign, unchanged))

    def note_saved(self, campaign: Campaign, changes: rows.Changes) -> None:
        rows.apply(self.saved, changes)
        self.saved_dungeons = dict(campaign.dungeons)
        self.revision = object() if changes else self.revision

    def note_loaded(self) -> None:
        """Reading rows fills in newer fields and turns 1 into 1.0. That is no change to undo."""
        self.note_saved(self.campaign, self.unsaved(self.campaign))

    def roll_back(self) -> None:
        self.campaign = rows.load({k: row for k, row in self.saved.items() if k != rows.DUNGEONS})
        self.campaign.dungeons = dict(self.saved_dungeons)
        self.note_loaded()


class CampaignCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.listening = Listening()
        self.get = lru_cache(CACHED_CAMPAIGNS)(self._alive_or_new)
        # A campaign that has left the cache while in use must still be the only one of its id.
        self._alive: WeakValueDictionary[int, CachedCampaign] = WeakValueDictionary()
        self._channels: LRUCache[int, dict[int, int]] = LRUCache(CACHED_SERVERS)
        self._channel_changes = 0
        self._job_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def job_lock(self, server: int) -> asyncio.Lock:
        """Held, before any campaign's lock, to export, import or erase. One at a time a server."""
        return self._job_locks.setdefault(server, asyncio.Lock())

    async def channels(self, server: int) -> dict[int, int]:
        while (channels := self._channels.get(server)) is None:
            changes = self._channel_changes
            channels = await campaigns.read_channels(self._database, server)
            if changes == self._channel_changes:
                self._channels[server] = channels
        return channels

    def channels_changed(self, server: int) -> None:
        self._channel_changes += 1
        self._channels.pop(server, None)

    async def at(self, location: Location) -> CachedCampaign:
        if found := campaign_at(await self.channels(location.server), location):
            return self.get(found)
        raise NoCampaign

    @asynccontextmanager
    async def borrowed(self, campaign: int, status: Status) -> AsyncIterator[CachedCampaign]:
        """Locks and loads a campaign that need not be in play, and unloads it afterwards."""
        cached = self.get(campaign)
        async with cached.lock:
            try:
                await self.refresh(cached, status)
                yield cached
            finally:
                cached.loaded = False

    async def refresh(self, cached: CachedCampaign, status: Status = "played") -> None:
        """Loads what a locked campaign lacks."""
        if not cached.loaded:
            header = await campaigns.read_header(self._database, cached.id, status)
            if header is None:
                raise NoCampaign
            cached.campaign = rows.load(await campaigns.read_rows(self._database, cached.id))
            cached.note_loaded()
            cached.server, cached.alarm, cached.last_entry, cached.undo_depth = header
            cached.live = await read_live(self._database, cached.id)
            cached.newest, cached.live_entries = [], {}
            cached.loaded = True
            self.listening.follow(cached.id, cached.campaign)
        versions = cached.campaign.world.packs
        if versions != cached.packs:
            packs = await read_packs(self._database, cached.id, versions)
            cached.catalogue = (
                await asyncio.to_thread(catalogue_of, versions, packs) if versions else standard()
            )
            cached.packs = [PackVersion(v.name, v.digest, v.removed) for v in versions]

    def _alive_or_new(self, campaign: int) -> CachedCampaign:
        return self._alive.setdefault(campaign, CachedCampaign(campaign))


async def read_packs(database: Database, campaign: int, versions: list[PackVersion]) -> Packs:
    packs = {}
    for version in versions:
        stored = await campaigns.read_file(database, campaign, version.digest)
        packs[version.digest] = await asyncio.to_thread(Pack.model_validate_json, stored)
    return packs


def new_campaign_id() -> int:
    """Random, so that a button from a deleted campaign never fits a later one."""
    return secrets.randbelow(2**40) + 1
