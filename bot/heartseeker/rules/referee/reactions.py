"""How strangers and monsters take to the party."""

from heartseeker.rules.creatures.modifiers import GIFTED_SCORE
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Audience

REACTIONS = (
    "they attack at once",
    "they are hostile",
    "they are hostile",
    "they are unsure",
    "they are friendly",
    "they offer help",
)


@referee_only
def roll_reaction(game: Game, speaker: str = "", secret: bool = False) -> None:
    react(game, game.character(speaker) if speaker else None, secret=secret)


def react(game: Game, hero: Character | None, *, secret: bool = False) -> int:
    """Gives the total, which is higher the friendlier they are."""
    bonuses = [("Aura", 1)] if hero and hero.scores["Aura"] >= GIFTED_SCORE else []
    roll = game.roll("d6", *bonuses)
    reaction = REACTIONS[min(roll.total, len(REACTIONS)) - 1]
    audience: Audience = "referee" if secret else "table"
    game.tell("reaction_rolled", hero, thing=reaction, rolls=(roll,), audience=audience)
    return roll.total
