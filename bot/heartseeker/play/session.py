"""One action, from the lock to the commit."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Concatenate, NamedTuple, ParamSpec

from heartseeker.play.cache import CachedCampaign
from heartseeker.play.services import Services
from heartseeker.refusal import Refusal
from heartseeker.rules import flow
from heartseeker.rules.access import UNRESTRICTED, Access
from heartseeker.rules.asking import clocks
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.events import TABLE, Entry
from heartseeker.store import campaigns, journal, rows
from heartseeker.store.database import Change

P = ParamSpec("P")
Rule = Callable[[Game], object]
_OLDER_ENTRIES_KEPT = 2  # their posts may still be on the way
_NEEDS_NO_MESSAGE = Trait.SHOWN_ON_QUESTION | Trait.ALREADY_SHOWN


class Outcome(NamedTuple):
    """A committed action. Draw its cards before the next await, while `game` is still current."""

    cached: CachedCampaign
    game: Game
    """As the actor sees it."""
    entry: Entry
    """What the actor's reply tells. It has no events if nothing was told in their sight."""
    entries: list[Entry]
    """One for each channel that the action is told in."""
    changed: rows.Changes
    owed: dict[int, list[int]]
    """By each entry's number, its `owed_parts`."""

    @property
    def begins_in_public(self) -> bool:
        """Whether the first part of `entry` is a message for its channel."""
        return bool(self.entry.events) and 0 in self.owed[self.entry.number]


def owed_parts(entry: Entry) -> list[int]:
    """The parts of an entry that its channel gets a message for."""
    parts = entry.parts if entry.channel > 0 else []
    return [part for part, events in enumerate(parts) if _is_news(events)]


def _is_news(events: list[Event]) -> bool:
    return any(not event.has(_NEEDS_NO_MESSAGE) for event in TABLE.sees(events))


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
    """Where the command was typed."""
    access: Access = UNRESTRICTED
    cannot_post: str = ""
    """Why the bot or the actor cannot post in that channel, if so. Then they may only look."""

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
            self.cached.roll_back()

    def game(self) -> Game:
        """For a campaign that is locked and loaded."""
        services, cached = self.services, self.cached
        campaign, now = cached.campaign, services.clock()
        clocks.credit_downtime(campaign, services.downtime)
        who_and_where = self.actor, self.channel, cached.id, self.access
        return Game(campaign, cached.catalogue, services.dice, now, *who_and_where)

    async def look(self) -> Game:
        """The game as the actor sees it. Read it before the next await, and change nothing."""
        if self.cached.is_fresh and not self.cached.lock.locked():
            return self.game().seen_by_actor()
        async with self as game:
            return game.seen_by_actor()

    async def committed(self) -> Campaign:
        """The whole campaign, whoever may see it. Read it before the next await."""
        if not self.cached.is_fresh or self.cached.lock.locked():
            await self.look()
        return self.cached.campaign

    async def job_lock(self) -> asyncio.Lock:
        """The server's lock for long jobs, which only an organiser may wait for."""
        (await self.look()).require_organiser()
        return self.services.cache.job_lock(self.cached.server)

    async def recall(self, number: int) -> tuple[Game, Entry | None]:
        """The committed game, and one entry. Its `message` and `undone` may be out of date."""
        cached = self.cached
        async with self as game:
            at_hand = (*cached.newest, *cached.live_entries.values())
            entry = next((each for each in at_hand if each.number == number), None)
            entry = entry or await journal.read_entry(self.services.database, cached.id, number)
            return game.seen_by_actor(), entry

    async def perform(
        self, rule: Callable[Concatenate[Game, P], object], /, *args: P.args, **kwargs: P.kwargs
    ) -> Outcome:
        """A command, a button and a deadline all come in here."""
        self._require_posting()  # first, since the rule's own refusal would hide the cause
        async with self as game:
            flow.act(game, rule, *args, **kwargs)
            return await self.commit(game)

    async def commit(
        self, game: Game, also: Iterable[Change] = (), *, undoable: bool = True
    ) -> Outcome:
        """Saves a held game's changed rows, its journal entries and `also`, in one transaction."""
        self._require_posting()
        cached = self.cached
        changed, alarm = _changes(cached, game)
        entries = self._entries(game)

        write, earlier = [*also], {}
        if changed:
            write[:0] = campaigns.save_rows(cached.id, changed)
            undone = (key for key in changed if undoable and key not in rows.NEVER_UNDONE)
            earlier = {key: cached.saved.get(key) for key in undone}
        number, owed = cached.last_entry + 1, {}
        if earlier and not entries:
            entries = [Entry(number, game.now, game.actor, game.channel, [])]
        for entry in entries:
            owed[entry.number] = owed_parts(entry)
            write += journal.append(cached.id, entry, owed[entry.number])
        if earlier:
            undo = journal.Undoable(number, earlier, len(entries))
            write += journal.push_undo(cached.id, cached.undo_depth + 1, undo)
        if alarm != cached.alarm:
            write.append((campaigns.SET_ALARM, (alarm, cached.id)))
        try:
            await self.services.database.write(write)
        except BaseException:
            cached.loaded = False  # a cancelled write may still land, so only the file knows
            raise

        cached.note_saved(game.campaign, changed)
        if changed:
            self.services.cache.listening.follow(cached.id, game.campaign)
        game.events, game.told_elsewhere = [], {}  # drawing a card must not add to the entries
        if entries:
            cached.last_entry = entries[-1].number
            cached.newest = cached.newest[-_OLDER_ENTRIES_KEPT:] + entries
        cached.undo_depth += bool(earlier)
        cached.alarm = alarm
        if alarm:
            self.services.on_alarm(alarm)
        in_sight = [each for each in entries if each.events and game.sees(each.channel)]
        seen = in_sight[0] if in_sight else Entry(number, game.now, game.actor, self.channel, [])
        game.channel = seen.channel
        return Outcome(cached, game.seen_by_actor(), seen, entries, changed, owed)

    def _require_posting(self) -> None:
        if self.cannot_post:
            raise Refusal(self.cannot_post)

    def _entries(self, game: Game) -> list[Entry]:
        """What was told in each channel, starting with the one that the command was typed in."""
        told = sorted(game.told.items(), key=lambda each: each[0] != self.channel)
        return [
            Entry(number, game.now, game.actor, channel, events, split * (split < len(events)))
            for number, (channel, (events, split)) in enumerate(told, self.cached.last_entry + 1)
        ]


def _changes(cached: CachedCampaign, game: Game) -> tuple[rows.Changes, float | None]:
    """The rows that differ from those saved, and the next alarm less all downtime."""
    campaign = game.campaign
    alarm = clocks.next_alarm(campaign)
    return cached.unsaved(campaign), alarm and alarm - campaign.ledger.downtime
