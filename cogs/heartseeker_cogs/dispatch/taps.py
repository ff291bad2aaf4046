"""Finds the handler of each button, menu and form."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from discord.ext import commands

from heartseeker.refusal import Refusal
from heartseeker_cogs.dispatch.forms import typed_in
from heartseeker_cogs.dispatch.game_cog import session_of
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.ui.taps import Tap


class TapRouter:
    def __init__(self, declared: Iterable[Tap[...]], cogs: Iterable[commands.Cog]) -> None:
        """Refuses to start unless each tap has its own name and exactly one handler."""
        self.handlers: dict[str, tuple[Tap[...], Callable[..., Awaitable[None]]]] = {}
        for cog in cogs:
            for attribute, member in vars(type(cog)).items():
                if isinstance(tap := getattr(member, "tap", None), Tap):
                    if tap.name in self.handlers:
                        raise ValueError(f"Two taps or two handlers are named {tap.name!r}.")
                    self.handlers[tap.name] = tap, getattr(cog, attribute)
        for tap in set(declared) - {tap for tap, _ in self.handlers.values()}:
            raise ValueError(f"A tap named {tap.name!r} has no handler.")

    async def run(self, interaction: Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        entered = [*data.get("values", ()), *typed_in(interaction)]
        try:
            name, campaign, *carried = data["custom_id"].split(":", 2)
            tap, handler = self.handlers[name]
            arguments = tap.read(carried, entered)
        except (KeyError, TypeError, ValueError):
            raise Refusal("That button no longer works. /status shows the current step.") from None
        if campaign != "0" and campaign != str((await session_of(interaction)).cached.id):
            raise Refusal("That belongs to a campaign that is no longer played here. Try /status.")
        await handler(interaction, *arguments)
