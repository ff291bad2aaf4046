"""`/referee award`, `give`, `damage`, `heal`, `condition`, `set`, `reaction` and `time`."""

import discord
from discord import app_commands

from heartseeker.names import matches
from heartseeker.refusal import Refusal
from heartseeker.rules.referee import awards, fields, reactions, timekeeping, wounds
from heartseeker_cogs.commands.referee.suggestions import (
    arms,
    conditions,
    field_names,
    field_values,
    receivers,
    sheets,
    speakers,
    targets,
    things,
)
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction

_TARGET = "Characters, hirelings or monsters, with commas between names, or the party."


class Refereeing(GameCog):
    group = "referee"

    @app_commands.command()
    @app_commands.describe(
        xp="Experience points, such as 250 or 2d6x10. A party splits them evenly.",
        treasure="What was found is worth this, such as 500 gp or 3d6x10 gp. Each gp gives 1 xp.",
        character="Who shares it, with commas between names, if not the whole party.",
        item="The treasure's name, if it is a thing and not coins: Ruby Idol.",
    )
    @app_commands.autocomplete(character=receivers)
    async def award(
        self,
        interaction: Interaction,
        xp: str = "",
        treasure: str = "",
        character: str = "",
        item: str = "",
    ) -> None:
        """Award xp, or treasure and its xp, to the party or one character."""
        await self.play(interaction, awards.award, xp, treasure, character, item)

    @app_commands.command()
    @app_commands.describe(
        character="Who gets it: characters, the party or the stash. Each character gets the same.",
        item="Any item, or a new name along with a value, a description or a kind.",
        quantity="How many of the item.",
        value="To make up an item, what one is worth: 50 gp, or 0.",
        money="Coins, such as 12 gp 5 sp or 3d6 gp.",
        description="To make up an item, what it looks like or does. The players see this.",
        kind="To make up a weapon or armour, what it is like, such as Sword or Chain.",
        bonus="With a kind: what it adds to hit and damage, or to AC.",
    )
    @app_commands.autocomplete(character=receivers, item=things, kind=arms)
    async def give(
        self,
        interaction: Interaction,
        character: str,
        item: str = "",
        quantity: int = 1,
        value: str = "",
        money: str = "",
        description: str = "",
        kind: str = "",
        bonus: int = 0,
    ) -> None:
        """Give an item, one that you make up, or money. Gifts bring no xp."""
        await self.play(
            interaction,
            awards.give,
            character,
            item,
            quantity,
            value,
            money,
            description,
            kind,
            bonus,
        )

    @app_commands.command()
    @app_commands.describe(target=_TARGET, amount="A number, or dice such as 2d6+1.")
    @app_commands.autocomplete(target=targets)
    async def damage(self, interaction: Interaction, target: str, amount: str) -> None:
        """Take hit points: a trap, a fall, poison."""
        await self.play(interaction, wounds.damage, target, amount)

    @app_commands.command()
    @app_commands.describe(target=_TARGET, amount="A number or dice, if not back to full.")
    @app_commands.autocomplete(target=targets)
    async def heal(self, interaction: Interaction, target: str, amount: str = "full") -> None:
        """Give hit points back."""
        await self.play(interaction, wounds.heal, target, amount)

    @app_commands.command()
    @app_commands.describe(
        target=_TARGET,
        condition="Any word, such as poisoned. It can say more: prone, -2 to hit, 1 round.",
        end="End it, instead of adding it.",
        rounds="How long it lasts, if not until something ends it.",
    )
    @app_commands.autocomplete(target=targets, condition=conditions)
    async def condition(
        self,
        interaction: Interaction,
        target: str,
        condition: str,
        end: bool = False,
        rounds: int = 0,
    ) -> None:
        """Add or end a condition, such as poisoned or cursed."""
        if end:
            await self.play(interaction, wounds.end_condition, target, condition)
        else:
            await self.play(interaction, wounds.add_condition, target, condition, rounds)

    @app_commands.command(name="set")
    @app_commands.describe(
        field="What to change.",
        value="What it becomes. A number may also be a change, such as +2 or -1.",
        character="Whose sheets, with commas between names, or the party.",
        player="Which person, if you are changing a character's owner or allowing new scores.",
    )
    @app_commands.autocomplete(field=field_names, value=field_values, character=sheets)
    async def set_field(
        self,
        interaction: Interaction,
        field: str,
        value: str = "",
        character: str = "",
        player: discord.Member | None = None,
    ) -> None:
        """Change anything on a sheet, allow new scores, or open the stash."""
        if player and player.bot:
            raise Refusal("A bot cannot play. Name a person.")
        user = player.id if player else 0
        play = self.play_private if matches(field, [("notes", None)]) else self.play
        await play(interaction, fields.set_field, field, value, character, user)

    @app_commands.command()
    @app_commands.describe(
        speaker="Who does the talking. Aura of 14 or more adds 1.",
        secret="Show the result only to referees.",
    )
    @app_commands.autocomplete(speaker=speakers)
    async def reaction(
        self, interaction: Interaction, speaker: str = "", secret: bool = False
    ) -> None:
        """Roll for how friendly monsters or strangers are to the party."""
        play = self.play_private if secret else self.play
        await play(interaction, reactions.roll_reaction, speaker, secret)

    @app_commands.command()
    @app_commands.describe(
        rounds="Dungeon rounds, of 10 minutes each.",
        days="Each heals 3 hp, and the morning brings castings back.",
    )
    async def time(self, interaction: Interaction, rounds: int = 0, days: int = 0) -> None:
        """Let dungeon rounds or days go by."""
        await self.play(interaction, timekeeping.pass_time, rounds, days)
