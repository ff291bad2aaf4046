"""`/referee npc` and `/who`."""

import discord
from discord import app_commands

from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.names import pick
from heartseeker.play.admin import portraits
from heartseeker.refusal import Refusal
from heartseeker.rules import cast
from heartseeker.rules.cast import Details
from heartseeker.rules.game import Game
from heartseeker.rules.state.cast import Npc
from heartseeker_cogs.cards.story.cast import (
    npc_card,
    npc_form,
    npc_form_tap,
    npc_met_tap,
    npc_removed_tap,
    npc_tap,
    npc_written_tap,
    people_card,
    people_tap,
    removal_card,
)
from heartseeker_cogs.dispatch.attachments import download_portrait
from heartseeker_cogs.dispatch.autocomplete import Suggestions, suggesting
from heartseeker_cogs.dispatch.forms import open_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.text import plain


@suggesting
def people_met(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(npc.name, "") for npc in cast.known_to_actor(game)]


class LookingUpPeople(GameCog):
    @app_commands.command()
    @app_commands.describe(name="Whom to read about. Leave it out for everybody you have met.")
    @app_commands.autocomplete(name=people_met)
    async def who(self, interaction: Interaction, name: str = "") -> None:
        """Look up the people whom you have met in the story."""
        if name.strip():
            known = cast.known_to_actor(await look(interaction))
            await _show_npc(interaction, pick(name, known, "person you have met").id)
        else:
            await self.show(interaction, people_card, 0)

    @people_tap.handler
    async def list_people(self, interaction: Interaction, page: int) -> None:
        await self.show(interaction, people_card, page)

    @npc_tap.handler
    async def open_npc(self, interaction: Interaction, npc: int) -> None:
        await _show_npc(interaction, npc)


class KeepingTheCast(GameCog):
    group = "referee"

    @app_commands.command()
    @app_commands.describe(
        name="Somebody in the cast, or a new name. Leave it out to list the cast.",
        known="What players know of them, once they have met.",
        secret="What only referees know.",
        portrait="A picture of at most 8 MB, shown when you speak as them.",
        met="Whether every player can look them up. Speaking as them turns it on.",
        remove_portrait="Go back to having no portrait.",
    )
    @app_commands.autocomplete(name=people_met)
    async def npc(
        self,
        interaction: Interaction,
        name: str = "",
        known: str | None = None,
        secret: str | None = None,
        portrait: discord.Attachment | None = None,
        met: bool | None = None,
        remove_portrait: bool = False,
    ) -> None:
        """Add or change a non-player character: a portrait, what players know, and a secret."""
        game = await look(interaction)
        game.require_referee()
        details = Details(known, secret, "" if remove_portrait else None, met)
        if portrait or details != Details():
            if not name.strip():
                raise Refusal("Say whom that is about, in the name option.")
            await self._describe(interaction, name, details, portrait)
        elif not name.strip():
            await self.show(interaction, people_card, 0)
        elif npc := cast.named(game, name):
            await _show_npc(interaction, npc.id)
        else:
            await open_form(interaction, npc_form(game, Npc(0, name.strip()[:MOST_NAME_LENGTH])))

    @npc_form_tap.handler
    async def open_npc_form(self, interaction: Interaction, npc: int) -> None:
        game = await look(interaction)
        game.require_referee()
        await open_form(
            interaction, npc_form(game, cast.numbered(game, npc) if npc else Npc(0, ""))
        )

    @npc_written_tap.handler
    async def take_npc_form(
        self, interaction: Interaction, npc: int, name: str, known: str, secret: str
    ) -> None:
        if npc:
            await self._revise(interaction, npc, name, Details(known, secret))
        else:  # an empty box must not clear the details of somebody who has that name already
            await self._describe(interaction, name, Details(known or None, secret or None))

    @npc_met_tap.handler
    async def set_met(self, interaction: Interaction, npc: int, met: bool) -> None:
        await self._revise(interaction, npc, "", Details(met=met))

    @npc_removed_tap.handler
    async def remove_npc(self, interaction: Interaction, npc: int, sure: bool) -> None:
        if not sure:
            await self.show(interaction, removal_card, npc)
            return
        name = cast.numbered(await look(interaction), npc).name
        outcome = await (await session_of(interaction)).perform(cast.remove, npc)
        card = people_card(outcome.game, 0, f"**{plain(name)}** is removed.")
        await self.reply_private(interaction, outcome, card)

    async def _describe(
        self,
        interaction: Interaction,
        name: str,
        details: Details,
        upload: discord.Attachment | None = None,
    ) -> None:
        session = await session_of(interaction)
        if upload:
            image = await download_portrait(interaction, upload)
            details = details._replace(portrait=portraits.digest_of(image))
            outcome = await portraits.perform_storing(session, image, cast.describe, name, details)
        else:
            outcome = await session.perform(cast.describe, name, details)
        self.outbox.post(outcome)
        npc = cast.named(outcome.game, name)
        assert npc
        await _show_npc(interaction, npc.id)

    async def _revise(
        self, interaction: Interaction, npc: int, name: str, details: Details
    ) -> None:
        session = await session_of(interaction)
        self.outbox.post(await session.perform(cast.revise, npc, name, details))
        await _show_npc(interaction, npc)


async def _show_npc(interaction: Interaction, npc_id: int) -> None:
    session = await session_of(interaction)
    portrait = cast.numbered(await session.look(), npc_id).portrait
    image = await portraits.read_image(session, portrait) if portrait else b""
    await send_private(interaction, npc_card(await session.look(), npc_id, image))
