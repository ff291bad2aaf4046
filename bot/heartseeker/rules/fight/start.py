"""Beginning a fight, and joining one."""

from collections import Counter
from typing import Literal

from heartseeker.content.entries import ADJACENT
from heartseeker.content.stat_lines.groups import MonsterGroup
from heartseeker.refusal import Refusal, require_between
from heartseeker.rules.asking.scenes import all_scenes, leave_scenes
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.creatures.spawning import (
    read_monsters,
    require_room,
    spawn_groups,
    tell_apart,
)
from heartseeker.rules.events.fight import (
    AmbushRolled,
    FightBegan,
    Initiative,
    JoinedFight,
    Surprised,
)
from heartseeker.rules.events.hirelings import TakenFromBehind
from heartseeker.rules.events.values import Counted
from heartseeker.rules.fight.field import (
    OTHER_SIDE,
    current_fight,
    heroes_in_fight,
    is_able,
    is_standing,
    members,
    stance_of,
    turn_eyes,
)
from heartseeker.rules.fight.options import faces_a_gaze
from heartseeker.rules.fight.phases import begin_phase
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import is_public, on_the_scene, require_readers, why_nobody
from heartseeker.rules.state.activities import Fight, Side
from heartseeker.rules.state.creatures import Character, Monster, Stance
from heartseeker.rules.targets import characters_listed

INITIATIVE_DIE = 10
MOST_DISTANCE = 2000
KINDS_DESCRIBED = 3

_ONE_A_CHANNEL = (
    "A fight is going on. Bring more in with /fight add, or use /fight end. "
    "Other characters can have a fight of their own in another channel or thread."
)

Surprise = Literal["party", "party, from behind", "monsters", "nobody"]
"""Who is surprised."""


@referee_only
def start(
    game: Game,
    monsters: str,
    surprise: Surprise | None = None,
    distance: int = 0,
    daylight: bool = False,
    manual: bool = False,
    yielding: bool = False,
    characters: str = "",
) -> None:
    if game.fight:
        raise Refusal(_ONE_A_CHANNEL)
    groups = read_monsters(game, monsters)
    party = require_fighters(game, groups, characters)
    require_distance(distance)
    fight = set_up_fight(game, party, spawn_groups(game, groups), distance)
    fight.daylight, fight.manual, fight.broken_monsters_yield = daylight, manual, yielding
    open_fight(game, fight, surprise, None)


def begin_fight(
    game: Game,
    heroes: list[Character],
    monsters: list[Monster],
    *,
    surprise: Surprise | None = None,
    first: Side | None = None,
    distance: int = 0,
) -> None:
    """A fight that the game itself starts."""
    open_fight(game, set_up_fight(game, heroes, monsters, distance), surprise, first)


def fighters(game: Game) -> list[Character]:
    """Who would be in a fight that began here and now."""
    outside = [each for visit in game.campaign.visits for each in visit.outside]
    return [hero for hero in on_the_scene(game) if hero.id not in outside]


def require_fighters(
    game: Game, against: list[MonsterGroup], characters: str = ""
) -> list[Character]:
    party = characters_listed(game, characters) if characters.strip() else fighters(game)
    for hero in party:
        if hero.stance or not hero.in_play:
            raise Refusal(f"{hero.name} is in a fight already, or out of play.")
    if not party:
        is_fighting = any(game.is_here(fight.channel) for fight in game.campaign.fights)
        raise Refusal(_ONE_A_CHANNEL if is_fighting else why_nobody(game))
    if not any(hero.can_act for hero in party):
        raise Refusal(
            "No character is able to fight. /party shows why, and /referee heal may help."
        )
    require_room(
        sum(group.most for group in against) + sum(len(hero.with_followers) for hero in party)
    )
    return party


def require_distance(distance: int) -> None:
    require_between(distance, 0, MOST_DISTANCE, "The distance in feet")


def join(game: Game, hero: Character, position: int = 0) -> None:
    """Puts a character and their followers on the field."""
    fight = current_fight(game)
    fight.characters = sorted([*fight.characters, hero.id])
    leave_scenes(game, [hero], all_scenes(game))
    hero.outfit, hero.may_prepare = None, False
    for creature in hero.with_followers:
        creature.stance = Stance(position)
    for hireling in hero.followers:
        hireling.tested_morale = False


