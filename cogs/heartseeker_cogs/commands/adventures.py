"""`/adventure` and `/map`, and the buttons of an adventure."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal

import discord
from discord import app_commands

from heartseeker.content.dungeons.one_page import MOST_BYTES, read_one_page
from heartseeker.content.packs.problems import FaultyPack
from heartseeker.content.words import Ability
from heartseeker.dice.rolling import Dice
from heartseeker.refusal import Refusal
from heartseeker.rules.adventure import (
    by_hand,
    directing,
    improvising,
    requests,
    starting,
    tending,
)
from heartseeker.rules.adventure.improvising import Aim
from heartseeker.rules.game import Game
from heartseeker.rules.unrefereed import proposing
from heartseeker_cogs.cards.adventure import maps, setting_out, steps
from heartseeker_cogs.cards.adventure.improvising import (
    improvise_card,
    improvise_tap,
    plan_form,
    plan_written_tap,
)
from heartseeker_cogs.cards.buttons import choose_adventure_tap
from heartseeker_cogs.cards.campaign.packs import problem_cards
from heartseeker_cogs.dispatch.attachments import download
from heartseeker_cogs.dispatch.autocomplete import Suggestions, suggesting
from heartseeker_cogs.dispatch.forms import open_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.pictures import map_picture, with_chart

_MOST_SHAPES_IN_A_THREAD = 300
"""A bigger map is drawn in another process, where it cannot slow the bot's own."""


@suggesting
def adventure_names(game: Game, _: app_commands.Namespace) -> Suggestions:
    return setting_out.adventures_on_offer(game)


class Adventures(GameCog):
    group = "adventure"

    @app_commands.command()
    @app_commands.describe(
        name="A written adventure, one that the party left, or random. Leave it out for a menu.",
        file="A JSON file from Watabou's One Page Dungeon generator.",
        level="The level of a random dungeon or a file, if not the party's.",
        afresh="Start from the beginning, even if the party has been there before.",
    )
    @app_commands.autocomplete(name=adventure_names)
    async def start(
        self,
        interaction: Interaction,
        name: str = "",
        file: discord.Attachment | None = None,
        level: int | None = None,
        afresh: bool = False,
    ) -> None:
        """Set out on an adventure, which the bot runs."""
        if file and name.strip():
            raise Refusal("Give a name or a file, and not both.")
        if file:
            await self._start_from(interaction, file, level, afresh)
        elif name.strip() or level is not None:
            name = name.strip() or starting.RANDOM
            await self.play(interaction, proposing.start_adventure, name, level, afresh)
        else:
            await self.show(interaction, setting_out.adventure_menu)

    async def _start_from(
        self, interaction: Interaction, file: discord.Attachment, level: int | None, afresh: bool
    ) -> None:
        game = await look(interaction)
        heroes = starting.require_party(game)
        stocking = game.catalogue, Dice(Random(game.dice.roll(10**9)))
        party = starting.level_for(heroes, level), len(heroes)
        if file.size > MOST_BYTES:
            raise Refusal(f"That file has {file.size:,} bytes; the limit is {MOST_BYTES:,}.")
        worker, content = self.bot.services.slow_worker, await download(file)
        try:
            read = await worker.run(interaction.guild_id, read_one_page, content, *stocking, *party)
        except FaultyPack as faulty:
            for card in problem_cards(faulty):
                await send_private(interaction, card)
            return
        # Anyone can open the file of a command that is answered in public.
        await self.play_private(interaction, proposing.start_file, read, afresh)

    @choose_adventure_tap.handler
    async def choose(self, interaction: Interaction) -> None:
        await self.show(interaction, setting_out.adventure_menu)

    @steps.catch_up_tap.handler
    async def catch_up(self, interaction: Interaction, decision: int) -> None:
        await self.play(interaction, starting.catch_up, decision)

    @setting_out.begin_adventure_tap.handler
    async def begin(self, interaction: Interaction, name: str) -> None:
        await self.play(interaction, proposing.start_adventure, name)

    @app_commands.command()
    @app_commands.describe(at_once="Referee: end the adventure now, with no journey home.")
    async def leave(self, interaction: Interaction, at_once: bool = False) -> None:
        """Head home by the known way. The dungeon stays as the party left it."""
        await self.play(interaction, requests.leave, at_once)

    @app_commands.command()
    @app_commands.describe(
        action="Start it, or stop it.",
        wandering="Your wandering monsters, with a semicolon between each result and the next.",
        dark="Whether the party needs a light. It does, unless you say otherwise.",
    )
    async def clock(
        self,
        interaction: Interaction,
        action: Literal["start", "stop"] = "start",
        wandering: str = "",
        dark: bool = True,
    ) -> None:
        """Referee: track time, light and wandering monsters in a dungeon that you run yourself."""
        if action == "stop":
            await self.play(interaction, by_hand.stop_clock)
        else:
            await self.play_private(interaction, by_hand.start_clock, wandering, dark)

    @steps.go_tap.handler
    async def go(self, interaction: Interaction, decision: int, key: str) -> None:
        if key == steps.FARTHER:
            await self.show(interaction, steps.places_card, decision, 1)
        else:
            await self.play(interaction, requests.go_to, decision, key)

    @steps.places_tap.handler
    async def list_places(self, interaction: Interaction, decision: int, page: int) -> None:
        await self.show(interaction, steps.places_card, decision, page)

    @steps.something_else_tap.handler
    async def something_else(self, interaction: Interaction, decision: int) -> None:
        game = await look(interaction)
        if game.has_referee:
            await open_form(interaction, plan_form(game, decision))
        else:
            await send_private(interaction, improvise_card(game, decision))

    @plan_written_tap.handler
    async def take_plan(self, interaction: Interaction, decision: int, text: str) -> None:
        await self.play(interaction, improvising.propose, decision, text)

    @improvise_tap.handler
    async def improvise(
        self, interaction: Interaction, decision: int, aim: Aim, ability: Ability
    ) -> None:
        await self.play(interaction, improvising.attempt, decision, aim, ability)

    @steps.tend_tap.handler
    async def tend(self, interaction: Interaction, decision: int) -> None:
        await self.play(interaction, tending.tend, decision)

    @setting_out.to_town_tap.handler
    async def go_to_town(self, interaction: Interaction, site: int) -> None:
        await self.play(interaction, proposing.go_to_town, site)

    @maps.secrets_of_room_tap.handler
    async def read_secrets(self, interaction: Interaction, page: int) -> None:
        await self.show(interaction, maps.room_secrets_card, page)

    @maps.direct_adventure_tap.handler
    async def direct(self, interaction: Interaction, direction: maps.Direction) -> None:
        rules = {
            "take over": directing.take_over,
            "clear": directing.clear_the_way,
            "reveal": directing.reveal_hidden,
        }
        await self.play(interaction, rules[direction])


class Maps(GameCog):
    @app_commands.command(name="map")
    async def show_map(self, interaction: Interaction) -> None:
        """See the party's map of the dungeon. A referee can see all of it."""
        await self.turn_map(interaction, False, 0)

    @maps.map_tap.handler
    async def turn_map(self, interaction: Interaction, whole: bool, page: int) -> None:
        card, seen = maps.map_card(await look(interaction), whole, page)
        png: bytes | Callable[[], bytes] = partial(map_picture, seen, True)
        if len(seen.rooms) + len(seen.exits) > _MOST_SHAPES_IN_A_THREAD:
            worker = self.bot.services.slow_worker
            png = await worker.run(interaction.guild_id, map_picture, seen, True)
        await send_private(interaction, with_chart(card, png, "A map of these rooms."))
