"""A monster's breath: when it pays to use it, and whom it catches."""

from heartseeker.content.entries import Breath, MonsterAttack, MonsterKind, blows_of
from heartseeker.content.words import mean_of
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.modifiers import armour_class, kind_of, score_of
from heartseeker.rules.events.deeds import Breathed, BreathRolled
from heartseeker.rules.fight.blows import deal, monster_strikes
from heartseeker.rules.fight.field import distance, foes_of, stance_of
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import save
from heartseeker.rules.state.creatures import Creature, Monster


def breathe(game: Game, monster: Monster, target: Creature) -> None:
    breath = kind_of(game, monster).breath
    if not breath or _out_of_breath(monster, breath):
        raise Refusal(f"{monster.name} has no breath to use today.")
    if distance(monster, target) > breath.range:
        raise Refusal(f"The breath reaches {breath.range} feet, and {target.name} is further.")
    monster.breaths += 1
    if not breath.save:
        attack = MonsterAttack(name=breath.name, bonus=breath.bonus, damage=breath.damage)
        monster_strikes(game, monster, attack, target)
        return
    game.tell(Breathed(monster.who))
    for caught in _in_cone(game, monster, target, breath):
        if not save(game, caught, breath.save):
            deal(game, caught, game.roll(breath.damage))


def wants_to_breathe(
    game: Game,
    monster: Monster,
    kind: MonsterKind,
    breath: Breath,
    target: Creature,
    in_reach: bool,
) -> bool:
    if _out_of_breath(monster, breath) or distance(monster, target) > breath.range:
        return False
    if breath.on_d6:
        roll = game.roll("d6")
        game.tell(BreathRolled(monster.who, roll))
        return roll.total <= breath.on_d6
    if not in_reach:
        return True
    needed = armour_class(game, target)
    by_blows = sum(
        mean_of(each.damage) * _chance(21 + each.bonus - needed) for each in blows_of(kind.attacks)
    )
    if breath.save:
        caught = _in_cone(game, monster, target, breath)
        hurt = sum(_chance(21 - score_of(game, foe, breath.save)) for foe in caught)
    else:
        hurt = _chance(21 + breath.bonus - needed)
    return hurt * mean_of(breath.damage) > by_blows


def _out_of_breath(monster: Monster, breath: Breath) -> bool:
    return bool(breath.per_day) and monster.breaths >= breath.per_day


def _in_cone(game: Game, monster: Monster, target: Creature, breath: Breath) -> list[Creature]:
    """Everyone stands on one line, so a cone takes all its foes in range on the target's side."""
    here = stance_of(monster).position
    toward = stance_of(target).position - here or -1  # face to face, toward the party's end
    return [
        foe
        for foe in foes_of(game, monster)
        if distance(monster, foe) <= breath.range and (stance_of(foe).position - here) * toward >= 0
    ]


def _chance(faces_of_d20: int) -> float:
    return min(max(faces_of_d20, 0), 20) / 20
