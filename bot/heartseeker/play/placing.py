"""Finding a server's campaigns, and changing where one is played."""

import sqlite3
from typing import NamedTuple

from heartseeker.play.play import Play
from heartseeker.play.seats import Outcome, Rule, Seat
from heartseeker.play.tables import Table
from heartseeker.refusal import Refusal
from heartseeker.rules import flow
from heartseeker.store import campaigns, lookback

_ENTRIES_SEARCHED = 100


class ListedCampaign(NamedTuple):
    name: str
    table: Table
    referees: tuple[int, ...]


async def campaigns_of(play: Play, server: int) -> list[ListedCampaign]:
    """Campaigns that share a name are numbered, so that each can be named."""
    listed: dict[str, ListedCampaign] = {}
    for campaign in sorted(set((await play.tables.channels(server)).values())):
        table = play.tables.get(campaign)
        game = await Seat(play, table).look()
        name = game.world.name
        if name in listed:
            name = f"{name} ({len(listed) + 1})"
        listed[name] = ListedCampaign(name, table, game.referees)
    return list(listed.values())


async def change_channels(seat: Seat, rule: Rule) -> Outcome:
    """One action, whose commit also stores which channels lead to the campaign."""
    table = seat.table
    async with seat as game:
        flow.act(game, rule)
        stored = campaigns.save_channels(table.id, table.server, game.campaign.ledger.channels)
        try:
            return await seat.commit(game, stored)
        except sqlite3.IntegrityError:
            raise Refusal("Another campaign is played there. Choose another channel.") from None
        finally:
            seat.play.tables.channels_changed(table.server)


async def where_others_played(seat: Seat) -> list[int]:
    """The channels in which other people have lately acted, the latest first."""
    database, table = seat.play.database, seat.table
    recent = await lookback.read_newest(database, table.id, 0, table.last_entry, _ENTRIES_SEARCHED)
    return list(dict.fromkeys(e.channel for e in recent if e.message and e.actor != seat.actor))
