"""Setting up a fight on a tabletop, and taking turns in it."""

import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.asking import prompts
from heartseeker.rules.creatures.spawning import spawn
from heartseeker.rules.fight import acting, directing, start, turns
from heartseeker.rules.state.questions import Phase
from heartseeker.store import rows
from tests.support.tabletop import REFEREE


def begin(table, monsters="goblin", *, hp=20, first="party", **options):
    """Returns the monsters. The party is up, and monsters wait to be told unless `manual=False`.

    When the monsters go first, they have passed.
    """
    by_hand = options.pop("manual", True)
    surprised = "monsters" if first == "party" else "party"
    table.do(REFEREE, start.start, monsters, surprised, manual=True, **options)
    fight = table.fight
    fight.surprised = None
    for monster in fight.monsters:
        monster.hp = monster.max_hp = hp
    if first == "monsters":
        skip(table)
    fight.manual = by_hand
    return list(fight.monsters)


def skip(table, phases=1, dice=()):
    """Whoever is up passes."""
    for _ in range(phases):
        table.do(REFEREE, directing.next_phase, skip=True, dice=dice)


def monsters_play(table, dice):
    """The party passes if it is up, and the monsters play themselves. Morale comes first."""
    table.fight.manual = False
    table.do(REFEREE, directing.next_phase, skip=table.fight.phase == "party", dice=dice)


def attack(table, hero, *args, dice, **options):
    table.do(hero, turns.attack, *args, dice=dice, **options)


def cast(table, hero, *args, dice=(), **options):
    table.do(hero, turns.cast, *args, dice=dice, **options)


def use(table, hero, *args, dice=()):
    table.do(hero, turns.use, *args, dice=dice)


def act(table, hero, *args, dice=(), **options):
    table.do(hero, acting.act, *args, dice=dice, **options)


def recruit(table, leader, kind="swordsman", hp=8):
    follower = spawn(table.game(), table.catalogue.monsters[kind])
    follower.leader, follower.hp, follower.max_hp = leader.id, hp, hp
    leader.followers.append(follower)
    return follower


def blows(table):
    """The last action's attacks: at whom, and the total rolled."""
    return [(e.whom.name, e.roll.total) for e in table.events if e.fact in ("hit", "missed")]


def phase_id(table):
    """What the fight card's buttons carry."""
    return prompts.find(table.game(), Phase).id


def refused(table, reason, by, rule, *args, **options):
    """It is refused for that reason, with no die rolled and nothing changed."""
    before = rows.dump(table.campaign)
    with pytest.raises(Refusal, match=reason):
        table.do(by, rule, *args, dice=[], **options)
    assert rows.dump(table.campaign) == before
