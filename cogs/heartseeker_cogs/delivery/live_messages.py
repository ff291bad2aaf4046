"""Keeps each message that shows an open question current, and its buttons on the newest only."""

from functools import partial
from typing import NamedTuple

import discord
from cachetools import LRUCache

from heartseeker.client import Heartseeker
from heartseeker.play.cache import CACHED_CAMPAIGNS, CachedCampaign
from heartseeker.play.session import Session
from heartseeker.rules.game import Game
from heartseeker.rules.posts.rewording import post_among
from heartseeker.rules.state.events import Entry
from heartseeker.store.live_messages import LiveMessage, drop_live, put_live
from heartseeker_cogs.cards.reports import MOVED_ON, Questions, add_questions, report
from heartseeker_cogs.delivery.edits import CANNOT_EDIT, Edits
from heartseeker_cogs.delivery.sending import send_card
from heartseeker_cogs.ui.card import Card, Row
from heartseeker_cogs.ui.embeds import Embed


class _Drawn(NamedTuple):
    """What a message shows now, and all that decided it."""

    looks: tuple[list[Embed], list[Row]]
    story: list[str] | None
    entry: Entry | None
    revision: object
    own: Questions


class LiveMessages:
    def __init__(self, bot: Heartseeker, edits: Edits) -> None:
        self._bot, self._services, self._edits = bot, bot.services, edits
        self._drawn: LRUCache[int, _Drawn] = LRUCache(4 * CACHED_CAMPAIGNS)

    def posted(
        self, cached: CachedCampaign, live: LiveMessage, card: Card, revision: object
    ) -> None:
        """`revision` is that of the campaign when the card was drawn."""
        entry = next((each for each in cached.newest if each.number == live.entry), None)
        own = Questions(set(live.shows), set(live.asks))
        self._drawn[live.message] = _Drawn(
            (card.embeds, card.rows), card.story, entry, revision, own
        )
        cached.live[live.message] = live
        self._services.database.note(put_live(cached.id, live))
        if entry:
            cached.live_entries[live.message] = entry
        if not (entry and self._is_current(cached, live)):  # somebody acted while it was on its way
            self._edits.ask_for(live.message, partial(self._redraw, cached, live))

    def refresh(self, cached: CachedCampaign, channel: int, besides: int = 0) -> None:
        for live in cached.live.values():
            is_meant = live.channel == channel and live.message != besides
            if is_meant and not self._is_current(cached, live):
                self._edits.ask_for(live.message, partial(self._redraw, cached, live))

    def forget(self, cached: CachedCampaign, message: int) -> None:
        if cached.live.pop(message, None):
            cached.live_entries.pop(message, None)
            self._drawn.pop(message, None)
            self._services.database.note(drop_live(cached.id, message))

    def _is_current(self, cached: CachedCampaign, live: LiveMessage) -> bool:
        """Whether nothing that it was drawn from has changed, as after most rolls."""
        drawn = self._drawn.get(live.message)
        return (
            drawn is not None
            and drawn.revision is cached.revision
            and drawn.entry is cached.live_entries.get(live.message)
            and drawn.own == _still_its_own(cached, live)
        )

    async def _redraw(self, cached: CachedCampaign, live: LiveMessage) -> None:
        session = Session(self._services, cached, channel=live.channel)
        game, entry = await session.recall(live.entry)
        if live.message not in cached.live:
            return
        if entry:
            cached.live_entries[live.message] = entry
        # An edit that fails may or may not have arrived, so what it shows is unknown meanwhile.
        before, own = self._drawn.pop(live.message, None), _still_its_own(cached, live)
        if entry is None:
            card = _questions_alone(game, own)
        else:
            worded = before.story if before and before.entry is entry else None
            card = report(game, entry, live.part, own, worded)
        now = _Drawn((card.embeds, card.rows), card.story, entry, cached.revision, own)
        if before is None or now.looks != before.looks:
            # A question's map goes with it, or it would be left loose above the story.
            post = post_among(entry.events) if entry else None
            keep = bool(card.files) or getattr(post, "has_picture", False)
            try:
                await self._edits.send(cached, live.channel, live.message, card, keep_files=keep)
            except discord.HTTPException as failure:
                if failure.code in CANNOT_EDIT:
                    await self._post_again(session, live)
                elif not isinstance(failure, discord.Forbidden | discord.NotFound):
                    raise
                self.forget(cached, live.message)
                return
        if card.shows or card.asks:
            self._drawn[live.message] = now
        else:
            self.forget(cached, live.message)

    async def _post_again(self, session: Session, live: LiveMessage) -> None:
        cached = session.cached
        game = await session.look()
        card, revision = _questions_alone(game, _still_its_own(cached, live)), cached.revision
        if card.shows:
            sent = await send_card(self._bot, cached.server, live.channel, card)
            again = LiveMessage(live.channel, sent, 0, 0, card.shows, card.asks)
            self.posted(cached, again, card, revision)


def _still_its_own(cached: CachedCampaign, live: LiveMessage) -> Questions:
    """The questions that no newer message in its channel has taken over."""
    shows, asks = set(live.shows), set(live.asks)
    for other in cached.live.values():
        if other.channel == live.channel and other.message > live.message:
            shows.difference_update(other.shows)
            asks.difference_update(other.asks)
    return Questions(shows, asks)


def _questions_alone(game: Game, own: Questions) -> Card:
    card = Card([])
    shown = [each for each in game.prompts if each.id in own.shows and each.channel == game.channel]
    add_questions(card, game, shown, own)
    card.embeds = card.embeds or [Embed(MOVED_ON)]
    return card
