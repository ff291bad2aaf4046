"""Where a party can go between adventures, and what happens when it does."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from zlib import crc32

from heartseeker.content.adventures import Dungeon
from heartseeker.content.dungeons.difficulty import WRITTEN_FOR
from heartseeker.content.words import MOST_LEVELS, Condition
from heartseeker.rules.adventure import starting
from heartseeker.rules.adventure.mapping import known_sites
from heartseeker.rules.creatures.health import relieve
from heartseeker.rules.days import RATIONS, eat_and_sleep, heals_by_resting
from heartseeker.rules.events.unrefereed import PartyRested, QuestLeadsTo, SetFree
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.hiring import find_company
from heartseeker.rules.places import at_hand, at_large
from heartseeker.rules.quests import quests_known_to_all
from heartseeker.rules.state.adventures import Site
from heartseeker.rules.state.campaign import Quest
from heartseeker.rules.state.creatures import SETBACKS, Character
from heartseeker.rules.trade.kit import buy_kit, empty_handed
from heartseeker.rules.visit.arriving import arrive

TOWN, NEW_DUNGEON = "town", "new"
MOST_DAYS_OF_REST = 7
_ENDED_BY_TOWN: tuple[Condition, ...] = (
    "petrified",
    "captured",
    "at sea",
    "enlisted",
    "charmed",
    "paralysed",
    "asleep",
)


@dataclass(frozen=True, slots=True)
class Move:
    key: str
    label: str
    hint: str
    carry_out: Callable[[], None]
    is_listed: bool = True
    """One that is not has to be asked for, with `/adventure start`."""


def legal_moves(game: Game) -> list[Move]:
    """The first is the obvious one: a party that always takes it plays a whole campaign."""
    heroes = at_large(game)
    hint = "Shops, a night's rest, and whatever is going on there"
    if any(_is_held_back(hero) for hero in at_hand(game)):
        hint = "Whoever is lost, captive or turned to stone is back with you there"
    town = Move(TOWN, "Go to town", hint, partial(_go_to_town, game))
    if not any(hero.can_act for hero in heroes):
        return [town]
    adventures, rest = [*_adventures(game, heroes)], [*_rest(game, heroes)]
    if game.world.back_from or any(map(_is_held_back, at_hand(game))):
        return [town, *rest, *adventures]
    if any(hero.bloodied for hero in heroes):
        return [*rest, town, *adventures]
    return [adventures[0], town, *rest, *adventures[1:]]


def key_of_written(dungeon: Dungeon, *, afresh: bool = False) -> str:
    """A name may be too long for a button's address."""
    return f"{'afresh' if afresh else 'go'} {crc32(dungeon.key.encode())}"


def key_of_level(level: int) -> str:
    return f"{NEW_DUNGEON} {level}"


def _adventures(game: Game, heroes: list[Character]) -> Iterator[Move]:
    level, sites = starting.party_level(heroes), known_sites(game)[::-1]
    visited = {game.campaign.dungeons[site.id].key: site for site in sites}
    quests = quests_known_to_all(game, heroes)
    for place, quest in enumerate(game.world.quests):
        if quest in quests:
            follow = partial(_follow, game, quest)
            yield Move(f"quest {place}", quest.title, "A quest that you took on", follow)
    for site in sites:
        if not site.won:
            is_a_quest = any(quest.site == site.id for quest in quests)
            yield replace(_back_to(game, site), is_listed=not is_a_quest)
    written = sorted(game.catalogue.adventures.all(), key=lambda each: abs(each.level - level))
    unvisited = [each for each in written if each.key not in visited]
    suitable = [
        each
        for each in unvisited
        if each.level <= level <= (each.top_level or each.level)
        and (each.scales or len(heroes) >= WRITTEN_FOR)
    ]
    yield from (_written(game, each) for each in suitable)
    hint = f"Made for your party, at level {level}"
    yield Move(NEW_DUNGEON, "A new dungeon", hint, partial(_explore, game, level))
    yield from (_written(game, each) for each in unvisited if each not in suitable)

    yield from (replace(_back_to(game, site), is_listed=False) for site in sites if site.won)
    known = {key: game.campaign.dungeons[site.id] for key, site in visited.items()}
    for each in (known | {each.key: each for each in written}).values():
        again = partial(_enter, game, each, afresh=True)
        yield Move(key_of_written(each, afresh=True), f"{each.name}, afresh", "", again, False)
    for other in range(1, MOST_LEVELS + 1):
        label, explore = f"A new dungeon of level {other}", partial(_explore, game, other)
        yield Move(key_of_level(other), label, "", explore, False)


