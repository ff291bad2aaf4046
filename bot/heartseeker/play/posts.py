"""Making, correcting and deleting posts. None of that is a step to undo."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from heartseeker.play.session import Outcome, Rule, Session
from heartseeker.rules import flow
from heartseeker.rules.asking import scenes
from heartseeker.rules.events.asking import SceneAnswered, SceneSet
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.posts import PostDeleted, Said, WroteUnread
from heartseeker.rules.game import Game
from heartseeker.rules.posts import messages
from heartseeker.rules.posts.rewording import post_among, with_post
from heartseeker.rules.state.events import Entry
from heartseeker.rules.state.questions import Call
from heartseeker.store import campaign_status, erasing, journal, posts
from heartseeker.store.database import Database, Write

Change = Callable[[Game, Entry], Event | None]
"""Gives the event that takes the place of an entry's post, or None to delete it."""


class Reworded(NamedTuple):
    before: Entry
    after: Entry


async def make_post(session: Session, rule: Rule, message: int = 0) -> Outcome:
    """`message` is its id, if the post is in the channel already.

    One that moves the game on, as by answering a call, is a step to undo like any other.
    """
    async with session as game:
        awaited = _rolls_awaited(game)
        flow.act(game, rule)
        moved_on = _rolls_awaited(game) != awaited or _led_to_more(game)
        return await _commit(session, game, message, undoable=moved_on)


async def note_unread(session: Session, rule: Rule, message: int) -> None:
    """It may be chatter, so nothing follows from it."""
    async with session as game:
        rule(game)
        await _commit(session, game, message, undoable=False)


async def _commit(session: Session, game: Game, message: int, *, undoable: bool) -> Outcome:
    cached = session.cached
    is_shown = bool(message) and session.channel in game.told
    shown = posts.set_message(cached.id, cached.last_entry + 1, message) if is_shown else []
    outcome = await session.commit(game, shown, undoable=undoable)
    if is_shown:
        outcome.entries[0].message = message
    return outcome


def _rolls_awaited(game: Game) -> int:
    return sum(len(each.missing) for each in game.campaign.prompts if isinstance(each.body, Call))


def _led_to_more(game: Game) -> bool:
    followed = (event for told in game.told.values() for event in told.events[told.split :])
    return not all(
        isinstance(event, SceneAnswered | WroteUnread) or event.has(Trait.NOT_PLAY)
        for event in followed
    )


async def reword(
    session: Session, number: int, change: Change, message: int = 0
) -> Reworded | None:
    """Rewrites all that holds the post's words. With `message`, the post has moved to that one."""
    database, cached = session.services.database, session.cached
    async with session as game:
        before = await journal.read_entry(database, cached.id, number)
        if before is None or (old := _post_in(before)) is None:
            return None
        new = change(game, before)
        if new == old and not message:
            return Reworded(before, before)
        after = replace(with_post(before, old, new), message=message or before.message)
        repeat = await _repeat_of(database, cached.id, before)
        if isinstance(old, SceneSet) and new is None and repeat is None:
            scenes.withdraw_scene(game, old.words)
        elif isinstance(old, WroteUnread):
            messages.forget_unread(game, before.message)
        write = _rewriting(cached.id, before, after, repeat) + erasing.LEAVES_TRACES
        write += await _rewriting_replaced(database, cached.id, before, new)
        await session.commit(game, write, undoable=False)
        cached.loaded = False  # its rows and its newest entries have the first words
    await erasing.after_rewriting(database)
    return Reworded(before, after)


def _post_in(entry: Entry) -> Event | None:
    """A deleted one counts, since a proxy bot may yet post it again."""
    others = (each for each in entry.events if isinstance(each, WroteUnread | PostDeleted))
    return post_among(entry.events) or next(others, None)


async def _repeat_of(database: Database, campaign: int, entry: Entry) -> int | None:
    post = post_among(entry.events)
    if post is None or isinstance(post, Said):
        return None
    return await posts.read_repeat(database, campaign, entry, post.words)


def _rewriting(campaign: int, before: Entry, after: Entry, repeat: int | None) -> Write:
    write = journal.rewrite(campaign, after)
    write += posts.set_message(campaign, after.number, after.message) if after.message else []
    old, new = post_among(before.events), post_among(after.events)
    if old and not isinstance(old, Said):
        write += posts.reword_copies(campaign, before, old.words, new.words if new else "", repeat)
    return write


async def _rewriting_replaced(
    database: Database, campaign: int, entry: Entry, new: Event | None
) -> Write:
    """An import keeps the campaign that it replaced, and undo could bring its posts back."""
    write: Write = []
    line = await campaign_status.read_with_kept(database, campaign) if entry.message else []
    for other in set(line) - {campaign}:
        for copy in await posts.read_posts(database, other, entry.message, entry.message):
            if old := _post_in(copy):
                repeat = await _repeat_of(database, other, copy)
                write += _rewriting(other, copy, with_post(copy, old, new), repeat)
    return write
