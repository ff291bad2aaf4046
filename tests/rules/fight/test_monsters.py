import pytest

from heartseeker.content.catalogue import with_packs
from heartseeker.content.packs.reading import read_pack
from heartseeker.rules.creatures.health import health_of, wound
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.creatures.spawning import read_monsters
from heartseeker.rules.fight import acting, directing, start, turns
from heartseeker.rules.referee import wounds
from tests.support.fights import act, attack, begin, blows, monsters_play, recruit, refused, skip
from tests.support.tabletop import REFEREE

THREE_BLOWS = [(4, 6), (4, 6), (4, 8)]


@pytest.mark.parametrize(
    ("name", "hd", "ac", "attacks", "scores", "move", "xp"),
    [
        ("giant ant", 2, 13, [(1, 6)], [12, 6, 9], 40, 20),
        ("basilisk", 6, 14, [(3, 6)], [16, 10, 13], 30, 275),
        ("bugbear", 3, 15, [(1, 8)], [13, 11, 9], 40, 35),
        ("chimera", 9, 16, THREE_BLOWS, [18, 14, 14], 60, 900),
        ("dragon", 8, 17, THREE_BLOWS, [16, 15, 13], 60, 650),
        ("goblin", 1, 14, [(0, 6)], [11, 8, 10], 40, 10),
        ("lizardkin", 2, 14, [(1, 6)], [12, 8, 9], 40, 20),
        ("ogre", 4, 13, [(2, 10)], [16, 10, 14], 50, 75),
        ("skeleton", 1, 12, [(0, 6)], [12, 4, 10], 40, 10),
        ("troll", 6, 13, [(3, 6), (3, 6)], [16, 10, 18], 60, 275),
        ("rat hd1", 1, 13, [(0, 6)], [11, 8, 10], 40, 10),
        ("bear hd5", 5, 13, [(2, 6)], [15, 8, 10], 40, 175),
        ("giant hd11", 11, 13, [(5, 6)], [18, 8, 10], 40, 1400),
    ],
)
def test_each_monster_has_its_numbers(table, name, hd, ac, attacks, scores, move, xp):
    hero = table.hero(hp=50)
    table.do(REFEREE, start.start, name, "party", manual=True, dice=[8] * hd)
    (monster,) = table.fight.monsters
    kind = kind_of(table.game(), monster)
    assert (monster.hp, kind.ac, kind.move, kind.xp) == (8 * hd, ac, move, xp)
    assert list(kind.scores.values()) == scores
    hero.stance.averting = True
    dice = [face for bonus, die in attacks for face in (10 - bonus, die)]
    table.do(REFEREE, directing.direct, monster.name, "attack", dice=dice)
    assert [total for _, total in blows(table)] == [10] * len(attacks)
    assert [e.rolls[0].sides for e in table.told("damaged")] == [die for _, die in attacks]
    assert hero.hp == 50 - sum(die for _, die in attacks)


def test_xp_of_made_up_monsters(table):
    table.hero()
    foes = begin(table, ", ".join(f"beast hd{hd}" for hd in range(1, 11)))
    xp = [kind_of(table.game(), foe).xp for foe in foes]
    assert xp == [10, 20, 35, 75, 175, 275, 450, 650, 900, 1150]


@pytest.mark.parametrize(
    ("hp", "word"), [(20, "unhurt"), (19, "hurt"), (11, "hurt"), (10, "badly hurt"), (0, "down")]
)
def test_an_enemys_health_is_a_word(table, hp, word):
    table.hero()
    (goblin,) = begin(table)
    goblin.hp = hp
    assert health_of(goblin) == word


def test_monsters_spread_their_attacks_and_leave_sleepers_and_the_distant(table):
    table.hero(name="Asleep", hp=30, conditions={"asleep": 0})
    far, _, _ = table.hero(name="Far", hp=30), table.hero(name="A"), table.hero(name="B", hp=11)
    begin(table, "4 goblins")
    far.stance.position = -16
    monsters_play(table, [2] * 4)
    assert [name for name, _ in blows(table)] == ["B", "A", "B", "A"]


