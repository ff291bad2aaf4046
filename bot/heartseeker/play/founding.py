"""Starting a campaign."""

import sqlite3

from heartseeker.content.catalogue import standard
from heartseeker.names import tidy_name
from heartseeker.play.play import Play
from heartseeker.play.seats import Outcome, Seat
from heartseeker.play.tables import Place, new_campaign_id
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import WHOLE_SERVER, Campaign, Ledger, World
from heartseeker.store import campaigns

MOST_CAMPAIGN_NAME_LENGTH = 80


async def start_campaign(play: Play, place: Place, actor: int, name: str, referee: int) -> Outcome:
    """A server's first campaign covers all of it; a further one takes the channel it starts in."""
    world = World(tidy_name(name, "campaign's name", MOST_CAMPAIGN_NAME_LENGTH))
    channel = place.channel if await play.tables.channels(place.server) else WHOLE_SERVER
    table = play.tables.get(new_campaign_id())
    campaign = Campaign(Ledger([referee], [channel], downtime=play.downtime), world)
    game = Game(campaign, standard(), play.dice, play.clock(), actor, place.channel, table.id)
    scope = "the whole server" if channel == WHOLE_SERVER else "this channel"
    game.tell("campaign_started", thing=world.name, note=scope, user=referee)
    founding = campaigns.save_channels(table.id, place.server, [channel])
    founding.append((campaigns.CREATE, (table.id, place.server)))
    async with table.lock:
        try:
            return await Seat(play, table).commit(game, founding, undoable=False)
        except sqlite3.IntegrityError:
            raise Refusal(
                "A campaign is played here already. Start the new one in another channel."
            ) from None
        finally:
            play.tables.channels_changed(place.server)
