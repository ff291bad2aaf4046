from collections import Counter
from copy import deepcopy
from fractions import Fraction
from itertools import product

import pytest

from heartseeker.content.catalogue import standard
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.characters import creation
from heartseeker.rules.characters.creation import Draft, create
from heartseeker.rules.characters.languages import free_languages, languages_of
from heartseeker.rules.referee.fields import set_field
from tests.support.tabletop import REFEREE, Tabletop

ANN = 7
SCORES = [1, 2, 3, 6, 5, 4, 2, 2, 5, 6, 6, 1, 5]


def newest(table):
    return list(table.campaign.characters.values())[-1]


def test_scores_are_rolled_in_order_then_money_spirit_and_hp(table):
    table.do(ANN, create, "Ys", "cleric", "gnome", dice=[*SCORES, 8])
    ys = newest(table)
    assert ys.scores == {"Physical": 6, "Mental": 15, "Aura": 9}
    assert (ys.purse, ys.spirit, ys.hp, ys.max_hp) == (130_00, 9, 8, 8)
    assert (ys.owner, ys.level, ys.xp, ys.outfit) == (ANN, 1, 0, {})
    assert languages_of(table.game(), ys) == ["Common", "Gnomish"]
    assert free_languages(ys) == table.told("languages_to_choose")[0].count == 2
    assert table.dice.sides == [6] * 13 + [8]


def test_a_score_is_14_or_more_35_times_in_216():
    totals = Counter()
    for faces in product(range(1, 7), repeat=3):
        table = Tabletop()
        table.do(ANN, create, "Ys", "thief", "elf", dice=[*faces, *SCORES[3:], 1])
        totals[newest(table).scores["Physical"] >= 14] += 1
    assert Fraction(totals[True], totals.total()) == Fraction(35, 216)


@pytest.mark.parametrize(("faces", "spirit"), [([3], 7), ([6], 10), ([1, 2, 1, 4], 8)])
def test_spirit_rolls_ones_and_twos_again(table, faces, spirit):
    table.do(ANN, create, "Ys", "thief", "elf", dice=[*SCORES[:-1], *faces, 1])
    assert newest(table).spirit == spirit
    [shown] = [event for event in table.told("score_rolled") if event.score == "Spirit"]
    assert [roll.faces[0] for roll in shown.rolls] == list(faces)


@pytest.mark.parametrize(
    ("calling", "die"),
    [("warrior", 10), ("thief", 6), ("wizard", 4), ("cleric", 8), ("pathfinder", 8)],
)
def test_first_hp_are_the_class_die_or_by_house_rule_its_maximum(table, calling, die):
    table.do(ANN, create, "Rolled", calling, "human", dice=[*SCORES, 2])
    assert (newest(table).hp, table.told("score_rolled")[-1].rolls[0].sides) == (2, die)
    table.campaign.world.house_rules.maximum_first_hp = True
    table.do(ANN, create, "Given", calling, "human", dice=SCORES)
    assert newest(table).hp == die


def test_each_of_nine_bloodlines_gives_its_language_and_a_human_just_common(table):
    spoken = {}
    for bloodline in standard().bloodlines.all():
        table.do(ANN, create, bloodline.name, "thief", bloodline.name)
        spoken[bloodline.name] = languages_of(table.game(), newest(table))
    assert spoken.pop("Human") == ["Common"]
    assert len({own for _common, own in spoken.values()}) == 8


@pytest.mark.parametrize(
    ("calling", "house_rule", "castings"),
    [
        ("wizard", False, ["arcane shot", "sleep"]),
        ("cleric", False, []),
        ("cleric", True, ["mending hands"]),
        ("warrior", True, []),
    ],
)
def test_a_caster_starts_with_the_usual_list(table, calling, house_rule, castings):
    table.campaign.world.house_rules.cleric_starts_with_prayer = house_rule
    table.do(ANN, create, "Ys", calling, "elf")
    assert newest(table).castings == castings


def test_starting_again_rolls_nothing_until_the_referee_allows_it(table):
    table.do(ANN, creation.roll_scores, dice=SCORES)
    table.do(ANN, creation.roll_scores, dice=[])
    table.do(REFEREE, set_field, "new scores", player=ANN)
    table.do(ANN, creation.roll_scores, dice=[6] * 13)
    with pytest.raises(Stale):
        table.do(ANN, creation.finish, Draft(0, "thief", "elf", "Ys"))
    table.do(ANN, creation.finish, Draft(1, "thief", "elf", "Ys"), dice=[3])
    assert newest(table).scores["Aura"] == 18


def test_a_second_character_has_new_scores_and_becomes_current(table):
    table.do(ANN, create, "One", "thief", "elf", dice=[*SCORES, 1])
    table.do(ANN, create, "Two", "thief", "elf", dice=[6] * 14)
    assert table.game(ANN).current_character().name == "Two"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("d’arcy ", "already"), ("x" * 33, "limit is 32"), ("  ", "empty"), ("Party", "meaning")],
)
def test_a_bad_name_is_refused_before_any_roll(table, name, cause):
    table.hero(name="D'Arcy")
    with pytest.raises(Refusal, match=cause):
        table.do(ANN, create, name, "thief", "elf", dice=[])


def test_a_campaign_holds_100_characters(table):
    for number in range(99):
        table.hero(name=f"Hero {number}")
    table.do(ANN, create, "Last", "thief", "elf")
    with pytest.raises(Refusal, match="100 characters"):
        table.do(ANN, create, "Extra", "thief", "elf", dice=[])


def test_scores_are_the_players_secret_until_the_character_is_made(table):
    table.do(ANN, creation.roll_scores, dice=SCORES)
    seen = [table.game(user).viewer.sees(table.events) for user in (ANN, REFEREE, ANN + 1)]
    assert [len(events) for events in seen] == [5, 5, 0]


@pytest.mark.parametrize("typed", [("", "thief", "elf"), ("Ys", "", "elf"), ("Ys", "thief", "")])
def test_a_character_needs_a_name_a_class_and_a_bloodline(table, typed):
    with pytest.raises(Refusal, match="needs a name, a class and a bloodline"):
        table.do(ANN, create, *typed, dice=[])


def test_making_the_same_character_again_after_an_undo_rolls_no_better_hp(table):
    world = deepcopy(table.campaign.world)
    table.do(ANN, create, "Ys", "thief", "elf", dice=[*SCORES, 1])
    table.campaign.world, table.campaign.characters = world, {}
    table.do(ANN, creation.finish, Draft(0, "thief", "elf", "Ys"), dice=[])
    assert newest(table).hp == 1
