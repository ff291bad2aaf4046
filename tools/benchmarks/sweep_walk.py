"""Tries commands with their own suggestions, and taps whatever the replies offer."""

import asyncio
import itertools
import json
from collections import defaultdict, deque
from io import BytesIO
from random import Random

import discord
from PIL import Image

from heartseeker.dice.rolling import Dice
from tests.support.one_page import one_page
from tests.support.random_users import commands_of
from tools.benchmarks import tables
from tools.benchmarks.copies import copy_campaign
from tools.benchmarks.payloads import REFEREE, command
from tools.benchmarks.sweep_meter import Meter, as_first_use
from tools.benchmarks.sweep_plan import ALSO_WITH, DETOURS, EXAMPLES, PEOPLE
from tools.benchmarks.sweep_situations import SITUATIONS
from tools.benchmarks.sweep_steps import Begun, Heard, Overdue, Tapped, Typed, offers

SERVERS = 5000
COPIED = ("state", "journal", "undo", "files")
WAYS_TO_A_TAP = 2
NO_ACCIDENT_MS = 1000
_BEGINNINGS = ("grobbling", "")


class Walk:
    """Each try has a new copy of a campaign, and the same dice."""

    def __init__(self, wire, path, statements):
        self.wire, self.path, self.meter = wire, path, Meter(wire, statements)
        self.costs = []
        """Of each try that was not refused."""
        self.wanted = set()
        self.ways = defaultdict(list)
        """By situation and name, the steps of each of those tries."""
        self._slowest = defaultdict(float)
        self._files = {}
        self._unused_servers = iter(range(len(SITUATIONS), SERVERS))
        self._unchanged = {}
        self._tapped = defaultdict(set)
        self._untried = deque()
        """The shortest ways come first, since each is replayed from its start."""

    async def everywhere(self):
        await self._stock_files()
        bot, situations = self.wire.bot, range(len(SITUATIONS))
        self.wanted |= {f"tap {name}" for name in bot.cogs["Dispatcher"].taps.handlers}
        menus = bot.tree.get_commands(type=discord.AppCommandType.message)
        self.wanted |= {f"menu {each.name}" for each in menus}
        self.wanted |= {steps[-1].name for steps in DETOURS if isinstance(steps[-1], Heard)}
        for each, situation, person in itertools.product(
            commands_of(bot).values(), situations, PEOPLE
        ):
            await self._try_command(each, situation, person)
        for situation, steps in itertools.product(situations, DETOURS):
            await self._explore(situation, steps)
        while self._untried:
            await self._explore(*self._untried.popleft())

    async def retrace(self, earlier):
        """Takes each of another walk's actions once in each situation, which is far quicker."""
        await self._stock_files()
        self.wanted = earlier.wanted
        for (situation, _), ways in earlier.ways.items():
            for steps in ways:
                if (cost := await self._time(situation, steps)) and not cost.refused:
                    break

    @property
    def missed(self):
        return sorted(self.wanted - {cost.action for cost in self.costs})

    async def _stock_files(self):
        photo = BytesIO()
        Image.effect_mandelbrot((4000, 3000), (-2, -1, 1, 1), 20).save(photo, "JPEG")
        await self.wire.exchange(command(0, REFEREE, "campaign export"))
        contents = {
            "portrait.jpg": photo.getvalue(),
            "dungeon.json": json.dumps(one_page()).encode(),
            "pack.toml": tables.pack_of(50),
            "export": self.wire.last_upload,
        }
        self._files = {name: self.wire.attach(name, content) for name, content in contents.items()}

    async def _try_command(self, each, situation, person):
        name, options = each.qualified_name, {}
        for option in each.parameters:
            suggestions = [choice.value for choice in option.choices]
            if option.autocomplete:
                suggestions = await self._suggestions(name, option, situation, person, options)
            if option.required:
                options[option.display_name] = _input(option, suggestions)
        tries = [options, *([options | ALSO_WITH[name]] if name in ALSO_WITH else [])]
        for given in tries:
            await self._explore(situation, [Typed(person, name, given)])

    async def _suggestions(self, name, option, situation, person, filled):
        await self._time(situation, [Begun(person, name, option.display_name, dict(filled))])
        return [c["value"] for c in json.loads(self.wire.calls[0].body)["data"]["choices"]]

    async def _explore(self, situation, steps):
        if not await self._time(situation, steps):
            return
        for step in itertools.starmap(Tapped, itertools.product(PEOPLE, offers(self.wire.calls))):
            reached_from = self._tapped[situation, step]
            if steps[-1].name not in reached_from and len(reached_from) < WAYS_TO_A_TAP:
                reached_from.add(steps[-1].name)
                self._untried.append((situation, [*steps, step]))

    async def _time(self, situation, steps):
        """Times the last step. A new record is tried again, and the quicker time counts."""
        cost = await self._replay(situation, steps)
        if not cost:
            return None
        self.wanted.add(cost.action)
        if cost.refused:
            return cost
        if self._slowest[cost.name] < cost.milliseconds < NO_ACCIDENT_MS:
            cost = min(cost, await self._replay(situation, steps))
        self._slowest[cost.name] = max(self._slowest[cost.name], cost.milliseconds)
        self.ways[situation, cost.name].append(steps)
        self.costs.append(cost)
        if cost.posts_by_webhook:
            with as_first_use():
                first = await self._replay(situation, steps)
            self.costs.append(first._replace(name=f"{cost.name} (first use)"))
        return cost

    async def _replay(self, situation, steps):
        server = self._unchanged.pop(situation, None)
        if server is None:
            server = next(self._unused_servers)
            await asyncio.to_thread(copy_campaign, self.path, situation, [(server, 0)], COPIED)
        table, changed = await tables.table_in(self.wire, server), False
        self.wire.bot.services.dice = Dice(Random(0))
        for step, following in itertools.pairwise([*steps, None]):
            cost = await self._take(step, server, table)
            changed |= self.meter.has_written
            # Only a tap can follow a refusal, which may offer a way on.
            if not cost or (cost.refused and not isinstance(following, Tapped | None)):
                cost = None
                break
        if not changed:
            self._unchanged[situation] = server
        return cost

    async def _take(self, step, server, table):
        if isinstance(step, Overdue):
            return await self.meter.deadline(step.name, table)
        if isinstance(step, Typed):
            given = {key: self._files.get(value, value) for key, value in step.options.items()}
            step = step._replace(options=given)
        if isinstance(step, Begun) and step.option not in step.options:
            # Finding nothing may be the slower, but the option has to suggest something to count.
            tries = [step._replace(options=step.options | {step.option: t}) for t in _BEGINNINGS]
            costs = [await self._take(each, server, table) for each in tries]
            return max(costs)._replace(refused=costs[-1].refused)
        payload = step.payload(server, table, self.wire.calls)
        measure = self.meter.message if isinstance(step, Heard) else self.meter.interaction
        return payload and await measure(step.name, table, payload)


def _input(option, suggestions):
    if option.type is discord.AppCommandOptionType.attachment:
        return "export"
    if option.display_name in EXAMPLES:
        return EXAMPLES[option.display_name]
    return suggestions[0] if suggestions else "nothing"
