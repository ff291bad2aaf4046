"""`/campaign info` and `settings`."""

import asyncio

from discord import app_commands

from heartseeker.names import fold
from heartseeker.rules.admin.settings import HOUSE_RULES, Timing, change_settings
from heartseeker.times import read_duration
from heartseeker_cogs.cards.campaign.settings import (
    house_rule_tap,
    info_card,
    info_tap,
    pause_tap,
    settings_card,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, look
from heartseeker_cogs.dispatch.replies import Interaction

_OFF = ("off", "none", "never", "no", "0")


class CampaignSettings(GameCog):
    group = "campaign"

    @app_commands.command()
    async def info(self, interaction: Interaction) -> None:
        """See who plays, where, and by which house rules and deadlines."""
        await self.show(interaction, info_card)

    @info_tap.handler
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        await self.show(interaction, info_card, page)

    @app_commands.command()
    @app_commands.describe(
        fight_deadline="How long a turn in a fight may take: 36h, 2 days, or off.",
        other_deadline="How long a scene, a vote or any other question may take, or off.",
        paused="Stop every deadline and reminder, as for a holiday, or start them again.",
        **{rule: f"House rule: {words}." for rule, words in HOUSE_RULES.items()},
    )
    async def settings(
        self,
        interaction: Interaction,
        fight_deadline: str | None = None,
        other_deadline: str | None = None,
        paused: bool | None = None,
        equal_succeeds: bool | None = None,
        xp_is_spent: bool | None = None,
        cleric_starts_with_prayer: bool | None = None,
        save_or_die: bool | None = None,
        maximum_first_hp: bool | None = None,
    ) -> None:
        """Referee: change deadlines and house rules. With no options, shows them."""
        given = dict(iter(interaction.namespace))
        if not given:
            await self.show(interaction, settings_card)
            return
        (await look(interaction)).require_organiser()
        timing = Timing(await _seconds(fight_deadline), await _seconds(other_deadline), paused)
        house_rules = {rule: given[rule] for rule in HOUSE_RULES if rule in given}
        await self.play(interaction, change_settings, house_rules, timing)

    @house_rule_tap.handler
    async def change_house_rule(self, interaction: Interaction, choice: str) -> None:
        rule, _, state = choice.partition(" ")
        house_rules = {known: state == "on" for known in HOUSE_RULES if known == rule}
        await self.play(interaction, change_settings, house_rules, Timing())

    @pause_tap.handler
    async def pause(self, interaction: Interaction, paused: bool) -> None:
        await self.play(interaction, change_settings, {}, Timing(paused=paused))


async def _seconds(typed: str | None) -> int | None:
    if typed is None:
        return None
    return 0 if fold(typed) in _OFF else await asyncio.to_thread(read_duration, typed)
