"""The marching order: everybody stands in the front rank or the back."""

from heartseeker.content.hirelings import terms_of
from heartseeker.content.words import Rank
from heartseeker.names import pick
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.events.hirelings import RankChosen
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.state.creatures import Character, Creature, Monster
from heartseeker.rules.targets import companions
from heartseeker.rules.trade.presence import why_busy


def rank_of(game: Game, creature: Creature) -> Rank:
    if creature.rank:
        return creature.rank
    if isinstance(creature, Character):
        return game.class_of(creature).rank
    return "front" if is_a_fighter(creature) else "back"


def is_a_fighter(creature: Creature) -> bool:
    """A torchbearer or a porter strikes only when told to."""
    return not isinstance(creature, Monster) or terms_of(creature.job).fights


def choose_rank(game: Game, rank: Rank, named: Naming = None) -> None:
    """For a character or a hireling. In a fight, only a referee changes the ranks."""
    if isinstance(named, str) and named:
        named = pick(named, companions(game), "character or hireling").id
    wanted = named or game.character().id
    creature = next((each for each in companions(game) if each.id == wanted), None)
    if creature is None:
        raise Stale("They are no longer with the party. /rank shows who is.")
    hero = game.acting(creature.leader if isinstance(creature, Monster) else creature.id)
    if not game.is_referee and (reason := why_busy(hero)):
        raise Refusal(f"{reason} To get out of reach now, use /act retreat.")
    if creature.rank == rank:
        raise Refusal(f"{creature.name} stands in the {rank} rank already.")
    creature.rank = rank
    game.tell(RankChosen(creature.who, rank))
