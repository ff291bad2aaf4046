from heartseeker.rules.game import Game


def advance_fight(game: Game) -> bool:
    return False
