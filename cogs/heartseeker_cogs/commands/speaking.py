"""`/say`, and correcting or deleting a post afterwards."""

import discord
from discord import app_commands
from discord.ext import commands

from heartseeker.client import Heartseeker
from heartseeker.names import HINT_MARK, fold
from heartseeker.play import posts
from heartseeker.play.history.recaps import own_entries
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules import cast, speech
from heartseeker.rules.asking import scenes
from heartseeker.rules.events.asking import Asked
from heartseeker.rules.events.deeds import Attempted
from heartseeker.rules.events.posts import Wrote
from heartseeker.rules.game import Game
from heartseeker.rules.posts import rewording
from heartseeker.rules.state.events import Entry
from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker.store.journal import read_entry
from heartseeker.store.posts import read_posts
from heartseeker_cogs.cards.reports import Questions, report, story_tap
from heartseeker_cogs.cards.story.posts import (
    correct_tap,
    correction_tap,
    post_form,
    post_tap,
    spoken,
)
from heartseeker_cogs.cards.story.scenes import write_tap
from heartseeker_cogs.cards.typed_text import add_typed_text
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.delivery.portraits import introduce
from heartseeker_cogs.delivery.webhooks import Webhooks
from heartseeker_cogs.dispatch import posting
from heartseeker_cogs.dispatch.autocomplete import Suggestions, narrowed, own_character, suggesting
from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES
from heartseeker_cogs.dispatch.forms import open_form, picture_for_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.card import notice
from heartseeker_cogs.ui.finishing import finished
from heartseeker_cogs.ui.prose import unformatted
from heartseeker_cogs.ui.taps import ENTERED
from heartseeker_cogs.ui.text import cut_short

_OWN_ENTRIES_SEARCHED = 200
_NOT_A_POST = "That is not a post or a scene, or it has been deleted."
_NOT_EDITED = "The story has the new words, but I could not edit that message."
_NOT_DELETED = "It has left the story, but I could not delete that message."


@suggesting
def speakers(game: Game, _: app_commands.Namespace) -> Suggestions:
    if not game.is_referee:
        return [(hero.name, "") for hero in game.characters_of(game.actor)]
    heroes = game.campaign.characters.values()
    monsters = [monster for fight in game.campaign.fights for monster in fight.monsters]
    others = [*monsters, *(each for hero in heroes for each in hero.with_followers)]
    people = [(npc.name, "") for npc in reversed(game.campaign.cast)]
    return [(cast.NARRATOR, "or type any name"), *people, *((each.name, "") for each in others)]


async def own_posts(interaction: Interaction) -> list[tuple[Entry, rewording.Post]]:
    """The caller's recent posts, scenes and actions in this channel, newest first."""
    recent = await own_entries(await session_of(interaction), _OWN_ENTRIES_SEARCHED)
    here = [e for e in recent if e.channel == interaction.channel_id and not e.undone]
    return [(entry, post) for entry in here if (post := rewording.post_among(entry.events))]


