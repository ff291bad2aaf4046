"""From initiative to xp, and what the referee can do on the way."""

import pytest

from heartseeker.rules.characters.experience import give_xp, share_xp
from heartseeker.rules.creatures import health
from heartseeker.rules.fight import acting, directing, ending, start, taps, turns
from heartseeker.rules.referee import wounds
from tests.support.fights import act, attack, begin, blows, monsters_play, recruit, refused, skip
from tests.support.markets import arrive
from tests.support.tabletop import REFEREE


@pytest.mark.parametrize(
    ("surprise", "dice", "first"),
    [
        (None, [10, 9], "party"),
        (None, [1, 2], "monsters"),
        (None, [4, 4, 7, 7, 5, 3], "party"),
        ("party", [], "monsters"),
        ("monsters", [], "party"),
    ],
)
def test_the_order_is_set_once_for_the_whole_fight(table, surprise, dice, first):
    table.hero()
    table.do(REFEREE, start.start, "goblin", surprise, manual=True, dice=[5, *dice])
    assert table.dice.sides == [8] + [10] * len(dice)
    told = [e.first for e in table.told("initiative")] + [e.side for e in table.told("surprised")]
    assert told[:-1] == ["tie"] * (len(dice) // 2 - 1)
    assert (surprise or first) == told[-1]
    fight, seen = table.fight, []
    for _ in range(4):
        seen.append((fight.round, fight.phase == first))
        skip(table)
    assert seen == [(1, True), (1, False), (2, True), (2, False)]


def test_a_fight_needs_a_party_a_sane_distance_and_no_other_fight(table):
    hero = table.hero(hp=0, max_hp=5)
    refused(table, "No character is able", REFEREE, start.start, "goblin")
    hero.hp = 1
    for distance in (-1, 2001):
        refused(table, "0 to 2,000", REFEREE, start.start, "goblin", distance=distance)
    begin(table, "198 goblins", distance=2000)
    refused(table, "A fight is going on", REFEREE, start.start, "goblin")
    refused(table, "201 creatures", REFEREE, directing.add, "2 goblins")
    refused(table, "0 to 2,000", REFEREE, directing.add, "goblin", -1)
    refused(table, "Name some", REFEREE, directing.add, None)
    refused(table, "already", REFEREE, directing.add, None, character="warrior")
    table.do(REFEREE, directing.add, "goblin")
    refused(table, "201 creatures", table.hero("thief"), turns.attack)


def test_a_phase_ends_when_all_have_acted_in_any_order(table):
    warrior, thief = table.hero(), table.hero("thief")
    begin(table, manual=False)
    attack(table, thief, dice=[2])
    assert table.campaign.prompts[0].asked == [warrior.id]
    attack(table, warrior, dice=[2, 10, 4])
    assert (warrior.hp, table.fight.round) == (6, 2)
    assert [event.pings for event in table.told("asked")] == [(warrior.owner, thief.owner)]


def test_the_last_kill_ends_the_fight_in_mid_phase_and_xp_is_split(table):
    warrior, thief, down = table.hero(), table.hero("thief", xp=1980), table.hero("cleric")
    dead, at_sea = table.hero(name="Dead"), table.hero(name="Sailor", conditions={"at sea": 0})
    _, goblin, orc = begin(table, "ogre, goblin, orc", hp=1)
    down.hp, goblin.hp, orc.stance.gone = 0, 0, "fled"
    table.do(REFEREE, wounds.add_condition, "Dead", "dead")
    attack(table, warrior, dice=[13, 1])
    assert [hero.xp for hero in (warrior, thief, down, dead, at_sea)] == [28, 2008, 28, 0, 0]
    assert (down.hp, dead.hp, table.fight, table.campaign.prompts) == (1, 0, None, [])
    assert [event.who for event in table.told("can_level_up")] == [thief.who]
    assert table.told("routed_give_no_xp")[0].xp == 10


@pytest.mark.parametrize(
    ("level", "xp", "ready"),
    [(1, 1999, False), (1, 2000, True), (2, 3999, False), (2, 4000, True), (100, 10**6, False)],
)
def test_a_level_comes_at_2000_xp_for_each_so_far(table, level, xp, ready):
    table.do(REFEREE, give_xp, table.hero(level=level), xp)
    assert bool(table.told("can_level_up")) == ready


@pytest.mark.parametrize(("xp_for_all", "xp"), [(False, 10), (True, 85)])
def test_the_referee_ends_a_fight(table, xp_for_all, xp):
    hero = table.hero()
    begin(table, "goblin, ogre")[0].hp = 0
    table.do(REFEREE, ending.call_off, xp_for_all)
    assert (hero.xp, hero.stance, table.fight) == (xp, None, None)
    assert not table.told("routed_give_no_xp")


@pytest.mark.parametrize(
    ("answer", "hp", "marks"),
    [
        (None, 1, ["captured"]),
        ("captured", 1, ["captured"]),
        ("left", 1, []),
        ("dead", 0, ["dead"]),
    ],
)
def test_the_fate_of_a_beaten_party(table, answer, hp, marks):
    hero, runner = table.hero(hp=2), table.hero("thief")
    begin(table)
    act(table, runner, "flee")
    skip(table)
    table.do(REFEREE, directing.direct, "goblin", "attack", "warrior", dice=[10, 6])
    assert hero.hp == 0
    refused(table, "waits for your ruling", REFEREE, directing.next_phase)
    table.answer(REFEREE, answer) if answer else table.wait(24)
    assert (hero.hp, list(hero.conditions), table.fight) == (hp, marks, None)
    assert (runner.hp, runner.conditions) == (10, {})


@pytest.mark.parametrize(
    ("rule", "target", "goes_on"),
    [(wounds.heal, "warrior", True), (wounds.damage, "goblin", False)],
)
def test_the_question_of_fate_can_be_overtaken(table, rule, target, goes_on):
    hero = table.hero(hp=2)
    begin(table)
    monsters_play(table, [10, 6])
    table.do(REFEREE, rule, target, "20")
    assert [prompt.body.kind for prompt in table.campaign.prompts] == ["phase"] * goes_on
    assert hero.can_act


@pytest.mark.parametrize(("save", "fact"), [(11, "knocked_out"), (12, "died")])
def test_the_house_rule_of_save_or_die(table, save, fact):
    table.campaign.world.house_rules.save_or_die = True
    hero = table.hero(hp=2, physical=12)
    begin(table)
    monsters_play(table, [10, 6, save])
    assert table.told(fact) and hero.conditions == ({"dead": 0} if fact == "died" else {})


@pytest.mark.parametrize("first", ["party", "monsters"])
def test_fleeing_takes_effect_after_the_enemys_next_phase(table, first):
    hero = table.hero()
    begin(table, first=first)
    act(table, hero, "flee")
    refused(table, "on the way out", hero, turns.attack)
    monsters_play(table, [10, 3])
    assert (hero.hp, hero.xp, table.fight) == (7, 0, None)
    assert table.told("fight_lost")


def test_one_who_is_cut_down_while_fleeing_stays(table):
    hero, _ = table.hero(hp=11), table.hero("thief")
    begin(table, "ogre")
    act(table, hero, "flee")
    skip(table)
    hero.hp = 1
    table.do(REFEREE, directing.direct, "ogre", "attack", "warrior", dice=[10, 3])
    table.do(REFEREE, wounds.heal, "warrior")
    skip(table, 2)
    assert (hero.stance.gone, hero.stance.fleeing) == ("", False)


@pytest.mark.parametrize("action", ["flee", "win"])
def test_in_a_settlement_only_those_inside_fight_and_fleeing_is_a_beating(table, action):
    inside, outside = table.hero(), table.hero("thief")
    game = table.game()
    arrive(game, "Hospitality", inside=[inside])
    begin(table, hp=1)
    assert inside.stance and not outside.stance
    if action == "win":
        attack(table, inside, dice=[20, 2])
    else:
        act(table, inside, "flee")
        skip(table)
    assert bool(table.told("visit_ended_in_defeat")) == (action == "flee")


def test_reinforcements_arrive_beyond_the_front_and_latecomers_at_the_rear(table):
    front, rear = table.hero(), table.hero("thief")
    begin(table, distance=100)
    rear.stance.position = 20
    act(table, front, "move")
    table.do(REFEREE, directing.add, "orc", 15)
    late = table.hero("cleric")
    follower = recruit(table, late)
    act(table, late, "move 5")
    assert table.fight.monsters[1].stance.position == 55
    assert (late.stance.position, follower.stance.position) == (25, 20)


def test_removing_somebody_in_mid_phase_skips_nobody(table):
    warrior, thief, cleric = table.hero(), table.hero("thief"), table.hero("cleric")
    begin(table, "goblin, orc, ogre")[2].hp = 0
    attack(table, warrior, dice=[2])
    for name in ("goblin", "thief"):
        table.do(REFEREE, directing.remove, name)
    assert table.campaign.prompts[0].asked == [cleric.id]
    table.do(REFEREE, directing.remove, "orc")
    assert (table.fight, thief.xp) == (None, 25)


def test_coming_back_into_a_fight_restores_no_turn_or_dagger(table):
    thief, _ = table.hero("thief", weapon="dagger"), table.hero()
    begin(table)
    attack(table, thief, throw=True, dice=[2])
    table.do(REFEREE, directing.remove, "thief")
    table.do(REFEREE, directing.add, None, character="thief")
    assert (thief.stance.gone, thief.stance.acted, thief.stance.spent) == ("", True, {"dagger": 1})


@pytest.mark.parametrize("manual", [False, True])
def test_one_monster_is_run_by_hand_and_the_rest_by_the_bot(table, manual):
    hero, _ = table.hero(), table.hero("thief", rank="front")
    begin(table, "goblin, ogre", manual=manual)
    table.do(
        REFEREE, directing.direct, *(["goblin", "automatic"] if manual else ["ogre", "by hand"])
    )
    refused(table, "not Ogre's turn", REFEREE, directing.direct, "ogre", "attack")
    skip(table, dice=[2])
    assert [event.pings for event in table.told("asked")] == [(REFEREE,)]
    refused(table, "no breath", REFEREE, directing.direct, "ogre", "breathe")
    table.do(REFEREE, directing.direct, "ogre", "attack", "thief", dice=[2])
    assert blows(table) == [("Thief", 4)]
    assert hero.id in table.campaign.prompts[0].asked


def test_the_referee_directs_each_kind_of_turn(table):
    table.hero()
    dragon, goblin, orc, ogre, _ = begin(table, "dragon, goblin, orc, ogre, troll", distance=81)
    skip(table)
    refused(table, "out of reach", REFEREE, directing.direct, "goblin", "attack")
    refused(table, "reaches 80", REFEREE, directing.direct, "dragon", "breathe")
    dragon.stance.position = 80
    table.do(REFEREE, directing.direct, "dragon", "breathe", dice=[1])
    refused(table, "not Dragon's turn", REFEREE, directing.direct, "dragon", "breathe")
    table.do(REFEREE, directing.direct, "goblin", "move", feet=-10)
    table.do(REFEREE, directing.direct, "orc", "yield")
    table.do(REFEREE, directing.direct, "ogre", "flee")
    assert (goblin.stance.position, orc.stance.gone, ogre.stance.gone) == (91, "yielded", "fled")


@pytest.mark.parametrize(
    ("answer", "dice", "fact", "phase"),
    [
        ("works", [], "ruled", "party"),
        ("fails", [], "ruled", "monsters"),
        ("Physical", [15, 3], "passed", "party"),
        ("back", [], "turn_given_back", "party"),
        (None, [], "turn_given_back", "party"),
    ],
)
def test_a_described_action_holds_the_monsters_for_a_ruling(table, answer, dice, fact, phase):
    thief = table.hero("thief")
    begin(table)
    act(table, thief, "I climb the chandelier")
    assert table.fight.phase == "party"
    refused(table, "waits for your ruling", REFEREE, directing.next_phase)
    table.answer(REFEREE, answer, dice) if answer else table.wait(24, dice)
    assert table.told(fact) and table.fight.phase == phase
    assert thief.stance.acted == (fact != "turn_given_back")
    if table.told("effect_offered"):  # a referee who walks off does not hold the fight for ever
        table.wait(48)
        assert table.fight.phase == "monsters"


def test_a_body_point_is_a_level_of_hp_but_never_the_last(table):
    hero = table.hero(hp=6, level=4)
    seen = []
    for _ in range(3):
        table.do(REFEREE, health.lose_body_point, hero)
        seen.append((table.told("body_point_lost")[0].hp, hero.hp))
    assert seen == [(4, 2), (1, 1), (0, 1)]


def test_royal_favour_adds_a_body_point_once_while_it_lasts(table):
    hero = table.hero(level=3)
    for _ in range(2):
        table.do(REFEREE, health.inflict, hero, "royal favour")
        assert (hero.hp, hero.max_hp) == (13, 13)
    table.do(REFEREE, health.relieve, hero, "royal favour")
    assert (hero.hp, hero.max_hp) == (10, 10)


def test_the_dead_are_not_healed_but_may_be_raised(table):
    hero = table.hero()
    table.do(REFEREE, health.inflict, hero, "dead")
    table.do(REFEREE, health.heal, hero, 5)
    assert hero.hp == 0
    table.do(REFEREE, health.relieve, hero, "dead")
    assert hero.hp == 1


def test_a_removed_monster_leaves_no_trace_and_a_removed_follower_keeps_its_leader(table):
    hero = table.hero()
    follower = recruit(table, hero)
    _, orc = begin(table, "goblin, orc")
    for name in ("goblin", "swordsman"):
        table.do(REFEREE, directing.remove, name)
    assert table.fight.monsters == [orc]
    assert (hero.followers, follower.stance.gone) == ([follower], "fled")


def test_help_can_come_to_a_fallen_party_before_its_fate_is_sealed(table):
    table.hero(hp=1)
    begin(table, "goblin, orc")
    skip(table)
    table.do(REFEREE, directing.direct, "goblin", "attack", dice=[10, 1])
    refused(table, "not Orc's turn", REFEREE, directing.direct, "orc", "attack")
    table.do(REFEREE, directing.add, "ogre", 2000)
    rescuer = table.hero("thief")
    table.do(REFEREE, directing.add, None, character="thief")
    assert [prompt.body.kind for prompt in table.campaign.prompts] == ["phase"]
    assert (rescuer.stance.position, table.fight.monsters[2].stance.position) == (0, 2000)


@pytest.mark.parametrize(("by_referee", "pings"), [(False, (REFEREE,)), (True, (101,))])
def test_a_win_pings_whoever_did_not_bring_it_about(table, by_referee, pings):
    hero = table.hero()
    begin(table, hp=1)
    table.do(REFEREE if by_referee else hero, turns.attack, character="warrior", dice=[20, 5])
    assert table.told("fight_won")[0].pings == pings


def test_followers_flee_with_their_leader_and_come_back_with_them(table):
    leader, _ = table.hero(), table.hero("thief")
    follower, sleeper = recruit(table, leader), recruit(table, leader, "scout")
    begin(table)
    sleeper.conditions["asleep"] = 0
    act(table, leader, "flee")
    skip(table, 2)
    assert [event.who.id for event in table.told("fled")] == [leader.id, follower.id]
    assert (follower.stance.gone, sleeper.stance.gone) == ("fled", "")
    table.do(REFEREE, directing.add, None, character="warrior")
    assert follower.stance.gone == ""


def test_a_party_that_gets_away_pings_the_referee(table):
    hero = table.hero()
    begin(table, manual=False)
    act(table, hero, "flee", dice=[2])
    assert table.told("fight_lost")[0].pings == (REFEREE,)


def test_a_fate_sealed_by_the_deadline_pings_the_player_and_the_referee(table):
    hero = table.hero()
    begin(table)
    table.do(REFEREE, wounds.damage, "warrior", "10")
    table.wait(100)
    assert table.told("fate_sealed")[0].pings == (hero.owner, REFEREE)


def test_a_made_up_monster_attacks_with_a_weapon(table):
    table.hero()
    begin(table, "bandit hd2")
    monsters_play(table, [2])
    assert table.told("missed")[0].weapon == "weapon"


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        ((wounds.damage, "warrior", "10"), "Warrior is unconscious"),
        ((wounds.add_condition, "warrior", "paralysed"), "Warrior is paralysed"),
        ((directing.remove, "warrior"), "Warrior has left this fight"),
        ((acting.act, "pass", None, None, "warrior"), "Warrior's turn is taken"),
    ],
)
def test_a_tap_with_no_turn_is_told_why(table, mishap, cause):
    hero, _ = table.hero(), table.hero("thief")
    begin(table)
    table.do(REFEREE, *mishap)
    phase = table.campaign.prompts[0].id
    refused(table, cause, hero, taps.tapped, phase, 0, "attack")
    refused(table, cause, REFEREE, taps.tapped, phase, hero.id, "attack")


