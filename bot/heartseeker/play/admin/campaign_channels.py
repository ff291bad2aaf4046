"""Finding a server's campaigns, and changing where one is played."""

import sqlite3
from typing import NamedTuple

from heartseeker.play.cache import CachedCampaign
from heartseeker.play.services import Services
from heartseeker.play.session import Outcome, Rule, Session
from heartseeker.refusal import Refusal
from heartseeker.rules import flow
from heartseeker.store import campaigns, journal_search

_ENTRIES_SEARCHED = 100


class ListedCampaign(NamedTuple):
    name: str
    cached: CachedCampaign
    referees: tuple[int, ...]


async def campaigns_of(services: Services, server: int) -> list[ListedCampaign]:
    """Campaigns that share a name are numbered, so that each can be named."""
    listed: dict[str, ListedCampaign] = {}
    for campaign in sorted(set((await services.cache.channels(server)).values())):
        cached = services.cache.get(campaign)
        game = await Session(services, cached).look()
        name = game.world.name
        if name in listed:
            name = f"{name} ({len(listed) + 1})"
        listed[name] = ListedCampaign(name, cached, game.referees)
    return list(listed.values())


async def change_channels(session: Session, rule: Rule) -> Outcome:
    """One action, whose commit also stores which channels lead to the campaign."""
    cached = session.cached
    async with session as game:
        flow.act(game, rule)
        stored = campaigns.save_channels(cached.id, cached.server, game.campaign.ledger.channels)
        try:
            return await session.commit(game, stored)
        except sqlite3.IntegrityError:
            raise Refusal("Another campaign is played there. Choose another channel.") from None
        finally:
            session.services.cache.channels_changed(cached.server)


async def where_others_played(session: Session) -> list[int]:
    """The channels in which other people have lately acted, the latest first."""
    database, cached = session.services.database, session.cached
    recent = await journal_search.read_newest(
        database, cached.id, 0, cached.last_entry, _ENTRIES_SEARCHED
    )
    return list(dict.fromkeys(e.channel for e in recent if e.message and e.actor != session.actor))