async def posts_to_correct(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    try:
        found = await own_posts(interaction)
    except Refusal:
        return []
    names = [f"{e.number}{HINT_MARK}{cut_short(unformatted(p.words), 80)}" for e, p in found]
    return narrowed([(name, "") for name in names], typed)


class Speaking(GameCog):
    def __init__(self, bot: Heartseeker, outbox: Outbox) -> None:
        super().__init__(bot, outbox)
        self.webhooks = Webhooks()

    async def cog_load(self) -> None:
        for name, run in ("Correct post", self.correct_post), ("Delete post", self.delete_post):
            self.bot.tree.add_command(app_commands.ContextMenu(name=name, callback=run))

    @commands.Cog.listener()
    async def on_webhooks_update(self, channel: discord.abc.GuildChannel) -> None:
        self.webhooks.forget(channel.guild)

    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        self.webhooks.forget(server)  # after an outage, in which updates may have been missed

    @app_commands.command()
    @app_commands.rename(speaker="as")
    @app_commands.describe(
        text="Your words. [[d20+1]] or [[Physical]] rolls inside them. Leave it out for a form.",
        speaker="Referee: anyone in the world, such as The Innkeeper.",
        character="Who speaks, if not your current character.",
        correct="Correct one of your posts here instead: pick it, paste its link, or type last.",
        picture=posting.PICTURE,
    )
    @app_commands.autocomplete(speaker=speakers, character=own_character, correct=posts_to_correct)
    async def say(
        self,
        interaction: Interaction,
        text: str = "",
        speaker: str = "",
        character: str = "",
        correct: str = "",
        picture: discord.Attachment | None = None,
    ) -> None:
        """Speak as your character, with their name and portrait."""
        if correct:
            if picture:
                raise Refusal("A correction changes only the words. Post the picture by itself.")
            number = await _post_named(interaction, correct)
            if text:
                await self.take_correction(interaction, number, text)
            else:
                await self.open_correction(interaction, number)
            return
        if speaker and character:
            raise Refusal("Name the speaker once: in “as” or in “character”.")
        game = await look(interaction)
        name = speech.speaker_named(game, game.character(character).name if character else speaker)
        if text:
            await self._say(interaction, name.name, text, picture)
        else:
            await _open_post(interaction, name.name, picture)

    @write_tap.handler
    async def reply_to_scene(self, interaction: Interaction) -> None:
        game = await look(interaction)
        await _open_post(interaction, speech.speaker_named(game, scenes.next_to_speak(game)).name)

    @post_tap.handler
    async def take_post(self, interaction: Interaction, name: str, text: str) -> None:
        await self._say(interaction, name, text, picture_for_form(interaction))

    async def _say(
        self, interaction: Interaction, name: str, text: str, file: discord.Attachment | None
    ) -> None:
        session = await session_of(interaction)
        picture = await posting.fetch_picture(interaction, file)
        await introduce(self.bot, session, name)
        outcome = await posts.make_post(session, lambda g: speech.say(g, text, name, bool(picture)))
        entry, said = outcome.entry, speech.speech_in(outcome.entry)
        assert said
        hero = outcome.game.campaign.characters.get(said.who.id)
        speaker = hero or cast.named(outcome.game, said.who.name)
        portrait = speaker.portrait.url if speaker and speaker.portrait else ""

        async def attempt() -> int | None:
            voiced = spoken(entry.parts[0], story_tap(outcome.game, entry.number, 0, ENTERED))
            if voiced and picture:
                voiced["file"] = picture.as_file()
            message = await self.webhooks.speak(interaction, said.who.name, portrait, voiced)
            return message or await posting.post_as_bot(interaction, outcome, picture)

        await posting.deliver(interaction, self.outbox, outcome, attempt(), picture)

    async def correct_post(self, interaction: Interaction, message: discord.Message) -> None:
        await self.open_correction(interaction, await _post_shown_in(interaction, message))

    @correct_tap.handler
    async def open_correction(self, interaction: Interaction, number: int) -> None:
        session = await session_of(interaction)
        entry = await read_entry(session.services.database, session.cached.id, number)
        game = await look(interaction)
        words = rewording.post_to_change(game, _here(interaction, entry)).words
        if len(words) > MOST_POST_LENGTH:
            raise Refusal("That is more than a form holds. Use /say with correct and text instead.")
        leads_to = correction_tap(game, number, ENTERED)
        await open_form(interaction, post_form("Correct the post", leads_to, words))

    @correction_tap.handler
    async def take_correction(self, interaction: Interaction, number: int, text: str) -> None:
        def correct(game: Game, entry: Entry) -> rewording.Post:
            return rewording.corrected(game, _here(interaction, entry), text)

        done = await posts.reword(await session_of(interaction), number, correct)
        if done is None:
            raise Refusal(_NOT_A_POST)
        if await self._edit(interaction, done.after):
            await posting.answer_with_nothing(interaction)
        else:
            await send_private(interaction, notice(_NOT_EDITED))

    async def _edit(self, interaction: Interaction, entry: Entry) -> bool:
        """Rewords the message, whether the webhook posted it or the bot did."""
        game, said = await look(interaction), speech.speech_in(entry)
        if not entry.message or isinstance(said, Wrote):
            return False
        live = (await session_of(interaction)).cached.live.get(entry.message)
        own = Questions(live.shows, live.asks) if live else Questions((), ())
        card = report(await look(interaction), entry, 0, own)
        voiced = said and spoken(entry.parts[0], story_tap(game, entry.number, 0, ENTERED))
        if voiced and await self.webhooks.reword(interaction, entry.message, voiced):
            return True
        edit = finished(card, self.bot, interaction.guild_id).as_edit()
        if not card.pings:
            edit["content"] = card.says  # the longest scenes begin there
        channel = self.bot.get_partial_messageable(entry.channel)
        try:
            await channel.get_partial_message(entry.message).edit(**edit)
        except DISCORD_FAILURES:
            return False
        return True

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
            await self._edit(interaction, done.after)
        elif not await self.webhooks.delete(interaction, message):
            try:
                await message.delete()
            except DISCORD_FAILURES:
                card = notice(_NOT_DELETED)
        add_typed_text(card, deleted)
        await send_private(interaction, card)


def _asks_for_a_ruling(entry: Entry) -> bool:
    """Such a message has the referee's buttons, so it loses only the player's words."""
    is_action = isinstance(rewording.post_among(entry.events), Attempted)
    return is_action and any(isinstance(event, Asked) for event in entry.parts[0])


def _here(interaction: Interaction, entry: Entry | None) -> Entry:
    if entry is None or entry.channel != interaction.channel_id:
        raise Refusal("That post is not in this channel. Correct it where it was made.")
    return entry


async def _open_post(
    interaction: Interaction, name: str, picture: discord.Attachment | None = None
) -> None:
    if picture:
        posting.require_picture(interaction, picture)
    game = await look(interaction)
    await open_form(interaction, post_form(name, post_tap(game, name, ENTERED)), picture)


async def _post_shown_in(interaction: Interaction, message: discord.Message) -> int:
    session = await session_of(interaction)
    database, campaign = session.services.database, session.cached.id
    for entry in await read_posts(database, campaign, message.id, message.id):
        return entry.number
    raise Refusal(_NOT_A_POST)


async def _post_named(interaction: Interaction, typed: str) -> int:
    wanted = fold(typed.partition(HINT_MARK)[0]).rpartition("/")[2]
    for entry, _ in await own_posts(interaction):
        if wanted in ("last", str(entry.number), str(entry.message)):
            return entry.number
    raise Refusal(f"{quoted(typed)} is none of your recent posts here. Pick one from the list.")
