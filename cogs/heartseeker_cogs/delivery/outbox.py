"""Delivers the messages that the journal owes: in order, at least once, each channel apart."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import Cooldown

from heartseeker.client import Heartseeker
from heartseeker.play.cache import CachedCampaign, NoCampaign
from heartseeker.play.late_questions import give_full_time
from heartseeker.play.session import Outcome, Session
from heartseeker.rules.events.campaign import Undone
from heartseeker.rules.state.events import Entry
from heartseeker.store import journal
from heartseeker.store.live_messages import LiveMessage
from heartseeker.store.undelivered import REPORTED, read_owed, readdress
from heartseeker_cogs.cards.reports import report
from heartseeker_cogs.delivery.blocked_channels import BlockedChannels
from heartseeker_cogs.delivery.channel_queue import ChannelQueue, Owed
from heartseeker_cogs.delivery.edits import Edits
from heartseeker_cogs.delivery.live_messages import LiveMessages
from heartseeker_cogs.delivery.running_lists import RunningLists
from heartseeker_cogs.delivery.sending import send_card
from heartseeker_cogs.delivery.undone import mark_undone
from heartseeker_cogs.delivery.webhooks import Webhooks
from heartseeker_cogs.failures import DISCORD_FAILURES, channel_is_closed, message_is_unfit
from heartseeker_cogs.ui.card import Card, notice

RETRY_SECONDS = (2.0, 10, 30, 60, 300)
BLOCKED_RETRY_SECONDS = (60.0, 600, 3600, 6 * 3600, 24 * 3600)
# Discord bans an address for 10,000 refused requests in ten minutes. These keep well under that.
_NUDGES, _NUDGE_SECONDS = 10, 600
_RESUMED_AT_ONCE, _RESUMED_A_SECOND = 50, 5

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, bot: Heartseeker) -> None:
        self._bot, self._services, self._database = bot, bot.services, bot.services.database
        self._queues: dict[int, ChannelQueue] = {}
        self._edits, self._lists = Edits(bot), RunningLists()
        self._live = LiveMessages(bot, self._edits)
        self._stopped = False
        self.blocked = BlockedChannels(bot)
        self.webhooks = Webhooks()

    def post(self, outcome: Outcome) -> None:
        """Queues all that an action owes."""
        self._start_sending(self._queue(outcome))

    async def carry(
        self, outcome: Outcome, attempt: Awaitable[int | None], card: Card | None = None
    ) -> None:
        """Likewise, but `attempt` may deliver the first part, and then gives its message's id."""
        parts, message, revision = self._queue(outcome), None, outcome.cached.revision
        first = next(owed for owed in parts if owed.number == outcome.entry.number)
        first.held = True
        self._start_sending(parts)
        try:
            message = await attempt
        finally:
            first.held, queue = False, self._queues[first.channel]
            if message is not None:
                queue.owed.remove(first)
                self._delivered(first, message, outcome.cached, card, revision)
            self._advance(queue)

    async def gets_through(self, entry: Entry, patience: float = 5) -> bool:
        """Whether its channel has the entry, once the sending that is under way has ended."""
        queue = self._queues.get(entry.channel)
        if queue and queue.sending:
            await asyncio.wait([queue.sending], timeout=patience)
        return not queue or all(owed.number != entry.number for owed in queue.owed)

    async def resume(self) -> None:
        """Picks up what an earlier run left undelivered."""
        for owed in await read_owed(self._database):
            self._queue_for(owed[0]).owed.append(Owed(*owed))
        reported = self.blocked.reported = set(await REPORTED.read(self._database))
        for channel in reported - self._queues.keys():
            self.blocked.unblock(channel)
        queues = sorted(self._queues.values(), key=lambda queue: queue.channel in reported)
        for queue in queues[:_RESUMED_AT_ONCE]:
            self._advance(queue)
        for place, queue in enumerate(queues[_RESUMED_AT_ONCE:], start=1):
            queue.wait(place / _RESUMED_A_SECOND, self._advance)

    async def stop(self, patience: float = 2) -> None:
        """Whatever is not sent by then stays owed in the journal."""
        if sending := [queue.sending for queue in self._queues.values() if queue.sending]:
            await asyncio.wait(sending, timeout=patience)
        self._stopped = True
        for queue in self._queues.values():
            queue.end_wait()
        tasks = [queue.sending for queue in self._queues.values() if queue.sending]
        tasks += self._edits.under_way.values()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def nudge(self, channel: int) -> None:
        """Somebody used a command in a blocked channel, so it may have been put right."""
        queue = self._queues[channel]
        queue.nudges = queue.nudges or Cooldown(_NUDGES, _NUDGE_SECONDS)
        if not queue.nudges.update_rate_limit(self._services.clock()):
            queue.end_wait()
            self._advance(queue)

    async def readdress(self, campaign_id: int, sources: set[int], channel: int) -> None:
        """Delivers in `channel` what a campaign owes to those of the `sources` that are blocked."""
        closed = [self._queues[old] for old in self.blocked.channels.keys() & sources - {channel}]
        closed = [queue for queue in closed if any(o.campaign == campaign_id for o in queue.owed)]
        if sending := [queue.sending for queue in closed if queue.sending]:
            await asyncio.wait(sending)
        moved = []
        for old in closed:
            moved += [owed for owed in old.owed if owed.campaign == campaign_id]
            old.owed = deque(owed for owed in old.owed if owed.campaign != campaign_id)
            self._advance(old)
        for owed in sorted(moved, key=lambda owed: (owed.number, owed.part)):
            owed.channel = channel
            self._queue_for(channel).owed.append(owed)
            self._database.note(readdress(campaign_id, owed.number, channel))
        self._services.cache.get(campaign_id).newest = []  # they hold their old channels
        self._advance(self._queue_for(channel))

    def _queue_for(self, channel: int) -> ChannelQueue:
        queue = self._queues.get(channel)
        if queue is None:
            queue = self._queues[channel] = ChannelQueue(channel)
        return queue

    def _queue(self, outcome: Outcome) -> list[Owed]:
        parts = [
            Owed(entry.channel, outcome.cached.id, entry.number, part)
            for entry in outcome.entries
            for part in outcome.owed[entry.number]
        ]
        for owed in parts:
            self._queue_for(owed.channel).owed.append(owed)
        if outcome.changed and not self._stopped:
            self._follow(outcome, {owed.channel for owed in parts})
        return parts

    def _follow(self, outcome: Outcome, posting_in: set[int]) -> None:
        """Where a new message is on its way, the older ones wait for it, and are edited once."""
        cached = outcome.cached
        for channel in {live.channel for live in cached.live.values()} - posting_in:
            self._live.refresh(cached, channel)
        for event in (event for entry in outcome.entries for event in entry.events):
            if isinstance(event, Undone):
                mark = partial(mark_undone, self._bot, self._edits, self._live, cached, event.entry)
                self._edits.ask_for((cached.id, event.entry), mark)

    def _start_sending(self, parts: list[Owed]) -> None:
        for owed in parts:
            self._advance(self._queues[owed.channel])

    def _delivered(
        self,
        owed: Owed,
        message: int,
        cached: CachedCampaign,
        card: Card | None = None,
        revision: object = None,
    ) -> None:
        self._database.note(journal.mark_delivered(owed.campaign, owed.number, owed.part, message))
        self._lists.close(owed.channel)
        if self._stopped:
            return
        if card and (card.shows or card.asks):
            live = LiveMessage(owed.channel, message, owed.number, owed.part, card.shows, card.asks)
            self._live.posted(cached, live, card, revision)
        self._live.refresh(cached, owed.channel, besides=message)

    def _advance(self, queue: ChannelQueue) -> None:
        """Makes a task only if there is something to send. Most messages go as replies."""
        if queue.sending or self._stopped or self._queues.get(queue.channel) is not queue:
            return
        if not queue.owed:
            queue.end_wait()
            self.blocked.unblock(queue.channel)
            del self._queues[queue.channel]
        elif queue.next_to_send() and not queue.retry:
            queue.sending = asyncio.create_task(self._send_all(queue))

    async def _send_all(self, queue: ChannelQueue) -> None:
        try:
            while owed := queue.next_to_send():
                # Or a crash could repeat an earlier reply after this post.
                await self._database.wait_for_notes()
                with suppress(NoCampaign):  # deleted meanwhile
                    await self._send(owed)
                    self.blocked.unblock(queue.channel)
                queue.owed.remove(owed)
                queue.failures = 0
        except Exception as failure:
            log.warning("Messages for channel %d must wait: %s", queue.channel, failure)
            waits = RETRY_SECONDS
            if channel_is_closed(failure) and owed:
                waits = BLOCKED_RETRY_SECONDS
                is_gone = isinstance(failure, discord.NotFound)
                await self.blocked.block(queue.channel, owed.campaign, is_gone=is_gone)
            queue.wait(waits[min(queue.failures, len(waits) - 1)], self._advance)
            queue.failures += 1
        finally:
            queue.sending = None
        self._advance(queue)

    async def _send(self, owed: Owed) -> None:
        """A message that can never be sent gives way to a short one, so the rest can follow."""
        cached = self._services.cache.get(owed.campaign)
        try:
            # Drawn only now: while it waited, its words may have been forgotten.
            session = Session(self._services, cached, channel=owed.channel)
            _, entry = await session.recall(owed.number)
            if entry is None:
                raise NoCampaign
            await give_full_time(session, entry.parts[owed.part], entry.at)
            if not await self._add_to_list(session, owed, entry):
                card, revision = report(await session.look(), entry, owed.part), cached.revision
                message = await self._request(owed, card)
                self._delivered(owed, message, cached, card, revision)
                self._lists.begin(owed.campaign, entry, message)
        except (NoCampaign, sqlite3.Error):
            raise
        except Exception as failure:
            if isinstance(failure, DISCORD_FAILURES) and not message_is_unfit(failure):
                raise
            log.exception("Entry %d of campaign %d cannot be shown", owed.number, owed.campaign)
            self._delivered(owed, await self._apologise(owed), cached)

    async def _add_to_list(self, session: Session, owed: Owed, entry: Entry) -> bool:
        """Whether the entry could be told by editing the channel's last message."""
        running = self._lists.open_to(owed.campaign, entry)
        if running is None:
            return False
        joined = await running.with_next(session, entry)
        card = report(await session.look(), joined, 0)
        try:
            await self._edits.send(session.cached, owed.channel, running.message, card)
        except discord.HTTPException:
            return False
        running.numbers.append(entry.number)
        self._database.note(journal.mark_delivered(owed.campaign, owed.number, 0, running.message))
        return True

    async def _apologise(self, owed: Owed) -> int:
        apology = notice(f"I could not show action {owed.number} here. Try `/recap`.")
        try:
            return await self._request(owed, apology)
        except discord.HTTPException as failure:
            if not message_is_unfit(failure):
                raise
        return 0

    async def _request(self, owed: Owed, card: Card) -> int:
        """The nonce keeps a request and its retries to one message."""
        nonce = f"{owed.campaign:x}-{owed.number:x}-{owed.part}"
        server = self._services.cache.get(owed.campaign).server
        send = partial(send_card, self._bot, server, owed.channel, nonce=nonce, enforce_nonce=True)
        try:
            return await send(card)
        except discord.Forbidden:
            if not card.files:
                raise
        # The bot may lack only Attach Files, and the game is whole without its map.
        return await send(replace(card, files=[]))
