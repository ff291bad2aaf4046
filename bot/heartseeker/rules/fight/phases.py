"""The course of a fight: each side's phase in turn, played until somebody must be waited for."""

from collections import Counter
from collections.abc import Sequence

from heartseeker.refusal import Refusal
from heartseeker.rules.asking import clocks, prompts
from heartseeker.rules.creatures.rounds import pass_rounds, run_down
from heartseeker.rules.events.asking import Asked
from heartseeker.rules.events.fight import (
    AsQueued,
    FightPaused,
    MonstersPhase,
    OnOrders,
    PhaseAsked,
    QueueDropped,
)
from heartseeker.rules.fight import ending, hirelings, monsters
from heartseeker.rules.fight.deeds import as_queued, take_turn, turn_of
from heartseeker.rules.fight.field import (
    OTHER_SIDE,
    OutOfReach,
    current_fight,
    foes_of,
    has_turn,
    heroes_in_fight,
    is_standing,
    members,
    stance_of,
)
from heartseeker.rules.fight.fleeing import get_away
from heartseeker.rules.fight.tactics import follow_orders
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.hirelings.ranks import is_a_fighter
from heartseeker.rules.state.activities import Fight, Side
from heartseeker.rules.state.creatures import Character, Creature, Monster
from heartseeker.rules.state.questions import Choice, Fate, Phase, Prompt, Ruling

_DEFAULTS: dict[Side, Choice] = {
    "party": Choice("orders", "whoever has not acted follows their usual orders"),
    "monsters": Choice("auto", "the monsters play themselves"),
}


def advance_fight(game: Game, fight: Fight) -> bool:
    """Takes the fight one step on, and says whether there was a step to take."""
    heroes = heroes_in_fight(game)
    party_stands = any(map(is_standing, heroes)) or hirelings.hold_the_field(game, fight)
    monsters_stand = any(map(is_standing, fight.monsters))
    if fate := prompts.find(game, Fate):
        if monsters_stand and not party_stands:
            return False
        prompts.withdraw(game, fate)  # somebody was healed or has joined, or the monsters are gone
    if not monsters_stand:
        ending.win(game)
    elif not party_stands:
        ending.lose(game)
    elif fight.phase == "party":
        return _advance_party(game, fight, [hero for hero in heroes if has_turn(hero)])
    else:
        return _advance_monsters(game, fight)
    return True


def begin_phase(game: Game, side: Side) -> None:
    fight = current_fight(game)
    fight.phase = side
    for creature in members(game, side):
        stance_of(creature).acted = False
    if side == "monsters":
        game.tell(MonstersPhase(fight.round))
        monsters.check_morale(game)
        for monster in fight.monsters:
            monsters.regenerate(game, monster)
        monsters.remind_of_notes(game)
        return
    ledger, heroes = game.campaign.ledger, heroes_in_fight(game)
    hirelings.check_morale(game, fight)
    is_led = any(map(is_standing, heroes))
    fight.rounds_unled = 0 if is_led else fight.rounds_unled + 1
    if fight.id in ledger.unattended and is_led:
        game.tell(FightPaused(pings=game.referees))
        clocks.hold(game, _ask(game, fight, [hero for hero in heroes if has_turn(hero)]))
    if fight.id not in ledger.unattended:
        ledger.unattended.append(fight.id)


def play_out_phase(game: Game) -> None:
    """Whoever has yet to act in this phase does so by themselves."""
    if current_fight(game).phase == "monsters":
        _play_themselves(game, members(game, "monsters"))
        return
    for hero in heroes_in_fight(game):
        if has_turn(hero) and foes_of(game, hero):
            _act_on_orders(game, hero)


def run_out(game: Game, prompt: Prompt) -> None:
    prompts.withdraw(game, prompt)
    play_out_phase(game)


