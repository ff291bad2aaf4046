"""Whom a spell or an item is aimed at: a creature of either side, or somebody with no sheet."""

import re

from heartseeker.content.effects import Power
from heartseeker.names import bare, fold, matches, pick, resembling
from heartseeker.rules.fight.field import members, pick_standing
from heartseeker.rules.fight.powers import every_target, possible_targets
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character, Creature

_ARTICLE = re.compile(r"(?:the|an?) ")


def target_named(
    game: Game, hero: Character, source: str, power: Power, typed: str
) -> Creature | None:
    """None is somebody in the story, such as `the miller`, whom the referee looks after."""
    name, what = bare(typed), f"target for {source}"
    if name in ("me", "self", "myself"):
        return hero
    everybody = every_target(game, hero)
    is_described = bool(_ARTICLE.match(name))
    for spelling in (name, _ARTICLE.sub("", name, 1) if is_described else name):
        if exact := [each for each in everybody if fold(each.name) == spelling]:
            return pick(spelling, exact, what)
    if power.target == "enemy" and not hero.stance:
        return None  # only their whole name turns harm on a companion
    name = _ARTICLE.sub("", name, 1) if is_described else typed
    foes = members(game, "monsters") if hero.stance else []
    likely = foes if power.target == "enemy" else possible_targets(game, hero, power)
    for creatures in (likely, foes, everybody):
        if matches(name, [(each.name, each) for each in creatures]):
            return (pick_standing if creatures is foes else pick)(name, creatures, what)
    # A slip of the thumb must not spend the spell, or the turn, on nobody.
    known = [each.name for each in (*everybody, *game.campaign.characters.values())]
    if is_described or not (hero.stance or resembling(name, known, 1)):
        return None
    return pick(typed, everybody, what)