@pytest.mark.parametrize(("distance", "dice", "then"), [(100, [], 50), (18, [], 5), (17, [2], 5)])
def test_a_monster_closes_in_and_attacks_within_a_quarter_move(table, distance, dice, then):
    table.hero()
    (ogre,) = begin(table, "ogre", distance=distance)
    monsters_play(table, dice)
    assert ogre.stance.position == then


def test_when_its_target_falls_a_monster_turns_on_the_next(table):
    table.hero(name="A", hp=6), table.hero(name="B", hp=5)
    begin(table, "troll")
    monsters_play(table, [20, 6, 2])
    assert [name for name, _ in blows(table)] == ["A", "B"]


@pytest.mark.parametrize(("daylight", "totals"), [(True, [4, 5]), (False, [5, 5])])
def test_goblins_squint_in_daylight(table, daylight, totals):
    table.hero()
    begin(table, "goblin, orc", daylight=daylight)
    monsters_play(table, [5, 5])
    assert [total for _, total in blows(table)] == totals


@pytest.mark.parametrize(
    ("weapon", "face", "damage"), [("sword", 5, 2), ("spear", 6, 3), ("axe", 1, 1), ("mace", 5, 5)]
)
def test_skeletons_take_half_from_blades_and_points(table, weapon, face, damage):
    hero, (skeleton,) = table.hero(weapon=weapon), begin(table, "skeleton")
    attack(table, hero, dice=[12, face])
    assert skeleton.hp == 20 - damage


@pytest.mark.parametrize(("dice", "stone"), [([9, 2], False), ([10], True)])
def test_the_basilisk_gazes_beside_its_bite(table, dice, stone):
    hero = table.hero(physical=18, aura=18)
    begin(table, "basilisk")
    monsters_play(table, dice)
    assert ("petrified" in hero.conditions) == stone
    assert table.campaign.prompts[0].body.kind == ("fate" if stone else "phase")


def test_averting_ones_eyes_is_free_and_costs_2_against_the_basilisk_alone(table):
    hero = table.hero()
    begin(table, "basilisk, goblin")
    act(table, hero, "avert eyes")
    attack(table, hero, "basilisk", dice=[15])
    assert blows(table) == [("Basilisk", 13)]
    table.do(REFEREE, directing.next_phase, dice=[2, 2])
    attack(table, hero, "goblin", dice=[13])
    assert blows(table) == [("Goblin", 13)]
    act(table, hero, "look")
    monsters_play(table, [1, 2, 2])
    assert table.told("gazed")


@pytest.mark.parametrize(
    ("surprise", "dice", "first"),
    [(None, [3], "monsters"), (None, [4, 2, 1], "party"), ("nobody", [2, 1], "party")],
)
def test_a_bugbear_may_surprise_unless_the_referee_has_said(table, surprise, dice, first):
    table.hero()
    table.do(REFEREE, start.start, "goblin, bugbear", surprise, manual=True, dice=[1] * 4 + dice)
    assert table.fight.phase == first


@pytest.mark.parametrize(
    ("distance", "dice", "hp"),
    [(0, [2, 6, 10], 20), (0, [3, 2, 2, 2], 30), (30, [1, 5], 30), (30, [3], 30), (31, [], 30)],
)
def test_the_chimera_breathes_on_1_or_2_within_30_feet(table, distance, dice, hp):
    hero = table.hero(hp=30)
    begin(table, "chimera", distance=distance)
    monsters_play(table, dice)
    assert hero.hp == hp


def test_the_dragon_breathes_three_times_a_day_on_all_in_its_cone(table):
    near, edge, beyond, behind = heroes = [table.hero(name=name, hp=60) for name in "ABCD"]
    begin(table, "dragon", distance=30)
    edge.stance.position, beyond.stance.position, behind.stance.position = -50, -51, 70
    for _ in range(3):
        monsters_play(table, [10, 8, 7, 9])
    assert [hero.hp for hero in heroes] == [15, 60, 60, 60]
    monsters_play(table, [])
    assert table.told("closed_in")[0].whom == near.who
    table.fight.manual = True
    skip(table)
    refused(table, "no breath", REFEREE, directing.direct, "dragon", "breathe")


