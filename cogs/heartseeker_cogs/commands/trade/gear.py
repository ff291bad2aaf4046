"""`/gear buy`, `sell`, `equip`, `give`, `drop`, `stash` and `take`."""

from discord import app_commands
from discord.app_commands import Namespace

from heartseeker.rules.game import Game
from heartseeker.rules.money import show_money
from heartseeker.rules.trade import buying, equipping, handing, selling
from heartseeker.rules.trade.handing import Goods
from heartseeker.rules.trade.market import Market
from heartseeker.rules.trade.stalls import Stall, tap_equip
from heartseeker_cogs.cards.characters.party import party_card, take_tap
from heartseeker_cogs.cards.trade.shop import equip_tap, hint, holding
from heartseeker_cogs.cards.trade.wares import summary
from heartseeker_cogs.dispatch.autocomplete import (
    CHARACTER,
    Suggestions,
    any_character,
    best_names,
    own_character,
    suggesting,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, session_of
from heartseeker_cogs.dispatch.replies import Interaction

HOW_MANY = "How many of the item. One, unless you say."
HOW_MUCH = "Such as 20, 3 gp 5 sp, or all."


def _at_stall(game: Game, typed: Namespace, *, selling: bool) -> Suggestions:
    stall = Stall(Market(game, game.acting(typed.character)), selling)
    items = {item.name: item for item in stall.items(typed.item or "")}
    return [(name, hint(stall, items[name])) for name in best_names(items, typed.item or "")]


@suggesting
def on_sale(game: Game, typed: Namespace) -> Suggestions:
    return _at_stall(game, typed, selling=False)


@suggesting
def saleable(game: Game, typed: Namespace) -> Suggestions:
    return _at_stall(game, typed, selling=True)


@suggesting
def equippable(game: Game, typed: Namespace) -> Suggestions:
    hero = game.acting(typed.character)
    items = map(game.item, hero.gear)
    return [(i.name, summary(i)) for i in items if not equipping.why_not_equip(game, hero, i)]


@suggesting
def carried(game: Game, typed: Namespace) -> Suggestions:
    hero = game.acting(typed.character)
    return [(item.name, holding(hero, item)) for item in map(game.item, hero.gear)]


@suggesting
def stashed(game: Game, _: Namespace) -> Suggestions:
    stash = game.campaign.stash
    money = [(show_money(stash.purse), "all its money")] if stash.purse else []
    return money + [(game.item(key).name, f"{n:,} stashed") for key, n in stash.gear.items()]


class Belongings(GameCog):
    group = "gear"

    @app_commands.command()
    @app_commands.describe(item="What to buy.", quantity=HOW_MANY, character=CHARACTER)
    @app_commands.autocomplete(item=on_sale, character=own_character)
    async def buy(
        self, interaction: Interaction, item: str, quantity: int = 1, character: str | None = None
    ) -> None:
        """Buy something at the local price, or pay to have a curse lifted."""
        await self.play(interaction, buying.buy, item, quantity, character)

    @app_commands.command()
    @app_commands.describe(item="What to sell.", quantity=HOW_MANY, character=CHARACTER)
    @app_commands.autocomplete(item=saleable, character=own_character)
    async def sell(
        self, interaction: Interaction, item: str, quantity: int = 1, character: str | None = None
    ) -> None:
        """Sell something at the local price."""
        await self.play(interaction, selling.sell, item, quantity, character)

    @app_commands.command()
    @app_commands.describe(item="A weapon, armour or shield that you carry.", character=CHARACTER)
    @app_commands.autocomplete(item=equippable, character=own_character)
    async def equip(
        self, interaction: Interaction, item: str, character: str | None = None
    ) -> None:
        """Wield a weapon, or put on armour or a shield."""
        await self.play(interaction, equipping.equip, item, character)

    @equip_tap.handler
    async def equip_by_tap(self, interaction: Interaction, character: int, tag: str) -> None:
        await self.play(interaction, tap_equip, character, tag)

    @app_commands.command()
    @app_commands.describe(
        to="Who gets it.",
        item="What to give.",
        quantity=HOW_MANY,
        money=HOW_MUCH,
        character=CHARACTER,
    )
    @app_commands.autocomplete(to=any_character, item=carried, character=own_character)
    async def give(
        self,
        interaction: Interaction,
        to: str,
        item: str = "",
        quantity: int = 1,
        money: str = "",
        character: str | None = None,
    ) -> None:
        """Hand an item or money to another character."""
        await self.play(interaction, handing.give, to, Goods(item, quantity, money), character)

    @app_commands.command()
    @app_commands.describe(
        item="What to drop.", quantity=HOW_MANY, money=HOW_MUCH, character=CHARACTER
    )
    @app_commands.autocomplete(item=carried, character=own_character)
    async def drop(
        self,
        interaction: Interaction,
        item: str = "",
        quantity: int = 1,
        money: str = "",
        character: str | None = None,
    ) -> None:
        """Leave an item or money behind for good."""
        await self.play(interaction, handing.drop, Goods(item, quantity, money), character)

    @app_commands.command()
    @app_commands.describe(
        item="What to store.", quantity=HOW_MANY, money=HOW_MUCH, character=CHARACTER
    )
    @app_commands.autocomplete(item=carried, character=own_character)
    async def stash(
        self,
        interaction: Interaction,
        item: str = "",
        quantity: int = 1,
        money: str = "",
        character: str | None = None,
    ) -> None:
        """Put an item or money in the party's shared stash, which nobody has to carry."""
        await self.play(interaction, handing.stash, Goods(item, quantity, money), character)

    @app_commands.command()
    @app_commands.describe(
        item="What to take.", quantity=HOW_MANY, money=HOW_MUCH, character=CHARACTER
    )
    @app_commands.autocomplete(item=stashed, character=own_character)
    async def take(
        self,
        interaction: Interaction,
        item: str = "",
        quantity: int = 1,
        money: str = "",
        character: str | None = None,
    ) -> None:
        """Take an item or money from the party's stash."""
        await self.play(interaction, handing.take, Goods(item, quantity, money), character)

    @take_tap.handler
    async def take_by_tap(self, interaction: Interaction, choice: str) -> None:
        outcome = await (await session_of(interaction)).perform(handing.tap_take, choice)
        await self.reply_above_menu(interaction, outcome, party_card(outcome.game))
