"""An imported adventure must point only at rooms and ways that its dungeon has."""

from heartseeker.content.adventures import Dungeon
from heartseeker.content.dungeons.checks import faults_of_shape
from heartseeker.content.steps import DungeonStep, Move, OpenByMagic, Pacify, Reveal, Unlock
from heartseeker.rules.adventure.starting import MOST_SITES
from heartseeker.rules.state.adventures import Adventure, Site
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.nested_values import values_in
from heartseeker.rules.validation.faults import Faults, among, in_range, inside


def faults_of_adventures(campaign: Campaign) -> Faults:
    most = MOST_SITES + len(campaign.adventures) + len(campaign.characters)
    yield from in_range("how many dungeons", len(campaign.dungeons), 0, most)
    if any(isinstance(each, DungeonStep | OpenByMagic) for each in values_in(campaign.visits)):
        yield "visits", "that step belongs to an adventure"
    ids = {key for key, site in campaign.sites.items() if site.id == key}
    if not ids == campaign.sites.keys() == campaign.dungeons.keys():
        yield "sites", "each needs a dungeon, and both are listed under the site's id"
        return
    for key, site in campaign.sites.items():
        yield from inside(f"site {key}", _of_site(site, campaign.dungeons[key]))
    for adventure in campaign.adventures:
        yield from among("adventure, site", [adventure.site], ids, "site")
        if adventure.site in ids:
            site, dungeon = campaign.sites[adventure.site], campaign.dungeons[adventure.site]
            yield from inside("adventure", _of_adventure(adventure, site, dungeon))


def _of_site(site: Site, dungeon: Dungeon) -> Faults:
    for problem in faults_of_shape(dungeon):
        yield "dungeon", problem.fault
    if not all(room.at and room.size for room in dungeon.room):
        yield "dungeon", "each room needs a position and a size"
    yield from among("rooms", site.rooms, range(len(dungeon.room)), "room")
    for known in (site.rooms, site.ways):
        if len({each.order for each in known.values()}) < len(known):
            yield "order", "one is used twice"
    yield from _rooms_named_in(site, dungeon)


def _of_adventure(adventure: Adventure, site: Site, dungeon: Dungeon) -> Faults:
    rooms = [room for room in (adventure.room, adventure.came_from) if room is not None]
    yield from among("room", rooms, site.rooms, "known room")
    if adventure.room is None and (adventure.route or rooms):
        yield "route", "the party is not in the dungeon"
    yield from _rooms_named_in(adventure, dungeon)


def _rooms_named_in(state: Site | Adventure, dungeon: Dungeon) -> Faults:
    for step in values_in(state):
        named = [*step.rooms] if isinstance(step, Reveal) else []
        named += [step.to] if isinstance(step, Move) else []
        named += [step.room] if isinstance(step, Pacify | Unlock) and step.room else []
        yield from among("step", named, dungeon.room_indexes, "room")
