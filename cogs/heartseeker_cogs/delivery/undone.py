"""Marks the messages of an undone action, where they stand."""

from functools import partial

from heartseeker.client import Heartseeker
from heartseeker.play.cache import CachedCampaign
from heartseeker.play.session import owed_parts
from heartseeker.rules.events.posts import Wrote
from heartseeker.rules.posts.rewording import post_among
from heartseeker.store import journal
from heartseeker.store.live_messages import read_messages_of
from heartseeker_cogs.cards.undo import undone_card
from heartseeker_cogs.delivery.edits import Edits
from heartseeker_cogs.delivery.live_messages import LiveMessages
from heartseeker_cogs.delivery.running_lists import MOST_IN_A_LIST


async def mark_undone(
    bot: Heartseeker, edits: Edits, live: LiveMessages, cached: CachedCampaign, number: int
) -> None:
    database = bot.services.database
    await database.write([])  # so that the ids of the latest messages have been noted
    span = number - MOST_IN_A_LIST, number + MOST_IN_A_LIST
    nearby = await journal.read_entries(database, cached.id, *span)
    entry = next((each for each in nearby if each.number == number), None)
    if not entry or not entry.message:
        return
    sharing = [each for each in nearby if each.message == entry.message]
    messages = await read_messages_of(database, cached.id, number)
    parts, post = owed_parts(entry), post_among(entry.events)
    if isinstance(post, Wrote):  # the first message is its author's, and the last is the bot's
        parts, messages = parts[-1:], messages[1:]
    has_picture = getattr(post, "has_picture", False)  # any other file is a map, which goes
    for part, message in zip(parts, messages, strict=False):
        live.forget(cached, message)
        card = undone_card([each for each in sharing if part < len(each.parts)], part)
        edit = partial(edits.send, cached, entry.channel, message, card, keep_files=has_picture)
        edits.ask_for(message, edit)
