"""How strangers and monsters take to the party."""

from heartseeker.rules.creatures.modifiers import GIFTED_SCORE
from heartseeker.rules.events.base import Audience
from heartseeker.rules.events.referee import Reaction, ReactionRolled
from heartseeker.rules.events.values import Roll
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.creatures import Character

REACTIONS: tuple[Reaction, ...] = ("attack", "hostile", "hostile", "unsure", "friendly", "helpful")
"""By the roll's total."""
REACTION_WORDS: dict[Reaction, str] = {
    "attack": "they attack at once",
    "hostile": "they are hostile",
    "unsure": "they are unsure",
    "friendly": "they are friendly",
    "helpful": "they offer help",
}


@referee_only
def roll_reaction(game: Game, speaker: str = "", secret: bool = False) -> None:
    react(game, game.character(speaker) if speaker else None, secret=secret)


def react(game: Game, hero: Character | None, *, secret: bool = False) -> int:
    """Gives the total, which is higher the friendlier they are."""
    roll = reaction_die(game, hero)
    reaction = REACTIONS[min(roll.total, len(REACTIONS)) - 1]
    audience: Audience = "referee" if secret else "table"
    game.tell(ReactionRolled(roll, reaction, who=hero.who if hero else None, audience=audience))
    return roll.total


def reaction_die(game: Game, hero: Character | None) -> Roll:
    bonuses = [("Aura", 1)] if hero and hero.scores["Aura"] >= GIFTED_SCORE else []
    return game.roll("d6", *bonuses)
