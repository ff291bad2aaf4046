"""One action, from the lock to the commit."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Concatenate, NamedTuple, ParamSpec

from heartseeker.play.cache import CachedCampaign
from heartseeker.play.services import Services
from heartseeker.rules import flow
from heartseeker.rules.asking import clocks
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.state.events import TABLE, Entry
from heartseeker.store import campaigns, journal, rows
from heartseeker.store.database import Change
from heartseeker.store.rows import LEDGER

P = ParamSpec("P")
Rule = Callable[[Game], object]


class Outcome(NamedTuple):
    """A committed action. Draw its cards before the next await, while `game` is still current."""

    cached: CachedCampaign
    game: Game
    entry: Entry
    owed_parts: list[int]
    changed: rows.Changes


@dataclass(slots=True)
class Session:
    """Who is acting or looking, in which campaign, and in which channel.

    `async with session as game` holds the campaign's lock. If anything is raised meanwhile, the
    campaign goes back to its saved rows.
    """

    services: Services
    cached: CachedCampaign
    actor: int = NOBODY
    channel: int = 0
    """Where the table is told: as a rule, where the command was typed."""
    shut_out: frozenset[int] = frozenset()

    async def __aenter__(self) -> Game:
        cached = self.cached
        await cached.lock.acquire()
        try:
            if not cached.is_fresh:
                await self.services.cache.refresh(cached)
            return self.game()
        except BaseException:
            cached.lock.release()
            raise

    async def __aexit__(self, failure: object, *_: object) -> None:
        self.cached.lock.release()  # whoever is next runs only after this has returned
        if failure:
            self.cached.campaign = rows.load(self.cached.saved)

    def game(self) -> Game:
        """For a table that is locked and loaded."""
        services, cached = self.services, self.cached
        campaign, now = cached.campaign, services.clock()
        clocks.credit_downtime(campaign, services.downtime)
        who_and_where = self.actor, self.channel, cached.id, self.shut_out
        return Game(campaign, cached.catalogue, services.dice, now, *who_and_where)

    async def look(self) -> Game:
        """The committed game, to be read before the next await and never changed."""
        if self.cached.is_fresh and not self.cached.lock.locked():
            return self.game()
        async with self as game:
            return game

    async def job_lock(self) -> asyncio.Lock:
        """The server's lock for long jobs, which only a referee may wait for."""
        (await self.look()).require_referee()
        return self.services.cache.job_lock(self.cached.server)

    async def recall(self, number: int) -> tuple[Game, Entry | None]:
        """The committed game, and one entry. Its `message` and `undone` may be out of date."""
        cached = self.cached
        async with self as game:
            for entry in (cached.newest, cached.tracked):
                if entry and entry.number == number:
                    return game, entry
            return game, await journal.read_entry(self.services.database, cached.id, number)

    async def perform(
        self, rule: Callable[Concatenate[Game, P], object], /, *args: P.args, **kwargs: P.kwargs
    ) -> Outcome:
        """A command, a button and a deadline all come in here."""
        async with self as game:
            flow.act(game, rule, *args, **kwargs)
            return await self.commit(game)

    async def commit(
        self, game: Game, also: Iterable[Change] = (), *, undoable: bool = True
    ) -> Outcome:
        """Saves a held game's changed rows, its journal entry and `also`, in one transaction."""
        cached = self.cached
        changed, alarm = _changes(cached, game)
        split = game.split if game.split < len(game.events) else 0
        entry = Entry(cached.last_entry + 1, game.now, game.actor, game.channel, game.events, split)
        owed_parts = [part for part, events in enumerate(entry.parts) if TABLE.sees(events)]

        write, earlier = [*also], {}
        if changed:
            write[:0] = campaigns.save_rows(cached.id, changed)
            earlier = {key: cached.saved.get(key) for key in changed if undoable and key != LEDGER}
        if recorded := bool(entry.events or earlier):
            write += journal.append(cached.id, entry, owed_parts)
        if earlier:
            undo = journal.Undoable(entry.number, earlier)
            write += journal.push_undo(cached.id, cached.undo_depth + 1, undo)
        if alarm != cached.alarm:
            write.append((campaigns.SET_ALARM, (alarm, cached.id)))
        try:
            await self.services.database.write(write)
        except BaseException:
            cached.loaded = False  # a cancelled write may still land, so only the file knows
            raise

        rows.apply(cached.saved, changed)
        game.events = []  # whatever drawing a card may tell is no part of the entry
        if recorded:
            cached.last_entry, cached.newest = entry.number, entry
        cached.undo_depth += bool(earlier)
        cached.alarm = alarm
        if alarm:
            self.services.on_alarm(alarm)
        return Outcome(cached, game, entry, owed_parts, changed)


def _changes(cached: CachedCampaign, game: Game) -> tuple[rows.Changes, float | None]:
    """The rows that differ from those saved, and the next alarm less all downtime."""
    campaign = game.campaign
    if game.may_have_changed == "nothing":
        return {}, cached.alarm
    if game.may_have_changed == "the ledger":
        return {LEDGER: rows.dump_ledger(campaign)}, cached.alarm
    alarm = clocks.next_alarm(campaign)
    changed = rows.differences(cached.saved, rows.dump(campaign))
    return changed, alarm and alarm - campaign.ledger.downtime