# Its blows deal 11.5 on a hit, and its breath 9 to each who fails the save.
@pytest.mark.parametrize(
    ("heroes", "physical", "armour", "breathes"),
    [
        (1, 10, "", False),  # 8.6 by blows, against 4.95
        (2, 11, "", True),  # against 9
        (2, 12, "", False),  # against 8.1
        (1, 9, "plate", True),  # 5.2 by blows, against 5.4
        (1, 10, "plate", False),  # against 4.95
    ],
)
def test_at_close_quarters_the_dragon_breathes_when_it_pays(
    table, heroes, physical, armour, breathes
):
    for number in range(heroes):
        table.hero(name=f"Hero {number}", physical=physical, armour=armour)
    begin(table, "dragon")
    monsters_play(table, [1] * (heroes if breathes else 3))
    assert bool(table.told("breathed")) == breathes


@pytest.mark.parametrize(("target", "caught"), [("A", "AB"), ("B", "AB"), ("C", "BC")])
def test_a_cone_goes_one_way(table, target, caught):
    heroes = [table.hero(name=name) for name in "ABC"]
    begin(table, "dragon")
    heroes[0].stance.position, heroes[2].stance.position = -10, 10
    skip(table)
    table.do(REFEREE, directing.direct, "dragon", "breathe", target, dice=[1, 1])
    assert "".join(event.who.name for event in table.told("passed")) == caught


def test_a_shooter_walks_only_into_range_and_passes_a_sleeper_by(table):
    table.hero(name="Asleep", conditions={"asleep": 0})
    awake = table.hero()
    (shooter,) = begin(table, "crossbowman", distance=100)
    awake.stance.position = -10
    monsters_play(table, [])
    assert shooter.stance.position == 70


def test_a_troll_heals_3_a_turn_once_it_has_fallen_to_half(table):
    table.hero()
    (troll,) = begin(table, "troll")
    seen = []
    for damage in (9, 1, 0, 0, 0, 0):
        wound(table.game(), troll, damage)
        skip(table, 2)
        seen.append(troll.hp)
    assert seen == [11, 13, 16, 19, 20, 20]


def test_a_troll_at_0_stays_dead(table):
    table.hero()
    troll, _ = begin(table, "troll, goblin")
    wound(table.game(), troll, 20)
    skip(table, 2)
    assert troll.hp == 0


@pytest.mark.parametrize(
    ("heroes", "hp", "yielding", "dice", "gone"),
    [
        (3, 10, False, [5], "fled"),
        (3, 10, True, [5], "yielded"),
        (3, 10, False, [4], ""),
        (3, 11, False, [], ""),
        (2, 10, False, [], ""),
    ],
)
def test_the_bloodied_and_outnumbered_test_morale_once(table, heroes, hp, yielding, dice, gone):
    for number in range(heroes):
        table.hero(name=f"Hero {number}")
    ogre, _ = begin(table, "ogre, goblin", yielding=yielding)
    ogre.hp = hp
    skip(table, dice=dice)
    story = [event.fact for event in table.events if event.subject == ogre.who]
    assert story == (["morale_broke", gone] if gone else ["morale_held"] * len(dice))
    skip(table, 2)
    assert ogre.stance.gone == gone


def test_morale_counts_only_those_able_to_act(table):
    hero, thief = table.hero(), table.hero("thief", conditions={"paralysed": 0})
    ogre, goblin = begin(table, "ogre, goblin")
    ogre.hp, goblin.conditions["asleep"] = 1, 0
    skip(table, 2)
    thief.conditions.clear()
    skip(table, dice=[10])
    assert ogre.stance.gone and hero.stance


def test_a_follower_fights_by_itself_unless_its_owner_directs_it(table):
    hero, thief = table.hero(), table.hero("thief")
    recruit(table, hero, "crossbowman")
    goblin, orc = begin(table, "goblin, orc", distance=80)
    refused(table, "no character or follower", thief, turns.attack, character="crossbowman")
    refused(table, "can only attack", hero, acting.act, "dance", character="crossbowman")
    attack(table, hero, "orc", character="crossbowman", dice=[13, 4])
    refused(table, "no turn now", hero, turns.attack, character="crossbowman")
    skip(table, 2)
    act(table, hero, "pass")
    act(table, thief, "pass", dice=[14, 6])
    assert (goblin.hp, orc.hp) == (14, 16)