def test_a_fight_that_is_called_off_pays_only_for_the_slain_and_ends_outfitting(table):
    hero = table.hero()
    refused(table, "no fight", REFEREE, ending.call_off)
    begin(table, "goblin, ogre")[0].hp = 0
    table.do(REFEREE, ending.call_off)
    assert (hero.xp, table.campaign.world.adventuring) == (10, True)


@pytest.mark.parametrize(
    "order",
    [
        (start.start, "orc"),
        (directing.add, "orc"),
        (directing.remove, "goblin"),
        (directing.direct, "goblin", "flee"),
        (directing.next_phase,),
        (ending.call_off,),
    ],
)
def test_only_a_referee_runs_a_fight(table, order):
    hero, _ = table.hero(), begin(table)
    refused(table, "Only this campaign's referee", hero, *order)


def test_the_fallen_mark_neither_the_front_nor_the_rear(table):
    ahead, standing, behind = (table.hero(name=name) for name in "ABC")
    begin(table, distance=100)
    ahead.stance.position, standing.stance.position = 90, 30
    ahead.hp = behind.hp = 0
    late, _ = table.hero("thief"), table.hero("cleric", conditions={"captured": 0})
    table.do(REFEREE, directing.add, "orc", character="thief")
    assert (table.fight.monsters[1].stance.position, late.stance.position) == (30, 30)
    refused(table, "out of play", REFEREE, directing.add, None, character="cleric")


