"""`/fight`: the referee's side of a fight."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from discord import app_commands

from heartseeker.rules.creatures.spawning import read_monsters
from heartseeker.rules.fight import arming, directing, ending, start
from heartseeker.rules.fight.field import is_on_field, is_standing, members
from heartseeker.rules.fight.start import Surprise
from heartseeker.rules.game import Game, referee_only
from heartseeker_cogs.cards.fight.stat_lines import reading_cards
from heartseeker_cogs.cards.fight.turn_buttons import end_fight_tap, monster_tap, next_tap
from heartseeker_cogs.cards.fight.turn_choices import direct_tap, monsters_turn, turn_taken
from heartseeker_cogs.cards.trade.kit import unarmed_warning
from heartseeker_cogs.commands.choices import Rest, ask, with_clear_monsters
from heartseeker_cogs.dispatch.autocomplete import (
    WHO_TAKES_PART,
    Suggestions,
    lists_of_characters,
    monster_list,
    suggesting,
    with_class,
    with_health,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private

P = ParamSpec("P")
_MONSTERS = "Such as: 3 goblins, ogre. Or 2d4 skeletons. Or paste a stat line: bandit hd2 ac13 d8."


@suggesting
@referee_only
def _monster(game: Game, _: app_commands.Namespace) -> Suggestions:
    return with_health(filter(is_standing, members(game, "monsters")))


@suggesting
@referee_only
def _target(game: Game, _: app_commands.Namespace) -> Suggestions:
    return with_health(filter(is_standing, members(game, "party")))


@suggesting
@referee_only
def _removable(game: Game, _: app_commands.Namespace) -> Suggestions:
    creatures = [*filter(is_standing, members(game, "monsters")), *members(game, "party")]
    return with_health(filter(is_on_field, creatures))


@suggesting
@referee_only
def _absent(game: Game, _: app_commands.Namespace) -> Suggestions:
    return with_class(game, (hero for hero in game.party if not is_on_field(hero)))


class Fights(GameCog):
    group = "fight"

    @app_commands.command()
    @app_commands.describe(
        monsters=_MONSTERS,
        surprise="Which side is surprised, and so goes second.",
        distance="Feet between the sides. By default they are adjacent.",
        daylight="Whether the fight is in daylight, which goblins hate.",
        manual="Run the monsters yourself. By default the bot does.",
        yielding="Monsters whose morale breaks yield, and do not flee.",
        characters=WHO_TAKES_PART,
    )
    @app_commands.autocomplete(monsters=monster_list, characters=lists_of_characters)
    async def start(
        self,
        interaction: Interaction,
        monsters: str,
        surprise: Surprise | None = None,
        distance: int = 0,
        daylight: bool = False,
        manual: bool = False,
        yielding: bool = False,
        characters: str = "",
    ) -> None:
        """Referee: begin a fight."""

        def begin(game: Game, clear: str, with_kits: bool) -> None:
            if with_kits:
                arming.buy_their_kits(game, clear, characters)
            start.start(game, clear, surprise, distance, daylight, manual, yielding, characters)

        async def begin_if_armed(latest: Interaction, clear: str) -> None:
            if unarmed := arming.unarmed_fighters(await look(latest), clear, characters):
                choices: dict[str, Rest] = {
                    "Buy their kits and start": lambda tap: self._bring_on(tap, begin, clear, True),
                    "Start anyway": lambda tap: self._bring_on(tap, begin, clear, False),
                }
                await ask(latest, unarmed_warning(unarmed), choices)
            else:
                await self._bring_on(latest, begin, clear, False)

        await with_clear_monsters(interaction, monsters=monsters, then=begin_if_armed)

    @app_commands.command()
    @app_commands.describe(
        monsters=_MONSTERS,
        distance="Feet from the party at which they arrive.",
        character="A character who joins, or comes back.",
    )
    @app_commands.autocomplete(monsters=monster_list, character=_absent)
    async def add(
        self,
        interaction: Interaction,
        monsters: str | None = None,
        distance: int = 0,
        character: str | None = None,
    ) -> None:
        """Referee: bring more into the fight."""

        async def bring_on(chosen: Interaction, clear: str) -> None:
            await self._bring_on(chosen, directing.add, clear, distance, character)

        await with_clear_monsters(interaction, monsters=monsters or "", then=bring_on)

    @app_commands.command()
    @app_commands.describe(creature="Monsters, characters or hirelings, with commas between names.")
    @app_commands.autocomplete(creature=_removable)
    async def remove(self, interaction: Interaction, creature: str) -> None:
        """Referee: take somebody out of the fight."""
        await self.play(interaction, directing.remove, creature)

    @app_commands.command()
    @app_commands.describe(
        monster="Which monster, or several: goblins, or goblin 1-3.",
        action="What it does. “by hand” has the bot wait for you on each of its turns.",
        target="Whom it attacks or moves toward. By default, the nearest.",
        feet="How far it moves. A negative number is away.",
    )
    @app_commands.autocomplete(monster=_monster, target=_target)
    async def monster(
        self,
        interaction: Interaction,
        monster: str,
        action: directing.Direction = "attack",
        target: str | None = None,
        feet: int | None = None,
    ) -> None:
        """Referee: direct one monster yourself."""
        await self.play(interaction, directing.direct, monster, action, target, feet)

    @app_commands.command()
    @app_commands.describe(
        skip="Whoever has not acted loses the turn. By default the bot plays it for them."
    )
    async def next(self, interaction: Interaction, skip: bool = False) -> None:
        """Referee: end this side's turn without waiting for those who have not acted."""
        await self.play(interaction, directing.next_phase, skip)

    @app_commands.command()
    @app_commands.describe(xp_for_all="Give xp for every monster, not only the slain.")
    async def end(self, interaction: Interaction, xp_for_all: bool = False) -> None:
        """Referee: end the fight now, and share out its xp."""
        await self.play(interaction, ending.call_off, xp_for_all)

    @next_tap.handler
    async def let_them_play(self, interaction: Interaction, prompt: int) -> None:
        await self.play(interaction, directing.next_phase, False, prompt)

    @monster_tap.handler
    async def offer_directions(self, interaction: Interaction, prompt: int, monster: int) -> None:
        game = await look(interaction)
        waiting = directing.waiting_monster(game, prompt, monster)
        await send_private(interaction, monsters_turn(game, prompt, waiting))

    @direct_tap.handler
    async def direct(
        self,
        interaction: Interaction,
        prompt: int,
        monster: int,
        action: directing.Direction,
        target: int,
    ) -> None:
        name = directing.waiting_monster(await look(interaction), prompt, monster).name
        session = await session_of(interaction)
        outcome = await session.perform(directing.direct_tapped, prompt, monster, action, target)
        await self.reply_private(interaction, outcome, turn_taken(name))

    @end_fight_tap.handler
    async def end_by_button(self, interaction: Interaction, fight: int) -> None:
        await self.play(interaction, ending.call_off, False, fight)

    async def _bring_on(
        self,
        interaction: Interaction,
        rule: Callable[Concatenate[Game, str, P], object],
        monsters: str,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """A stat line is answered in private, since anyone can read a public reply's options."""
        game = await look(interaction)
        game.require_referee()
        groups = read_monsters(game, monsters) if monsters else []
        is_new = any(group.kind.key not in game.catalogue.monsters.offered for group in groups)
        cards = reading_cards(groups, "Next time, a new monster's name is enough." * is_new)
        outcome = await (await session_of(interaction)).perform(rule, monsters, *args, **kwargs)
        if not cards:
            await self.reply_public(interaction, outcome)
            return
        await self.reply_private(interaction, outcome, cards[0])
        for card in cards[1:]:
            await send_private(interaction, card)
