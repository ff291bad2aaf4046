import random

import pytest

from heartseeker.content.catalogue import Shelf, standard
from heartseeker.content.entries import blows_of
from heartseeker.content.stat_lines.groups import read_groups
from heartseeker.content.stat_lines.text import Unclear, dice_for_range
from heartseeker.refusal import Refusal

KNOWN = standard().monsters
GHOUL = "Marsh Ghoul: HD 2; AC 6[13]; Atk 2 claws (1d3), bite (1d4 + paralysis); Move 9; Save 16"
RATS = (
    "3 Tomb Rats AC 7 [12], HD ½ (2hp), Att 1 × bite (1d3 + disease), THAC0 19 [0], "
    "MV 120’ (40’), ML 8"
)
HAG = "Bog Hag: HD4, AC13, Atk claw +2/claw +2 (d6/d6), SV P14 M12 A9, MV 40/120, XP75"
REAVER = "Reaver: AC 14, HD 1+1, #At 1 axe or 1 sling, Dam 1d8 or 1d4, Mv 30', Sv F1, Ml 8"


def one(typed, known=KNOWN):
    (group,) = read_groups(typed, known)
    return group.kind


def turns(kind):
    return " | ".join(
        ", ".join(
            " ".join([blow.name, blow.damage, *(each.condition for each in blow.effects)])
            for blow in blows_of(turn)
        )
        for turn in kind.turns
    )


@pytest.mark.parametrize(
    ("typed", "numbers", "attacks"),
    [
        (GHOUL, (2, None, 13, 1, 30), "claw 1d3, claw 1d3, bite 1d4 paralysed"),
        (RATS, (1, "2", 12, 0, 40), "bite 1d3 diseased"),
        (HAG, (4, None, 13, 2, 40), "claw d6, claw d6"),
        (REAVER, (1, "1d8+1", 14, 0, 30), "axe 1d8 | sling 1d4"),
        ("3 Bone Guards (HD 2, MORALE 12, ATK 1d6 [Claw])", (2, None, 13, 1, 40), "claw 1d6"),
        ("3 skeletons hd2 ac13 d8", (2, None, 13, 0, 40), "claw d8"),
        ("imp 2hd 9hp ac14 bite d6 poison", (2, "9", 14, 1, 40), "bite d6 poisoned"),
        ("imp hd4+1 2 attacks d4", (4, "4d8+1", 13, 2, 40), "attack d4, attack d4"),
        ("imp hd 1−1 ac 5 descending +3", (1, "1d8-1", 14, 3, 40), "weapon d6"),
        ("imp (hd3\nac12)", (3, None, 12, 1, 40), "weapon d6"),
        ("imp hd٣", (3, None, 13, 1, 40), "weapon d6"),
        ("imp hp 14 ac 5 ascending", (3, "14", 5, 1, 40), "weapon d6"),
        ("Imp: HD 9** (+8), AC 15 (13), Mv 30' Fly 60' (20')", (9, None, 15, 8, 60), "weapon d6"),
        ("Imp AC -1, HD 1 hit point, Atk sting (1), MV 120'", (1, "1", 20, 0, 40), "sting 1"),
    ],
)
def test_a_line_gives_its_hd_hp_ac_bonus_move_and_attacks(typed, numbers, attacks):
    kind = one(typed)
    assert (kind.hd, kind.hp, kind.ac, kind.attacks[0].bonus, kind.move) == numbers
    assert (turns(kind), kind.note) == (attacks, "")


@pytest.mark.parametrize(
    ("attacks", "damage", "reading"),
    [
        ("2 claws/1 bite", "1d4/1d4/1d6", "claw 1d4, claw 1d4, bite 1d6"),
        ("2 claws/1 bite", "1d4/1d6", "claw 1d4, claw 1d4, bite 1d6"),
        ("1 bite, 2 hooves", "1d6 hoof, 1d8 bite", "bite 1d8, hoof 1d6, hoof 1d6"),
        ("3 (2 claws, bite)", "1-3/1-3/2-8", "claw 1d3, claw 1d3, bite 2d4"),
        ("2", "1d4", "attack 1d4, attack 1d4"),
        ("1 horn/head butt", "1d4 butt", "horn/head butt 1d4"),
        ("1 weapon", "1d8 or by weapon", "weapon 1d8"),
        ("1 fin, 1 jab", "1 fin, 2 jab, all plus poison", "fin 1 poisoned, jab 2 poisoned"),
        ("1 touch", "Energy drain", "touch 0 drained"),
        ("1 club or 1 fist, 1 bite", "d6 or d4, d3", "club d6, bite d3 | fist d4, bite d3"),
        ("1 jab, 1 fin or 1 kick, 1 fin", "d6 jab, 2 fin, 3 kick", "jab d6, fin 2 | kick 3, fin 2"),
        ("bow (d6) or [1 × jab (1d6 + 1), 1 × kick (d4)]", "", "bow d6 | jab 1d6+1, kick d4"),
        ("spear (1d6) or shortbow x2 (1d4)", "", "spear 1d6 | shortbow 1d4, shortbow 1d4"),
        ("None", "None", "attack 0"),
    ],
)
def test_each_blow_gets_its_own_damage(attacks, damage, reading):
    assert turns(one(f"Imp: HD 1, Attacks: {attacks}, Damage: {damage}")) == reading


