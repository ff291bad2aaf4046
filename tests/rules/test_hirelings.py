import pytest

from heartseeker.rules.adventure.light import burn_a_round, rounds_of_light
from heartseeker.rules.creatures.modifiers import capacity_of
from heartseeker.rules.fight import directing, start
from heartseeker.rules.hirelings.hiring import dismiss, hire, tap_hire
from heartseeker.rules.hirelings.ranks import choose_rank
from heartseeker.rules.referee import awards, wounds
from heartseeker.rules.visit.course import leave
from tests.support.adventures import dungeon, set_out
from tests.support.fights import begin, blows, monsters_play, recruit, refused, skip
from tests.support.tabletop import REFEREE
from tests.support.visits import visit


def test_a_wage_is_paid_on_hiring_and_for_each_later_trip(table):
    hero = table.hero(purse=700)
    visit(table, "none", "village")
    table.do(hero, hire, "porter", "Pim")
    table.do(REFEREE, leave)
    assert (hero.purse, capacity_of(hero)) == (400, 35)
    refused(table, "found in a settlement", hero, hire, "porter")
    for purse, hirelings in [(100, 1), (100, 0)]:
        visit(table, "none", "village")
        table.do(REFEREE, leave)
        assert (hero.purse, len(hero.followers)) == (purse, hirelings)


def test_hiring_is_refused_with_its_reason(table):
    hero, other = table.hero(purse=400), table.hero("thief")
    refused(table, "costs 15 gp", hero, hire, "man-at-arms")
    refused(table, "called thief already", hero, hire, "porter", "thief")
    table.do(hero, tap_hire, hero.id, "porter", 0)
    refused(table, "have changed", hero, tap_hire, hero.id, "porter", 0)
    refused(table, "no hireling of yours", other, dismiss, hero.followers[0].name)


def test_only_a_paid_hireling_takes_half_a_share(table):
    hero, other = table.hero(purse=300), table.hero("thief")
    recruit(table, other)
    table.do(hero, hire, "torchbearer")
    table.do(REFEREE, awards.award, treasure="100 gp")
    assert [(each.purse, each.xp) for each in (hero, other)] == [(4000, 40), (4000, 40)]


def test_a_torchbearer_spares_the_partys_torches_and_never_strikes(table):
    hero = table.hero(purse=300, gear={"torch": 1})
    table.do(hero, hire, "torchbearer", "Pim")
    burn_a_round(table.game(), [hero])
    begin(table)
    table.do(REFEREE, directing.next_phase, dice=[2])
    assert blows(table) == [("Goblin", 2)]
    table.do(REFEREE, wounds.add_condition, "pim", "dead")
    assert rounds_of_light(table.game(), [hero]) == 6


@pytest.mark.parametrize(("roll", "gone"), [(7, ""), (8, "fled")])
def test_a_bloodied_and_outnumbered_hireling_tests_morale(table, roll, gone):
    hireling = recruit(table, table.hero())
    begin(table, "3 goblins")
    skip(table)
    hireling.hp = 4
    skip(table, dice=[roll])
    assert hireling.stance.gone == gone


def test_only_a_lone_character_is_given_company(table):
    hero = table.hero()
    recruit(table, hero)
    set_out(table, dungeon("", ""))
    assert [(each.job, each.wage) for each in hero.followers] == [("man-at-arms", 0)] * 2


def test_hirelings_fight_on_when_their_leader_falls(table):
    hero = table.hero(hp=1)
    recruit(table, hero, hp=1)
    begin(table, hp=1)
    skip(table)
    table.do(REFEREE, directing.direct, "goblin", "attack", "warrior", dice=[19, 1, 19, 3])
    assert (table.fight, hero.hp, len(table.told("fight_won"))) == (None, 1, 1)


def test_a_fight_that_hirelings_cannot_end_is_given_up(table):
    recruit(table, table.hero(), hp=5000)
    begin(table, hp=5000, manual=False)
    table.do(REFEREE, wounds.damage, "warrior", "10")
    assert [prompt.body.kind for prompt in table.campaign.prompts] == ["fate"]


def test_melee_reaches_the_back_rank_only_when_nobody_stands_in_front(table):
    table.hero(hp=1), table.hero("wizard", hp=30)
    begin(table, "3 goblins")
    monsters_play(table, [2, 19, 1, 2])
    assert [whom for whom, _ in blows(table)] == ["Warrior", "Warrior", "Wizard"]


@pytest.mark.parametrize(
    ("monster", "surprise", "feet", "target"),
    [
        ("goblin", "party", 0, "Warrior"),
        ("goblin", "party, from behind", 0, "Wizard"),
        ("goblin", "party", 10, "Wizard"),
        ("crossbowman", "party", 0, "Wizard"),
    ],
)
def test_what_gets_past_the_front_rank(table, monster, surprise, feet, target):
    table.hero(), table.hero("wizard", hp=30)
    table.do(REFEREE, start.start, monster, surprise, feet, dice=[4, 2])
    assert [whom for whom, _ in blows(table)] == [target]


def test_a_rank_is_chosen_before_a_fight(table):
    warrior, wizard = table.hero(hp=30), table.hero("wizard")
    table.do(warrior, choose_rank, "back")
    table.do(wizard, choose_rank, "front")
    refused(table, "not yours", wizard, choose_rank, "front", "warrior")
    begin(table)
    refused(table, "in a fight", wizard, choose_rank, "back")
    skip(table)
    refused(table, "back rank", REFEREE, directing.direct, "goblin", "attack", "warrior")
