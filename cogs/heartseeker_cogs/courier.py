"""Delivers the messages that the journal owes: in order, at least once, each channel apart."""

import asyncio
import logging
import sqlite3
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import discord
from discord.app_commands import Cooldown

from heartseeker.client import Heartseeker
from heartseeker.play.play import Outcome
from heartseeker.play.tables import NoCampaign, Table
from heartseeker.rules.events import Entry
from heartseeker.rules.game import NOBODY
from heartseeker.store import journal, owed
from heartseeker.store.campaigns import Tracker
from heartseeker.store.database import Write
from heartseeker_cogs.cards.card import Card, embed
from heartseeker_cogs.cards.reports import report
from heartseeker_cogs.failures import DISCORD_FAILURES, channel_is_closed, message_is_unfit
from heartseeker_cogs.trackers import Trackers

RETRY_SECONDS = (2.0, 10, 30, 60, 300)
BLOCKED_RETRY_SECONDS = (60.0, 600, 3600, 6 * 3600, 24 * 3600)
# Discord bans an address for 10,000 refused requests in ten minutes. These keep well under that.
_NUDGES, _NUDGE_SECONDS = 10, 600
_RESUMED_AT_ONCE, _RESUMED_A_SECOND = 50, 5
log = logging.getLogger(__name__)


class Parcel(NamedTuple):
    """An owed message. While `reply` is pending, an interaction's reply may yet carry it."""

    campaign: int
    number: int
    part: int
    reply: asyncio.Future[bool] | None = None


@dataclass(slots=True)
class Lane:
    """What one channel is owed. It is being sent, waits for a retry, or waits for a reply."""

    channel: int
    parcels: deque[Parcel] = field(default_factory=deque)
    sending: asyncio.Task[None] | None = None
    retry: asyncio.TimerHandle | None = None
    failures: int = 0
    nudges: Cooldown | None = None

    def next_to_send(self) -> Parcel | None:
        while self.parcels:
            reply = self.parcels[0].reply
            if reply and not reply.done():
                return None
            if not reply or reply.cancelled() or not reply.result():
                return self.parcels[0]
            self.parcels.popleft()
        return None

    def end_wait(self) -> None:
        if self.retry:
            self.retry.cancel()
            self.retry = None


