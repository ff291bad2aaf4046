"""Setting out on an adventure, going back to one, and joining one that is under way."""

from zlib import crc32

from heartseeker.content.adventures import Dungeon
from heartseeker.content.dungeons.generator import generate
from heartseeker.content.dungeons.layout import lay_out
from heartseeker.content.words import MOST_LEVELS
from heartseeker.names import bare, pick
from heartseeker.refusal import Refusal, Stale, require_between
from heartseeker.rules.adventure import travel
from heartseeker.rules.adventure.deciding import trip_deciding
from heartseeker.rules.adventure.light import rounds_of_light
from heartseeker.rules.adventure.mapping import known_sites
from heartseeker.rules.adventure.trip import Trip, trip_of
from heartseeker.rules.asking.scenes import all_scenes, leave_scenes
from heartseeker.rules.days import RATIONS
from heartseeker.rules.events.adventures import (
    AdventureBegan,
    JoinedAdventure,
    NoFoodPacked,
    NoLightPacked,
    SetOutEmptyHanded,
)
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.hirelings.hiring import find_company
from heartseeker.rules.places import at_large, is_public, private_readers
from heartseeker.rules.state.adventures import Adventure, Site, Tally
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.trade.kit import empty_handed
from heartseeker.rules.visit.arriving import arrive, travellers

RANDOM = "random"
MOST_SITES = 8
"""Every action saves them, so the campaign forgets the oldest beyond this."""


def start(game: Game, name: str, level: int | None = None, afresh: bool = False) -> None:
    heroes = require_party(game)
    if bare(name) == RANDOM:
        start_in(game, generate_for(game, heroes, level_for(heroes, level)), afresh=True)
    else:
        start_in(game, named(game, name, level), afresh)


def generate_for(game: Game, heroes: list[Character], level: int) -> Dungeon:
    series = crc32(game.world.name.encode()), game.world.adventures_begun
    return generate(game.catalogue, game.dice, level, len(heroes), series)


def named(game: Game, name: str, level: int | None) -> Dungeon:
    if level is not None:
        raise Refusal("A level is only for a random dungeon or a file. Leave that option out.")
    visited = {dungeon.key: dungeon for dungeon, _ in _visited(game)}
    dungeons = visited | game.catalogue.adventures.offered
    return pick(name, dungeons.values(), "adventure")


def start_in(game: Game, dungeon: Dungeon, afresh: bool = False) -> None:
    set_out(game, require_party(game), site_of(game, dungeon, afresh))


def site_of(game: Game, dungeon: Dungeon, afresh: bool) -> Site:
    """A dungeon that the party has been to is as they left it, unless it is started `afresh`."""
    earlier = [site for each, site in _visited(game) if each.key == dungeon.key and not afresh]
    return earlier[-1] if earlier else new_site(game, dungeon)


def _visited(game: Game) -> list[tuple[Dungeon, Site]]:
    return [(game.campaign.dungeons[site.id], site) for site in known_sites(game)]


def require_may_start(game: Game) -> None:
    if game.has_referee:
        game.require_referee()
    else:
        game.character()  # it refuses an onlooker


def require_party(game: Game) -> list[Character]:
    require_may_start(game)
    heroes = travellers(game)
    if not any(hero.can_act for hero in heroes):
        raise Refusal("No character is able to set out. /party shows why.")
    return heroes


def party_level(heroes: list[Character]) -> int:
    return round(sum(hero.level for hero in heroes) / len(heroes)) if heroes else 1


def level_for(heroes: list[Character], asked: int | None) -> int:
    if asked is None:
        return party_level(heroes)
    require_between(asked, 1, MOST_LEVELS, "The level")
    return asked


def new_site(game: Game, dungeon: Dungeon) -> Site:
    """The campaign keeps its own copy, so that no change to a pack moves the walls."""
    campaign = game.campaign
    in_use = {adventure.site for adventure in campaign.adventures}
    idle = [site for site in campaign.sites.values() if site.id not in in_use]
    replaced = [site for each, site in _visited(game) if each.key == dungeon.key and site in idle]
    if not replaced and len(campaign.sites) >= MOST_SITES:
        replaced = sorted(idle, key=lambda site: not site.won)[:1]
    for old in replaced:
        del campaign.sites[old.id], campaign.dungeons[old.id]
    site = Site(game.new_id())
    campaign.sites[site.id], campaign.dungeons[site.id] = site, lay_out(dungeon)
    return site


def set_out(game: Game, heroes: list[Character], site: Site) -> None:
    if any(adventure.site == site.id for adventure in game.campaign.adventures):
        raise Refusal("Another group is in that dungeon. Choose another, or start it afresh.")
    adventure = Adventure(
        id=game.new_id(),
        channel=game.channel,
        characters=[hero.id for hero in heroes],
        site=site.id,
        tally=Tally(game.world.minutes),
    )
    game.campaign.adventures.append(adventure)
    trip = trip_of(game, adventure)
    dungeon = trip.dungeon
    game.campaign.sites[site.id] = game.campaign.sites.pop(site.id)  # the latest goes last
    unequipped = empty_handed(game, heroes)
    game.world.adventuring, game.world.back_from = True, 0
    game.world.adventures_begun += 1
    if is_public(game):
        game.world.place = dungeon.name
    for hero in heroes:
        hero.outfit = {} if hero in unequipped else None  # they may shop until their first fight
    leave_scenes(game, heroes, all_scenes(game))
    aim = "" if site.won else dungeon.goal.aim if dungeon.goal else "Explore every room"
    hook, credit = ("", "") if site.rooms else (dungeon.text, dungeon.credit)
    game.tell(AdventureBegan(dungeon.name, hook, aim, credit))
    find_company(game, heroes)
    for hero in unequipped:
        game.tell(SetOutEmptyHanded(hero.who))
    if not unequipped and not rounds_of_light(game, heroes):
        game.tell(NoLightPacked())
    if not unequipped and not any(RATIONS in hero.gear for hero in heroes):
        game.tell(NoFoodPacked())
    travel.take_the_road(trip)


def note_who_is_here(trip: Trip) -> None:
    """Who may know of the dungeon, and which new characters catch up with the party."""
    game, adventure = trip.game, trip.adventure
    trip.site.private_to = 0 if is_public(game) else game.channel
    trip.site.known_to = list(private_readers(game) or ())
    if game.actor == NOBODY:  # at a deadline, a newcomer's player may be unable to read the channel
        return
    for hero in free_to_join(game):
        if hero.id > adventure.id:
            _join(trip, hero)


def free_to_join(game: Game) -> list[Character]:
    """Those who are free to join the party, such as a sailor who has come home."""
    return [hero for hero in at_large(game) if not game.campaign.activity_of(hero)]


def catch_up(game: Game, decision: int) -> None:
    trip = trip_deciding(game, decision)
    heroes = [hero for hero in free_to_join(game) if hero in game.may_act_for()]
    if not heroes:
        raise Refusal("You have no character who is free to join the party.")
    for hero in heroes:
        _join(trip, hero)


def _join(trip: Trip, hero: Character) -> None:
    trip.adventure.characters.append(hero.id)
    trip.game.tell(JoinedAdventure(hero.who))


def go_to_town(game: Game, site: int) -> None:
    """Anybody who plays may take the party to town, once, when an adventure has ended."""
    if not game.is_referee:
        game.character()  # it refuses an onlooker
    if game.world.back_from != site:
        raise Stale("The party has moved on since that adventure. /status shows where it is.")
    arrive(game, travellers(game))
