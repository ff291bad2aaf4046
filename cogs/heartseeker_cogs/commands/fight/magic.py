"""`/prepare`, `/cast` and `/gear use`, with the menus that lead to them."""

from discord import app_commands

from heartseeker.content.words import CONDITIONS
from heartseeker.rules.characters import castings
from heartseeker.rules.fight import powers, taps, turns
from heartseeker.rules.fight.options import castable, usable, worthwhile_targets
from heartseeker.rules.game import Game
from heartseeker_cogs.cards.characters.belongings import prepare_card
from heartseeker_cogs.cards.fight.turn_choices import (
    aim_tap,
    at_whom,
    even_so,
    power_tap,
    turn_taken,
)
from heartseeker_cogs.dispatch.autocomplete import (
    CHARACTER,
    Suggestions,
    list_so_far,
    own_character,
    suggesting,
    with_health,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private


@suggesting
def _spell(game: Game, typed: app_commands.Namespace) -> Suggestions:
    hero = game.character(typed.character)
    left = hero.castings.count
    return [
        (s.name, "at will" if s.at_will else f"{left(s.key)} left") for s in castable(game, hero)
    ]


@suggesting
def _spell_list(game: Game, typed: app_commands.Namespace) -> Suggestions:
    head = list_so_far(typed.spells or "")
    spells = castings.preparable(game, game.character(typed.character))
    return [(head + spell.name, "") for spell in spells]


@suggesting
def _item(game: Game, typed: app_commands.Namespace) -> Suggestions:
    hero = game.character(typed.character)
    return [(item.name, f"{hero.gear[item.key]} left") for item in usable(game, hero)]


@suggesting
def _target(game: Game, typed: app_commands.Namespace) -> Suggestions:
    hero = game.character(typed.character)
    deed = turns.plan(game, hero, "cast" if typed.spell else "use", typed.spell or typed.item or "")
    _, power = powers.power_of(game, hero, deed)
    return with_health(powers.possible_targets(game, hero, power))


@suggesting
def _condition(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [
        (each, "") for each in CONDITIONS if any(each in hero.conditions for hero in game.party)
    ]


class Magic(GameCog):
    @app_commands.command()
    @app_commands.describe(
        spells="Such as: sleep, 2 arcane shot. Leave it out for menus.", character=CHARACTER
    )
    @app_commands.autocomplete(spells=_spell_list, character=own_character)
    async def prepare(
        self, interaction: Interaction, spells: str | None = None, character: str | None = None
    ) -> None:
        """Choose today's spells or prayers."""
        if spells:
            await self.play(interaction, castings.prepare, spells, character)
        else:
            await self.show(interaction, prepare_card, character)

    @app_commands.command()
    @app_commands.describe(
        spell="A spell or prayer that you have prepared.",
        target="Any creature, or somebody such as “the miller”. For Sleep, names with commas.",
        condition="Which condition to remove, if the target has several.",
        character=CHARACTER,
    )
    @app_commands.autocomplete(
        spell=_spell, target=_target, condition=_condition, character=own_character
    )
    async def cast(
        self,
        interaction: Interaction,
        spell: str,
        target: str | None = None,
        condition: str | None = None,
        character: str | None = None,
    ) -> None:
        """Cast a spell or say a prayer, in a fight or out of one."""
        await self.play(interaction, turns.cast, spell, target, condition, character)

    @power_tap.handler
    async def choose(
        self, interaction: Interaction, prompt: int, hero: int, verb: str, name: str
    ) -> None:
        game = await look(interaction)
        caster = taps.up_for(game, prompt, hero)[0]
        _, power = powers.power_of(game, caster, turns.plan(game, caster, verb, name))
        targets = worthwhile_targets(game, caster, power)
        if not targets and power.target != "ally":
            await send_private(interaction, even_so(game, prompt, caster, verb, name, power))
        elif len(targets) > 1 and not power.creatures:
            await send_private(interaction, at_whom(game, prompt, caster, verb, name, targets))
        else:
            await self.aim(interaction, prompt, hero, verb, name, 0)

    @aim_tap.handler
    async def aim(
        self, interaction: Interaction, prompt: int, hero: int, verb: str, name: str, target: int
    ) -> None:
        session = await session_of(interaction)
        outcome = await session.perform(taps.tapped, prompt, hero, verb, name, target)
        await self.reply_private(
            interaction, outcome, turn_taken(outcome.game.character(hero).name)
        )


class UsingGear(GameCog):
    group = "gear"

    @app_commands.command()
    @app_commands.describe(
        item="A potion, flask, scroll or the like.", target="On whom or what.", character=CHARACTER
    )
    @app_commands.autocomplete(item=_item, target=_target, character=own_character)
    async def use(
        self,
        interaction: Interaction,
        item: str,
        target: str | None = None,
        character: str | None = None,
    ) -> None:
        """Drink, throw, read or use something that you carry."""
        await self.play(interaction, turns.use, item, target, character)
