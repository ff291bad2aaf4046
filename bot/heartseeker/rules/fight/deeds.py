"""Doing one turn's deed, whoever chose it: a player, a queue, standing orders or the referee."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from heartseeker.refusal import Refusal
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.rulings import CHECKS, FAILS, WORKS, ability_to_check
from heartseeker.rules.creatures.health import inflict
from heartseeker.rules.creatures.modifiers import speed
from heartseeker.rules.creatures.rounds import run_down
from heartseeker.rules.events.deeds import (
    Attempted,
    BackedOff,
    Ruled,
    RulingAsked,
    TurnGivenBack,
    Waited,
)
from heartseeker.rules.events.fields import words_in
from heartseeker.rules.events.rulings import EffectAwaited, EffectOffered
from heartseeker.rules.events.values import QueuedDeed
from heartseeker.rules.fight import monsters, powers, weapons
from heartseeker.rules.fight.field import (
    attacking_step,
    close_in,
    distance,
    foes_of,
    has_turn,
    heroes_in_fight,
    is_on_field,
    members,
    nearest_foe,
    side_of,
    stance_of,
)
from heartseeker.rules.fight.fleeing import turn_to_flee
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import MOST_TASK_LENGTH, check
from heartseeker.rules.rolls.inline import roll_inline
from heartseeker.rules.state.creatures import Character, Creature, Deed, Monster
from heartseeker.rules.state.questions import Choice, Phase, Prompt, Ruling

_GIVE_BACK = Choice("back", "Give the turn back")
_GO_ON = Choice("go on", "Go on")
_GOES_ON = Choice(_GO_ON.key, "the fight goes on")
_RULINGS = [WORKS, FAILS, _GIVE_BACK, *CHECKS]


@contextmanager
def turn_of(game: Game, creature: Creature) -> Iterator[None]:
    """Ends the turn, unless it is refused. A boon gained during it waits for the next."""
    earlier = creature.boons
    yield
    stance_of(creature).acted = True
    if earlier:
        spent = {id(boon) for boon in earlier if boon.lasts == "turn"}
        creature.boons = [boon for boon in creature.boons if id(boon) not in spent]
    if creature.conditions or creature.boons:
        run_down(game, creature, 1)


def take_turn(game: Game, creature: Creature, deed: Deed) -> None:
    with turn_of(game, creature):
        match deed.verb, creature:
            case "attack", Character() as hero:
                with _step_to_spare(game, hero, deed):
                    weapons.attack(game, hero, deed)
            case "attack", Monster() as monster:
                foes = weapons.by_preference(monster, monsters.usual_targets(game, monster))
                named = [foe for foe in foes_of(game, monster) if foe.id in deed.targets[:1]]
                with _step_to_spare(game, monster, deed):
                    monsters.attack(game, monster, (named or foes)[0])
            case "cast" | "use", Character() as hero:
                powers.invoke(game, hero, deed)
            case "describe", Character() as hero:
                question = RulingAsked(hero.who, deed.words)
                game.tell(Attempted(hero.who, deed.words))
                roll_inline(game, deed.words, hero)
                used_up = [replace(b) for b in hero.boons if b.lasts == "turn" or b.rounds]
                timed = {condition: left for condition, left in hero.conditions.items() if left}
                ruling = Ruling("ruling", hero.id, used_up, timed)
                prompts.ask(game, ruling, question, [], _RULINGS, _GIVE_BACK)
            case "move", _:
                _move(game, creature, deed)
            case "flee", _:
                turn_to_flee(game, creature, deed)
            case "pass", _:
                game.tell(Waited(creature.who))
            case _:
                raise Refusal(f"{creature.name} can only attack, move, flee or pass.")


@contextmanager
def _step_to_spare(game: Game, attacker: Creature, deed: Deed) -> Iterator[None]:
    """After the blow, backs away as far as was asked, with what closing in left of the step."""
    start = stance_of(attacker).position
    yield
    left = attacking_step(game, attacker) - abs(stance_of(attacker).position - start)
    if deed.feet and deed.feet < 0 < left and foes_of(game, attacker):
        _move(game, attacker, Deed("move", feet=max(deed.feet, -left)))


def require_stride(game: Game, mover: Creature, feet: int | None) -> None:
    most = speed(game, mover)
    if feet is not None and not 1 <= abs(feet) <= most:
        raise Refusal(f"{mover.name} moves from 1 to {most} feet a turn.")


def _move(game: Game, mover: Creature, deed: Deed) -> None:
    """Toward a creature, or the nearest foe. Negative feet are away from it."""
    require_stride(game, mover, deed.feet)
    others = [
        each for each in members(game, "party") + members(game, "monsters") if is_on_field(each)
    ]
    mark = next((each for each in others if each.id in deed.targets), None)
    mark = mark or nearest_foe(game, mover)
    if deed.feet is None or deed.feet >= 0:
        if not close_in(game, mover, mark, deed.feet or speed(game, mover)):
            raise Refusal(
                f"{mover.name} is next to {mark.name} already. To back off: /act retreat."
            )
        return
    stance = stance_of(mover)
    ahead = stance_of(mark).position - stance.position
    forward_is_up = ahead > 0 or (ahead == 0 and side_of(mover) == "party")
    stance.position += deed.feet if forward_is_up else -deed.feet
    game.tell(BackedOff(mover.who, mark.who, -deed.feet, distance=distance(mover, mark)))


def apply_ruling(game: Game, body: Ruling, prompt: Prompt, result: Choice) -> None:
    hero = game.campaign.characters.get(body.character)
    if hero is None or hero.stance is None or result.key == _GO_ON.key:
        return
    if result.key == _GIVE_BACK.key:
        _give_turn_back(game, hero, body)
        return
    if ability := ability_to_check(result):
        works = check(game, hero, ability, task=words_in(prompt.question)[:MOST_TASK_LENGTH])
    else:
        works = result.key == WORKS.key
        game.tell(Ruled(hero.who, works))
    if works:
        game.tell(EffectOffered(hero.who))
        _hold_the_enemy(game, hero)


def _hold_the_enemy(game: Game, hero: Character) -> None:
    """After the party's last turn, the enemy would act before the referee could add an effect."""
    if not (any(map(has_turn, heroes_in_fight(game))) or prompts.find(game, Ruling)):
        body, question = Ruling("ruling", hero.id), EffectAwaited(hero.who)
        prompts.ask(game, body, question, [], [_GO_ON], _GOES_ON, unpinged=[game.actor])