def test_a_follower_takes_no_xp_and_dies_at_0(table):
    hero = table.hero(hp=1)
    recruit(table, hero, hp=2), recruit(table, hero, "scout", hp=1)
    begin(table, "goblin", hp=1)
    monsters_play(table, [14, 2])
    assert [follower.name for follower in hero.followers] == ["Scout"]
    attack(table, hero, dice=[20, 2])
    assert (hero.xp, hero.followers[0].stance) == (10, None)


@pytest.mark.parametrize(
    ("typed", "groups"),
    [
        ("3 goblins, ogre", [(3, "Goblin"), (1, "Ogre")]),
        ("Three  GOBLINS and an Ogre.", [(3, "Goblin"), (1, "Ogre")]),
        ("goblin x3 + ogre;", [(3, "Goblin"), (1, "Ogre")]),
        ("3x gob & the ogre", [(3, "Goblin"), (1, "Ogre")]),
        ("3 Goblin · HD 1, Ogre · HD 4", [(3, "Goblin"), (1, "Ogre")]),
        ("2d4 skeletons", [("2d4", "Skeleton")]),
        ("D4 + 1 ants+2 mummies", [("d4 + 1", "Giant Ant"), (2, "Mummy")]),
        ("2 swordsmen\n2 zombies", [(2, "Swordsman"), (2, "Zombie")]),
    ],
)
def test_a_list_of_monsters_is_read_as_people_type_it(table, typed, groups):
    read = read_monsters(table.game(), typed)
    assert [(group.number, group.name) for group in read] == groups
    assert not any(group.typed for group in read)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("bandit hd2", "Bandit"),
        ("bandit (HD 2) + 2 goblins", "Bandit"),
        ("bandit hd2 + 2 goblins", "Bandit"),
        ("3 bandits 2hd", "Bandit"),
        ("2 wolves hd2", "Wolf"),
        ("2 slaves hd2", "Slave"),
        ("2 witches hd2", "Witch"),
        ("2 harpies hd2", "Harpy"),
        ("2 pixies hd2", "Pixie"),
        ("2 lizard men hd2", "Lizard man"),
        ("2 octopus hd2", "Octopus"),
        ("Old Bones hd2", "Old Bones"),
    ],
)
def test_a_monster_is_made_up_from_a_name_and_hd(table, typed, name):
    made_up = read_monsters(table.game(), typed)[0]
    assert (made_up.name, made_up.kind.hd, made_up.typed) == (name, 2, True)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" , ", "Name some monsters"),
        ("goblni", "Did you mean Goblin.*give its HD"),
        ("0 goblins", "no monsters at all"),
        ("3", "cannot read"),
        ("2 goblins x2", "cannot read"),
        ("god hd101", "1 to 100"),
        ("god hd0", "1 to 100"),
        ("200 goblins", "201 creatures"),
        ("40d6 goblins", "240 creatures"),
        ("33d6+3 goblins", "201 creatures"),
        ("999999999 goblins", "holds 200"),
        ("orc," * 501, "2,000 characters"),
        ("x" * 41 + " hd1", "limit is 40"),
    ],
)
def test_a_list_that_cannot_be_fought(table, typed, reason):
    table.hero()
    refused(table, reason, REFEREE, start.start, typed)


def test_numbers_and_hit_points_are_rolled_and_names_are_told_apart(table):
    table.hero(name="Orc")
    table.do(REFEREE, start.start, "d4 goblins, ogre", "monsters", dice=[2, 3, 5, 1, 2, 3, 4])
    assert table.told("fight_began")[0].monsters == (("Goblin", 2), ("Ogre", 1))
    table.do(REFEREE, directing.add, "goblin, ogre, orc", dice=[1] * 6)
    named = ", ".join(f"{each.name}: {each.hp}" for each in table.fight.monsters)
    assert table.told("reinforcements")[0].monsters == (("Goblin", 1), ("Ogre", 1), ("Orc", 1))
    assert named == "Goblin 1: 3, Goblin 2: 5, Ogre: 10, Goblin 3: 1, Ogre 2: 4, Orc 2: 1"


