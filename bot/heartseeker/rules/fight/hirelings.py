"""Hirelings in a fight: when their nerve breaks, and how long they fight on alone."""

from heartseeker.rules.creatures.modifiers import GIFTED_SCORE, kind_of
from heartseeker.rules.events.hirelings import NerveTested
from heartseeker.rules.fight.field import heroes_in_fight, is_able, is_on_field, members, stance_of
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.ranks import is_a_fighter
from heartseeker.rules.state.activities import Fight

NERVE = 7
"""The highest roll of a d10 on which a hireling stays."""
MOST_ROUNDS_UNLED = 10


def able_fighters(game: Game) -> int:
    return sum(is_able(each) and is_a_fighter(each) for each in members(game, "party"))


def check_morale(game: Game, fight: Fight) -> None:
    """Once a fight: when bloodied and outnumbered or, if they serve for pay, left leaderless."""
    for hero in heroes_in_fight(game):
        for hireling in hero.followers:
            if hireling.tested_morale or not is_able(hireling) or kind_of(game, hireling).fearless:
                continue
            is_losing = hireling.bloodied and (
                able_fighters(game) < sum(map(is_able, fight.monsters))
            )
            if is_losing or (hireling.wage and not hero.hp):
                hireling.tested_morale = True
                roll, most = game.roll("d10"), NERVE + (hero.scores["Aura"] >= GIFTED_SCORE)
                game.tell(NerveTested(hireling.who, roll, most, holds=roll.total <= most))
                if roll.total > most:
                    stance_of(hireling).gone = "fled"


def hold_the_field(game: Game, fight: Fight) -> bool:
    """Whether they still defend the fallen. The limit ends a fight that neither side can win."""
    has_fallen = any(map(is_on_field, heroes_in_fight(game)))
    return has_fallen and fight.rounds_unled <= MOST_ROUNDS_UNLED and able_fighters(game) > 0