def add_effect(game: Game, effect: Callable[[Game], object]) -> None:
    """If the fight was waiting for it, the referee is asked again: there may be a second."""
    effect(game)
    held = prompts.find(game, Ruling)
    if held and isinstance(held.question, EffectAwaited):
        prompts.announce(game, held, unpinged=[game.actor])


def _give_turn_back(game: Game, hero: Character, ruling: Ruling) -> None:
    """With what it used up, apart from whatever has been given or ended since."""
    stance_of(hero).acted = False
    held = {boon.name: boon for boon in hero.boons}
    for boon in ruling.boons:
        if boon.name not in held and boon.rounds <= 1:
            hero.boons = [*hero.boons, boon]
        elif boon.name in held and held[boon.name].rounds == boon.rounds - 1:
            held[boon.name].rounds = boon.rounds
    game.tell(TurnGivenBack(hero.who))
    for condition, left in ruling.conditions.items():
        if hero.conditions.get(condition) == (left - 1 or None):
            inflict(game, hero, condition, left)
    prompts.withdraw_open(game, Phase)  # it is asked anew, with a full deadline


def as_queued(game: Game, deed: Deed) -> QueuedDeed:
    if deed.verb == "cast":
        return QueuedDeed("cast", (game.catalogue.spells[deed.thing].name,))
    if deed.verb == "use":
        return QueuedDeed("use", (game.item(deed.thing).name,))
    if deed.verb == "attack":
        monsters = game.campaign.enemies
        return QueuedDeed("attack", tuple(foe.name for foe in monsters if foe.id in deed.targets))
    return QueuedDeed(deed.verb)