def _advance_party(game: Game, fight: Fight, waiting: list[Character]) -> bool:
    prompt = prompts.find(game, Phase)
    if prompt and clocks.is_held(game.campaign, prompt):
        return False
    for hero in waiting:
        if stance_of(hero).queued:
            _act_on_queue(game, hero)
            return True
        if hero.orders.at_once or game.is_away(hero.owner):
            _act_on_orders(game, hero)
            return True
    if waiting:
        _wait_for(game, prompt or _ask(game, fight, waiting), waiting)
        return False
    if prompt:
        prompts.withdraw(game, prompt)
    if prompts.find(game, Ruling):
        return False
    if not _play_themselves(game, members(game, "party")):
        # A deadline's story is one message, unless several have had to act by their orders.
        if game.actor != NOBODY or sum(isinstance(e, OnOrders) for e in game.events) > 1:
            game.start_second_message()
        _end_phase(game, fight)
    return True


def _advance_monsters(game: Game, fight: Fight) -> bool:
    automatic = [] if fight.manual else [each for each in fight.monsters if not each.by_hand]
    if _play_themselves(game, automatic):
        return True
    prompt = prompts.find(game, Phase)
    if any(map(has_turn, fight.monsters)):
        if prompt is None:
            _ask(game, fight, [])
        return False
    if prompt:
        prompts.withdraw(game, prompt)
    _end_phase(game, fight)
    return True


def _ask(game: Game, fight: Fight, heroes: list[Character]) -> Prompt:
    question = PhaseAsked(side=fight.phase, round=fight.round)
    return prompts.ask(game, Phase("phase"), question, heroes, [], _DEFAULTS[fight.phase])


def _wait_for(game: Game, prompt: Prompt, heroes: list[Character]) -> None:
    """Somebody who is back on their feet in mid-phase is told that they are up."""
    newly_up = dict.fromkeys(hero.owner for hero in heroes if hero.id not in prompt.asked)
    prompt.asked = [hero.id for hero in heroes]
    if newly_up:
        game.tell(Asked(prompt=prompt.id, pings=tuple(newly_up)))


def _act_on_queue(game: Game, hero: Character) -> None:
    stance = stance_of(hero)
    deed, stance.queued = stance.queued, None
    assert deed
    told = len(game.events)
    game.tell(AsQueued(hero.who))
    try:
        take_turn(game, hero, deed)
        clocks.mark_attended(game.campaign, current_fight(game))  # a human chose it
    except Refusal as refusal:
        del game.events[told:]
        too_far = refusal.target if isinstance(refusal, OutOfReach) else None
        plan = as_queued(game, deed)
        game.tell(QueueDropped(hero.who, cause="refused", plan=plan, out_of_reach=too_far))


def _act_on_orders(game: Game, hero: Character) -> None:
    game.tell(OnOrders(hero.who))
    follow_orders(game, hero)


def _play_themselves(game: Game, creatures: Sequence[Creature]) -> bool:
    """Plays each monster or follower among these that has a turn. Says whether any had."""
    attention: monsters.Attention = Counter()
    played = False
    for creature in creatures:
        if isinstance(creature, Monster) and has_turn(creature):
            played = True
            with turn_of(game, creature):
                if is_a_fighter(creature):
                    monsters.play_itself(game, creature, attention)
    return played


def _end_phase(game: Game, fight: Fight) -> None:
    ended, other = fight.phase, OTHER_SIDE[fight.phase]
    for creature in members(game, ended):
        if not stance_of(creature).acted:  # a lost turn counts as one
            creature.boons = [boon for boon in creature.boons if boon.lasts != "turn"]
            run_down(game, creature, 1)
    for creature in members(game, other):
        if creature.boons:
            creature.boons = [boon for boon in creature.boons if boon.lasts != "phase"]
        if stance_of(creature).fleeing:
            get_away(game, creature)
    if ended == "monsters":
        # Now, so that they meet even an illusion of one round, whoever goes first.
        pass_rounds(game, heroes_in_fight(game), 1)
    if other == fight.first:
        fight.round += 1
    begin_phase(game, other)