def test_the_next_blow_goes_to_the_stoutest_who_is_awake_and_in_reach(table):
    table.hero(name="Falls", hp=1), table.hero(name="Weak", hp=5)
    table.hero(name="Asleep", hp=30, conditions={"asleep": 0})
    stout, far = table.hero(name="Stout", hp=9), table.hero(name="Far", hp=30)
    begin(table, "troll")
    stout.stance.position, far.stance.position = -5, -6
    skip(table)
    table.do(REFEREE, directing.direct, "troll", "attack", "falls", dice=[20, 6, 2])
    assert [name for name, _ in blows(table)] == ["Falls", "Stout"]


def test_a_dragon_out_of_reach_breathes_even_when_blows_would_pay_better(table):
    table.hero(physical=18)
    begin(table, "dragon", distance=21)
    monsters_play(table, [1])
    assert table.told("breathed")


@pytest.mark.parametrize(("manual", "action"), [(True, "by hand"), (False, "automatic")])
def test_asking_for_what_is_so_already_changes_no_other_monster(table, manual, action):
    table.hero()
    begin(table, "goblin, orc", manual=manual)
    table.do(REFEREE, directing.direct, "goblin", action)
    skip(table, dice=[] if manual else [2, 2])
    assert table.fight.phase == ("monsters" if manual else "party")


def test_one_who_meets_the_basilisks_eyes_strikes_at_no_penalty(table):
    hero, _ = table.hero(), begin(table, "basilisk")
    attack(table, hero, dice=[13])
    assert blows(table) == [("Basilisk", 13)]


def test_the_referee_directs_anybodys_follower(table):
    recruit(table, table.hero())
    (goblin,) = begin(table)
    table.do(REFEREE, turns.attack, character="swordsman", dice=[14, 3])
    assert goblin.hp == 17


def test_dice_bring_at_least_one_and_followers_count_toward_a_fights_limit(table):
    recruit(table, table.hero())
    refused(table, "201 creatures", REFEREE, start.start, "199 goblins")
    table.do(REFEREE, start.start, "d4-2 goblins", "monsters", dice=[1, 5])
    assert len(table.fight.monsters) == 1


def test_the_referee_neither_raises_a_slain_monster_nor_wounds_one_that_fled(table):
    table.hero()
    slain, fled, _ = begin(table, "goblin, orc, ogre")
    slain.hp, fled.stance.gone = 0, "fled"
    refused(table, "no character, hireling or monster", REFEREE, wounds.heal, "goblin")
    refused(table, "no character, hireling or monster", REFEREE, wounds.damage, "orc", "20")


@pytest.mark.parametrize(("bonus", "breathes"), [(0, False), (1, True)])
def test_a_breath_that_rolls_to_hit_is_used_when_it_is_likelier_than_the_bite(
    table, bonus, breathes
):
    drake = f"""[[monster]]
        name = "Drake"
        hd = 1
        ac = 10
        physical = 10
        mental = 10
        aura = 10
        xp = 10
        attacks = [{{ name = "bite", bonus = 0, damage = "d6+1" }}]
        breath = {{ damage = "d8", range = 30, bonus = {bonus}, per_day = 3 }}"""
    table.catalogue = with_packs([read_pack(drake.encode())], [])
    table.hero()
    begin(table, "drake")
    monsters_play(table, [2])
    assert [event.weapon for event in table.told("missed")] == ["breath" if breathes else "bite"]


@pytest.mark.parametrize(("scale", "count"), [(0.25, 2), (0.24, 1)])
def test_a_monster_weakened_to_under_a_quarter_strikes_once(table, scale, count):
    table.hero()
    (troll,) = begin(table, "troll")
    troll.xp_scale = scale
    monsters_play(table, [2] * count)
    assert len(blows(table)) == count


def test_a_much_weakened_monster_uses_its_hardest_blow_that_reaches(table):
    table.hero()
    (beast,) = begin(table, "Beast HD 2, Att bite (d12), nip (d4), tail (d6)")
    kind = table.campaign.typed_monsters[beast.kind]
    bite, nip, tail = kind.attacks
    longer = [each.model_copy(update={"reach": 10}) for each in (nip, tail)]
    table.campaign.typed_monsters[beast.kind] = type(kind)(
        **dict(kind) | {"attacks": (bite, *longer)}
    )
    beast.xp_scale, beast.stance.position = 0.2, 10
    monsters_play(table, [2])
    assert [each.weapon for each in table.told("missed")] == ["tail"]
