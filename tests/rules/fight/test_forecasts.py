"""What a forecast counts."""

from random import Random

import pytest

from heartseeker.content.effects import Inflict
from heartseeker.dice.rolling import Dice
from heartseeker.rules.fight.forecast import forecast
from heartseeker.rules.spawning import read_monsters


@pytest.mark.parametrize(
    ("condition", "down"),
    [("petrified", 5), ("dead", 5), ("captured", 5), ("at sea", 5), ("poisoned", 0)],
)
def test_whoever_ends_unable_to_stand_went_down(table, monkeypatch, condition, down):
    table.hero(hp=5000)
    gaze = Inflict(effect="inflict", condition=condition)
    basilisk = table.catalogue.monsters["basilisk"].model_copy(update={"gaze": gaze})
    monkeypatch.setitem(table.catalogue.monsters.known, "basilisk", basilisk)
    game = table.game()
    result = forecast(game, read_monsters(game, "2 basilisks"), 5, Dice(Random(0)))
    assert result.someone_down == down
