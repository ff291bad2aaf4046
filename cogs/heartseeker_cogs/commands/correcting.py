"""Correcting and deleting a post."""

import discord
from discord import app_commands

from heartseeker.names import HINT_MARK, fold
from heartseeker.play import posts
from heartseeker.play.history.recaps import own_entries
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.events.asking import Asked
from heartseeker.rules.events.deeds import Attempted
from heartseeker.rules.events.posts import Wrote
from heartseeker.rules.game import Game
from heartseeker.rules.posts import rewording, speech
from heartseeker.rules.state.events import Entry
from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker.store.journal import read_entry
from heartseeker.store.posts import read_posts
from heartseeker_cogs import discord_api
from heartseeker_cogs.cards.reports import Questions, report, story_tap
from heartseeker_cogs.cards.story.posts import (
    correct_tap,
    correction_tap,
    post_form,
    spoken,
)
from heartseeker_cogs.cards.typed_text import add_typed_text
from heartseeker_cogs.delivery.webhooks import Webhooks
from heartseeker_cogs.dispatch import posting
from heartseeker_cogs.dispatch.autocomplete import narrowed
from heartseeker_cogs.dispatch.forms import open_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.card import notice
from heartseeker_cogs.ui.finishing import finished
from heartseeker_cogs.ui.message_json import edited_message
from heartseeker_cogs.ui.prose import unformatted
from heartseeker_cogs.ui.taps import ENTERED
from heartseeker_cogs.ui.text import cut_short

_OWN_ENTRIES_SEARCHED = 200
_NOT_A_POST = "That is not a post or a scene, or it has been deleted."
_NOT_EDITED = "The story has the new words, but I could not edit that message."
_NOT_DELETED = "It has left the story, but I could not delete that message."


async def _own_posts(interaction: Interaction) -> list[tuple[Entry, rewording.Post]]:
    """The caller's recent posts, scenes and actions in this channel, newest first."""
    recent = await own_entries(await session_of(interaction), _OWN_ENTRIES_SEARCHED)
    here = [e for e in recent if e.channel == interaction.channel_id and not e.undone]
    return [(entry, post) for entry in here if (post := rewording.post_among(entry.events))]


async def posts_to_correct(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    try:
        found = await _own_posts(interaction)
    except Refusal:
        return []
    names = [f"{e.number}{HINT_MARK}{cut_short(unformatted(p.words), 80)}" for e, p in found]
    return narrowed([(name, "") for name in names], typed)


class Correcting(GameCog):
    async def cog_load(self) -> None:
        for name, run in ("Correct post", self.correct_post), ("Delete post", self.delete_post):
            self.bot.tree.add_command(app_commands.ContextMenu(name=name, callback=run))

    async def correct_post(self, interaction: Interaction, message: discord.Message) -> None:
        await _open_correction(interaction, await _post_shown_in(interaction, message))

    @correct_tap.handler
    async def open_correction(self, interaction: Interaction, number: int) -> None:
        await _open_correction(interaction, number)

    @correction_tap.handler
    async def take_correction(self, interaction: Interaction, number: int, text: str) -> None:
        await _correct(interaction, self.outbox.webhooks, number, text)

    async def delete_post(self, interaction: Interaction, message: discord.Message) -> None:
        """Its author gets the words back privately, in case the tap was a slip."""
        deleted: list[str] = []

        def delete(game: Game, entry: Entry) -> None:
            words = rewording.post_to_change(game, entry).words
            deleted.extend([words] if entry.actor == game.actor else [])

        number = await _post_shown_in(interaction, message)
        done = await posts.reword(await session_of(interaction), number, delete)
        card = notice("Deleted. It has left recaps and transcripts. Any rolls stay in `/rolls`.")
        if done and _asks_for_a_ruling(done.before):
            await _edit(interaction, self.outbox.webhooks, done.after)
        elif not await self.outbox.webhooks.delete(interaction, message):
            try:
                await message.delete()
            except DISCORD_FAILURES:
                card = notice(_NOT_DELETED)
        add_typed_text(card, deleted)
        await send_private(interaction, card)


async def correct_named(interaction: Interaction, webhooks: Webhooks, post: str, text: str) -> None:
    """For `/say correct`. With no text, it opens a form."""
    number = await _post_named(interaction, post)
    if text:
        await _correct(interaction, webhooks, number, text)
    else:
        await _open_correction(interaction, number)


async def _open_correction(interaction: Interaction, number: int) -> None:
    session = await session_of(interaction)
    entry = await read_entry(session.services.database, session.cached.id, number)
    game = await look(interaction)
    words = rewording.post_to_change(game, _here(interaction, entry)).words
    if len(words) > MOST_POST_LENGTH:
        raise Refusal("That is more than a form holds. Use /say with correct and text instead.")
    leads_to = correction_tap(game, number, ENTERED)
    await open_form(interaction, post_form("Correct the post", leads_to, words))


async def _correct(interaction: Interaction, webhooks: Webhooks, number: int, text: str) -> None:
    def correct(game: Game, entry: Entry) -> rewording.Post:
        return rewording.corrected(game, _here(interaction, entry), text)

    done = await posts.reword(await session_of(interaction), number, correct)
    if done is None:
        raise Refusal(_NOT_A_POST)
    if await _edit(interaction, webhooks, done.after):
        await posting.answer_with_nothing(interaction)
    else:
        await send_private(interaction, notice(_NOT_EDITED))


async def _edit(interaction: Interaction, webhooks: Webhooks, entry: Entry) -> bool:
    """Rewords the message, whether the webhook posted it or the bot did."""
    session, said = await session_of(interaction), speech.speech_in(entry)
    if not entry.message or isinstance(said, Wrote):
        return False
    game = await session.look()
    live = session.cached.live.get(entry.message)
    own = Questions(live.shows, live.asks) if live else Questions((), ())
    card = report(game, entry, 0, own)
    voiced = said and spoken(entry.parts[0], story_tap(game, entry.number, 0, ENTERED))
    if voiced and await webhooks.reword(interaction, entry.message, voiced):
        return True
    card = finished(card, interaction.client, interaction.guild_id)
    edit = edited_message(card, replace_content=True)  # the longest scenes begin there
    try:
        await discord_api.edit(interaction.client, entry.channel, entry.message, edit)
    except DISCORD_FAILURES:
        return False
    return True


def _asks_for_a_ruling(entry: Entry) -> bool:
    """Such a message has the referee's buttons, so it loses only the player's words."""
    is_action = isinstance(rewording.post_among(entry.events), Attempted)
    return is_action and any(isinstance(event, Asked) for event in entry.parts[0])


def _here(interaction: Interaction, entry: Entry | None) -> Entry:
    if entry is None or entry.channel != interaction.channel_id:
        raise Refusal("That post is not in this channel. Correct it where it was made.")
    return entry


async def _post_shown_in(interaction: Interaction, message: discord.Message) -> int:
    session = await session_of(interaction)
    database, campaign = session.services.database, session.cached.id
    for entry in await read_posts(database, campaign, message.id, message.id):
        return entry.number
    raise Refusal(_NOT_A_POST)


async def _post_named(interaction: Interaction, typed: str) -> int:
    wanted = fold(typed.partition(HINT_MARK)[0]).rpartition("/")[2]
    for entry, _ in await _own_posts(interaction):
        if wanted in ("last", str(entry.number), str(entry.message)):
            return entry.number
    raise Refusal(f"{quoted(typed)} is none of your recent posts here. Pick one from the list.")
