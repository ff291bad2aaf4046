"""Starting a campaign."""

import sqlite3

from heartseeker.content.catalogue import standard
from heartseeker.names import tidy_name
from heartseeker.play.cache import Location, new_campaign_id
from heartseeker.play.services import Services
from heartseeker.play.session import Outcome, Session
from heartseeker.refusal import Refusal
from heartseeker.rules.events.campaign import CampaignStarted
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import WHOLE_SERVER, Campaign, Ledger, World
from heartseeker.store import campaigns

MOST_CAMPAIGN_NAME_LENGTH = 80


def campaign_name(typed: str) -> str:
    return tidy_name(typed, "campaign's name", MOST_CAMPAIGN_NAME_LENGTH)


async def start_campaign(
    services: Services, location: Location, actor: int, name: str, referee: int | None
) -> Outcome:
    """A server's first campaign covers all of it; a further one takes the channel it starts in.

    With no referee, whoever starts it is its organiser.
    """
    organiser, no_referee = referee or actor, referee is None
    world = World(campaign_name(name))
    channel = location.channel if await services.cache.channels(location.server) else WHOLE_SERVER
    cached = services.cache.get(new_campaign_id())
    ledger = Ledger([organiser], [channel], downtime=services.downtime, no_referee=no_referee)
    campaign = Campaign(ledger, world)
    game = Game(
        campaign, standard(), services.dice, services.clock(), actor, location.channel, cached.id
    )
    game.tell(CampaignStarted(organiser, world.name, channel == WHOLE_SERVER, no_referee))
    founding = campaigns.save_channels(cached.id, location.server, [channel])
    founding.append((campaigns.CREATE, (cached.id, location.server)))
    async with cached.lock:
        try:
            return await Session(services, cached).commit(game, founding, undoable=False)
        except sqlite3.IntegrityError:
            raise Refusal(
                "A campaign is played here already. Start the new one in another channel."
            ) from None
        finally:
            services.cache.channels_changed(location.server)
