"""A player's turn in a fight: `/attack`, `/act`, `/orders` and the fight card's buttons."""

from collections.abc import Callable
from functools import partial

from discord import app_commands

from heartseeker.names import pick_word
from heartseeker.play.session import Outcome
from heartseeker.refusal import Stale
from heartseeker.rules.fight import acting, tactics, taps, turns
from heartseeker.rules.fight.taps import TappedDeed
from heartseeker.rules.fight.weapons import weapons_of, why_unusable
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Tactic
from heartseeker_cogs.cards.fight.orders import again_tap, orders_card, orders_tap, orders_when_tap
from heartseeker_cogs.cards.fight.overview import field_card
from heartseeker_cogs.cards.fight.turn_buttons import (
    Choosing,
    choose_tap,
    deed_tap,
    field_tap,
    heal_tap,
    strike_tap,
    target_tap,
    turn_tap,
)
from heartseeker_cogs.cards.fight.turn_choices import (
    choices_card,
    how_to_heal,
    turn_taken,
    whose_turn,
)
from heartseeker_cogs.dispatch.autocomplete import (
    CHARACTER,
    Suggestions,
    anyone_fighting,
    enemy,
    own_character,
    own_fighter,
    suggesting,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.taps import Address

_FIGHTER = "Who does it: another of your characters, or a hireling."


@suggesting
def _weapon(game: Game, typed: app_commands.Namespace) -> Suggestions:
    hero = game.character(typed.character)
    return [
        (item.name, "") for item in weapons_of(game, hero) if not why_unusable(game, hero, item)
    ]


@suggesting
def _action(game: Game, typed: app_commands.Namespace) -> Suggestions:
    own_words = [(typed.action, "")] if 0 < len(typed.action or "") <= 100 else []
    return own_words + list(acting.PLAIN_ACTIONS.items() if game.campaign.fights else ())


class Combat(GameCog):
    @app_commands.command()
    @app_commands.describe(
        target="Whom to attack. By default, the nearest and worst hurt.",
        weapon="What with. By default, the weapon in hand.",
        says="What you say or how it looks.",
        second_target="For a warrior's second attack.",
        throw="Throw the weapon, even at close quarters.",
        step_back="After the blow, back away by a quarter of your move.",
        character=_FIGHTER,
    )
    @app_commands.autocomplete(
        target=enemy, weapon=_weapon, second_target=enemy, character=own_fighter
    )
    async def attack(
        self,
        interaction: Interaction,
        target: str | None = None,
        weapon: str | None = None,
        says: str = "",
        second_target: str | None = None,
        throw: bool = False,
        step_back: bool = False,
        character: str | None = None,
    ) -> None:
        """Attack an enemy. If you have acted already, it is queued for your next turn."""
        await self.play(
            interaction,
            turns.attack,
            target,
            weapon,
            says,
            second_target,
            throw,
            character,
            step_back,
        )

    @app_commands.command()
    @app_commands.describe(
        action="Move, retreat, flee, pass, avert eyes, or anything in your own words.",
        target="Whom to move toward or away from, or to carry as you flee.",
        feet="How far to move. By default, as far as you can.",
        character=_FIGHTER,
    )
    @app_commands.autocomplete(action=_action, target=anyone_fighting, character=own_fighter)
    async def act(
        self,
        interaction: Interaction,
        action: str,
        target: str | None = None,
        feet: int | None = None,
        character: str | None = None,
    ) -> None:
        """Do anything else: move, flee, pass, or describe it for the referee to judge."""
        await self.play(interaction, acting.act, action, target, feet, character)

    @app_commands.command()
    @app_commands.describe(
        tactic="What to do. “all out” also casts your spells.",
        at_once="Act as soon as it is your turn, without waiting for the deadline.",
        character=CHARACTER,
    )
    @app_commands.autocomplete(character=own_character)
    async def orders(
        self,
        interaction: Interaction,
        tactic: Tactic | None = None,
        at_once: bool | None = None,
        character: str | None = None,
    ) -> None:
        """Say what your character does in a fight when you are not there."""
        if tactic is None and at_once is None:
            await self.show(interaction, orders_card, character)
        else:
            await self.play(interaction, tactics.set_orders, tactic, at_once, character)

    @orders_tap.handler
    async def choose_tactic(self, interaction: Interaction, hero: int, tactic: str) -> None:
        chosen = pick_word(tactic, tactics.TACTICS, "tactic")
        await self.play(interaction, tactics.set_orders, chosen, None, hero)

    @orders_when_tap.handler
    async def choose_timing(self, interaction: Interaction, hero: int, at_once: bool) -> None:
        await self.play(interaction, tactics.set_orders, None, at_once, hero)

    @again_tap.handler
    async def same_again(
        self, interaction: Interaction, fight: int, hero: int, turn: int, target: int, weapon: str
    ) -> None:
        await self.play(interaction, taps.attack_again, fight, hero, turn, target, weapon)

    @strike_tap.handler
    async def strike(self, interaction: Interaction, prompt: int, up_next: str, foe: int) -> None:
        game = await look(interaction)
        own = (hero.id for hero in game.characters_of(game.actor))
        named = next((each for each in own if str(each) in up_next.split(".")), 0)
        if named:
            await self.play(interaction, taps.tapped, prompt, named, "attack", "", foe)
        else:
            await self.attack_chosen(interaction, prompt, 0, foe)

    @target_tap.handler
    async def attack_chosen(
        self, interaction: Interaction, prompt: int, hero: int, foe: int
    ) -> None:
        def again(game: Game, each: int) -> Address:
            return target_tap(game, prompt, each, foe)

        if await self._knows_whose(interaction, prompt, hero, again):
            session = await session_of(interaction)
            outcome = await session.perform(taps.tapped, prompt, hero, "attack", "", foe)
            await self._reply(interaction, outcome, hero)

    @deed_tap.handler
    async def do_deed(
        self, interaction: Interaction, prompt: int, hero: int, verb: TappedDeed, target: int
    ) -> None:
        def again(game: Game, each: int) -> Address:
            return deed_tap(game, prompt, each, verb, target)

        is_free = verb in ("avert eyes", "look")
        if await self._knows_whose(interaction, prompt, hero, again, any_own=is_free):
            session = await session_of(interaction)
            outcome = await session.perform(taps.tapped_deed, prompt, hero, verb, target)
            await self._reply(interaction, outcome, 0 if is_free else hero)

    @choose_tap.handler
    async def offer_choices(
        self, interaction: Interaction, prompt: int, hero: int, what: Choosing
    ) -> None:
        def again(game: Game, each: int) -> Address:
            return choose_tap(game, prompt, each, what)

        if await self._knows_whose(interaction, prompt, hero, again, any_own=True):
            await self.show(interaction, choices_card, prompt, hero, what)

    @heal_tap.handler
    async def offer_healing(self, interaction: Interaction, prompt: int, fallen: int) -> None:
        game = await look(interaction)
        healers = taps.up_for(game, prompt)
        await send_private(interaction, how_to_heal(game, prompt, healers, game.character(fallen)))

    @turn_tap.handler
    async def take_turn(self, interaction: Interaction, prompt: int, hero: int, verb: str) -> None:
        """Fight cards of the first release carry any of these verbs."""
        match verb:
            case "attack":
                await self.attack_chosen(interaction, prompt, hero, 0)
            case "cast" | "use":
                await self.offer_choices(interaction, prompt, hero, verb)
            case "move" | "pass":
                await self.do_deed(interaction, prompt, hero, verb, 0)
            case _:
                raise Stale("That button no longer works.")

    @field_tap.handler
    async def show_everyone(self, interaction: Interaction, page: int) -> None:
        await self.show(interaction, field_card, page)

    async def _knows_whose(
        self,
        interaction: Interaction,
        prompt: int,
        hero: int,
        again: Callable[[Game, int], Address],
        *,
        any_own: bool = False,
    ) -> bool:
        """If not, it asks. A referee is always asked before playing somebody else's character."""
        game = await look(interaction)
        first, *others = heroes = taps.up_for(game, prompt, hero)
        if hero or (first.owner == game.actor and (any_own or not others)):
            return True
        await send_private(interaction, whose_turn(game, heroes, partial(again, game)))
        return False

    async def _reply(self, interaction: Interaction, outcome: Outcome, hero: int) -> None:
        """Only the buttons of a private card name a character."""
        if hero:
            taken = turn_taken(outcome.game.character(hero).name)
            await self.reply_private(interaction, outcome, taken)
        else:
            await self.reply_public(interaction, outcome)
