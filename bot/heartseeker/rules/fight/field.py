"""Who is in the fight, on which side, and where on the line they stand."""

from heartseeker.content.entries import ADJACENT
from heartseeker.names import matches, pick
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.modifiers import speed
from heartseeker.rules.events.deeds import ClosedIn, EyesAverted, EyesRaised
from heartseeker.rules.game import Game
from heartseeker.rules.places import find_activity
from heartseeker.rules.state.activities import Fight, Side
from heartseeker.rules.state.creatures import Character, Creature, Monster, Stance

OTHER_SIDE: dict[Side, Side] = {"party": "monsters", "monsters": "party"}
ATTACKER_MOVES_ONE_IN = 4
NO_FIGHT = "There is no fight going on here. /status shows what the party is doing."


class OutOfReach(Refusal):
    """The reply offers to close in."""

    def __init__(self, mover: Creature, target: Creature, limit: str) -> None:
        feet = distance(mover, target)
        super().__init__(f"{target.name} is {feet:,} feet away, {limit}. Move closer first.")
        self.mover, self.target = mover.who, target.who


def current_fight(game: Game) -> Fight:
    """This channel's fight or else the one that the actor means, whose channel it then goes to."""
    if fight := game.fight or find_activity(game, game.campaign.fights, "fight"):
        game.go_to(fight.channel)
        return fight
    raise Refusal(NO_FIGHT)


def stance_of(creature: Creature) -> Stance:
    assert creature.stance
    return creature.stance


def side_of(creature: Creature) -> Side:
    return "monsters" if isinstance(creature, Monster) and not creature.leader else "party"


def heroes_in_fight(game: Game) -> list[Character]:
    return [game.campaign.characters[each] for each in current_fight(game).characters]


def members(game: Game, side: Side) -> list[Creature]:
    """All who have taken part on one side, whether or not they still stand."""
    if side == "monsters":
        return [*current_fight(game).monsters]
    return [each for hero in heroes_in_fight(game) for each in hero.with_followers if each.stance]


def is_on_field(creature: Creature) -> bool:
    """They have not left the fight, though they may be down."""
    return creature.stance is not None and not creature.stance.gone and creature.in_play


def is_standing(creature: Creature) -> bool:
    return creature.hp > 0 and is_on_field(creature) and "petrified" not in creature.conditions


def is_able(creature: Creature) -> bool:
    return creature.can_act and is_on_field(creature)


def has_turn(creature: Creature) -> bool:
    return creature.stance is not None and not creature.stance.acted and is_able(creature)


def foes_of(game: Game, creature: Creature) -> list[Creature]:
    return [foe for foe in members(game, OTHER_SIDE[side_of(creature)]) if is_standing(foe)]


def distance(one: Creature, other: Creature) -> int:
    """Outside a fight, everybody is at hand."""
    return abs(one.stance.position - other.stance.position) if one.stance and other.stance else 0


def nearest_foe(game: Game, creature: Creature) -> Creature:
    return min(foes_of(game, creature), key=lambda foe: distance(creature, foe))


def attacking_step(game: Game, attacker: Creature) -> int:
    return speed(game, attacker) // ATTACKER_MOVES_ONE_IN


def close_in(
    game: Game, mover: Creature, target: Creature, most: int, reach: int = ADJACENT
) -> int:
    """Moves until the target is in reach, or for `most` feet. Returns the feet moved."""
    feet = min(most, distance(mover, target) - reach)
    if feet <= 0:
        return 0
    stance = stance_of(mover)
    stance.position += feet if stance_of(target).position > stance.position else -feet
    game.tell(ClosedIn(mover.who, target.who, feet, distance=distance(mover, target)))
    return feet


def turn_eyes(game: Game, creature: Creature, *, away: bool) -> None:
    """It takes no turn."""
    stance_of(creature).averting = away
    game.tell(EyesAverted(creature.who) if away else EyesRaised(creature.who))


def pick_standing(typed: str, creatures: list[Creature], what: str) -> Creature:
    """A name that belongs to the fallen is refused, so `Goblin 1` never becomes `Goblin 10`."""
    match matches(typed, [(creature.name, creature) for creature in creatures]):
        case [(name, creature)] if not is_standing(creature):
            raise Refusal(f"{name} is out of the fight already. Pick another target.")
    return pick(typed, filter(is_standing, creatures), what)
