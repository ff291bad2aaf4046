"""`/say`, and correcting a post afterwards."""

import discord
from discord import app_commands
from discord.ext import commands

from heartseeker.client import Heartseeker
from heartseeker.names import HINT_MARK, fold
from heartseeker.play.history.recaps import own_entries, with_corrections
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules import speech
from heartseeker.rules.asking import scenes
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import Entry
from heartseeker.store.journal import read_entry
from heartseeker_cogs.cards.reports import story_card
from heartseeker_cogs.cards.scenes import write_tap
from heartseeker_cogs.cards.speech import correct_tap, post_form, receipt, spoken
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.delivery.webhooks import Webhooks
from heartseeker_cogs.dispatch.autocomplete import Suggestions, narrowed, own_character, suggesting
from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES
from heartseeker_cogs.dispatch.forms import open_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import cut_short

_OWN_ENTRIES_SEARCHED = 200
_WAITING = "Saved, but Discord has not taken it yet. I will keep trying to post it."


@Tap.named("post")
def post_tap(name: str, text: str) -> None: ...


@Tap.named("correction")
def correction_tap(number: int, text: str) -> None: ...


@suggesting
def speakers(game: Game, _: app_commands.Namespace) -> Suggestions:
    if not game.is_referee:
        return [(hero.name, "") for hero in game.characters_of(game.actor)]
    heroes = game.campaign.characters.values()
    monsters = [monster for fight in game.campaign.fights for monster in fight.monsters]
    others = [*monsters, *(each for hero in heroes for each in hero.with_followers)]
    return [(speech.NARRATOR, "or type any name"), *((each.name, "") for each in others)]


async def own_posts(interaction: Interaction) -> list[Entry]:
    """The caller's recent posts in this channel, newest first."""
    recent = await own_entries(await session_of(interaction), _OWN_ENTRIES_SEARCHED)
    here = [e for e in recent if e.channel == interaction.channel_id and not e.undone]
    return [entry for entry in here if speech.speech_in(entry)]


async def posts_to_correct(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    try:
        posts = [(post, speech.speech_in(post)) for post in await own_posts(interaction)]
    except Refusal:
        return []
    names = [f"{post.number}{HINT_MARK}{cut_short(said.words, 80)}" for post, said in posts if said]
    return narrowed([(name, "") for name in names], typed)


class Speaking(GameCog):
    def __init__(self, bot: Heartseeker, outbox: Outbox) -> None:
        super().__init__(bot, outbox)
        self._webhooks = Webhooks()

    @commands.Cog.listener()
    async def on_webhooks_update(self, channel: discord.abc.GuildChannel) -> None:
        self._webhooks.forget(channel.guild)

    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        self._webhooks.forget(server)  # after an outage, in which updates may have been missed

    @app_commands.command()
    @app_commands.rename(speaker="as")
    @app_commands.describe(
        text="Your words; [[d20+1]] rolls inside them. Leave it out for a form that holds more.",
        speaker="Referee: anyone in the world, such as The Innkeeper.",
        character="Who speaks, if not your current character.",
        correct="Correct one of your posts here instead: pick it, paste its link, or type last.",
    )
    @app_commands.autocomplete(speaker=speakers, character=own_character, correct=posts_to_correct)
    async def say(
        self,
        interaction: Interaction,
        text: str = "",
        speaker: str = "",
        character: str = "",
        correct: str = "",
    ) -> None:
        """Speak as your character, with their name and portrait."""
        if correct:
            number = await _post_named(interaction, correct)
            if text:
                await self._correct(interaction, number, text)
            else:
                await self.open_correction(interaction, number)
            return
        if speaker and character:
            raise Refusal("Name the speaker once: in “as” or in “character”.")
        game = await look(interaction)
        name = speech.speaker_named(game, game.character(character).name if character else speaker)
        if text:
            await self._say(interaction, name.name, text)
        else:
            await _open_post(interaction, name.name)

    @write_tap.handler
    async def reply_to_scene(self, interaction: Interaction) -> None:
        game = await look(interaction)
        await _open_post(interaction, speech.speaker_named(game, scenes.next_to_speak(game)).name)

    @post_tap.handler
    async def take_post(self, interaction: Interaction, name: str, text: str) -> None:
        await self._say(interaction, name, text)

    @correct_tap.handler
    async def open_correction(self, interaction: Interaction, number: int) -> None:
        post = await self._post(interaction, number)
        [post] = await with_corrections(await session_of(interaction), [post])
        game = await look(interaction)
        words = speech.own_speech(game, post).words
        leads_to = correction_tap(game, number, ENTERED)
        await open_form(interaction, post_form("Correct your post", leads_to, words))

    @correction_tap.handler
    async def take_correction(self, interaction: Interaction, number: int, text: str) -> None:
        await self._correct(interaction, number, text)

    async def _say(self, interaction: Interaction, name: str, text: str) -> None:
        session = await session_of(interaction)
        outcome = await session.perform(speech.say, text, name)
        said = speech.speech_in(outcome.entry)
        assert said and said.who
        hero = outcome.game.campaign.characters.get(said.who.id)
        portrait = hero.portrait.url if hero and hero.portrait else ""
        voiced = self._webhooks.speak(interaction, said.who.name, portrait, spoken(outcome.entry))
        await self.outbox.carry(outcome, voiced)
        said_so = "Posted." if await self.outbox.gets_through(outcome.entry) else _WAITING
        await send_private(interaction, receipt(outcome.game, outcome.entry.number, said_so))

    async def _correct(self, interaction: Interaction, number: int, text: str) -> None:
        post = await self._post(interaction, number)
        session = await session_of(interaction)
        outcome = await session.perform(speech.correct, post, text)
        [post] = speech.as_corrected([post], [outcome.entry])
        await self.outbox.carry(outcome, self._edit(interaction, outcome.game, post))
        await send_private(interaction, receipt(outcome.game, number, "Corrected."))

    async def _edit(self, interaction: Interaction, game: Game, post: Entry) -> int | None:
        """Rewords the message, whether the webhook posted it or the bot did."""
        if not post.message:
            return None
        voiced = spoken(post)
        if voiced and await self._webhooks.reword(interaction, post.message, voiced):
            return post.message
        card = story_card(game, post, 0, 0)
        if card.rows:
            return None  # further pages are read from the journal, which has the first wording
        channel = self.bot.get_partial_messageable(post.channel)
        try:
            await channel.get_partial_message(post.message).edit(**card.as_edit())
        except DISCORD_FAILURES:
            return None
        return post.message

    async def _post(self, interaction: Interaction, number: int) -> Entry:
        session = await session_of(interaction)
        post = await read_entry(session.services.database, session.cached.id, number)
        if post is None or post.channel != interaction.channel_id:
            raise Refusal("That post is not in this channel. Correct it where it was made.")
        return post


async def _open_post(interaction: Interaction, name: str) -> None:
    game = await look(interaction)
    await open_form(interaction, post_form(name, post_tap(game, name, ENTERED)))


async def _post_named(interaction: Interaction, typed: str) -> int:
    wanted = fold(typed.partition(HINT_MARK)[0]).rpartition("/")[2]
    for post in await own_posts(interaction):
        if wanted in ("last", str(post.number), str(post.message)):
            return post.number
    raise Refusal(f"{quoted(typed)} is none of your recent posts here. Pick one from the list.")
