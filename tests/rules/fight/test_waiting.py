"""Queued actions, standing orders, deadlines and the pause."""

import pytest

from heartseeker.rules.asking import clocks
from heartseeker.rules.asking.absence import go_away
from heartseeker.rules.fight import acting, directing, start, tactics, turns
from heartseeker.rules.posts.speech import say
from heartseeker.rules.referee import wounds
from heartseeker.rules.referee.notes import take_note
from heartseeker.rules.rolls import free_rolls
from heartseeker.rules.trade.handing import Goods, drop
from heartseeker_cogs.ui.phrases import sentence
from tests.support.fights import act, attack, begin, blows, cast, refused, skip, use
from tests.support.tabletop import CHANNEL, REFEREE


@pytest.fixture
def early(table):
    """A wizard who has had their turn, in a party that has not."""
    wizard = table.hero("wizard", hp=9, max_hp=10, castings=["arcane shot"], gear={"fire flask": 1})
    table.hero()
    begin(table, "2 goblins")
    act(table, wizard, "pass")
    return wizard


def test_the_latest_queued_action_runs_as_the_next_phase_opens(table, early):
    cast(table, early, "arcane shot")
    attack(table, early, "goblin 2", dice=[])
    assert str(table.told("queued")[0].plan) == "attack Goblin 2"
    refused(table, "queued already", early, turns.attack, "goblin 2")
    skip(table)
    skip(table, dice=[2])
    assert (blows(table), early.castings) == ([("Goblin 2", 2)], ["arcane shot"])
    assert early.owner not in table.told("asked")[0].pings
    skip(table, 2)
    assert early.id in table.campaign.prompts[0].asked


def test_an_action_is_queued_while_monsters_run_by_hand_are_up(table, early):
    skip(table)
    cast(table, early, "arcane shot", "goblin 2")
    skip(table, dice=[3])
    assert (table.fight.monsters[1].hp, early.castings) == (16, [])


@pytest.mark.parametrize(
    ("rule", "args"),
    [
        (wounds.damage, ["wizard", "1"]),
        (wounds.add_condition, ["wizard", "paralysed"]),
        (acting.act, ["cancel", None, None, "wizard"]),
    ],
)
def test_a_queued_action_is_called_off(table, early, rule, args):
    attack(table, early, dice=[])
    table.do(REFEREE, rule, *args)
    assert table.told("queue_dropped") and not early.stance.queued


def test_a_queued_attack_moves_on_when_its_target_is_gone(table, early):
    attack(table, early, "goblin 1", dice=[])
    table.do(REFEREE, wounds.damage, "goblin 1", "20")
    skip(table)
    skip(table, dice=[2])
    assert blows(table) == [("Goblin 2", 2)]


@pytest.mark.parametrize(("spend", "what"), [(cast, "arcane shot"), (use, "fire flask")])
def test_a_queued_spell_or_item_asks_again_when_its_target_is_gone(table, early, spend, what):
    spend(table, early, what, "goblin 1")
    table.do(REFEREE, wounds.damage, "goblin 1", "20")
    skip(table, 2)
    assert table.told("queue_dropped") and not table.told("as_queued")
    assert early.owner in table.told("asked")[0].pings
    assert (early.castings, early.gear) == (["arcane shot"], {"fire flask": 1})


def test_what_can_never_run_is_not_queued(table, early):
    refused(table, "no Sleep prepared", early, turns.cast, "sleep")
    refused(table, "1 to 40 feet", early, acting.act, "move 50")


@pytest.mark.parametrize(
    ("tactic", "distance", "dice", "fact"),
    [
        (None, 0, [2], "missed"),
        (None, 60, [], "closed_in"),
        ("all out", 0, [2], "cast"),
        ("all out", 81, [], "closed_in"),
        ("hold", 0, [], "waited"),
        ("flee", 0, [], "fleeing"),
    ],
)
def test_one_reminder_and_then_standing_orders(table, tactic, distance, dice, fact):
    wizard = table.hero("wizard", castings=["arcane shot"], gear={"fire flask": 1})
    prompt_one = table.hero()
    table.do(wizard, tactics.set_orders, tactic, None, None)
    begin(table, distance=distance)
    act(table, prompt_one, "pass")
    reminders = []
    for hours in (17, 1, 5):
        table.wait(hours, dice=[])
        reminders.append([event.pings for event in table.told("reminded")])
    assert reminders == [[], [(wizard.owner,)], []]
    table.wait(1, dice=dice)
    assert [event.who for event in table.told(fact)] == [wizard.who]
    assert wizard.gear and bool(wizard.castings) == (fact != "cast")


