"""How a fight ends: xp, waking up, and the fate of a beaten party."""

from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import fight_prompts, referees_to_tell
from heartseeker.rules.characters.experience import share_xp
from heartseeker.rules.creatures.health import inflict
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.fight.field import (
    current_fight,
    heroes_in_fight,
    is_here,
    is_standing,
    members,
)
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.events import Event
from heartseeker.rules.state.questions import Choice, Fate, Prompt, StepChoice, Trading

_CAPTURED = Choice("captured", "Captured")
_FATES = [_CAPTURED, Choice("left", "Left for dead"), Choice("dead", "Dead")]


@referee_only
def call_off(game: Game, xp_for_all: bool = False) -> None:
    current_fight(game)
    game.tell("fight_called_off")
    _finish(game, xp_for_all=xp_for_all)


def win(game: Game) -> None:
    game.tell("fight_won", pings=() if _visit_carries_on(game) else referees_to_tell(game))
    _finish(game)


def lose(game: Game) -> None:
    """No character stands. If any lie on the field, the referee is asked what becomes of them."""
    if any(map(is_here, heroes_in_fight(game))):
        _withdraw_prompts(game)
        prompts.ask(game, Fate("fate"), Event("fate_asked"), [], _FATES, _CAPTURED)
    else:
        game.tell("fight_lost", pings=referees_to_tell(game))
        _finish(game, beaten=True)


@prompts.on_close.register
def _seal_fate(body: Fate, game: Game, prompt: Prompt, result: Choice) -> None:
    game.tell("fate_sealed", note=result.label.lower(), pings=referees_to_tell(game))
    if result.key != "left":
        for hero in filter(is_here, heroes_in_fight(game)):
            inflict(game, hero, "dead" if result.key == "dead" else "captured")
    _finish(game, beaten=True)


def _visit_carries_on(game: Game) -> bool:
    """Whether a visit has more to play, and so will call the referees itself when it needs them."""
    visit = game.campaign.visit
    if visit is None or visit.leaving:
        return False
    only_the_stay_is_next = all(each.step == "stay" for each in visit.steps[:1])
    asking = any(isinstance(each.body, Trading | StepChoice) for each in game.campaign.prompts)
    return asking or not only_the_stay_is_next


def _finish(game: Game, *, beaten: bool = False, xp_for_all: bool = False) -> None:
    _withdraw_prompts(game)
    living = [hero for hero in heroes_in_fight(game) if "dead" not in hero.conditions]
    for hero in living:
        if not hero.hp:
            hero.hp = 1
            game.tell("came_round", hero)
    monsters = current_fight(game).monsters
    share_xp(game, living, sum(kind_of(game, m).xp for m in monsters if xp_for_all or not m.hp))
    routed = [monster for monster in monsters if monster.hp and not is_standing(monster)]
    if routed and not xp_for_all:
        game.tell("routed_give_no_xp", number=sum(kind_of(game, each).xp for each in routed))
    for creature in members(game, "party"):
        creature.stance, creature.boons = None, []
        creature.conditions.pop("asleep", None)
    game.campaign.fight = None
    if beaten and game.campaign.visit:
        game.campaign.visit.beaten = True


def _withdraw_prompts(game: Game) -> None:
    for prompt in fight_prompts(game.campaign):
        prompts.withdraw(game, prompt)
