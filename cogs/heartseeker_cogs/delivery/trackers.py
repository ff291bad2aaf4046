"""Keeps the message that shows a fight current, until its phase ends."""

import asyncio
import logging
import sqlite3
from weakref import WeakKeyDictionary

import discord

from heartseeker.client import Heartseeker
from heartseeker.play.seats import Outcome, Seat
from heartseeker.play.tables import NoCampaign, Table
from heartseeker.rules.asking import prompts
from heartseeker.rules.state.questions import Phase
from heartseeker.store import campaigns
from heartseeker.store.campaigns import NO_TRACKER, Tracker
from heartseeker_cogs.cards.card import Card, notice
from heartseeker_cogs.cards.reports import MOVED_ON, question_card, report
from heartseeker_cogs.failures import DISCORD_FAILURES

# The message was deleted, its thread is archived, or it has been edited too often.
_CANNOT_EDIT = (10008, 50083, 30046)
log = logging.getLogger(__name__)


class Trackers:
    """Edits are not owed: one that is lost is made good by the next."""

    def __init__(self, bot: Heartseeker) -> None:
        self._bot, self._play = bot, bot.play
        self._stale: set[Tracker] = set()
        self._showing: WeakKeyDictionary[Table, object] = WeakKeyDictionary()
        self.editing: dict[Tracker, asyncio.Task[None]] = {}

    def posted(self, table: Table, tracker: Tracker, card: Card) -> None:
        replaced, self._showing[table] = table.tracker, card.wording
        self._remember(table, tracker)
        self._refresh(table, replaced)
        if tracker.entry == table.last_entry:
            table.tracked = table.newest
        else:
            self._refresh(table, tracker)  # somebody acted while it was on its way

    def follow(self, outcome: Outcome) -> None:
        if outcome.changed and outcome.game.may_have_changed == "anything":
            self._refresh(outcome.table, outcome.table.tracker)

    def _refresh(self, table: Table, tracker: Tracker) -> None:
        """Changes that come during an edit share the next one."""
        if tracker.message:
            self._stale.add(tracker)
            if tracker not in self.editing:
                self.editing[tracker] = asyncio.create_task(self._catch_up(table, tracker))

    def _remember(self, table: Table, tracker: Tracker) -> None:
        table.tracker = tracker
        self._play.database.note([(campaigns.SET_TRACKER, (*tracker, table.id))])

    async def _catch_up(self, table: Table, tracker: Tracker) -> None:
        try:
            while tracker in self._stale:
                self._stale.remove(tracker)
                await self._edit(table, tracker)
        except (*DISCORD_FAILURES, NoCampaign, sqlite3.Error) as failure:
            log.info("A tracker could not be edited: %s", type(failure).__name__)
            if isinstance(failure, discord.Forbidden | discord.NotFound):
                self._forget(table, tracker)
        finally:
            self._stale.discard(tracker)
            del self.editing[tracker]

    async def _edit(self, table: Table, tracker: Tracker) -> None:
        card = await self._draw(table, tracker)
        if not card.shows_tracker:
            self._forget(table, tracker)
        elif card.wording == self._showing.get(table):
            return
        else:
            self._showing.pop(table, None)  # an edit that fails may or may not have arrived
        channel = self._bot.get_partial_messageable(tracker.channel)
        try:
            await channel.get_partial_message(tracker.message).edit(**card.as_edit())
            if table.tracker == tracker:
                self._showing[table] = card.wording
        except discord.HTTPException as failure:
            if failure.code not in _CANNOT_EDIT:
                raise
            game = await Seat(self._play, table, channel=tracker.channel).look()
            if table.tracker == tracker and (prompt := prompts.find(game, Phase)):
                message = await channel.send(**question_card(game, prompt).as_message())
                if table.tracker == tracker:
                    self._remember(table, Tracker(tracker.channel, message.id))

    async def _draw(self, table: Table, tracker: Tracker) -> Card:
        """A message that a newer tracker has replaced keeps only its story."""
        game, entry = await Seat(self._play, table, channel=tracker.channel).recall(tracker.entry)
        is_current = tracker == table.tracker
        if entry:
            return report(game, entry, tracker.part, with_tracker=is_current)
        prompt = prompts.find(game, Phase)
        return question_card(game, prompt) if prompt and is_current else notice(MOVED_ON)

    def _forget(self, table: Table, tracker: Tracker) -> None:
        if table.tracker == tracker:
            self._remember(table, NO_TRACKER)