@pytest.mark.parametrize(
    ("monsters", "hp", "castings", "spell"),
    [
        ("2 goblins", 5, ["arcane shot", "sleep", "mending hands"], "Mending Hands"),
        ("2 goblins", 6, ["arcane shot", "sleep", "mending hands"], "Sleep"),
        ("goblin, skeleton", 6, ["sleep", "arcane shot"], "Arcane Shot"),
        ("goblin", 6, ["sleep"], "Sleep"),
        ("skeleton", 6, ["sleep", "mending hands", "unlock"], None),
    ],
)
def test_all_out_heals_then_disables_a_crowd_then_harms(table, monsters, hp, castings, spell):
    caster = table.hero("wizard", hp=hp, max_hp=10, castings=list(castings))
    begin(table, monsters)
    table.do(caster, tactics.set_orders, "all out", True, None)
    assert [event.spell for event in table.told("cast")] == [spell] * bool(spell)


@pytest.mark.parametrize("why", ["away", "at once"])
def test_nobody_waits_for_or_pings_one_whose_orders_act_at_once(table, why):
    absent, present = table.hero(), table.hero("thief")
    begin(table)
    if why == "away":
        table.do(absent, go_away, None, dice=[2])
    else:
        table.do(absent, tactics.set_orders, None, True, None, dice=[2])
    act(table, present, "pass")
    skip(table, dice=[2])
    assert table.told("on_orders") and table.told("asked")[0].pings == (present.owner,)


def test_next_has_the_rest_act_on_their_orders(table, early):
    table.do(REFEREE, directing.next_phase, dice=[2])
    assert [event.who.name for event in table.told("missed")] == ["Warrior"]


def test_monsters_run_by_hand_play_themselves_at_the_deadline(table, early):
    skip(table)
    table.wait(24, dice=[2, 2])
    assert len(blows(table)) == 2


@pytest.mark.parametrize("first", ["party", "monsters"])
def test_a_round_with_no_human_pauses_the_fight_until_one_acts(table, first):
    hero = table.hero()
    begin(table, first=first, manual=False)
    attack(table, hero, dice=[2, 2])
    table.wait(24, dice=[2, 2])
    assert [event.pings for event in table.told("fight_paused")] == [(REFEREE,)]
    assert clocks.next_alarm(table.campaign) is None
    table.wait(24 * 30, dice=[])
    table.do(hero, tactics.set_orders, "attack", None, None, dice=[])
    assert clocks.next_alarm(table.campaign) == table.now + 18 * 3600


def test_a_queued_action_counts_as_a_humans_turn(table):
    keen, slow = table.hero(), table.hero("thief")
    begin(table, manual=False)
    attack(table, keen, dice=[2])
    attack(table, keen, dice=[])
    table.wait(24, dice=[2, 2, 2])
    table.wait(24, dice=[2, 2])
    assert not table.told("fight_paused")
    table.wait(24, dice=[2, 2, 2])
    assert table.told("fight_paused") and slow.can_act


@pytest.mark.parametrize("state", ["away", "paralysed"])
def test_a_party_that_needs_no_waiting_for_does_not_fight_on_forever(table, state):
    hero = table.hero(hp=500)
    begin(table, hp=500, manual=False)
    if state == "away":
        table.do(hero, go_away, None)
    else:
        table.do(REFEREE, wounds.add_condition, "warrior", "paralysed")
    assert table.told("fight_paused") and table.fight.round == 3


def test_changing_one_half_of_the_orders_keeps_the_other(table):
    hero = table.hero()
    for tactic, at_once in [("hold", True), ("flee", None)]:
        table.do(hero, tactics.set_orders, tactic, at_once, None)
    assert sentence(table.told("orders_given")[0]).endswith(": flee, at once each turn.")
    table.do(hero, tactics.set_orders, None, False, None)
    assert sentence(table.told("orders_given")[0]).endswith(": flee, at the deadline.")


def test_a_queued_spell_that_fails_leaves_the_rest_of_the_story_whole(table, early):
    cast(table, early, "arcane shot", "goblin 1")
    table.do(REFEREE, wounds.damage, "goblin 1", "20")
    skip(table)
    table.do(REFEREE, directing.direct, "goblin 2", "pass")
    assert [event.fact for event in table.events] == ["waited", "queue_dropped", "asked"]


@pytest.mark.parametrize(
    ("choose", "what", "note"),
    [
        (cast, "arcane", "cast Arcane Shot"),
        (use, "flask", "use Fire Flask"),
        (act, "flee", "flee"),
        (act, "I bar the door", "a described action"),
    ],
)
def test_the_table_is_told_what_was_queued(table, early, choose, what, note):
    choose(table, early, what)
    assert str(table.told("queued")[0].plan) == note


def test_nobody_acts_in_the_monsters_phase_even_with_a_turn_unspent(table):
    hero = table.hero()
    table.do(REFEREE, start.start, "goblin", "party", manual=True)
    attack(table, hero, dice=[])
    attack(table, hero, "goblin", dice=[])
    assert table.told("queued") and not table.told("asked")
    assert [prompt.body.kind for prompt in table.campaign.prompts] == ["phase"]


