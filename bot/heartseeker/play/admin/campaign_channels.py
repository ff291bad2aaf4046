"""Finding a server's campaigns, and changing where one is played."""

import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from heartseeker.play.cache import CachedCampaign, Location, campaign_at
from heartseeker.play.services import Services
from heartseeker.play.session import Outcome, Rule, Session
from heartseeker.refusal import Refusal
from heartseeker.rules import flow
from heartseeker.rules.game import Game
from heartseeker.store import campaign_status, campaigns, journal, journal_search

_ENTRIES_SEARCHED = 100


class ListedCampaign(NamedTuple):
    name: str
    cached: CachedCampaign
    referees: tuple[int, ...]


async def campaigns_of(services: Services, server: int) -> list[ListedCampaign]:
    """Those with no channel too. Campaigns that share a name are numbered, to tell them apart."""
    listed: dict[str, ListedCampaign] = {}
    statuses = await campaign_status.read_statuses(services.database, server)
    for campaign in sorted(each for each, status in statuses.items() if status == "played"):
        cached = services.cache.get(campaign)
        game = await Session(services, cached).look()
        name = game.world.name
        if name in listed:
            name = f"{name} ({len(listed) + 1})"
        listed[name] = ListedCampaign(name, cached, game.organisers)
    return list(listed.values())


async def change_channels(session: Session, rule: Rule) -> Outcome:
    """One action, whose commit also stores which channels lead to the campaign."""
    async with session as game:
        flow.act(game, rule)
        return await _commit_with_channels(session, game)


async def _commit_with_channels(session: Session, game: Game) -> Outcome:
    cached = session.cached
    stored = campaigns.save_channels(cached.id, cached.server, game.campaign.ledger.channels)
    try:
        return await session.commit(game, stored)
    except sqlite3.IntegrityError:
        raise Refusal(
            "Another campaign is played there. Choose another channel, or use “move here” in "
            "that one to take it over."
        ) from None
    finally:
        session.services.cache.channels_changed(cached.server)


async def take_over(session: Session, here: Location, rule: Rule) -> Outcome:
    """Changes channels so that `here` leads to this campaign, even if another had claimed it."""
    services, cached = session.services, session.cached
    async with await session.job_lock(), session as game:
        flow.act(game, rule)
        claimed = dict(await services.cache.channels(here.server))
        if (holder := claimed.pop(here.channel, cached.id)) != cached.id:
            losing = replace(session, cached=services.cache.get(holder))
            await change_channels(losing, lambda g: g.campaign.ledger.channels.remove(here.channel))
        own = game.campaign.ledger.channels
        if campaign_at(claimed | dict.fromkeys(own, cached.id), here) != cached.id:
            own.append(here.channel)
        return await _commit_with_channels(session, game)


async def would_hide(
    services: Services, here: Location, threads: Iterable[int]
) -> ListedCampaign | None:
    """The campaign that has been played here, or in these threads, but does not list them."""
    claimed = await services.cache.channels(here.server)
    if here.channel in claimed or not (holder := campaign_at(claimed, here)):
        return None
    cached = services.cache.get(holder)
    game = await Session(services, cached).look()
    listed = ListedCampaign(game.world.name, cached, game.organisers)
    used = await journal.read_channels_used(services.database, holder, cached.last_entry)
    return None if used.isdisjoint({here.channel, *threads} - claimed.keys()) else listed


async def where_others_played(session: Session) -> list[int]:
    """The channels in which other people have lately acted, the latest first."""
    database, cached = session.services.database, session.cached
    recent = await journal_search.read_newest(
        database, cached.id, 0, cached.last_entry, _ENTRIES_SEARCHED
    )
    return list(dict.fromkeys(e.channel for e in recent if e.message and e.actor != session.actor))