def test_one_who_is_brought_back_can_fight_and_a_follower_who_stayed_keeps_its_place(table):
    hero, _ = table.hero(), table.hero("thief")
    follower = recruit(table, hero)
    begin(table)
    follower.stance.position = 5
    table.do(REFEREE, directing.remove, "warrior")
    table.do(REFEREE, directing.add, None, character="warrior")
    attack(table, hero, dice=[2])
    assert (blows(table), follower.stance.position) == ([("Goblin", 2)], 5)


def test_one_captured_in_mid_fight_is_attacked_no_more(table):
    table.hero(hp=30), table.hero("thief")
    begin(table)
    table.do(REFEREE, wounds.add_condition, "warrior", "captured")
    monsters_play(table, [2])
    assert blows(table) == [("Thief", 2)]


def test_a_follower_that_is_told_to_flee_goes_alone(table):
    hero = table.hero()
    follower = recruit(table, hero)
    begin(table)
    act(table, hero, "flee", character="swordsman")
    skip(table, 2)
    assert (follower.stance.gone, hero.stance.gone) == ("fled", "")


def test_a_turn_given_back_comes_with_a_full_deadline(table):
    thief, _ = table.hero("thief"), table.hero()
    begin(table)
    act(table, thief, "I climb the chandelier")
    table.wait(23)
    table.answer(REFEREE, "back")
    table.wait(23, dice=[])
    assert not thief.stance.acted


