"""Taking hirelings on, and letting them go."""

from collections.abc import Iterable

from heartseeker.content.hirelings import LONE_HEROS_HIRELINGS, for_hire, terms_of
from heartseeker.content.words import MOST_NAME_LENGTH, Job
from heartseeker.names import fold, pick, tidy_name
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.creatures.spawning import spawn, tell_apart
from heartseeker.rules.events.hirelings import CompanyFound, Hired
from heartseeker.rules.events.referee import FollowerDismissed
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.hirelings.pay import paid_hirelings
from heartseeker.rules.money import require_funds
from heartseeker.rules.state.creatures import Character, Monster
from heartseeker.rules.targets import within_reach
from heartseeker.rules.trade.equipping import warn_if_overloaded
from heartseeker.rules.trade.market import Market
from heartseeker.rules.trade.presence import is_outfitting, visit_of, why_busy, why_not_free

MOST_HIRED = 4


def hire(game: Game, job: Job, name: str = "", character: Naming = None) -> None:
    hero, wage = game.acting(character), terms_of(job).wage
    if reason := why_no_hiring(game, hero):
        raise Refusal(reason)
    require_funds(hero.name, hero.purse, wage, f"A {job}")
    name = name.strip() and tidy_name(name, "hireling's name", MOST_NAME_LENGTH)
    if fold(name) in _names_taken(game):
        raise Refusal(f"Somebody is called {name} already. Choose another name.")
    hireling = _find_somebody(game, hero, job, name)
    hireling.wage = wage
    hero.purse -= wage
    game.tell(Hired(hero.who, hireling.who, job, wage, name_was_typed=bool(name)))


def tap_hire(game: Game, character: int, job: Job, hirelings_seen: int) -> None:
    """The button carries how many hirelings it saw, so that a double tap hires only one."""
    if len(game.character(character).followers) != hirelings_seen:
        raise Stale("Your hirelings have changed since then. /hire shows who you have now.")
    hire(game, job, character=character)


def why_no_hiring(game: Game, hero: Character) -> str | None:
    if reason := why_not_free(game, hero):
        return reason
    if len(paid_hirelings([hero])) >= MOST_HIRED:
        return f"{hero.name} pays {MOST_HIRED} hirelings, which is the limit. /dismiss lets one go."
    if not (visit_of(game, hero) or is_outfitting(game, hero)):
        return "Hirelings are found in a settlement. Try again when the party is in one."
    return Market(game, hero).why_unreachable()


def dismiss(game: Game, named: str | int) -> None:
    """`named` is a typed name, or the id on a button."""
    hirelings = [each for hero in game.may_act_for() for each in hero.followers]
    if isinstance(named, str):
        named = pick(named, hirelings, "hireling of yours").id
    hireling = next((each for each in hirelings if each.id == named), None)
    if hireling is None:
        raise Stale("That hireling is no longer with you.")
    hero = game.acting(hireling.leader)
    if reason := why_busy(hero):
        raise Refusal(reason)
    hero.followers.remove(hireling)
    game.tell(FollowerDismissed(hireling.who, hero.who))
    warn_if_overloaded(game, hero)


def put_in_service(game: Game, hero: Character, hireling: Monster) -> None:
    hireling.leader = hero.id
    tell_apart([hireling], [creature.name for creature in within_reach(game)])
    hero.followers.append(hireling)


def find_company(game: Game, heroes: list[Character]) -> None:
    """A character who sets out alone is joined by unpaid men-at-arms, until there are two."""
    if len(heroes) != 1:
        return
    [hero] = heroes
    lacking = LONE_HEROS_HIRELINGS - sum(terms_of(each.job).fights for each in hero.followers)
    if found := [_find_somebody(game, hero, "man-at-arms") for _ in range(lacking)]:
        game.tell(CompanyFound(hero.who, tuple(each.who for each in found)))


def torchbearer_of(heroes: Iterable[Character]) -> Monster | None:
    """While there is one, the party has light and burns nothing of its own."""
    hirelings = (each for hero in heroes for each in hero.followers)
    return next((h for h in hirelings if terms_of(h.job).gives_light and h.can_act), None)


def _find_somebody(game: Game, hero: Character, job: Job, name: str = "") -> Monster:
    hireling = spawn(game, game.catalogue.monsters[terms_of(job).monster])
    hireling.name, hireling.job = name or name_for(game, hireling), job
    put_in_service(game, hero, hireling)
    return hireling


def name_for(game: Game, hireling: Monster) -> str:
    taken = {name.partition(" the ")[0] for name in _names_taken(game)}
    names = [each for each in for_hire().names if fold(each) not in taken] or for_hire().names
    return names[hireling.id % len(names)]


def _names_taken(game: Game) -> set[str]:
    heroes = game.campaign.characters.values()
    return {fold(each.name) for hero in heroes for each in hero.with_followers}
