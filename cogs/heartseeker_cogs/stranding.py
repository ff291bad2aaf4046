"""Taking a channel from a campaign must not cut it off from its open questions."""

import discord

from heartseeker.play.seats import Seat
from heartseeker.play.tables import Place, campaign_at
from heartseeker.refusal import Refusal
from heartseeker_cogs.replies import Interaction
from heartseeker_cogs.sight import find_channel


async def require_none_stranded(interaction: Interaction, place: Place, taker: int = 0) -> None:
    """`taker` is the campaign that wants the place and its threads, unless it is a new one."""
    play = interaction.client.play
    claimed = await play.tables.channels(place.server)
    holder = campaign_at(claimed, place)
    if not holder or holder == taker or place.channel in claimed:
        return
    game = await Seat(play, play.tables.get(holder)).look()
    for asked_in in {prompt.channel for prompt in game.campaign.prompts} - claimed.keys():
        found = await find_channel(interaction.guild, asked_in)
        parent = found.parent_id if isinstance(found, discord.Thread) else None
        if place.channel in (asked_in, parent):
            raise Refusal(
                "Another campaign has an open question there, which nobody could then answer. "
                "Choose another channel, or have its referee use /campaign channels with "
                "“move here” where that campaign should go on."
            )