class Courier:
    def __init__(self, bot: Heartseeker) -> None:
        self._bot = bot
        self._play = bot.play
        self._lanes: dict[int, Lane] = {}
        self._trackers = Trackers(bot, self._note)
        self._unsaved: Write = []
        self._reported: set[int] = set()
        self._stopped = False
        self.blocked: dict[int, int] = {}
        """Channels that are gone or closed to the bot, and the campaign that is kept waiting."""
        self.untold: dict[int, int] = {}
        """Referees who take no direct messages, and the blocked channel to tell each about."""

    async def resume(self) -> None:
        """Picks up what an earlier run left undelivered."""
        for channel, campaign, number, part in await owed.read_all(self._play.database):
            self._lane(channel).parcels.append(Parcel(campaign, number, part))
        self._reported = set(await owed.REPORTED.read(self._play.database))
        for channel in self._reported - self._lanes.keys():
            self._unblock(channel)
        lanes = sorted(self._lanes.values(), key=lambda lane: lane.channel in self._reported)
        for lane in lanes[:_RESUMED_AT_ONCE]:
            self._advance(lane)
        for place, lane in enumerate(lanes[_RESUMED_AT_ONCE:], start=1):
            self._wait(lane, place / _RESUMED_A_SECOND)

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
        if self._unsaved:
            self._note([])

    def post(self, outcome: Outcome, reply: asyncio.Future[bool] | None = None) -> None:
        """Queues what an action owes. `reply` will say whether its first part went as a reply."""
        if not self._stopped:
            self._trackers.follow(outcome)
        if not outcome.owed_parts:
            return
        lane, number = self._lane(outcome.entry.channel), outcome.entry.number
        for part in outcome.owed_parts:
            lane.parcels.append(Parcel(outcome.table.id, number, part, None if part else reply))
        if reply:
            reply.add_done_callback(lambda _: self._advance(lane))
        self._advance(lane)

    def delivered(
        self, table: Table, entry: Entry, part: int, message: int, shows_tracker: bool
    ) -> None:
        self._note(journal.mark_delivered(table.id, entry.number, part, message))
        if shows_tracker:
            self._trackers.posted(table, Tracker(entry.channel, message, entry.number, part))

    def nudge(self, channel: int) -> None:
        """Somebody used a command in a blocked channel, so it may have been put right."""
        lane = self._lanes[channel]
        lane.nudges = lane.nudges or Cooldown(_NUDGES, _NUDGE_SECONDS)
        if not lane.nudges.update_rate_limit(self._play.clock()):
            lane.end_wait()
            self._advance(lane)

    async def readdress(self, campaign_id: int, channel: int) -> None:
        """Moves what a campaign owes to blocked channels into this one, and delivers it."""
        closed = [self._lanes[old] for old in self.blocked if old != channel]
        closed = [lane for lane in closed if any(p.campaign == campaign_id for p in lane.parcels)]
        if sending := [lane.sending for lane in closed if lane.sending]:
            await asyncio.wait(sending)
        moved = []
        for old in closed:
            moved += [parcel for parcel in old.parcels if parcel.campaign == campaign_id]
            old.parcels = deque(parcel for parcel in old.parcels if parcel.campaign != campaign_id)
            self._advance(old)
        if not moved:
            return
        lane = self._lane(channel)
        moved.sort(key=lambda parcel: (parcel.number, parcel.part))
        lane.parcels += moved
        for parcel in moved:
            if parcel.reply:
                parcel.reply.add_done_callback(lambda _: self._advance(lane))
        self._note([each for p in moved for each in owed.readdress(campaign_id, p.number, channel)])
        self._advance(lane)

    def _lane(self, channel: int) -> Lane:
        lane = self._lanes.get(channel)
        if lane is None:
            lane = self._lanes[channel] = Lane(channel)
        return lane

    def _advance(self, lane: Lane) -> None:
        """Makes a task only if there is something to send. Most messages go as replies."""
        if lane.sending or self._stopped or self._lanes.get(lane.channel) is not lane:
            return
        if lane.next_to_send():
            if not lane.retry:
                lane.sending = asyncio.create_task(self._send_all(lane))
        elif not lane.parcels:
            lane.end_wait()
            self._unblock(lane.channel)
            del self._lanes[lane.channel]

    def _wait(self, lane: Lane, seconds: float) -> None:
        def retry() -> None:
            lane.retry = None
            self._advance(lane)

        lane.retry = asyncio.get_running_loop().call_later(seconds, retry)

    def _note(self, write: Write) -> None:
        """Nothing waits for this. If it fails it goes with the next, lest a message repeat."""

        def keep_if_unsaved(saved: asyncio.Future[None]) -> None:
            if saved.cancelled() or saved.exception():
                self._unsaved += write

        if self._unsaved:
            write, self._unsaved = self._unsaved + write, []
        self._play.database.write(write).add_done_callback(keep_if_unsaved)

    async def _send_all(self, lane: Lane) -> None:
        try:
            while parcel := lane.next_to_send():
                with suppress(NoCampaign):  # deleted meanwhile
                    await self._send(lane.channel, parcel)
                    self._unblock(lane.channel)
                lane.parcels.remove(parcel)
                lane.failures = 0
        except Exception as failure:
            log.warning("Messages for channel %d must wait: %s", lane.channel, failure)
            waits = RETRY_SECONDS
            if channel_is_closed(failure) and parcel:
                waits = BLOCKED_RETRY_SECONDS
                await self._block(lane.channel, parcel.campaign)
            self._wait(lane, waits[min(lane.failures, len(waits) - 1)])
            lane.failures += 1
        finally:
            lane.sending = None
        self._advance(lane)

    async def _send(self, channel: int, parcel: Parcel) -> None:
        """A message that can never be sent gives way to a short one, so the rest can follow."""
        try:
            await self._send_report(channel, parcel)
            return
        except (NoCampaign, sqlite3.Error):
            raise
        except Exception as failure:
            if isinstance(failure, DISCORD_FAILURES) and not message_is_unfit(failure):
                raise
            log.exception("Entry %d of campaign %d cannot be shown", parcel.number, parcel.campaign)
        notice = Card([embed(f"I could not show action {parcel.number} here. Try `/recap`.")])
        message = 0
        try:
            message = await self._request(channel, parcel, notice)
        except discord.HTTPException as failure:
            if not message_is_unfit(failure):
                raise
        self._note(journal.mark_delivered(parcel.campaign, parcel.number, parcel.part, message))

    async def _send_report(self, channel: int, parcel: Parcel) -> None:
        # Read afresh: while it waited, its words may have been corrected or forgotten.
        entry = await journal.read_entry(self._play.database, parcel.campaign, parcel.number)
        if entry is None:
            raise NoCampaign
        entry.channel, table = channel, self._play.tables.get(parcel.campaign)
        card = report(await self._play.look(table, NOBODY, channel), table.id, entry, parcel.part)
        message = await self._request(channel, parcel, card)
        self.delivered(table, entry, parcel.part, message, card.shows_tracker)

    async def _request(self, channel: int, parcel: Parcel, card: Card) -> int:
        """The nonce keeps a request and its retries to one message."""
        nonce = f"{parcel.campaign:x}-{parcel.number:x}-{parcel.part}"
        target = self._bot.get_partial_messageable(channel)
        return (await target.send(**card.as_message(), nonce=nonce)).id

    async def _block(self, channel: int, campaign: int) -> None:
        if channel in self.blocked:
            return
        self.blocked[channel] = campaign
        if channel in self._reported:
            return
        try:
            game = await self._play.look(self._play.tables.get(campaign), NOBODY, channel)
        except (NoCampaign, sqlite3.Error):
            del self.blocked[channel]  # the next try tells them, if there is anybody to tell
            return
        for referee in game.referees:
            try:
                private = await self._bot.create_dm(discord.Object(referee))
                await private.send(embed=embed(blocked_advice(channel), tone="refusal"))
            except DISCORD_FAILURES:
                self.untold[referee] = channel
            else:
                self._reported.add(channel)
                self._note(owed.REPORTED.put(channel, self._play.clock()))

    def _unblock(self, channel: int) -> None:
        if self.blocked.pop(channel, None):
            self.untold = {user: other for user, other in self.untold.items() if other != channel}
        if channel in self._reported:
            self._reported.remove(channel)
            self._note(owed.REPORTED.drop(channel))


def blocked_advice(channel: int) -> str:
    return (
        f"I cannot post in <#{channel}>, so the game's messages are waiting. Give me View Channel, "
        "Send Messages (also in threads) and Embed Links there, or unlock it if it is a thread, "
        "then use any command in it. If it is gone, use `/campaign channels` with `move here` "
        "where play should go on."
    )