@pytest.mark.parametrize("condition", ["royal favour", "poisoned", "dead"])
def test_the_end_of_a_mark_heals_nobody_but_the_dead(table, condition):
    hero = table.hero(level=3)
    table.do(REFEREE, health.inflict, hero, condition)
    hero.hp = 0
    table.do(REFEREE, health.lose_body_point, hero)
    table.do(REFEREE, health.relieve, hero, condition)
    assert (hero.hp, hero.max_hp) == (condition == "dead", 10)
    assert [event.condition for event in table.told("condition_ended")] == [condition]


@pytest.mark.parametrize(
    ("rounds", "ruling", "left"),
    [(3, "works", 2), (1, "works", None), (3, "back", 3), (1, "back", 1), (0, "back", 0)],
)
def test_a_described_turn_runs_a_condition_down_unless_it_is_given_back(
    table, rounds, ruling, left
):
    hero, _ = table.hero(conditions={"poisoned": rounds}), table.hero("thief")
    begin(table)
    act(table, hero, "I grab the rune")
    table.answer(REFEREE, ruling)
    assert hero.conditions.get("poisoned") == left


@pytest.mark.parametrize("ruling", ["fails", "back"])
def test_what_the_referee_gives_or_ends_before_a_ruling_stands(table, ruling):
    hero, _ = table.hero(conditions={"poisoned": 3}), table.hero("thief")
    begin(table)
    act(table, hero, "I grab the rune")
    table.do(REFEREE, health.inflict, hero, "cursed", 1)
    table.do(REFEREE, health.relieve, hero, "poisoned")
    table.answer(REFEREE, ruling)
    assert hero.conditions == {"cursed": 1}


