"""Keeps the message that shows each fight current, until its phase ends."""

import asyncio
import logging
import sqlite3

import discord
from cachetools import LRUCache

from heartseeker.client import Heartseeker
from heartseeker.play.cache import CACHED_CAMPAIGNS, CachedCampaign, NoCampaign
from heartseeker.play.session import Outcome, Session
from heartseeker.rules.asking import prompts
from heartseeker.rules.state.questions import Phase
from heartseeker.store import campaigns
from heartseeker.store.campaigns import Tracker
from heartseeker_cogs.cards.reports import MOVED_ON, question_card, report
from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.card import Card, notice
from heartseeker_cogs.ui.command_links import with_command_links

# The message was deleted, its thread is archived, or it has been edited too often.
_CANNOT_EDIT = (10008, 50083, 30046)
log = logging.getLogger(__name__)


class Trackers:
    """Edits are not owed: one that is lost is made good by the next."""

    def __init__(self, bot: Heartseeker) -> None:
        self._bot, self._services = bot, bot.services
        self._stale: set[Tracker] = set()
        self._showing: LRUCache[Tracker, object] = LRUCache(CACHED_CAMPAIGNS)
        self.editing: dict[Tracker, asyncio.Task[None]] = {}

    def posted(self, cached: CachedCampaign, tracker: Tracker, card: Card) -> None:
        if replaced := cached.trackers.get(tracker.channel):
            self._refresh(cached, replaced)
        self._showing[tracker] = card.wording
        self._remember(cached, tracker)
        if entry := next((each for each in cached.newest if each.number == tracker.entry), None):
            cached.tracked[tracker.channel] = entry
        else:
            self._refresh(cached, tracker)  # somebody acted while it was on its way

    def follow(self, outcome: Outcome) -> None:
        if outcome.changed:
            for tracker in outcome.cached.trackers.values():
                self._refresh(outcome.cached, tracker)

    def _refresh(self, cached: CachedCampaign, tracker: Tracker) -> None:
        """Changes that come during an edit share the next one."""
        if tracker.message:
            self._stale.add(tracker)
            if tracker not in self.editing:
                self.editing[tracker] = asyncio.create_task(self._catch_up(cached, tracker))

    def _remember(self, cached: CachedCampaign, tracker: Tracker) -> None:
        cached.trackers[tracker.channel] = tracker
        self._services.database.note([(campaigns.SET_TRACKER, (*tracker, cached.id))])

    async def _catch_up(self, cached: CachedCampaign, tracker: Tracker) -> None:
        try:
            while tracker in self._stale:
                self._stale.remove(tracker)
                await self._edit(cached, tracker)
        except (*DISCORD_FAILURES, NoCampaign, sqlite3.Error) as failure:
            log.info("A tracker could not be edited: %s", type(failure).__name__)
            if isinstance(failure, discord.Forbidden | discord.NotFound):
                self._forget(cached, tracker)
        finally:
            self._stale.discard(tracker)
            del self.editing[tracker]

    async def _edit(self, cached: CachedCampaign, tracker: Tracker) -> None:
        card = await self._draw(cached, tracker)
        if not card.shows_tracker:
            self._forget(cached, tracker)
        elif card.wording == self._showing.get(tracker):
            return
        else:
            self._showing.pop(tracker, None)  # an edit that fails may or may not have arrived
        channel = self._bot.get_partial_messageable(tracker.channel)
        linked = with_command_links(card, self._bot.tree.ids)
        try:
            await channel.get_partial_message(tracker.message).edit(**linked.as_edit())
            if _is_current(cached, tracker):
                self._showing[tracker] = card.wording
        except discord.HTTPException as failure:
            if failure.code not in _CANNOT_EDIT:
                raise
            game = await Session(self._services, cached, channel=tracker.channel).look()
            if _is_current(cached, tracker) and (prompt := prompts.find(game, Phase)):
                message = await channel.send(**question_card(game, prompt).as_message())
                if _is_current(cached, tracker):
                    self._remember(cached, Tracker(tracker.channel, message.id))

    async def _draw(self, cached: CachedCampaign, tracker: Tracker) -> Card:
        """A message that a newer tracker has replaced keeps only its story."""
        game, entry = await Session(self._services, cached, channel=tracker.channel).recall(
            tracker.entry
        )
        is_current = _is_current(cached, tracker)
        if entry:
            card = report(game, entry, tracker.part, with_tracker=is_current)
            if is_current and not card.shows_tracker:
                # With the next phase's buttons on it, a second tap would take another turn.
                return report(game, entry, tracker.part, with_tracker=False)
            return card
        prompt = prompts.find(game, Phase)
        return question_card(game, prompt) if prompt and is_current else notice(MOVED_ON)

    def _forget(self, cached: CachedCampaign, tracker: Tracker) -> None:
        if _is_current(cached, tracker):
            self._remember(cached, Tracker(tracker.channel))
            cached.tracked.pop(tracker.channel, None)


def _is_current(cached: CachedCampaign, tracker: Tracker) -> bool:
    return cached.trackers.get(tracker.channel) == tracker
