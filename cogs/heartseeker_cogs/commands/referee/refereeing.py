"""`/referee award`, `give`, `damage`, `heal`, `condition`, `set`, `reaction` and `time`."""

import discord
from discord import app_commands

from heartseeker.content.words import CONDITIONS
from heartseeker.names import fold, matches, pick
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.modifiers import GIFTED_SCORE
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.money import show_money
from heartseeker.rules.referee import awards, fields, reactions, timekeeping, wounds
from heartseeker.rules.targets import within_reach
from heartseeker_cogs.dispatch.autocomplete import Suggestions, suggesting, with_class, with_health
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction

_PARTY = ("The party", "everyone present")
_TARGET = "Characters, hirelings or monsters, with commas between names, or the party."


def _last_of_list(typed: str | None, first: Suggestions, names: Suggestions) -> Suggestions:
    """Completes the last name of a list. `first` are the words that stand alone."""
    so_far, comma, _ = (typed or "").rpartition(",")
    if not comma:
        return [*first, *names]
    listed = set(map(fold, so_far.split(",")))
    return [(f"{so_far}, {name}", hint) for name, hint in names if fold(name) not in listed]


@suggesting
@referee_only
def sheets(game: Game, typed: app_commands.Namespace) -> Suggestions:
    heroes = with_class(game, game.campaign.characters.values())
    return [*_last_of_list(typed.character, [], heroes), _PARTY]


@suggesting
@referee_only
def receivers(game: Game, typed: app_commands.Namespace) -> Suggestions:
    heroes = with_class(game, game.campaign.characters.values())
    return _last_of_list(typed.character, [_PARTY, ("The stash", "weighs on nobody")], heroes)


@suggesting
@referee_only
def targets(game: Game, typed: app_commands.Namespace) -> Suggestions:
    return _last_of_list(typed.target, [_PARTY], with_health(within_reach(game)))


@suggesting
@referee_only
def rollers(game: Game, typed: app_commands.Namespace) -> Suggestions:
    names = [(each.name, "") for each in within_reach(game) if each.in_play]
    return _last_of_list(typed.characters, [("Everyone", "")], names)


@suggesting
@referee_only
def arms(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(item.name, "") for item in awards.kinds_of_arms(game)]


@suggesting
@referee_only
def speakers(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [
        (hero.name, "+1 for Aura" * (hero.scores["Aura"] >= GIFTED_SCORE)) for hero in game.party
    ]


@suggesting
@referee_only
def things(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(item.name, show_money(item.price)) for item in awards.things_to_give(game)]


@suggesting
@referee_only
def conditions(game: Game, typed: app_commands.Namespace) -> Suggestions:
    """What is being typed is offered too, since a condition can be any word."""
    in_use = [mark.name for each in within_reach(game) for mark in each.marks]
    own = [typed.condition] if 0 < len(typed.condition or "") <= 100 else []
    return [(condition, "") for condition in (*CONDITIONS, *in_use, *own)]


@suggesting
@referee_only
def field_names(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(field.name, field.hint) for field in fields.FIELDS]


@suggesting
@referee_only
def field_values(game: Game, typed: app_commands.Namespace) -> Suggestions:
    heroes = game.campaign.characters.values()
    values = {
        "class": [each.name for each in game.catalogue.classes.all()],
        "bloodline": [each.name for each in game.catalogue.bloodlines.all()],
        "stash": list(fields.STASH_STATES),
        "dismiss follower": [follower.name for hero in heroes for follower in hero.followers],
        "end protection": [name for name, _ in fields.protections(game)],
    }
    field = pick(typed.field or "", fields.FIELDS, "field")
    return [(value, "") for value in values.get(field.name, ())]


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
