"""How many days a generated dungeon takes by post, and what it asks of the referee.

Four level 1 players and a referee each look in once a day, at an hour of their own, and miss one
day in five. Whoever looks in does all that they can at once, as `sensible_play` describes. A player
agrees to what is proposed, and queues their next attack.

The baseline is the same trip run by hand, with the same people: a scene for each new room and for
each further choice that the party had to make, a call for each step that took checks, and the same
fights. Its monsters play themselves, and it spends no time on corridors, votes, light or wandering
checks. The `rooms_only` baseline also leaves out the further choices, as if its players never had
to say whether they fight, how they pass a trap, or where they go after a fight.
"""

from collections import Counter
from copy import deepcopy
from random import Random
from statistics import median, quantiles

from heartseeker.content.dungeons.generator import generate
from heartseeker.rules.adventure import starting
from heartseeker.rules.adventure.choices import legal_choices
from heartseeker.rules.adventure.trip import this_trip
from heartseeker.rules.asking import calls, clocks, prompts, scenes
from heartseeker.rules.creatures.spawning import spawn
from heartseeker.rules.fight import turns
from heartseeker.rules.fight.field import is_able
from heartseeker.rules.fight.start import begin_fight
from heartseeker.rules.state.questions import Decision
from tests.support.sensible_play import SensibleTable, Stuck
from tests.support.tabletop import REFEREE

DUNGEONS, PLAYERS = 200, 4
DAY = 24 * 3600
MISSED_DAYS, MOST_DAYS = 0.2, 1000


class ByPost(SensibleTable):
    """A table whose people look in daily. The first `online` players answer at once."""

    def __init__(self, seed, online=0):
        super().__init__(seed, 1, PLAYERS, no_referee=False)
        self.habits, self.online = Random(f"habits {seed}"), online
        self.hours = sorted((self.habits.uniform(0, DAY), seat) for seat in range(PLAYERS + 1))
        self.counts = Counter()

    def do(self, by, *args, **kwargs):
        super().do(by, *args, **kwargs)
        self.counts["referee"] += by == REFEREE
        self.counts["pings"] += len(self.pinged - {REFEREE})

    def days_taken(self):
        """From the referee's first look."""
        self.referee_looks_in()
        began, start = self.now, next(hour for hour, seat in self.hours if seat == PLAYERS)
        for day in range(MOST_DAYS):
            for hour, seat in self.hours:
                if (moment := began + day * DAY + hour - start) <= began:
                    continue
                self._run_until(moment)
                if not self.is_over and self.habits.random() >= MISSED_DAYS:
                    self.referee_looks_in() if seat == PLAYERS else self._look_in(seat)
                if self.is_over:
                    return (self.now - began) / DAY
        raise Stuck(self.campaign.prompts)

    def _run_until(self, moment):
        while True:
            while any(self.tap(hero) for hero in self.heroes[: self.online]):
                pass
            alarm = clocks.next_alarm(self.campaign)
            if self.is_over or not alarm or alarm > moment:
                break
            self.now = alarm
            self.wait(0)
        self.now = self.now if self.is_over else moment

    def _look_in(self, seat):
        while not self.is_over and self.tap(self.heroes[seat]):
            pass
        hero = self.heroes[seat]
        if self.fight and hero.stance and is_able(hero) and not hero.stance.queued:
            self.do(hero, turns.attack)


class RunByTheBot(ByPost):
    """It notes what a referee would have had to run, for the baseline."""

    def __init__(self, seed, online=0):
        super().__init__(seed, online)
        self.script, self.has_begun = [], False

    @property
    def is_over(self):
        return not self.campaign.adventures

    def referee_looks_in(self):
        if not self.has_begun:
            self.has_begun = True
            self.do(REFEREE, starting.start_in, generate(self.catalogue, self.dice, 1, PLAYERS))
        self.tap_as_referee()

    def do(self, by, *args, **kwargs):
        game, fight = self.game(), self.fight
        asked = prompts.find(game, Decision)
        weighty = asked and {c.label for c in legal_choices(this_trip(game)) if c.is_weighty}
        party = None if fight else deepcopy(self.campaign.characters)
        super().do(by, *args, **kwargs)
        for carried in self.told("choice_carried")[:1]:
            if weighty and carried.choice in weighty:
                others = self.heroes[self.online :]
                self.counts["chances"] += len(others)
                self.counts["took part"] += sum(hero.id in asked.answers for hero in others)
        rooms = sum(bool(each.number) for each in self.told("room_entered"))
        self.counts["rooms"] += rooms
        self.script += [(_describe_a_room,)] * rooms
        if not fight and self.told("passed") + self.told("failed"):
            self.script.append((_call_for_a_roll,))
        if not rooms and prompts.find(self.game(), Decision) not in (None, asked):
            self.script.append((_ask_what_they_do,))
        if not fight and self.fight:
            self.script.append((_start_a_fight, party, [m.kind for m in self.fight.monsters]))


class RunByHand(ByPost):
    def __init__(self, seed, script, stash):
        super().__init__(seed)
        self.campaign.stash = stash  # it knows what their treasure is
        self.script = list(script)

    @property
    def is_over(self):
        return not self.script and not self._waits_for_players

    @property
    def _waits_for_players(self):
        return self.fight or any(prompt.missing for prompt in self.campaign.prompts)

    def referee_looks_in(self):
        self.tap_as_referee()
        while self.script and not self._waits_for_players:
            self.do(REFEREE, *self.script.pop(0))


def _ask_what_they_do(game):
    _back_on_their_feet(game)
    scenes.set_scene(game, "What do you do?")


def _describe_a_room(game):
    _back_on_their_feet(game)
    scenes.set_scene(game, "The next room.")


def _call_for_a_roll(game):
    """Of one character, which is the least waiting that a call can be."""
    _back_on_their_feet(game)
    calls.call(game, "Mental", characters=game.party[0].name)


def _start_a_fight(game, party, kinds):
    """With the party as it was when the bot began the same fight."""
    game.campaign.characters |= deepcopy(party)
    begin_fight(game, game.party, [spawn(game, game.catalogue.monsters[kind]) for kind in kinds])


def _back_on_their_feet(game):
    for hero in game.campaign.characters.values():
        hero.conditions.clear()


def _p95(days):
    return quantiles(days, n=20)[-1]


def figures():
    days, by_hand, least = [], [], []
    ours, theirs, keen = Counter(), Counter(), Counter()
    for seed in range(DUNGEONS):
        table = RunByTheBot(seed)
        days.append(table.days_taken())
        baseline = RunByHand(seed, table.script, table.campaign.stash)
        by_hand.append(baseline.days_taken())
        rooms_only = [step for step in table.script if step != (_ask_what_they_do,)]
        least.append(RunByHand(seed, rooms_only, table.campaign.stash).days_taken())
        with_two_online = RunByTheBot(seed, online=2)
        with_two_online.days_taken()
        ours, theirs = ours + table.counts, theirs + baseline.counts
        keen += with_two_online.counts
    pings = ours["pings"] / PLAYERS / sum(days), theirs["pings"] / PLAYERS / sum(by_hand)
    return [
        ("delve", median(days), median(by_hand)),
        ("delve_p95", _p95(days), _p95(by_hand)),
        ("delve_rooms_only", median(days), median(least)),
        ("delve_rooms_only_p95", _p95(days), _p95(least)),
        ("delve_pings", *pings),
        ("delve_share", keen["took part"] / keen["chances"], 1),
        ("delve_referee", ours["referee"] / ours["rooms"], theirs["referee"] / ours["rooms"]),
    ]
