"""How a monster or a hireling takes its turn, and when a monster's nerve breaks."""

from collections import Counter

from heartseeker.content.dungeons.difficulty import ONE_BLOW_BELOW_SCALE
from heartseeker.content.entries import Attacks, blows_of, reach_of
from heartseeker.content.words import mean_of
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.health import vitals_of
from heartseeker.rules.creatures.modifiers import kind_of, speed
from heartseeker.rules.events.deeds import Fled, Gazed, Regenerated, Yielded
from heartseeker.rules.events.fight import MoraleBroke, MoraleHeld
from heartseeker.rules.events.monsters import MonsterNote
from heartseeker.rules.fight.blows import LONGEST_MELEE_REACH, monster_strikes, turns_left
from heartseeker.rules.fight.breathing import breathe, wants_to_breathe
from heartseeker.rules.fight.cover import open_to_melee
from heartseeker.rules.fight.effects import apply
from heartseeker.rules.fight.field import (
    OutOfReach,
    attacking_step,
    close_in,
    current_fight,
    distance,
    foes_of,
    is_able,
    is_standing,
    stance_of,
)
from heartseeker.rules.fight.hirelings import able_fighters
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.ranks import rank_of
from heartseeker.rules.state.creatures import Creature, Monster

MORALE_DIE = 10

Attention = Counter[int]
"""How many monsters have gone for each creature in this phase."""


def check_morale(game: Game) -> None:
    fight = current_fight(game)
    able = [monster for monster in fight.monsters if is_able(monster)]
    if len(able) >= able_fighters(game):
        return
    for monster in able:
        if monster.bloodied and not monster.tested_morale and not kind_of(game, monster).fearless:
            monster.tested_morale = True
            roll = game.roll(f"d{MORALE_DIE}")
            breaks = roll.total > monster.hit_dice
            game.tell(MoraleBroke(monster.who, roll) if breaks else MoraleHeld(monster.who, roll))
            if breaks:
                give_up(game, monster, yielding=fight.broken_monsters_yield)


def remind_of_notes(game: Game) -> None:
    kinds = (kind_of(game, each) for each in current_fight(game).monsters if is_able(each))
    for name, note in dict.fromkeys((kind.name, kind.note) for kind in kinds if kind.note):
        game.tell(MonsterNote(name, note, audience="referee"))


def give_up(game: Game, monster: Monster, *, yielding: bool) -> None:
    stance_of(monster).gone = "yielded" if yielding else "fled"
    game.tell(Yielded(monster.who) if yielding else Fled(monster.who))


def regenerate(game: Game, monster: Monster) -> None:
    """The amount is not told, since near its maximum that would give the monster's hp away."""
    if monster.regenerating and monster.hp < monster.max_hp and is_standing(monster):
        monster.hp = min(monster.max_hp, monster.hp + kind_of(game, monster).regenerates)
        game.tell(Regenerated(monster.who, vitals_of(monster)))


def usual_targets(game: Game, monster: Monster) -> list[Creature]:
    """One that shoots by choice can pick on the back rank."""
    shoots = reach_of(turns_left(game, monster)[0]) > LONGEST_MELEE_REACH
    return foes_of(game, monster) if shoots else open_to_melee(game, monster)


def play_itself(game: Game, monster: Monster, attention: Attention) -> None:
    """Breathes when that pays, goes for the least pressed foe in reach, or else closes in."""
    kind, foes = kind_of(game, monster), usual_targets(game, monster)
    if not foes:
        return
    reach = _reach(game, monster) + attacking_step(game, monster)
    in_reach = [foe for foe in foes if distance(monster, foe) <= reach]
    if in_reach:
        target = min(
            in_reach, key=lambda foe: ("asleep" in foe.conditions, attention[foe.id], -foe.hp)
        )
    else:
        target = min(foes, key=lambda foe: ("asleep" in foe.conditions, distance(monster, foe)))
    if kind.breath and wants_to_breathe(game, monster, kind, kind.breath, target, bool(in_reach)):
        breathe(game, monster, target)
    elif in_reach:
        attack(game, monster, target)
    else:
        close_in(game, monster, target, speed(game, monster), _reach(game, monster))
        return
    attention[target.id] += 1


def attack(game: Game, monster: Monster, target: Creature) -> None:
    """Each of its attacks in turn. When the target falls, the rest go to another in reach."""
    kind, step = kind_of(game, monster), attacking_step(game, monster)
    if distance(monster, target) > _reach(game, monster) + step:
        raise OutOfReach(monster, target, "out of reach")
    feet = distance(monster, target) - step
    if rank_of(game, target) == "back" and target not in open_to_melee(game, monster):
        feet = max(feet, LONGEST_MELEE_REACH + 1)
        if feet > _reach(game, monster):
            raise Refusal(
                f"{target.name} is in the back rank. Attack somebody in front, "
                "or move them forward with /rank."
            )
    attacks = _turn_for(game, monster, feet)
    close_in(game, monster, target, step, reach_of(attacks))
    if kind.gaze and not stance_of(target).averting:
        game.tell(Gazed(monster.who, target.who))
        apply(game, kind.gaze, target, monster.name)
    blows = blows_of(attacks)
    if monster.xp_scale < ONE_BLOW_BELOW_SCALE:
        in_reach = (each for each in blows if distance(monster, target) <= each.reach)
        blows = sorted(in_reach, key=lambda each: mean_of(each.damage), reverse=True)[:1]
    for each in blows:
        is_melee = each.reach <= LONGEST_MELEE_REACH
        foes = open_to_melee(game, monster) if is_melee else foes_of(game, monster)
        if target not in foes:
            near = [foe for foe in foes if distance(monster, foe) <= each.reach]
            if not near:
                return
            target = min(near, key=lambda foe: ("asleep" in foe.conditions, -foe.hp))
        if distance(monster, target) <= each.reach and monster_strikes(game, monster, each, target):
            for effect in each.effects:
                if target.hp:
                    apply(game, effect, target, each.name)


def _turn_for(game: Game, monster: Monster, feet: int) -> Attacks:
    """Of the turns that reach that far, the one of least reach: the sword, and then the bow."""
    return min(
        (turn for turn in turns_left(game, monster) if reach_of(turn) >= feet),
        key=lambda turn: (all(each.is_harmless for each in turn), reach_of(turn)),
    )


def _reach(game: Game, monster: Monster) -> int:
    return max(map(reach_of, turns_left(game, monster)))
