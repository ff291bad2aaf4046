"""`/say`, and the button that answers a scene."""

import discord
from discord import app_commands
from discord.ext import commands

from heartseeker.play import posts
from heartseeker.refusal import Refusal
from heartseeker.rules import cast
from heartseeker.rules.asking import scenes
from heartseeker.rules.game import Game
from heartseeker.rules.posts import speech
from heartseeker_cogs.cards.reports import story_tap
from heartseeker_cogs.cards.story.posts import (
    post_form,
    post_tap,
    spoken,
)
from heartseeker_cogs.cards.story.scenes import write_tap
from heartseeker_cogs.commands.correcting import correct_named, posts_to_correct
from heartseeker_cogs.delivery.portraits import portrait_of
from heartseeker_cogs.dispatch import posting
from heartseeker_cogs.dispatch.autocomplete import Suggestions, own_character, suggesting
from heartseeker_cogs.dispatch.forms import open_form, picture_for_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.ui.taps import ENTERED


@suggesting
def speakers(game: Game, _: app_commands.Namespace) -> Suggestions:
    if not game.is_referee:
        return [(hero.name, "") for hero in game.characters_of(game.actor)]
    heroes = game.campaign.characters.values()
    others = [*game.campaign.enemies, *(each for hero in heroes for each in hero.with_followers)]
    people = [(npc.name, "") for npc in reversed(game.campaign.cast)]
    return [(cast.NARRATOR, "or type any name"), *people, *((each.name, "") for each in others)]


class Speaking(GameCog):
    @commands.Cog.listener()
    async def on_webhooks_update(self, channel: discord.abc.GuildChannel) -> None:
        self.outbox.webhooks.forget(channel.guild)

    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        self.outbox.webhooks.forget(
            server
        )  # after an outage, in which updates may have been missed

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
            await correct_named(interaction, self.outbox.webhooks, correct, text)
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
        outcome = await posts.make_post(session, lambda g: speech.say(g, text, name, bool(picture)))
        entry, said = outcome.entry, speech.speech_in(outcome.entry)
        assert said

        async def by_webhook() -> int | None:
            portrait = await portrait_of(self.bot, session, said.who)
            voiced = spoken(entry.parts[0], story_tap(outcome.game, entry.number, 0, ENTERED))
            if voiced and picture:
                voiced["file"] = picture.as_file()
            return await self.outbox.webhooks.speak(interaction, said.who.name, portrait, voiced)

        await posting.deliver(interaction, self.outbox, outcome, picture, by_webhook)


async def _open_post(
    interaction: Interaction, name: str, picture: discord.Attachment | None = None
) -> None:
    if picture:
        posting.require_picture(interaction, picture)
    game = await look(interaction)
    await open_form(interaction, post_form(name, post_tap(game, name, ENTERED)), picture)
