"""How one step of an adventure reads."""

import threading

from heartseeker.rules.events.adventures import (
    CarriedOff,
    MonstersMet,
    MonstersReacted,
    RoomEntered,
    SurpriseRolled,
    TrapNoticed,
    WanderingChecked,
)
from heartseeker.rules.events.characters import CanLevelUp, XpShared
from heartseeker.rules.events.creatures import Passed
from heartseeker.rules.events.values import Counted, Roll, Trial, Who
from heartseeker_cogs.ui.card import notice
from heartseeker_cogs.ui.exploring import exploring_story
from heartseeker_cogs.ui.pictures import with_chart, with_pictures_drawn

MIREL = Who(1, "Mirel")


def rolled(face, sides=6):
    return Roll(sides, [face], face)


def test_a_meeting_stands_apart_from_the_prose_and_explains_its_dice():
    events = [
        RoomEntered(2, "The Camp", "A pot mutters."),
        MonstersMet((Counted("Goblin", 2),), "They count coins."),
        MonstersReacted("hostile", rolled(3)),
        SurpriseRolled("monsters", rolled(5), 3, rolled(2), 3),
    ]
    assert "\n".join(exploring_story(events)).splitlines() == [
        "### 2. The Camp",
        "> A pot mutters.",
        "",
        "👁️ You are not alone: **two goblins**.",
        "> They count coins.",
        "",
        "They look hostile. They have not noticed you.",
        "-# Their mood: rolled 3, and higher is kinder"
        " · To spot them you rolled 5, needed 3 · To spot you they rolled 2, needed 3",
    ]


def test_a_check_is_small_print_below_its_outcome():
    check = Passed(MIREL, Trial("Mental", save=False), 11, rolled(5, 20), "watching for traps")
    outcome, dice = exploring_story([check, TrapNoticed(MIREL, "Darts")])
    assert "stops the party" in outcome
    assert dice.startswith("-# Mirel passes") and dice.endswith("Rolled 5, needed under 11")


def test_what_is_the_same_is_said_once():
    torch = CarriedOff(MIREL, "Torch")
    events = [XpShared(3, total=9, among=3), WanderingChecked(rolled(4)), torch, torch]
    events += [XpShared(10, total=30, among=3), WanderingChecked(rolled(6))]
    loot, xp, checks = exploring_story(events)
    assert loot == "💰 **Mirel** takes **Torch** (×2)."
    assert "**13 xp**" in xp
    assert "Rolled 4 and 6" in checks


async def test_a_map_is_not_drawn_on_the_event_loop():
    threads = []

    def draw():
        threads.append(threading.current_thread())
        return b"png"

    card = await with_pictures_drawn(with_chart(notice("A room."), draw, "A map."))
    assert card.files[0].fp.read() == b"png"
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


def test_a_level_that_the_first_of_two_shares_brought_is_told_after_their_sum():
    events = [XpShared(10, total=20, among=2), CanLevelUp(MIREL), XpShared(5, total=10, among=2)]
    assert exploring_story(events) == [
        "Each gains **15 xp**.",
        "⭐ **Mirel** has enough xp to go up a level.",
    ]
