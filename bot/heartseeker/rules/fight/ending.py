"""How a fight ends: xp, waking up, and the fate of a beaten party."""

from dataclasses import replace
from typing import get_args

from heartseeker.content.words import Condition
from heartseeker.refusal import Stale
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import fight_prompts, mark_attended, referees_to_tell
from heartseeker.rules.asking.scenes import stay_apart
from heartseeker.rules.characters.experience import share_xp
from heartseeker.rules.creatures.health import drop_condition, inflict, relieve
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.events.fight import (
    CameRound,
    FateAsked,
    FateSealed,
    FightCalledOff,
    FightLost,
    FightWon,
    RoutedGiveNoXp,
    Sealed,
)
from heartseeker.rules.fight.field import (
    current_fight,
    heroes_in_fight,
    is_on_field,
    is_standing,
    members,
    stance_of,
)
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.activities import FightOutcome
from heartseeker.rules.state.creatures import Monster
from heartseeker.rules.state.questions import Choice, Fate, Prompt

_ENDS_WITH_A_FIGHT: tuple[Condition, ...] = ("paralysed", "charmed")
"""If they were for some rounds only: out of a fight, each round would be ten minutes."""
_CAPTURED = Choice("captured", "Captured")
_FATES = [_CAPTURED, Choice("left", "Left for dead"), Choice("dead", "Dead")]


@referee_only
def call_off(game: Game, xp_for_all: bool = False, fight_id: int = 0) -> None:
    if fight_id and not (game.fight and game.fight.id == fight_id):
        raise Stale("That fight is over.")
    pings = _players_to_tell(game)  # this goes to the fight's channel
    game.tell(FightCalledOff(pings=pings))
    finish(game, "called off", xp_for_all=xp_for_all)


def win(game: Game) -> None:
    """Steps that wait for the fight call the referees themselves, when they need them."""
    referees = () if current_fight(game).started_by else referees_to_tell(game)
    game.tell(FightWon(pings=_players_to_tell(game) + referees))
    finish(game, "won")


def lose(game: Game) -> None:
    """No character stands. If any lie on the field, the referee is asked what becomes of them."""
    if any(map(is_on_field, heroes_in_fight(game))):
        _withdraw_prompts(game)
        prompts.ask(game, Fate("fate"), FateAsked(), [], _FATES, _CAPTURED)
    else:
        game.tell(FightLost(pings=_players_to_tell(game) + referees_to_tell(game)))
        finish(game, "lost")


def seal_fate(game: Game, body: Fate, prompt: Prompt, result: Choice) -> None:
    fate = next(each for each in get_args(Sealed) if each == result.key)
    game.tell(FateSealed(fate=fate, pings=_players_to_tell(game) + referees_to_tell(game)))
    if result.key != "left":
        for hero in filter(is_on_field, heroes_in_fight(game)):
            inflict(game, hero, "dead" if result.key == "dead" else "captured")
    finish(game, "lost")


def finish(game: Game, outcome: FightOutcome, *, xp_for_all: bool = False) -> None:
    _withdraw_prompts(game)
    living = [hero for hero in heroes_in_fight(game) if "dead" not in hero.conditions]
    for hero in living:
        if not hero.hp:
            hero.hp = 1
            game.tell(CameRound(hero.who))
    fight = current_fight(game)
    monsters = fight.monsters
    share_xp(game, living, sum(_xp_for(game, m) for m in monsters if xp_for_all or not m.hp))
    routed = [monster for monster in monsters if monster.hp and not is_standing(monster)]
    if routed and not xp_for_all and game.has_referee:
        game.tell(RoutedGiveNoXp(xp=sum(_xp_for(game, each) for each in routed)))
    for hero in living:
        if (put_away := stance_of(hero).put_away) in hero.gear:
            hero.weapon = put_away
    for creature in members(game, "party"):
        creature.stance, creature.boons = None, [m for m in creature.marks if not m.rounds]
        drop_condition(creature, "asleep")
        for condition in _ENDS_WITH_A_FIGHT:
            if creature.conditions.get(condition):
                relieve(game, creature, condition)
    standing = [replace(each, stance=None) for each in monsters if is_standing(each)]
    game.campaign.fights.remove(fight)
    mark_attended(game.campaign, fight)
    for stack in game.campaign.stacks:
        if stack.id == fight.started_by:
            stack.outcome = outcome
            stack.foes_left = standing if outcome == "lost" else []
    stay_apart(game, living)


def _players_to_tell(game: Game) -> tuple[int, ...]:
    return game.others_to_ping(hero.owner for hero in heroes_in_fight(game))


def _xp_for(game: Game, monster: Monster) -> int:
    return round(kind_of(game, monster).xp * monster.xp_scale)


def _withdraw_prompts(game: Game) -> None:
    for prompt in fight_prompts(game.campaign, current_fight(game)):
        prompts.withdraw(game, prompt)
