"""What a creature does with its turn: blows, moves, spells and described actions."""

from typing import Literal

from heartseeker.content.words import WeaponKind
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Modifier, Roll, Vitals, Who, Words


class BattleCry(Event):
    who: Who
    words: Words


class Hit(Event):
    traits = Trait.CAUSES_ROLLS
    who: Who
    whom: Who
    weapon: str
    roll: Roll
    needed: int = 0


class Missed(Event):
    who: Who
    whom: Who
    weapon: str
    roll: Roll
    needed: int = 0


class CurseTested(Event):
    who: Who
    roll: Roll
    hit: bool


class Damaged(Event):
    """`gift` names what added to it, and `halved` is a kind of weapon that it resists."""

    traits = Trait.ROLLED_BY_CAUSE
    who: Who
    amount: int
    rolls: tuple[Roll, ...]
    gift: str = ""
    halved: WeaponKind | None = None


class ExtraAttack(Event):
    who: Who
    class_name: str


class AmmunitionSpent(Event):
    who: Who
    item: str


class WeaponSpent(Event):
    who: Who
    item: str
    thrown: bool


class AttackChosen(Event):
    """Says nothing, and offers the Same again button."""

    who: Who
    whom: Who
    weapon: str


class ClosedIn(Event):
    """They move `feet`, and end up `distance` feet apart."""

    who: Who
    whom: Who
    feet: int
    distance: int


class BackedOff(Event):
    who: Who
    whom: Who
    feet: int
    distance: int


class Waited(Event):
    who: Who


class Fleeing(Event):
    who: Who
    carrying: Who | None = None


class Fled(Event):
    who: Who
    carrying: Who | None = None


class Yielded(Event):
    who: Who


class EyesAverted(Event):
    who: Who


class EyesRaised(Event):
    who: Who


class Attempted(Event):
    traits = Trait.HEADLINE
    who: Who
    words: Words


class RulingAsked(Event):
    who: Who
    words: Words


class Ruled(Event):
    traits = Trait.HEADLINE
    who: Who
    works: bool


class TurnGivenBack(Event):
    who: Who


class Cast(Event):
    traits = Trait.CAUSES_ROLLS
    who: Who
    spell: str
    whom: Who | None = None
    words: Words = ""


class Used(Event):
    traits = Trait.CAUSES_ROLLS
    who: Who
    item: str
    whom: Who | None = None
    words: Words = ""


class CreaturesCaught(Event):
    who: Who
    roll: Roll


class Lingers(Event):
    who: Who
    roll: Roll


class DamageRolled(Event):
    who: Who
    roll: Roll


class HealingRolled(Event):
    """For somebody who has no sheet."""

    who: Who
    roll: Roll


class Unaffected(Event):
    who: Who


class Mended(Event):
    traits = Trait.ROLLED_BY_CAUSE
    who: Who
    roll: Roll


class BoonGiven(Event):
    who: Who
    lasts: Literal["turn", "phase"]
    modifiers: tuple[Modifier, ...]


class Regenerated(Event):
    who: Who
    vitals: Vitals


class Gazed(Event):
    who: Who
    whom: Who


class BreathRolled(Event):
    who: Who
    roll: Roll


class Breathed(Event):
    traits = Trait.CAUSES_ROLLS
    who: Who
