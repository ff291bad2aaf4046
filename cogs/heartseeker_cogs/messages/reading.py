"""What an ordinary message, its edit or its deletion does to a campaign."""

from contextlib import suppress
from dataclasses import replace

import discord

from heartseeker.client import Heartseeker
from heartseeker.play import posts
from heartseeker.play.cache import Location
from heartseeker.play.listening import people_of
from heartseeker.play.session import Outcome, Session
from heartseeker.rules.events.posts import Wrote
from heartseeker.rules.events.values import MessageLink
from heartseeker.rules.game import Game
from heartseeker.rules.posts import messages
from heartseeker.rules.posts.speech import speech_in
from heartseeker.rules.state.events import Entry
from heartseeker.rules.writing import is_aside
from heartseeker.store.posts import read_posts
from heartseeker_cogs.cards.reports import report
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.delivery.sending import send_card
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.messages.proxies import Original
from heartseeker_cogs.permissions.access import access_of_writer

WRITTEN = (discord.MessageType.default, discord.MessageType.reply)


class ChannelReader:
    """`session` has no actor, and is in the channel that is read."""

    def __init__(self, bot: Heartseeker, outbox: Outbox, session: Session, where: Location) -> None:
        self._bot, self._outbox, self._session, self._where = bot, outbox, session, where
        self._can_read = bot.settings.read_posts

    async def stored(self, first: int, last: int) -> list[Entry]:
        """This channel's posts whose messages have ids in that range."""
        database, campaign = self._bot.services.database, self._session.cached.id
        found = await read_posts(database, campaign, first, last)
        return [entry for entry in found if entry.channel == self._where.channel]

    async def written(self, message: discord.Message, author: int) -> None:
        words, where = message.content.strip() if self._can_read else "", self._where
        campaign = (await self._session.look()).campaign
        if author not in people_of(campaign) or is_aside(words):
            return
        session = replace(self._session, actor=author)
        has_picture = bool(message.attachments)
        is_story = self._can_read and messages.is_story(campaign, where.channel, where.parent)
        if not (is_story and (words or has_picture)):
            if messages.is_news(await session.look()):
                link = MessageLink(where.server, where.channel, message.id)
                await posts.note_unread(
                    session, lambda g: messages.note_unread(g, link), message.id
                )
            return
        if await self.stored(message.id, message.id):
            return

        def take(game: Game) -> None:
            messages.take_post(game, words, message.id, where.parent, has_picture)

        session.access = await access_of_writer(self._bot, message, author, campaign)
        outcome = await posts.make_post(session, take, message.id)
        if outcome.begins_in_public:
            await self._outbox.carry(outcome, _reply(self._bot, message, outcome))
        else:
            self._outbox.post(outcome)

    async def edited(self, entry: Entry, words: str) -> None:
        def edit(game: Game, now: Entry) -> Wrote | None:
            post = speech_in(now)
            return messages.edited(post, words.strip()) if isinstance(post, Wrote) else None

        post, where = speech_in(entry), self._where
        if self._can_read and isinstance(post, Wrote) and post.words != words.strip():
            campaign = (await self._session.look()).campaign
            is_kept = entry.actor and messages.is_story(campaign, where.channel, where.parent)
            if is_kept:  # and not by somebody who has been forgotten
                await posts.reword(self._session, entry.number, edit)

    async def deleted(self, entry: Entry) -> None:
        await posts.reword(self._session, entry.number, lambda *_: None)

    async def replaced(self, original: Original, copy: discord.Message) -> None:
        """The proxy's message takes over the post, which has counted and rolled already."""
        if original.post is None:
            await self.written(copy, original.message.author.id)
            return
        number, post = original.post

        def move(game: Game, _: Entry) -> Wrote | None:
            return messages.proxied(game, post, copy.content.strip(), copy.author.name)

        await posts.reword(self._session, number, move, copy.id)


async def _reply(bot: Heartseeker, message: discord.Message, outcome: Outcome) -> int | None:
    """A reply needs Read Message History. Without that, the outbox posts the rolls."""
    if message.guild and message.channel.permissions_for(message.guild.me).read_message_history:
        card = report(outcome.game, outcome.entry, 0)
        reference = {"message_id": str(message.id), "fail_if_not_exists": False}
        with suppress(*DISCORD_FAILURES):
            return await send_card(
                bot, message.guild.id, message.channel.id, card, message_reference=reference
            )
    return None
