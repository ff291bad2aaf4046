"""What befalls whoever fails a roll that the referee called for."""

from collections.abc import Sequence

from heartseeker.dice.notation import plain_dice
from heartseeker.refusal import Refusal, quoted, require_between
from heartseeker.rules.creatures import health
from heartseeker.rules.creatures.conditions import afflict, read_condition
from heartseeker.rules.events.referee import RefereeDamaged
from heartseeker.rules.events.values import Roll
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Creature

MOST_HP = 100_000


def injure(game: Game, creature: Creature, damage: str, condition: str) -> None:
    if damage and creature.hp:
        hurt(game, [creature], damage)
    if condition and (ailment := read_condition(condition)).fits(creature):
        afflict(game, creature, ailment)


def hurt(game: Game, creatures: Sequence[Creature], amount: str) -> None:
    """Dice are rolled once, however many they hurt."""
    hp, rolls = roll_hit_points(game, amount)
    for creature in creatures:
        game.tell(RefereeDamaged(creature.who, amount=hp, rolls=rolls))
        health.wound(game, creature, hp)
        rolls = ()


def read_hit_points(typed: str) -> str:
    """A number, or plain dice."""
    amount = typed.lower().strip().removesuffix("hp").removesuffix("damage").strip()
    if amount.isdecimal() and len(amount) < 20:
        return str(require_between(int(amount), 1, MOST_HP, "The amount"))
    try:
        plain_dice(amount)
    except Refusal:
        raise Refusal(
            f"I cannot read {quoted(typed)} as hit points. Try a number, or dice such as 2d6+1."
        ) from None
    return amount


def roll_hit_points(game: Game, typed: str) -> tuple[int, tuple[Roll, ...]]:
    amount = read_hit_points(typed)
    if amount.isdecimal():
        return int(amount), ()
    roll = game.roll(amount)
    return max(0, roll.total), (roll,)
