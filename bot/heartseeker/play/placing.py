"""Finding a server's campaigns, and changing where one is played."""

import sqlite3
from typing import NamedTuple

from heartseeker.play.play import Outcome, Play, Rule
from heartseeker.play.tables import Table
from heartseeker.refusal import Refusal
from heartseeker.rules import flow
from heartseeker.store import campaigns, lookback

_ENTRIES_SEARCHED = 100


class Listed(NamedTuple):
    name: str
    table: Table
    referees: tuple[int, ...]


async def campaigns_of(play: Play, server: int) -> list[Listed]:
    """Campaigns that share a name are numbered, so that each can be named."""
    listed: dict[str, Listed] = {}
    for campaign in sorted(set((await play.tables.channels(server)).values())):
        table = play.tables.get(campaign)
        game = await play.look(table, 0, 0)
        name = game.world.name
        if name in listed:
            name = f"{name} ({len(listed) + 1})"
        listed[name] = Listed(name, table, game.referees)
    return list(listed.values())


async def change_channels(
    play: Play, table: Table, actor: int, channel: int, rule: Rule
) -> Outcome:
    """One action, whose commit also stores which channels lead to the campaign."""
    async with play.seated(table, actor, channel) as game:
        flow.act(game, rule)
        stored = campaigns.save_channels(table.id, table.server, game.campaign.ledger.channels)
        try:
            return await play.commit(table, game, stored)
        except sqlite3.IntegrityError:
            raise Refusal("Another campaign is played there. Choose another channel.") from None
        finally:
            play.tables.channels_changed(table.server)


async def where_others_played(play: Play, table: Table, user: int) -> list[int]:
    """The channels in which other people have lately acted, the latest first."""
    recent = await lookback.read_newest(
        play.database, table.id, 0, table.last_entry, _ENTRIES_SEARCHED
    )
    return list(dict.fromkeys(e.channel for e in recent if e.message and e.actor != user))
