"""Delivers the messages that the journal owes: in order, at least once, each channel apart."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass

import aiohttp
import discord

from heartseeker.client import Heartseeker
from heartseeker.play.play import Outcome
from heartseeker.play.tables import NoCampaign, Table
from heartseeker.rules.events import Entry
from heartseeker.rules.game import NOBODY
from heartseeker.store import campaigns, journal, owed
from heartseeker.store.database import Write
from heartseeker_cogs.cards.card import Card, embed
from heartseeker_cogs.cards.reports import report

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
RETRY_SECONDS = (2, 10, 30, 60, 300)
log = logging.getLogger(__name__)


@dataclass(slots=True)
class Parcel:
    """An owed message. While `reply` is pending, an interaction's reply may yet carry it."""

    campaign: int
    entry: Entry
    part: int
    reply: asyncio.Future[bool] | None = None


class Courier:
    def __init__(self, bot: Heartseeker) -> None:
        self._bot = bot
        self._play = bot.play
        self._queues: dict[int, deque[Parcel]] = {}
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self.blocked: dict[int, int] = {}
        """Channels that are gone or closed to the bot, and the campaign that is kept waiting."""

    async def resume(self) -> None:
        """Picks up what an earlier run left undelivered."""
        for campaign, entry, part in await journal.read_owed(self._play.database):
            self._queues.setdefault(entry.channel, deque()).append(Parcel(campaign, entry, part))

    def start(self) -> None:
        for channel in self._queues:
            self._start_round(channel)

    async def stop(self) -> None:
        rounds = list(self._rounds.values())
        for task in rounds:
            task.cancel()
        await asyncio.gather(*rounds, return_exceptions=True)

    def post(self, outcome: Outcome, reply: asyncio.Future[bool] | None = None) -> None:
        """Queues what an action owes. `reply` will say whether its first part went as a reply."""
        channel = outcome.entry.channel
        for part in outcome.owed_parts:
            parcel = Parcel(outcome.table.id, outcome.entry, part, None if part else reply)
            self._queues.setdefault(channel, deque()).append(parcel)
            self._start_round(channel)

    def delivered(self, table: Table, entry: Entry, part: int, card: Card, message: int) -> None:
        write: Write = journal.mark_delivered(table.id, entry.number, part, message)
        if card.shows_tracker:
            table.tracker = entry.channel, message
            write.append((campaigns.SET_TRACKER, (*table.tracker, table.id)))
        # Nothing waits for this. If it is lost, the worst is one repeated message.
        self._play.database.write(write).add_done_callback(asyncio.Future.exception)

    async def readdress(self, campaign_id: int, channel: int) -> None:
        """Moves what a campaign owes to blocked channels into this one, and delivers it."""
        moved: list[Parcel] = []
        for old in [old for old in self.blocked if old not in self._rounds]:
            queue = self._queues.pop(old, deque())
            moved += [parcel for parcel in queue if parcel.campaign == campaign_id]
            if others := deque(parcel for parcel in queue if parcel.campaign != campaign_id):
                self._queues[old] = others
            else:
                del self.blocked[old]
        write: Write = []
        for parcel in sorted(moved, key=lambda parcel: (parcel.entry.number, parcel.part)):
            parcel.entry.channel = channel
            write += owed.readdress(campaign_id, parcel.entry.number, channel)
            self._queues.setdefault(channel, deque()).append(parcel)
            self._start_round(channel)
        await self._play.database.write(write)

    def _start_round(self, channel: int) -> None:
        if channel not in self._rounds:
            self._rounds[channel] = asyncio.create_task(self._round(channel))

    async def _round(self, channel: int) -> None:
        queue = self._queues[channel]
        failures = 0
        try:
            while queue:
                parcel = queue[0]
                try:
                    if not (parcel.reply and await parcel.reply):
                        await self._send(parcel)
                        self.blocked.pop(channel, None)
                except NoCampaign:
                    pass  # deleted meanwhile
                except (discord.Forbidden, discord.NotFound):
                    await self._tell_referees(channel, parcel.campaign)
                    return
                except DISCORD_FAILURES:
                    await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
                    failures += 1
                    continue
                except Exception:
                    log.exception("Could not deliver entry %d", parcel.entry.number)
                failures = 0
                queue.popleft()
            del self._queues[channel]
        finally:
            del self._rounds[channel]

    async def _send(self, parcel: Parcel) -> None:
        table, entry = self._play.tables.get(parcel.campaign), parcel.entry
        game = await self._play.look(table, NOBODY, entry.channel)
        card = report(game, table.id, entry, parcel.part)
        channel = self._bot.get_partial_messageable(entry.channel, guild_id=table.server)
        nonce = f"{table.id:x}-{entry.number:x}-{parcel.part}"
        message = await channel.send(**card.as_message(), nonce=nonce)
        self.delivered(table, entry, parcel.part, card, message.id)

    async def _tell_referees(self, channel: int, campaign: int) -> None:
        if channel in self.blocked:
            return
        self.blocked[channel] = campaign
        game = await self._play.look(self._play.tables.get(campaign), NOBODY, channel)
        for referee in game.referees:
            try:
                private = await self._bot.create_dm(discord.Object(referee))
                await private.send(embed=embed(blocked_advice(channel), tone="refusal"))
            except DISCORD_FAILURES:
                log.info("Could not tell a referee that channel %d is blocked", channel)


def blocked_advice(channel: int) -> str:
    return (
        f"I cannot post in <#{channel}>, so the game's messages are waiting. Give me View Channel, "
        "Send Messages (also in threads) and Embed Links there, then use any command in it. If it "
        "is gone, use `/campaign channels` with `move here` where play should go on."
    )
