"""What a forecast counts."""

from random import Random

import pytest

from heartseeker.content.effects import Inflict
from heartseeker.content.entries import MonsterAttack
from heartseeker.dice.rolling import Dice
from heartseeker.rules.creatures.spawning import read_monsters
from heartseeker.rules.fight.forecast import forecast
from heartseeker.rules.state.campaign import Invention


def five_trials(table, monsters):
    game = table.game()
    return forecast(game, read_monsters(game, monsters), 5, Dice(Random(0)))


@pytest.mark.parametrize(
    ("condition", "down"),
    [("petrified", 5), ("dead", 5), ("captured", 5), ("at sea", 5), ("poisoned", 0)],
)
def test_whoever_ends_unable_to_stand_went_down(table, monkeypatch, condition, down):
    table.hero(hp=5000)
    bite = MonsterAttack(
        name="bite", bonus=20, effects=(Inflict(effect="inflict", condition=condition),)
    )
    basilisk = table.catalogue.monsters["basilisk"].model_copy(
        update={"attacks": (bite,), "gaze": None}
    )
    for shelf in (table.catalogue.monsters.known, table.catalogue.monsters.offered):
        monkeypatch.setitem(shelf, "basilisk", basilisk)
    assert five_trials(table, "2 basilisks").someone_down == down


def test_a_sure_win_is_counted_every_time_with_the_one_who_could_not_stand(table):
    table.campaign.stash.inventions["pearl"] = Invention("Pearl", 100)
    table.hero(level=30, physical=18, hp=500, gear={"pearl": 1})
    assert five_trials(table, "goblin")[:3] == (5, 5, 0)
    table.hero("thief", conditions={"petrified": 0})
    assert five_trials(table, "goblin")[:3] == (5, 5, 5)


def test_one_who_is_knocked_out_went_down_though_they_wake_to_a_win(table):
    table.hero(level=30, physical=18, hp=5000), table.hero("wizard", hp=1, rank="front")
    assert five_trials(table, "2 giants hd40")[:3] == (5, 5, 5)


def test_a_fight_that_outlasts_100_rounds_is_no_win(table):
    """The wizard deals at most 3 a round to some 450 hp."""
    table.hero("wizard", hp=5000)
    assert five_trials(table, "giant hd100") == (5, 0, 0, [100] * 5)