def test_a_queued_attack_or_move_is_checked_again_when_its_turn_comes(table):
    archer = table.hero(name="Archer", weapon="sling")
    runner, _ = table.hero(name="Runner"), table.hero("thief")
    begin(table, distance=30)
    act(table, archer, "pass"), act(table, runner, "pass")
    attack(table, archer, None, "sling", dice=[]), act(table, runner, "retreat 40")
    table.do(archer, drop, Goods("sling"))
    runner.gear["torch"] = 21
    skip(table, 2)
    assert [event.who for event in table.told("queue_dropped")] == [archer.who, runner.who]
    told = [(event.plan.verb, event.refusal) for event in table.told("queue_dropped")]
    assert told == [("attack", ""), ("move", "")]


def test_standing_orders_stop_with_the_last_enemy(table):
    table.hero(), table.hero("thief")
    begin(table, hp=1)
    table.wait(24, dice=[20, 5])
    assert table.told("fight_won") and len(table.told("on_orders")) == 1


@pytest.fixture
def paused(table):
    """A warrior in a fight that a round without any human has paused. A companion lies by."""
    hero, _ = table.hero(), table.hero("thief", hp=0, max_hp=5)
    begin(table, manual=False)
    attack(table, hero, dice=[2, 2])
    table.wait(24, dice=[2, 2])
    assert table.told("fight_paused")
    return hero


@pytest.mark.parametrize("what", ["note", "elsewhere", "stranger", "deadlines paused"])
def test_a_paused_fight_wakes_only_for_play_that_its_table_sees(table, paused, what):
    table.campaign.world.deadlines.paused = what == "deadlines paused"
    table.channel += what == "elsewhere"
    if what == "note":
        table.do(REFEREE, take_note, "Back on Monday.")
    else:
        table.do(999 if what == "stranger" else paused, free_rolls.roll, "d6")
    assert clocks.is_held(table.campaign, table.campaign.prompts[0])


def test_a_free_roll_at_a_paused_fight_lets_waiting_orders_act(table, paused):
    paused.orders.at_once = True
    table.do(paused, free_rolls.roll, "d6", dice=[1, 2, 2])
    assert table.told("on_orders")


@pytest.mark.parametrize("by_referee", [False, True])
def test_a_turn_typed_elsewhere_wakes_the_fight_and_only_a_player_moves_it(
    table, paused, by_referee
):
    table.channel += 1
    table.do(REFEREE if by_referee else paused, turns.attack, character="warrior", dice=[2, 2])
    assert not table.told("fight_paused")
    assert table.campaign.prompts[0].channel == (CHANNEL if by_referee else CHANNEL + 1)


def test_the_referee_moves_a_paused_fight_on_from_a_private_channel(table, paused):
    table.channel += 1
    table.do(REFEREE, directing.next_phase, dice=[2, 2])
    assert not table.told("fight_paused")
    assert table.campaign.prompts[0].channel == CHANNEL


def test_one_players_turn_gives_the_others_no_more_time(table):
    keen, slow = table.hero(), table.hero("thief")
    begin(table)
    table.wait(23)
    act(table, keen, "pass")
    table.wait(1, dice=[2])
    assert table.told("on_orders")[0].who == slow.who


@pytest.mark.parametrize(("rule", "pauses"), [(say, False), (take_note, True)])
def test_only_a_word_that_the_table_sees_keeps_a_fight_from_pausing(table, rule, pauses):
    hero, _ = table.hero(), begin(table, manual=False)
    attack(table, hero, dice=[2, 2])
    table.do(REFEREE, rule, "Torches gutter.")
    table.wait(24, dice=[2, 2])
    assert bool(table.told("fight_paused")) == pauses


def test_a_mark_that_leaves_them_able_or_a_wound_of_0_keeps_a_queued_action(table, early):
    attack(table, early, dice=[])
    table.do(REFEREE, wounds.add_condition, "wizard", "poisoned")
    table.do(REFEREE, wounds.damage, "wizard", "d4-2", dice=[1])
    assert (early.hp, early.stance.queued.verb) == (9, "attack")


def test_a_queued_flask_that_was_dropped_is_not_thrown(table, early):
    use(table, early, "fire flask")
    table.do(early, drop, Goods("fire flask"))
    skip(table, 2)
    assert table.told("queue_dropped") and not early.stance.acted


def test_a_secret_is_told_where_it_was_typed_and_a_fights_end_where_it_is_fought(table):
    table.hero(), begin(table)
    table.channel += 1
    for rule, *typed, told_in in [
        (take_note, "It is bluffing.", CHANNEL + 1),
        (wounds.damage, "goblin", "20", CHANNEL),
    ]:
        table.do(REFEREE, rule, *typed)
        assert list(table.told_in) == [told_in]


def test_a_weapon_that_cannot_be_used_is_refused_rather_than_queued(table, early):
    early.gear["bow"] = 1
    refused(table, "Quiver", early, turns.attack, None, "bow")


def test_a_referees_own_character_takes_the_fight_to_where_they_play(table):
    own, _ = table.hero(owner=REFEREE), table.hero("thief")
    begin(table)
    table.channel = CHANNEL + 1
    act(table, own, "pass")
    assert table.campaign.prompts[0].channel == CHANNEL + 1