@pytest.mark.parametrize(
    ("typed", "groups"),
    [
        ("ghoul ac13 hd2", [(1, "Ghoul")]),
        ("Ant, Giant", [(1, "Giant Ant")]),
        ("Giant, Stone HD 9", [(1, "Stone Giant")]),
        ("3 Moths, Giant HD 1", [(3, "Giant Moth")]),
        ("ogre, cutpurse hd2", [(1, "Ogre"), (1, "Cutpurse")]),
        ("ogre, 2 goblins", [(1, "Ogre"), (2, "Goblin")]),
        ("Dragon; Red hd10", [(1, "Dragon"), (1, "Red")]),
        ("2-8 goblins", [("2d4", "Goblin")]),
        ("2–8 goblins", [("2d4", "Goblin")]),
        ("goblins (2d4)", [("2d4", "Goblin")]),
        ("Al the Bold hd3 x2", [(2, "Al the Bold")]),
        (f"{REAVER}, 2 goblins, {HAG}", [(1, "Reaver"), (2, "Goblin"), (1, "Bog Hag")]),
        (f"{RATS}\n{GHOUL}", [(3, "Tomb Rat"), (1, "Marsh Ghoul")]),
    ],
)
def test_commas_part_monsters_only_where_they_should(typed, groups):
    assert [(group.number, group.name) for group in read_groups(typed, KNOWN)] == groups


@pytest.mark.parametrize("half", ["1/2", "½", "0.5"])
def test_half_a_hit_die_is_a_d4(half):
    assert one(f"gremlin hd{half}").hp == "d4"


def test_a_known_name_keeps_all_that_is_not_changed_and_its_xp_follows_its_hd():
    assert one("troll hd7") == KNOWN["troll"].model_copy(update={"hd": 7, "xp": 450})


def test_numbers_that_came_from_hd_follow_a_new_hd():
    assert one("imp hd6", Shelf("monster", [one("imp hd2 ac15")])) == one("imp hd6 ac15")


def test_stars_only_raise_xp():
    assert one("Imp, HD 2**") == one("imp hd2 xp40") != one("imp hd2")


def test_heartseekers_own_saves_and_xp_are_taken_as_given():
    hag = one(HAG.replace("XP75", "XP 1,085"))
    assert (list(hag.scores.values()), hag.xp) == ([14, 12, 9], 1085)


def test_abilities_are_read_and_the_rest_is_kept():
    (group,) = read_groups(
        "Shade: HD 3; AC 14 (m); Atk touch (1d4) or breath (2d6), gaze (petrify); ML 12; AL C; "
        "Special: undead, immune to sleep and charm, half damage from piercing, regenerates 2, "
        "+2 save against poison, smells of rain",
        KNOWN,
    )
    shade = group.kind
    assert shade.only_magic_harms and shade.fearless and shade.undead
    assert (set(shade.immune), shade.half_damage_from) == ({"asleep", "charmed"}, ("piercing",))
    assert (shade.regenerates, shade.breath.damage, shade.gaze.condition) == (2, "2d6", "petrified")
    assert turns(shade) == "touch 1d4"
    assert (shade.note, group.unused) == ("+2 save against poison; smells of rain", ("AL C",))


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        ("Dragon, Red hd10", "one monster or two.*Red Dragon"),
        ("imp hd3 ac5", "count down.*14"),
        ("a guard", "do you mean the Clockwork Guard"),
    ],
)
def test_a_line_with_two_readings_is_asked_about(typed, question):
    with pytest.raises(Unclear, match=question):
        read_groups(typed, KNOWN)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("imp hd2, goblni", "Did you mean Goblin"),
        ("imp hd2, 2 gremlins", "give its HD"),
        ("imp hd2 ac13 gremlin hd3", "HD is given twice"),
        ("imp hd2" + ", zq" * 60, "over 60 parts"),
        ("imp HD: lots", "cannot read the HD"),
        ("imp hd2 AC: none", "not a number"),
        ("imp hd2 atk 50 bites (d4)", "count.*at most 20"),
    ],
)
def test_what_cannot_be_read_is_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_groups(typed, KNOWN)


def test_a_range_becomes_the_dice_that_give_it():
    spans = [(1, 6), (2, 12), (2, 7), (3, 18), (1, 7)]
    assert [dice_for_range(*span) for span in spans] == ["1d6", "2d6", "1d6+1", "3d6", "2d4-1"]


def test_a_torn_line_is_read_or_refused_and_never_crashes():
    rng, outcomes = random.Random(1), set()
    for _ in range(300):
        first, second = rng.sample([GHOUL, RATS, HAG, REAVER], 2)
        try:
            read_groups(first[: rng.randrange(90)] + second[rng.randrange(90) :], KNOWN)
            outcomes.add("read")
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