def _written(game: Game, dungeon: Dungeon) -> Move:
    top = dungeon.top_level
    levels = f"levels {dungeon.level} to {top}" if top else f"level {dungeon.level}"
    hint = f"Written for {'' if dungeon.scales else f'{WRITTEN_FOR} characters of '}{levels}"
    return Move(key_of_written(dungeon), dungeon.name, hint, partial(_enter, game, dungeon))


def _back_to(game: Game, site: Site) -> Move:
    dungeon = game.campaign.dungeons[site.id]
    hint = "Go back: the goal is still to reach" if site.rooms else "Nobody has been there yet"
    return Move(key_of_written(dungeon), dungeon.name, hint, partial(_enter, game, dungeon))


def _rest(game: Game, heroes: list[Character]) -> Iterator[Move]:
    if _would_heal(heroes):
        hint = "Camp until you are well, for a ration each a day"
        yield Move("rest", "Rest", hint, partial(_rest_until_well, game))


def _would_heal(heroes: list[Character]) -> bool:
    everybody = (each for hero in heroes for each in hero.with_followers)
    return any(RATIONS in hero.gear for hero in heroes) and any(map(heals_by_resting, everybody))


def _rest_until_well(game: Game) -> None:
    heroes, days = at_large(game), 0
    while days < MOST_DAYS_OF_REST and _would_heal(heroes):
        eat_and_sleep(game, heroes)
        days += 1
    game.tell(PartyRested(days, tuple(hero.who for hero in heroes if hero.hp < hero.max_hp)))


def _is_held_back(hero: Character) -> bool:
    states = hero.conditions.keys()
    return "dead" not in states and not states.isdisjoint(SETBACKS)


def _go_to_town(game: Game) -> None:
    """What only a referee could end is over by the time that the party arrives."""
    for hero in at_hand(game):
        if "dead" in hero.conditions:
            continue
        if _is_held_back(hero):
            game.tell(SetFree(hero.who))
        for each in hero.with_followers:
            for condition in _ENDED_BY_TOWN:
                relieve(game, each, condition)
        hero.hp = max(1, hero.hp)
    heroes = _kitted_out(game)
    find_company(game, heroes)
    arrive(game, heroes)


def _explore(game: Game, level: int) -> None:
    _enter(game, starting.generate_for(game, at_large(game), level), afresh=True)


def _enter(game: Game, dungeon: Dungeon, *, afresh: bool = False) -> None:
    starting.set_out(game, _kitted_out(game), starting.site_of(game, dungeon, afresh))


def _follow(game: Game, quest: Quest) -> None:
    heroes = _kitted_out(game)
    if quest.site not in game.campaign.sites:
        made = starting.generate_for(game, heroes, starting.party_level(heroes))
        quest.site = starting.new_site(game, made).id
    game.tell(QuestLeadsTo(quest.title, game.campaign.dungeons[quest.site].name))
    starting.set_out(game, heroes, game.campaign.sites[quest.site])


def _kitted_out(game: Game) -> list[Character]:
    """The party. Whoever has bought nothing yet buys their kit, since this is the last chance."""
    heroes = at_large(game)
    for hero in empty_handed(game, heroes):
        buy_kit(replace(game, actor=hero.owner), hero.id)
    return heroes
