"""The extension that the client loads: every cog, and the door that interactions come in by."""

import pkgutil
from importlib import import_module

import discord
from cachetools import FIFOCache
from discord import app_commands
from discord.ext import commands

import heartseeker_cogs.commands
from heartseeker.client import Heartseeker
from heartseeker.play.alarms import Alarms
from heartseeker_cogs.courier import Courier
from heartseeker_cogs.desk import Desk
from heartseeker_cogs.replies import Interaction, report_error, watch
from heartseeker_cogs.taps import Taps

GROUPS = {
    "campaign": "Start, set up and keep a campaign.",
    "character": "Make and look after your characters.",
    "gear": "Buy, sell, use and hand over things.",
    "fight": "Referee: run a fight.",
    "settlement": "Referee: run a visit to a settlement.",
    "referee": "Referee: run the game.",
}
_TAP_TYPES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Door(commands.Cog):
    def __init__(self, bot: Heartseeker, courier: Courier) -> None:
        self.courier = courier
        self.taps = Taps(bot.cogs.values())
        self.alarms = Alarms(bot.play, bot.settings.database.with_suffix(".pulse"), courier.post)
        self._seen: FIFOCache[int, None] = FIFOCache(8192)
        bot.tree.interaction_check = self.admit  # type: ignore[method-assign]
        bot.tree.error(self.on_command_failure)

    async def cog_load(self) -> None:
        await self.alarms.start()
        await self.courier.resume()
        self.courier.start()

    async def cog_unload(self) -> None:
        await self.alarms.stop()
        await self.courier.stop()

    async def admit(self, interaction: Interaction) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        if interaction.id in self._seen:
            return False  # delivered twice
        self._seen[interaction.id] = None
        watch(interaction)
        return True

    async def on_command_failure(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        await report_error(interaction, error)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _TAP_TYPES and await self.admit(interaction):
            try:
                await self.taps.run(interaction)
            except Exception as error:
                await report_error(interaction, error)


async def setup(bot: Heartseeker) -> None:
    """Loads each `Desk` that a module of `commands` defines."""
    courier = Courier(bot)
    groups = {
        name: app_commands.Group(name=name, description=text) for name, text in GROUPS.items()
    }
    package = heartseeker_cogs.commands
    cogs = []
    for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        for member in vars(import_module(found.name)).values():
            if (
                isinstance(member, type)
                and issubclass(member, Desk)
                and member.__module__ == found.name
            ):
                cogs.append(member(bot, courier))
    # Grouped commands pass through the top level, so they go first, while no name is taken there.
    for cog in sorted(cogs, key=lambda cog: not cog.group):
        await _add(bot, cog, groups)
    for group in groups.values():
        if group.commands:
            bot.tree.add_command(group)
    await bot.add_cog(Door(bot, courier))


async def _add(bot: Heartseeker, cog: Desk, groups: dict[str, app_commands.Group]) -> None:
    await bot.add_cog(cog)
    if cog.group:
        for command in cog.get_app_commands():
            bot.tree.remove_command(command.name)
            groups[cog.group].add_command(command)
