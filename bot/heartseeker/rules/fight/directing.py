"""What a referee can do to a fight that is under way."""

from contextlib import suppress
from typing import Literal

from heartseeker.lists import split_list
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking import clocks, prompts
from heartseeker.rules.creatures.spawning import read_monsters, require_room, spawn_groups
from heartseeker.rules.events.fight import MonsterRun, PhaseClosed, Reinforcements, RemovedFromFight
from heartseeker.rules.fight import breathing, monsters
from heartseeker.rules.fight.deeds import take_turn, turn_of
from heartseeker.rules.fight.field import (
    current_fight,
    foes_of,
    has_turn,
    is_on_field,
    is_standing,
    members,
    nearest_foe,
    pick_standing,
    stance_of,
)
from heartseeker.rules.fight.phases import play_out_phase
from heartseeker.rules.fight.start import bring_in, count_by_name, join_late, require_distance
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.creatures import Creature, Deed, Monster
from heartseeker.rules.state.questions import Fate, Ruling
from heartseeker.rules.targets import pick_several

Direction = Literal["attack", "breathe", "move", "pass", "flee", "yield", "by hand", "automatic"]


@referee_only
def add(game: Game, typed: str | None, distance: int = 0, character: str | None = None) -> None:
    """Monsters arrive `distance` feet beyond the party's front."""
    fight = current_fight(game)
    if not typed and not character:
        raise Refusal("Name some monsters, or a character, to bring into the fight.")
    require_distance(distance)
    groups = read_monsters(game, typed) if typed else []
    party = members(game, "party")
    require_room(len(fight.monsters) + len(party) + sum(group.most for group in groups))
    if character:
        hero = game.character(character)
        if (is_on_field(hero) and fight.includes(hero)) or not hero.in_play:
            raise Refusal(f"{hero.name} is in the fight already, or out of play.")
        join_late(game, hero)
    if newcomers := spawn_groups(game, groups):
        game.tell(Reinforcements(monsters=count_by_name(newcomers)))
        front = max((stance_of(each).position for each in party if is_standing(each)), default=0)
        bring_in(game, fight, newcomers, front + distance)


@referee_only
def remove(game: Game, name: str) -> None:
    """A monster that is removed gives no xp. A character keeps their share."""
    fight = current_fight(game)
    here = [each for each in (*fight.monsters, *members(game, "party")) if is_on_field(each)]
    for creature in pick_several(name, here, "creature in the fight"):
        if isinstance(creature, Monster) and creature in fight.monsters:
            fight.monsters.remove(creature)
        else:
            stance_of(creature).gone, stance_of(creature).queued = "fled", None
        game.tell(RemovedFromFight(creature.who))


@referee_only
def direct(
    game: Game, name: str, action: Direction, target: str | None = None, feet: int | None = None
) -> None:
    """Several monsters take several targets in turn. Those whose turn is over are left out."""
    named = _standing(name, members(game, "monsters"), "monster in the fight")
    foes = _standing(target, members(game, "party"), "target") if target else []
    if action in ("attack", "breathe", "move", "pass"):
        named = list(filter(has_turn, named)) or named
    for place, monster in enumerate(named):
        assert isinstance(monster, Monster)
        if place and not foes_of(game, monster):
            return
        foes = list(filter(is_standing, foes))
        _direct_one(game, monster, action, foes[place % len(foes)] if foes else None, feet)


def _standing(typed: str, creatures: list[Creature], what: str) -> list[Creature]:
    """Where none of those named still stands, the refusal says so."""
    with suppress(Refusal):
        if standing := list(filter(is_standing, pick_several(typed, creatures, what))):
            return standing
    return [pick_standing(each, creatures, what) for each in split_list(typed) or [typed]]


def _direct_one(
    game: Game, monster: Monster, action: Direction, foe: Creature | None, feet: int | None
) -> None:
    fight = current_fight(game)
    if action == "by hand" or action == "automatic":
        if fight.manual and action == "automatic":
            fight.manual = False
            for each in fight.monsters:
                each.by_hand = True
        monster.by_hand = action == "by hand"
        game.tell(MonsterRun(monster.who, monster.by_hand))
        return
    if action == "flee" or action == "yield":
        monsters.give_up(game, monster, yielding=action == "yield")
        return
    if fight.phase != "monsters" or not has_turn(monster) or prompts.find(game, Fate):
        raise Refusal(
            f"It is not {monster.name}'s turn. To be asked when it is, choose the action “by hand”."
        )
    if action == "breathe":
        with turn_of(game, monster):
            breathing.breathe(game, monster, foe or nearest_foe(game, monster))
    else:
        take_turn(game, monster, Deed(action, [foe.id] if foe else [], feet=feet))


def waiting_monster(game: Game, prompt_id: int, monster_id: int) -> Monster:
    """The one that a referee's button names, if it still has its turn in that phase."""
    game.require_referee()
    prompts.open_prompt(game, prompt_id)
    for monster in current_fight(game).monsters:
        if monster.id == monster_id and has_turn(monster):
            return monster
    raise Stale("That monster has had its turn.")


def direct_tapped(game: Game, prompt_id: int, monster: int, action: Direction, target: int) -> None:
    name = waiting_monster(game, prompt_id, monster).name
    foe = next((each.name for each in members(game, "party") if each.id == target), None)
    direct(game, name, action, foe)


@referee_only
def next_phase(game: Game, skip: bool = False, prompt_id: int = 0) -> None:
    """Closes the phase. Those still to act go by their orders or, with `skip`, lose the turn."""
    if prompt_id:
        prompt = game.campaign.prompt(prompt_id)
        if prompt is None:
            raise Stale("That turn is over.")
        game.enter(prompt.channel)
    fight = current_fight(game)
    if prompts.find(game, Ruling) or prompts.find(game, Fate):
        raise Refusal("The fight waits for your ruling. /status has its buttons.")
    clocks.note_turn(game, fight)
    game.tell(PhaseClosed(game.actor))
    if not skip:
        play_out_phase(game)
        return
    for creature in filter(has_turn, members(game, fight.phase)):
        take_turn(game, creature, Deed("pass"))