@pytest.mark.parametrize(
    ("words", "is_ruled_on"),
    [
        ("I attack!", False),
        ("I attack the goblin.", False),
        ("I cast Sleep", False),
        ("I attack the rope", True),
        ("I attack the goblin with a chair", True),
        ("I cast my net", True),
    ],
)
def test_only_what_the_rules_do_not_cover_waits_for_a_ruling(table, words, is_ruled_on):
    wizard, _ = table.hero("wizard", castings=["sleep"]), table.hero("thief")
    begin(table, "2 goblins")
    table.do(wizard, acting.act, words, dice=None)
    assert wizard.stance.acted and bool(table.told("attempted")) == is_ruled_on


@pytest.mark.parametrize(("xp", "each"), [(1, 0), (2, 1)])
def test_a_share_of_no_xp_is_not_announced(table, xp, each):
    heroes = [table.hero(), table.hero("thief")]
    table.do(REFEREE, lambda game: share_xp(game, game.party, xp))
    assert [hero.xp for hero in heroes] == [each, each]
    assert bool(table.told("xp_shared")) == bool(each)


def test_the_dead_lose_the_royal_favour_without_a_word(table):
    hero = table.hero()
    for condition in ("royal favour", "dead"):
        table.do(REFEREE, health.inflict, hero, condition)
    table.do(REFEREE, health.relieve, hero, "royal favour")
    assert hero.max_hp == 10 and not table.told("condition_ended")


def test_small_gains_announce_a_waiting_level_only_once(table):
    hero = table.hero()
    for xp, is_announced in [(1995, False), (5, True), (99, False), (100, True)]:
        table.do(REFEREE, give_xp, hero, xp)
        assert bool(table.told("can_level_up")) == is_announced
