"""Coming back from an absence, from 0 hp, and from an undo."""

import pytest

from heartseeker.rules.admin.undo import after_undo
from heartseeker.rules.asking import absence
from heartseeker.rules.characters.advancement import level_up
from heartseeker.rules.fight.tactics import set_orders
from heartseeker.rules.posts.speech import say
from heartseeker.rules.state.campaign import HOUR
from tests.support.fights import act, begin


def is_away(table, hero):
    return table.game().is_away(hero.owner)


def test_a_bare_away_after_an_absence_has_run_out_does_not_begin_another(table):
    hero = table.hero()
    table.do(hero, absence.go_away, table.now + HOUR)
    table.wait(2)
    table.do(hero, absence.leave_or_return)
    assert not is_away(table, hero)
    table.do(hero, absence.leave_or_return)
    assert is_away(table, hero)


def test_playing_ends_an_absence_and_leaving_orders_does_not(table):
    hero = table.hero()
    table.do(hero, absence.leave_or_return)
    table.do(hero, set_orders, "hold", None, None)
    assert is_away(table, hero)
    table.do(hero, say, "Did I miss anything?")
    assert not is_away(table, hero)
    table.do(hero, absence.leave_or_return)
    assert not is_away(table, hero), "they meant to say that they are back"


@pytest.mark.parametrize(
    ("hours_after_each_post", "leaves"),
    [([], False), ([1], False), ([1, 2], False), ([25], True), ([10, 10, 10, 1], True)],
)
def test_a_bare_away_means_leaving_again_a_day_after_they_played(
    table, hours_after_each_post, leaves
):
    hero = table.hero()
    table.do(hero, say, "Goodbye.")
    table.do(hero, absence.go_away, table.now + HOUR)
    table.wait(2000)
    for hours in hours_after_each_post:
        table.do(hero, say, "Hello.")
        table.wait(hours)
    table.do(hero, absence.leave_or_return)
    assert is_away(table, hero) == leaves


def test_a_level_wakes_nobody(table):
    hero, _ = table.hero(xp=2000), table.hero("thief")
    begin(table)
    hero.hp = 0
    table.do(hero, level_up, dice=[1, 1, 1, 6])
    assert (hero.hp, hero.max_hp) == (0, 16)


def test_after_an_undo_a_fight_has_a_deadline_and_does_not_pause_for_those_who_acted(table):
    first, _ = table.hero(hp=50), table.hero("thief", hp=50)
    begin(table, hp=500, manual=False)
    act(table, first, "pass")
    table.campaign.ledger.unattended = [table.fight.id]  # as the undone round left it
    after_undo(table.game(), [], [])
    table.wait(24)
    assert (table.fight.round, table.told("fight_paused")) == (2, [])
