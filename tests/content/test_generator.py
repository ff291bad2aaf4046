import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from heartseeker.content.adventures import Dungeon, Hoard, Room
from heartseeker.content.catalogue import Pack, standard, with_packs
from heartseeker.content.dungeons import difficulty
from heartseeker.content.dungeons.checks import require_playable
from heartseeker.content.dungeons.difficulty import Party, danger
from heartseeker.content.dungeons.generator import generate
from heartseeker.content.dungeons.reaching import parts_of
from heartseeker.content.dungeons.tables import tables
from heartseeker.content.stat_lines.groups import read_groups
from heartseeker.dice.rolling import Dice

CAMPAIGN = range(26)
"""Enough dungeons to use every site, plot, person, feature and trap."""


def party_for(number):
    return Party(level=1 + number % 9, size=(4, 1, 3, 6, 2)[number % 5])


@cache
def dungeon(number):
    return generate(standard(), Dice(Random(number)), *party_for(number), series=(7, number))


def monsters_of(encounter):
    groups = (g for line in encounter.who for g in read_groups(line, standard().monsters))
    return [group.kind for group in groups for _ in range(group.number)]


@pytest.mark.parametrize("number", CAMPAIGN)
def test_a_dungeon_is_playable_and_has_all_its_parts(number):
    made, party = dungeon(number), party_for(number)
    require_playable(made, standard())
    rooms = [room for room in made.room if not room.corridor]
    assert len(rooms) == difficulty.ROOMS
    joins = {way.number for ways in made.ways for way in ways if way.end is not None}
    assert len(joins) - len(made.room) + 1 >= 2  # the number of loops
    fights = [danger(monsters_of(room.monsters), party) for room in rooms if room.monsters]
    assert len(fights) == difficulty.FIGHTS
    assert max(fights) < difficulty.LEADERS_FIGHT * 1.5
    assert 4 <= sum(not (room.monsters or room.features or room.trap) for room in rooms) <= 8
    loot = [part for _, part in parts_of(made) if isinstance(part, Hoard)]
    worth = sum(hoard.gp + sum(each.gp for each in hoard.valuables) for hoard in loot)
    assert worth == pytest.approx(party.gold_each * party.size, rel=0.1)

    texts = Counter(getattr(part, "text", "") for _, part in parts_of(made))
    assert [text for text, times in texts.items() if text and times > 1] == []
    assert not re.search(r"\{\w+}", made.model_dump_json())
    assert Dungeon.model_validate_json(made.model_dump_json()) == made


def test_the_same_dice_give_the_same_dungeon():
    one, same, other = (generate(standard(), Dice(Random(seed)), 2, 4) for seed in (1, 1, 2))
    assert one == same != other


def test_twenty_dungeons_of_a_campaign_share_no_room_and_no_plot():
    twenty = [dungeon(number) for number in range(20)]
    rooms = {room.text[:40] for made in twenty for room in made.room if not room.corridor}
    assert len(rooms) >= 20 * difficulty.ROOMS
    assert len({made.name.split()[1] for made in twenty}) >= 19
    assert len({made.goal.aim for made in twenty}) == 20


def test_every_plots_title_fits_every_site():
    longest = max(len(plot.title) for each in tables().dwellers for plot in each.plot)
    assert Room(name="x" * longest + " " + max((site.name for site in tables().site), key=len))


def test_a_packs_monsters_and_items_turn_up():
    eel = {"name": "Land Eel", "hd": 2, "ac": 12, "attacks": [{"name": "bite"}]}
    wall = eel | {"name": "Walking Wall", "hd": 40}
    pack = Pack(monster=[eel, wall], item=[{"name": "Eel Charm", "grade": "arcane", "gp": 50}])
    catalogue = with_packs([pack], [])
    made = [generate(catalogue, Dice(Random(seed)), 3, 4).model_dump_json() for seed in range(5)]
    assert all("Land Eel" in each and "Walking Wall" not in each for each in made)
    assert any("eel charm" in each for each in made)


def test_two_goblins_cost_a_new_party_of_four_about_a_quarter_of_its_hit_points():
    # Each takes 6 damage at 5.6 a round, and deals 3.5 on 8 rolls in 20, against 16 hp in all.
    expected = (6 / 5.6 + 12 / 5.6) * 3.5 * 0.4 / 16
    goblins = [standard().monsters["goblin"]] * 2
    party = Party(level=1, size=4)
    assert danger(goblins, party) * party.toughness == pytest.approx(expected)
