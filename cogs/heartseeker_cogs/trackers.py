"""Keeps the message that shows a fight current, until its phase ends."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable

import discord

from heartseeker.client import Heartseeker
from heartseeker.play.play import Outcome
from heartseeker.play.tables import NoCampaign, Table
from heartseeker.rules import prompts
from heartseeker.rules.game import NOBODY
from heartseeker.rules.questions import Phase
from heartseeker.store import campaigns, journal, rows
from heartseeker.store.campaigns import NO_TRACKER, Tracker
from heartseeker.store.database import Write
from heartseeker_cogs.cards.card import Card, embed
from heartseeker_cogs.cards.reports import question, report
from heartseeker_cogs.failures import DISCORD_FAILURES

# The message was deleted, its thread is archived, or it has been edited too often.
_CANNOT_EDIT = (10008, 50083, 30046)
log = logging.getLogger(__name__)


class Trackers:
    """Edits are not owed: one that is lost is made good by the next."""

    def __init__(self, bot: Heartseeker, save: Callable[[Write], None]) -> None:
        self._bot, self._play, self._save = bot, bot.play, save
        self._stale: set[Tracker] = set()
        self.editing: dict[Tracker, asyncio.Task[None]] = {}

    def posted(self, table: Table, tracker: Tracker) -> None:
        self._remember(table, tracker)
        if tracker.entry != table.last_entry:
            self._refresh(table)  # somebody acted while it was on its way

    def follow(self, outcome: Outcome) -> None:
        """Rolls, and changes to those outside the fight, are nothing that a tracker shows."""
        if outcome.table.tracker.message and not outcome.game.only_told:
            heroes = outcome.game.campaign.characters.values()
            if outcome.changed.keys() - {rows.key_of(hero) for hero in heroes if not hero.stance}:
                self._refresh(outcome.table)

    def _refresh(self, table: Table) -> None:
        """Changes that come during an edit share the next one."""
        if (tracker := table.tracker).message:
            self._stale.add(tracker)
            if tracker not in self.editing:
                self.editing[tracker] = asyncio.create_task(self._catch_up(table, tracker))

    def _remember(self, table: Table, tracker: Tracker) -> None:
        table.tracker = tracker
        self._save([(campaigns.SET_TRACKER, (*tracker, table.id))])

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
        channel = self._bot.get_partial_messageable(tracker.channel)
        try:
            await channel.get_partial_message(tracker.message).edit(**card.as_edit())
        except discord.HTTPException as failure:
            if failure.code not in _CANNOT_EDIT:
                raise
            if table.tracker == tracker:
                alone = Tracker(tracker.channel)
                message = await channel.send(**(await self._draw(table, alone)).as_message())
                if table.tracker == tracker:
                    self._remember(table, alone._replace(message=message.id))

    async def _draw(self, table: Table, tracker: Tracker) -> Card:
        entry = await journal.read_entry(self._play.database, table.id, tracker.entry)
        game = await self._play.look(table, NOBODY, tracker.channel)
        if entry:
            return report(game, table.id, entry, tracker.part)
        prompt = prompts.find(game, Phase)
        if prompt and table.tracker.entry == 0:
            return question(game, table.id, prompt)
        return Card([embed("That phase is over.")])

    def _forget(self, table: Table, tracker: Tracker) -> None:
        if table.tracker == tracker:
            self._remember(table, NO_TRACKER)
