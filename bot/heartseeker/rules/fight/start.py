"""Beginning a fight, and joining one."""

from collections import Counter
from typing import Literal

from heartseeker.refusal import Refusal, require_between
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.creatures.spawning import (
    MonsterGroup,
    most_of,
    read_monsters,
    require_room,
    spawn_groups,
    tell_apart,
)
from heartseeker.rules.fight.field import OTHER_SIDE, current_fight, is_standing, members, stance_of
from heartseeker.rules.fight.phases import begin_phase
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.campaign import Fight, Side
from heartseeker.rules.state.creatures import Character, Monster, Stance
from heartseeker.rules.targets import why_no_party

INITIATIVE_DIE = 10
MOST_DISTANCE = 2000

_GOES_FIRST = {"party": "the party goes first", "monsters": "the monsters go first"}

Surprise = Literal["party", "monsters", "nobody"]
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
) -> None:
    if game.campaign.fight:
        raise Refusal("A fight is going on. Bring more in with /fight add, or use /fight end.")
    groups = read_monsters(game, monsters)
    party = require_fighters(game, groups)
    require_distance(distance)
    fight = _draw_up(game, party, spawn_groups(game, groups), distance)
    fight.daylight, fight.manual, fight.broken_monsters_yield = daylight, manual, yielding
    _open(game, fight, surprise, None)


def begin_fight(game: Game, monsters: list[Monster], first: Side | None = None) -> None:
    """A fight that the game itself starts."""
    _open(game, _draw_up(game, fighters(game), monsters, 0), None, first)


def fighters(game: Game) -> list[Character]:
    """Who would be in a fight that began now."""
    visit = game.campaign.visit
    return [hero for hero in game.party if not visit or hero.id in visit.inside]


def require_fighters(game: Game, against: list[MonsterGroup]) -> list[Character]:
    """A referee's fight leaves out those who could not see it."""
    party = [hero for hero in fighters(game) if hero.owner not in game.shut_out]
    if not game.party:
        raise Refusal(why_no_party(game))
    if not game.party_here:
        raise Refusal("No player can read this channel. Start the fight where they are.")
    if not any(hero.can_act for hero in party):
        raise Refusal(
            "No character is able to fight. /party shows why, and /referee heal may help."
        )
    require_room(sum(map(most_of, against)) + sum(len(hero.with_followers) for hero in party))
    return party


def require_distance(distance: int) -> None:
    require_between(distance, 0, MOST_DISTANCE, "The distance in feet")


def join(hero: Character, position: int = 0) -> None:
    """Puts a character and their followers on the field."""
    hero.outfit, hero.may_prepare = None, False
    for creature in hero.with_followers:
        creature.stance = Stance(position)


def join_late(game: Game, hero: Character) -> None:
    """A latecomer stands with the party's rear. One who comes back has spent what they spent."""
    allies = members(game, "party")
    rear = min((stance_of(ally).position for ally in allies if is_standing(ally)), default=0)
    if hero.stance:
        gone = [each for each in hero.followers if each.stance and each.stance.gone]
        for stance in map(stance_of, (hero, *gone)):
            stance.position, stance.gone, stance.fleeing = rear, "", False
    else:
        require_room(len(allies) + len(current_fight(game).monsters) + 1 + len(hero.followers))
        join(hero, rear)
    game.tell("joined_fight", hero)


def bring_in(game: Game, fight: Fight, newcomers: list[Monster], position: int) -> None:
    tell_apart(newcomers, [each.name for each in (*fight.monsters, *members(game, "party"))])
    for monster in newcomers:
        monster.stance = Stance(position)
    fight.monsters += newcomers


def roll_call(monsters: list[Monster]) -> str:
    """`3 × Goblin, Ogre`, before they are numbered."""
    counts = Counter(monster.name for monster in monsters)
    return ", ".join(f"{count} × {name}" if count > 1 else name for name, count in counts.items())


def _draw_up(game: Game, party: list[Character], monsters: list[Monster], distance: int) -> Fight:
    fight = game.campaign.fight = Fight(game.new_id(), [], "party", "party")
    game.world.adventuring = game.campaign.ledger.attended = True
    for hero in party:
        join(hero)
    game.tell("fight_began", thing=roll_call(monsters), note=f"{distance}" if distance else "")
    bring_in(game, fight, monsters, distance)
    return fight


def _open(game: Game, fight: Fight, surprise: Surprise | None, first: Side | None) -> None:
    if surprise is None and first is None:
        surprise = "party" if _ambush_succeeds(game, fight) else "nobody"
    if surprise is not None and surprise != "nobody":
        fight.surprised, first = surprise, OTHER_SIDE[surprise]
        game.tell("surprised", note="party is" if surprise == "party" else "monsters are")
    fight.first = first or _roll_initiative(game)
    begin_phase(game, fight.first)


def _ambush_succeeds(game: Game, fight: Fight) -> bool:
    stealthiest = max(fight.monsters, key=lambda monster: kind_of(game, monster).surprises_on_d6)
    needed = kind_of(game, stealthiest).surprises_on_d6
    if not needed:
        return False
    roll = game.roll("d6")
    game.tell("ambush_rolled", stealthiest, number=needed, rolls=(roll,))
    return roll.total <= needed


def _roll_initiative(game: Game) -> Side:
    while True:
        party, monsters = game.roll(f"d{INITIATIVE_DIE}"), game.roll(f"d{INITIATIVE_DIE}")
        first: Side = "party" if party.total > monsters.total else "monsters"
        tied = party.total == monsters.total
        game.tell(
            "initiative", note="a tie" if tied else _GOES_FIRST[first], rolls=(party, monsters)
        )
        if not tied:
            return first
