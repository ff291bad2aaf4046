"""How many days a fight against four goblins takes by post, on the real rules.

Four level 1 players, in their starting kits, each look in once a day at an hour of their own and
miss one day in five. The referee looks in daily, and starts the fight. Whoever looks in does all
that they can at once: they attack whenever it is their turn.
"""

from collections import Counter
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from heartseeker.rules.asking import clocks
from heartseeker.rules.characters import creation
from heartseeker.rules.fight import directing, start, turns
from heartseeker.rules.fight.field import has_turn, is_able, is_standing
from heartseeker.rules.state.campaign import Deadlines
from heartseeker.rules.trade.kit import buy_kit
from tests.support.tabletop import REFEREE, Tabletop

FIGHTS = 2000
DAY = 24 * 3600
MISSED_DAYS = 0.2
PARTY = ("Warrior", "Thief", "Wizard", "Cleric")


class Style(NamedTuple):
    by_hand: bool = False
    """The referee runs the monsters, and there is no deadline."""
    fixed_order: bool = False
    queueing: bool = False


class Post(Tabletop):
    """A table that counts turns and pings."""

    def __init__(self, seed, style):
        super().__init__(seed)
        self.style, self.counts = style, Counter()
        for player, calling in enumerate(PARTY, start=100):
            self.do(player, creation.create, calling, calling, "Human")
            self.do(player, buy_kit)
        if style.by_hand:
            self.campaign.world.deadlines = Deadlines(0, 0)

    def do(self, *args, **kwargs):
        super().do(*args, **kwargs)
        self.counts.update(event.fact for event in self.events)
        pinged = {user for event in self.events for user in event.pings}
        self.counts["pings"] += len(pinged - {REFEREE})

    @property
    def undecided(self):
        return self.campaign.fights and any(map(is_standing, self.campaign.characters.values()))

    def is_up(self, hero):
        if not self.undecided or self.campaign.fights[0].phase != "party":
            return False
        waiting = list(filter(has_turn, self.campaign.characters.values()))
        return hero in (waiting[:1] if self.style.fixed_order else waiting)

    def look_in(self, hero):
        if hero is None:
            while self.undecided and self.campaign.fights[0].phase == "monsters":
                self.do(REFEREE, directing.next_phase)
            return
        while self.is_up(hero):
            self.do(hero, turns.attack)
            self.counts["chosen"] += 1
        if self.style.queueing and self.undecided and is_able(hero) and not hero.stance.queued:
            self.do(hero, turns.attack)

    def run_until(self, moment):
        while self.undecided and (alarm := clocks.next_alarm(self.campaign)) and alarm <= moment:
            self.now = alarm
            self.wait(0)


def play(seed, style):
    """The days that one fight took, and its counts."""
    table, habits = Post(seed, style), Random(f"habits {seed}")
    began = table.now
    players = [(habits.uniform(0, DAY), hero) for hero in table.campaign.characters.values()]
    table.do(REFEREE, start.start, "4 goblins", manual=style.by_hand)
    day = 0
    while True:
        for hour, hero in [(0, None), *sorted(players, key=lambda player: player[0])]:
            table.run_until(began + day * DAY + hour)
            if not table.undecided:
                return (table.now - began) / DAY, table.counts
            table.now = began + day * DAY + hour
            if hero is None or habits.random() >= MISSED_DAYS:
                table.look_in(hero)
            if not table.undecided:
                return (table.now - began) / DAY, table.counts
        day += 1


class Summary(NamedTuple):
    median: float
    p95: float
    chosen: float
    pings: float


def simulate(style):
    days, counts = zip(*(play(seed, style) for seed in range(FIGHTS)), strict=True)
    total = sum(counts, Counter())
    chosen = total["chosen"] + total["as_queued"]
    share = chosen / (chosen + total["on_orders"])
    return Summary(
        median(days), quantiles(days, n=20)[-1], share, total["pings"] / len(PARTY) / sum(days)
    )


def figures():
    ours, never_queue = simulate(Style(queueing=True)), simulate(Style())
    fixed, any_order = simulate(Style(True, fixed_order=True)), simulate(Style(True))
    return [
        ("waiting", ours.median, fixed.median),
        ("waiting_p95", ours.p95, fixed.p95),
        ("waiting_any_order", ours.median, any_order.median),
        ("waiting_any_order_p95", ours.p95, any_order.p95),
        ("waiting_never_queue", never_queue.median, any_order.median),
        ("waiting_never_queue_p95", never_queue.p95, any_order.p95),
        ("turns_chosen", ours.chosen, 1),
        ("turns_chosen_never_queue", never_queue.chosen, 1),
        ("pings_a_day", ours.pings, any_order.pings),
        ("pings_a_day_never_queue", never_queue.pings, any_order.pings),
    ]
