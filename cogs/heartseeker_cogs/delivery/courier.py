"""Delivers the messages that the journal owes: in order, at least once, each channel apart."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Awaitable
from contextlib import suppress

import discord
from discord.app_commands import Cooldown

from heartseeker.client import Heartseeker
from heartseeker.play.seats import Outcome, Seat
from heartseeker.play.tables import NoCampaign, Table
from heartseeker.store import journal
from heartseeker.store.campaigns import Tracker
from heartseeker.store.owed import REPORTED, read_owed, readdress
from heartseeker_cogs.cards.card import Card, notice
from heartseeker_cogs.cards.reports import report
from heartseeker_cogs.delivery.blockages import Blockages
from heartseeker_cogs.delivery.lanes import Lane, Owed
from heartseeker_cogs.delivery.trackers import Trackers
from heartseeker_cogs.failures import DISCORD_FAILURES, channel_is_closed, message_is_unfit

RETRY_SECONDS = (2.0, 10, 30, 60, 300)
BLOCKED_RETRY_SECONDS = (60.0, 600, 3600, 6 * 3600, 24 * 3600)
# Discord bans an address for 10,000 refused requests in ten minutes. These keep well under that.
_NUDGES, _NUDGE_SECONDS = 10, 600
_RESUMED_AT_ONCE, _RESUMED_A_SECOND = 50, 5

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, bot: Heartseeker) -> None:
        self._bot, self._play, self._database = bot, bot.play, bot.play.database
        self._lanes: dict[int, Lane] = {}
        self._trackers = Trackers(bot)
        self._stopped = False
        self.blockages = Blockages(bot)

    def post(self, outcome: Outcome) -> None:
        """Queues all that an action owes."""
        if self._queue(outcome):
            self._advance(self._lanes[outcome.entry.channel])

    async def carry(
        self, outcome: Outcome, attempt: Awaitable[int | None], card: Card | None = None
    ) -> None:
        """Likewise, but `attempt` may deliver the first part, and then gives its message's id."""
        first, message = self._queue(outcome)[0], None
        first.held = True
        try:
            message = await attempt
        finally:
            first.held, lane = False, self._lanes[first.channel]
            if message is not None:
                lane.owed.remove(first)
                self._delivered(first, message, outcome.table, card)
            self._advance(lane)

    async def resume(self) -> None:
        """Picks up what an earlier run left undelivered."""
        for owed in await read_owed(self._database):
            self._lane(owed[0]).owed.append(Owed(*owed))
        reported = self.blockages.reported = set(await REPORTED.read(self._database))
        for channel in reported - self._lanes.keys():
            self.blockages.unblock(channel)
        lanes = sorted(self._lanes.values(), key=lambda lane: lane.channel in reported)
        for lane in lanes[:_RESUMED_AT_ONCE]:
            self._advance(lane)
        for place, lane in enumerate(lanes[_RESUMED_AT_ONCE:], start=1):
            lane.wait(place / _RESUMED_A_SECOND, self._advance)

    async def stop(self, patience: float = 2) -> None:
        """Whatever is not sent by then stays owed in the journal."""
        if sending := [lane.sending for lane in self._lanes.values() if lane.sending]:
            await asyncio.wait(sending, timeout=patience)
        self._stopped = True
        for lane in self._lanes.values():
            lane.end_wait()
        tasks = [lane.sending for lane in self._lanes.values() if lane.sending]
        tasks += self._trackers.editing.values()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def nudge(self, channel: int) -> None:
        """Somebody used a command in a blocked channel, so it may have been put right."""
        lane = self._lanes[channel]
        lane.nudges = lane.nudges or Cooldown(_NUDGES, _NUDGE_SECONDS)
        if not lane.nudges.update_rate_limit(self._play.clock()):
            lane.end_wait()
            self._advance(lane)

    async def readdress(self, campaign_id: int, channel: int) -> None:
        """Moves what a campaign owes to blocked channels into this one, and delivers it."""
        closed = [self._lanes[old] for old in self.blockages.channels if old != channel]
        closed = [lane for lane in closed if any(o.campaign == campaign_id for o in lane.owed)]
        if sending := [lane.sending for lane in closed if lane.sending]:
            await asyncio.wait(sending)
        moved = []
        for old in closed:
            moved += [owed for owed in old.owed if owed.campaign == campaign_id]
            old.owed = deque(owed for owed in old.owed if owed.campaign != campaign_id)
            self._advance(old)
        for owed in sorted(moved, key=lambda owed: (owed.number, owed.part)):
            owed.channel = channel
            self._lane(channel).owed.append(owed)
            self._database.note(readdress(campaign_id, owed.number, channel))
        self._advance(self._lane(channel))

    def _lane(self, channel: int) -> Lane:
        lane = self._lanes.get(channel)
        if lane is None:
            lane = self._lanes[channel] = Lane(channel)
        return lane

    def _queue(self, outcome: Outcome) -> list[Owed]:
        if not self._stopped:
            self._trackers.follow(outcome)
        channel, number = outcome.entry.channel, outcome.entry.number
        parts = [Owed(channel, outcome.table.id, number, part) for part in outcome.owed_parts]
        if parts:
            self._lane(channel).owed += parts
        return parts

    def _delivered(self, owed: Owed, message: int, table: Table, card: Card | None) -> None:
        self._database.note(journal.mark_delivered(owed.campaign, owed.number, owed.part, message))
        if card and card.shows_tracker and not self._stopped:
            tracker = Tracker(owed.channel, message, owed.number, owed.part)
            self._trackers.posted(table, tracker, card)

    def _advance(self, lane: Lane) -> None:
        """Makes a task only if there is something to send. Most messages go as replies."""
        if lane.sending or self._stopped or self._lanes.get(lane.channel) is not lane:
            return
        if not lane.owed:
            lane.end_wait()
            self.blockages.unblock(lane.channel)
            del self._lanes[lane.channel]
        elif lane.next_to_send() and not lane.retry:
            lane.sending = asyncio.create_task(self._send_all(lane))

    async def _send_all(self, lane: Lane) -> None:
        try:
            while owed := lane.next_to_send():
                with suppress(NoCampaign):  # deleted meanwhile
                    await self._send(owed)
                    self.blockages.unblock(lane.channel)
                lane.owed.remove(owed)
                lane.failures = 0
        except Exception as failure:
            log.warning("Messages for channel %d must wait: %s", lane.channel, failure)
            waits = RETRY_SECONDS
            if channel_is_closed(failure) and owed:
                waits = BLOCKED_RETRY_SECONDS
                await self.blockages.block(lane.channel, owed.campaign)
            lane.wait(waits[min(lane.failures, len(waits) - 1)], self._advance)
            lane.failures += 1
        finally:
            lane.sending = None
        self._advance(lane)

    async def _send(self, owed: Owed) -> None:
        """A message that can never be sent gives way to a short one, so the rest can follow."""
        table = self._play.tables.get(owed.campaign)
        try:
            # Drawn only now: while it waited, its words may have been forgotten.
            game, entry = await Seat(self._play, table, channel=owed.channel).recall(owed.number)
            if entry is None:
                raise NoCampaign
            card = report(game, entry, owed.part)
            self._delivered(owed, await self._request(owed, card), table, card)
        except (NoCampaign, sqlite3.Error):
            raise
        except Exception as failure:
            if isinstance(failure, DISCORD_FAILURES) and not message_is_unfit(failure):
                raise
            log.exception("Entry %d of campaign %d cannot be shown", owed.number, owed.campaign)
            self._delivered(owed, await self._apologise(owed), table, None)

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
        channel = self._bot.get_partial_messageable(owed.channel)
        return (await channel.send(**card.as_message(), nonce=nonce)).id
