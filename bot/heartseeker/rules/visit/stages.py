from heartseeker.rules.game import Game


def advance_visit(game: Game) -> bool:
    """Runs the visit's next step, and says whether there was one to run."""
    return False
