"""The slash commands: who lets them in, and keeping Discord's list of them current."""

import hashlib
import json
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from heartseeker.refusal import Refusal
from heartseeker.store.database import Database
from heartseeker.store.metadata import PUT_METADATA, read_metadata


class CommandTree(app_commands.CommandTree[Any]):
    admit: Callable[[discord.Interaction[Any]], Awaitable[bool]]
    """Set when the cogs are loaded, before the gateway opens."""
    ids: dict[str, int]
    """Discord's id for each command's full name, once they are published."""

    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        return await self.admit(interaction)

    async def publish(self, database: Database) -> None:
        """Uploads the commands if they have changed here, or another copy changed Discord's."""
        if await self._read_digest() != (await read_metadata(database)).get("commands"):
            try:
                await self.sync()
            except app_commands.CommandSyncFailure as failure:
                # Its text names the command and the field, and holds nothing that a player wrote.
                cause = " ".join(str(failure).split())
                raise Refusal(f"Discord rejected my list of commands. {cause}") from None
            await database.write([(PUT_METADATA, ("commands", await self._read_digest()))])

    async def _read_digest(self) -> str:
        """Of our list and Discord's together. Discord fills in defaults, so they never match."""
        assert self.client.application_id
        theirs = await self.client.http.get_global_commands(self.client.application_id)
        top_ids = {command["name"]: int(command["id"]) for command in theirs}
        self.ids = {
            command.qualified_name: top_id
            for command in self.walk_commands()
            if isinstance(command, app_commands.Command)
            and (top_id := top_ids.get(command.qualified_name.split()[0]))
        }
        ours = [command.to_dict(self) for command in self.get_commands()]
        both = [ours, sorted(theirs, key=lambda command: command["id"])]
        return hashlib.sha256(json.dumps(both, sort_keys=True).encode()).hexdigest()
