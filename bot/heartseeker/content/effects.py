"""What spells, items, blows and gazes do to a creature."""

from typing import Annotated, Literal

from pydantic import Field

from heartseeker.content.words import Ability, Bonus, Condition, Content, DiceText, Feet


class Damage(Content):
    effect: Literal["damage"]
    dice: DiceText
    undead_only: bool = False


class Heal(Content):
    effect: Literal["heal"]
    dice: DiceText
    harms_undead: bool = False


class Modify(Content):
    """A bonus or penalty for the target's next turn, or through its enemies' next phase."""

    effect: Literal["modify"]
    attack: Bonus = 0
    damage: Bonus = 0
    ac: Bonus = 0
    lasts: Literal["turn", "phase"] = "turn"


class Inflict(Content):
    effect: Literal["inflict"]
    condition: Condition
    save: Ability | None = None
    rounds: DiceText | None = None


class Cure(Content):
    """Ends one of these conditions."""

    effect: Literal["cure"]
    conditions: Annotated[tuple[Condition, ...], Field(min_length=1)]


class Linger(Content):
    """Stays in the world for some rounds, and the bot says when it ends."""

    effect: Literal["linger"]
    rounds: DiceText


Effect = Annotated[Damage | Heal | Modify | Inflict | Cure | Linger, Field(discriminator="effect")]
HitEffect = Annotated[Damage | Modify | Inflict, Field(discriminator="effect")]


class Power(Content):
    """Effects with a target and a range. With no effects, it is for the referee to narrate."""

    target: Literal["enemy", "ally", "none"] = "none"
    range: Feet = 5
    creatures: DiceText | None = None
    thrown: bool = False
    opens: bool = False
    """On an adventure, it opens a door that the party has found to be shut."""
    effects: Annotated[tuple[Effect, ...], Field(max_length=10)] = ()

    @property
    def heals(self) -> bool:
        return any(isinstance(effect, Heal) for effect in self.effects)