def join_late(game: Game, hero: Character) -> None:
    """A latecomer stands with the party's rear. One who comes back has spent what they spent."""
    if hero.stance and hero.id not in current_fight(game).characters:
        raise Refusal(f"{hero.name} is in another fight.")
    allies = members(game, "party")
    rear = min((stance_of(ally).position for ally in allies if is_standing(ally)), default=0)
    if hero.stance:
        gone = [each for each in hero.followers if each.stance and each.stance.gone]
        for stance in map(stance_of, (hero, *gone)):
            stance.position, stance.gone, stance.fleeing = rear, "", False
    else:
        require_room(len(allies) + len(current_fight(game).monsters) + 1 + len(hero.followers))
        require_readers(game, [hero])
        join(game, hero, rear)
    game.tell(JoinedFight(hero.who))


def bring_in(game: Game, fight: Fight, newcomers: list[Monster], position: int) -> None:
    tell_apart(newcomers, [each.name for each in (*fight.monsters, *members(game, "party"))])
    for monster in newcomers:
        monster.stance = Stance(position)
        kind = kind_of(game, monster)
        if kind.hidden and is_public(game) and kind.key not in game.world.monsters_met:
            game.world.monsters_met.append(kind.key)
    fight.monsters += newcomers


def count_by_name(monsters: list[Monster]) -> tuple[Counted, ...]:
    """How many there are of each name, before they are numbered."""
    return tuple(Counted(*each) for each in Counter(each.name for each in monsters).items())


def _looks(game: Game, monsters: list[Monster]) -> tuple[str, ...]:
    kinds = {kind.name: kind.text for kind in (kind_of(game, each) for each in monsters)}
    looks = (f"{name}: {text}" if len(kinds) > 1 else text for name, text in kinds.items() if text)
    return tuple(looks)[:KINDS_DESCRIBED]


def set_up_fight(
    game: Game, party: list[Character], monsters: list[Monster], distance: int
) -> Fight:
    fight = Fight(
        id=game.new_id(), channel=game.channel, characters=[], in_ranks=distance <= ADJACENT
    )
    for stack in game.campaign.stacks:
        if game.is_here(stack.channel) and any(hero.id in stack.characters for hero in party):
            fight.started_by = stack.id
    game.campaign.fights.append(fight)
    game.world.adventuring = True
    for hero in party:
        join(game, hero)
    game.tell(FightBegan(count_by_name(monsters), feet=distance, looks=_looks(game, monsters)))
    bring_in(game, fight, monsters, distance)
    return fight


def open_fight(game: Game, fight: Fight, surprise: Surprise | None, first: Side | None) -> None:
    if surprise is None and first is None:
        surprise = "party" if _ambush_succeeds(game, fight) else "nobody"
    if surprise is not None and surprise != "nobody":
        side: Side = "monsters" if surprise == "monsters" else "party"
        fight.surprised, first = side, OTHER_SIDE[side]
        game.tell(Surprised(side=side))
    if surprise == "party, from behind":
        fight.in_ranks = False
        game.tell(TakenFromBehind())
    fight.first = first or _roll_initiative(game)
    if fight.first == "monsters" and not fight.surprised and faces_a_gaze(game):
        for hero in filter(is_able, heroes_in_fight(game)):  # they have had no turn to choose in
            turn_eyes(game, hero, away=True)
    begin_phase(game, fight.first)


def _ambush_succeeds(game: Game, fight: Fight) -> bool:
    stealthiest = max(fight.monsters, key=lambda monster: kind_of(game, monster).surprises_on_d6)
    needed = kind_of(game, stealthiest).surprises_on_d6
    if not needed:
        return False
    roll = game.roll("d6")
    game.tell(AmbushRolled(stealthiest.who, needed, roll))
    return roll.total <= needed


def _roll_initiative(game: Game) -> Side:
    while True:
        party, monsters = game.roll(f"d{INITIATIVE_DIE}"), game.roll(f"d{INITIATIVE_DIE}")
        first: Side = "party" if party.total > monsters.total else "monsters"
        tied = party.total == monsters.total
        game.tell(Initiative(party, monsters, first="tie" if tied else first))
        if not tied:
            return first
