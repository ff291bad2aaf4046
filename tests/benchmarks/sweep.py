"""Times every command, autocomplete, button, menu, form and verb, and lists the slowest.

It reads the commands from the tree, takes their inputs from their own suggestions, and taps
whatever the replies offer. Each try gets a new copy of a campaign, in each situation and as both a
player and the referee. Commands that are new to the bot are swept with no change here, unless they
need free text that `EXAMPLES` lacks.
"""

import asyncio
import itertools
import json
import subprocess
import sys
import time
from collections import defaultdict
from functools import partial
from io import BytesIO
from statistics import median
from typing import NamedTuple

import discord
from discord import app_commands
from PIL import Image

from heartseeker.cli import VERBS
from tests.benchmarks import payloads, tables
from tests.benchmarks.copies import copy_campaign, lengthen_journal
from tests.benchmarks.disks import overheard
from tests.benchmarks.payloads import REFEREE, command
from tests.benchmarks.processes import installed_like
from tests.benchmarks.wire import refused

SIZES = {"small": 1, "large": 10}
PLAYERS, GOBLINS, ENTRIES = 4, 4, 200
WIZARD = 4
PEOPLE = (WIZARD, REFEREE)
SITUATIONS = ["road", "town", "fight"]
SERVERS = 3000
COPIED = ("state", "journal", "undo", "files")
WAYS_TO_A_TAP = 3
EXAMPLES = {
    "amount": "2",
    "dice": "3d8k2+d6!",
    "monsters": "2d4 skeletons, ogre",
    "name": "Maud of the Fens",
    "question": "Which way?",
    "text": "The door gives way, and something in the dark turns to look.",
    "title": "Find the miller's child",
}
"""By option. These fill the required ones."""
ALSO_WITH = {
    "character create": {"name": "Maud", "class": "Cleric", "bloodline": "Dwarf"},
    "character edit": {"portrait": "portrait.jpg"},
    "gear buy": {"item": "Torch"},
    "gear drop": {"money": "3 gp"},
    "gear give": {"to": tables.hero_name(2), "money": "3 gp"},
    "gear stash": {"money": "3 gp"},
    "gear take": {"money": "3 gp"},
    "referee award": {"xp": 100_000, "treasure": "90 gp"},
    "referee give": {"item": "Rope"},
    "referee pack": {"file": "pack.toml"},
    "referee set": {"field": "Aura", "value": "12", "character": "party"},
    "referee time": {"days": 3},
    "roll": {"visibility": "blind"},
    "say": {"text": "I kick the door [[d20+1]]."},
    "settlement visit": {"type": "Desolate Hamlet", "event": "1"},
}
"""A second try of a command, with options that lead somewhere else."""


class Typed(NamedTuple):
    person: int
    command: str
    options: dict

    @property
    def name(self):
        return f"/{self.command}"

    def payload(self, server, campaign, calls):
        return command(server, self.person, self.command, **self.options)


class Tapped(NamedTuple):
    person: int
    name: str

    def payload(self, server, campaign, calls):
        """None if, as the dice fell this time, the messages before do not offer it."""
        make = _offers(calls).get(self.name)
        return make and make(server, self.person)


class Addressed(NamedTuple):
    """A tap that only a long list or a rare moment offers."""

    person: int
    address: str

    @property
    def name(self):
        return f"tap {self.address.partition(':')[0]}"

    def payload(self, server, campaign, calls):
        return payloads.tap(server, self.person, self.address.format(campaign), private=True)


GIFT = Typed(REFEREE, "referee give", {"character": "Yseult 4", "item": "Healing Potion"})
BY_HAND = Typed(REFEREE, "fight start", {"monsters": "ogre", "manual": True, "surprise": "party"})
DETOURS = [
    [Typed(WIZARD, "prepare", {})],
    [Typed(WIZARD, "prepare", {"spells": "Arcane Shot"})],
    [
        Typed(REFEREE, "referee give", {"character": "Brannoc 1", "item": "Shield", "quantity": 2}),
        Typed(1, "gear give", {"to": "Tam 3", "item": "Shield"}),
    ],
    [GIFT, Typed(WIZARD, "gear use", {"item": GIFT.options["item"]})],
    [step for p in range(1, 5) for step in (Typed(p, "status", {}), Tapped(p, "tap answer:done"))],
    [Typed(WIZARD, "rules", {"topic": "s"})],
    [Typed(REFEREE, "fight add", {"monsters": "ogre"})],
    [BY_HAND],
    [BY_HAND, Typed(REFEREE, "fight monster", {"monster": "Ogre"})],
    [Typed(REFEREE, "referee vote", {"question": "Which way?", "choices": "Ford, Bridge"})],
    [
        Typed(REFEREE, "campaign delete", {}),
        Tapped(REFEREE, "tap delete"),
        Typed(REFEREE, "help", {}),
    ],
    *([Addressed(REFEREE, f"{name}:{{}}:0")] for name in ["info", "notes", "roster", "undo?"]),
    [Addressed(REFEREE, "story:{}:2:0:0")],
]


class Timing(NamedTuple):
    milliseconds: float
    name: str
    queries: int
    calls: int
    refused: bool = False


def figures():
    found = {}
    for size, scale in SIZES.items():
        with overheard() as statements, tables.scratch_file() as path:
            asyncio.run(_play(path, scale))
            verbs = list(_time_verbs(path))
            timings = asyncio.run(_sweep(path, statements))
        print(f"The ten slowest of {len(timings)}, in a {size} campaign:")
        _list(timings[:10])
        print("More than two calls to Discord:")
        _list(timing for timing in timings if timing.calls > 2)
        print("The command line:")
        for milliseconds, verb in verbs:
            print(f"{milliseconds:8.0f} ms  heartseeker {verb}")
        found[size] = [timing.milliseconds for timing in timings]
    return [
        ("sweep_median", median(found["large"]), median(found["small"])),
        ("sweep_slowest", max(found["large"]), max(found["small"])),
    ]


def _list(timings):
    for milliseconds, name, queries, calls, _ in timings:
        print(f"{milliseconds:8.1f} ms  {name:32} {queries:4} queries {calls:3} calls")


async def _sweep(path, statements):
    async with tables.our_bot(path, SERVERS) as wire:
        sweep = Sweep(wire, path, statements)
        await sweep.stock_files()
        commands = [c for c in wire.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
        for each, situation, person in itertools.product(commands, range(3), PEOPLE):
            await sweep.try_command(each, situation, person)
        for situation, steps in itertools.product(range(3), DETOURS):
            await sweep.explore(situation, steps)
        taps = {f"tap {name}" for name in wire.bot.cogs["Door"].taps.handlers}
        missed = sorted(taps - {name.partition(":")[0] for name in sweep.slowest})
        print("Taps not reached:", ", ".join(name[4:] for name in missed) or "none")
        only_refused = [timing.name for timing in sweep.slowest.values() if timing.refused]
        print("Only ever refused:", ", ".join(only_refused) or "none")
    return sorted(sweep.slowest.values(), reverse=True)


async def _play(path, scale):
    async with tables.our_bot(path, len(SITUATIONS)) as wire:
        for server, situation in enumerate(SITUATIONS):
            await tables.found(wire, server, PLAYERS * scale, hp=20)
            pack = wire.attach("relics.toml", tables.pack_of(10 * scale))
            await wire.exchange(command(server, REFEREE, "referee pack", file=pack))
            await wire.run(command(server, REFEREE, "referee award", xp=9000 * scale))
            await wire.run(command(server, 1, "say", text=EXAMPLES["text"]))
            for payload in itertools.islice(tables.rolls(server), 20):
                await wire.run(payload)
            if situation == "town":
                await tables.enter_town(wire, server)
                await wire.run(command(server, 1, "gear stash", money="50 gp"))
            if situation == "fight":
                await wire.run(command(server, WIZARD, "prepare", spells="Arcane Shot"))
                await wire.run(
                    tables.start_fight(server, f"{GOBLINS * scale} goblins", surprise="monsters")
                )
        await tables.quiet(wire)
    for server in range(len(SITUATIONS)):
        lengthen_journal(path, server, ENTRIES * scale)


class Sweep:
    def __init__(self, wire, path, statements):
        self.wire, self.path, self.statements = wire, path, statements
        self.slowest = {}
        self._files = {}
        self._unused_servers = iter(range(len(SITUATIONS), SERVERS))
        self._unchanged = {}
        self._tapped = defaultdict(set)

    async def stock_files(self):
        photo = BytesIO()
        Image.effect_mandelbrot((4000, 3000), (-2, -1, 1, 1), 20).save(photo, "JPEG")
        self._stock("portrait.jpg", photo.getvalue())
        self._stock("pack.toml", tables.pack_of(50))
        self.wire.calls = []
        await self.wire.exchange(command(0, REFEREE, "campaign export"))
        self._stock("export", self.wire.last_upload)

    def _stock(self, name, content):
        self._files[name] = self.wire.attach(name, content)

    async def try_command(self, each, situation, person):
        name, options = each.qualified_name, {}
        for option in each.parameters:
            suggestions = [choice.value for choice in option.choices]
            if option.autocomplete:
                suggestions = await self._suggestions(name, option, situation, person)
            if option.required:
                options[option.display_name] = self._input(option, suggestions)
        tries = [options, *([options | ALSO_WITH[name]] if name in ALSO_WITH else [])]
        for given in tries:
            given = {key: self._files.get(value, value) for key, value in given.items()}
            await self.explore(situation, [Typed(person, name, given)])

    def _input(self, option, suggestions):
        if option.type is discord.AppCommandOptionType.attachment:
            return "export"
        if option.display_name in EXAMPLES:
            return EXAMPLES[option.display_name]
        return suggestions[0] if suggestions else "nothing"

    async def _suggestions(self, name, option, situation, person):
        key = option.display_name
        for typed in ("grobbling", ""):
            payload = command(situation, person, name, focused=key, **{key: typed})
            tries = [await self._time(f"autocomplete /{name} {key}", payload) for _ in range(2)]
            self._note(min(tries))
        return [c["value"] for c in json.loads(self.wire.calls[0].body)["data"]["choices"]]

    async def explore(self, situation, steps):
        """Times the last step. A new record is tried again, and the quicker time counts."""
        timing = await self._replay(situation, steps)
        if not timing:
            return
        offers = _offers(self.wire.calls)
        if self._is_record(timing) and timing.milliseconds < 1000:
            timing = min(timing, await self._replay(situation, steps) or timing)
        self._note(timing)
        for step in itertools.starmap(Tapped, itertools.product(PEOPLE, offers)):
            reached_from = self._tapped[situation, step]
            if steps[-1].name not in reached_from and len(reached_from) < WAYS_TO_A_TAP:
                reached_from.add(steps[-1].name)
                await self.explore(situation, [*steps, step])

    async def _replay(self, situation, steps):
        server = self._unchanged.pop(situation, None)
        if server is None:
            server = next(self._unused_servers)
            await asyncio.to_thread(copy_campaign, self.path, situation, [(server, 0)], COPIED)
        campaign = (await tables.table_in(self.wire, server)).id
        changed = False
        for step in steps:
            payload = step.payload(server, campaign, self.wire.calls)
            if not payload:
                return None
            timing = await self._time(step.name, payload)
            changed |= not all(sql.lstrip().startswith("SELECT") for sql in self.statements)
        if not changed:
            self._unchanged[situation] = server
        return timing

    async def _time(self, name, payload):
        self.wire.calls = []
        self.statements.clear()
        began = time.perf_counter()
        reply = await self.wire.exchange(payload)
        milliseconds = (time.perf_counter() - began) * 1000
        assert "Something went wrong" not in reply, name
        await tables.quiet(self.wire)
        queries = sum(sql != tables.ANY_OWED for sql in self.statements)
        return Timing(milliseconds, name, queries, len(self.wire.calls), refused(reply))

    def _is_record(self, timing):
        """Any answer outranks a refusal."""
        known = self.slowest.get(timing.name)
        return not known or (known.refused, timing) > (timing.refused, known)

    def _note(self, timing):
        known = self.slowest.get(timing.name, timing)
        kept = timing if self._is_record(timing) else known
        self.slowest[timing.name] = kept._replace(calls=max(known.calls, timing.calls))


def _offers(calls):
    """The first tap of each kind in these messages, awaiting a server and a person."""
    offers = {}

    def offer(kind, address, **details):
        name, *_, last = address.split(":")
        name = f"tap {name}" + (f":{last}" if last.isalpha() and last.islower() else "")
        offers.setdefault(name, partial(kind, address=address, **details))

    for call in calls:
        sent = json.loads(call.body)
        message = sent.get("data", sent)
        parts = list(_components(message))
        if "custom_id" in message:
            texts = {part["custom_id"]: part.get("value") or "Maud" for part in parts}
            offer(payloads.form, message["custom_id"], texts=texts)
            continue
        private = bool(message.get("flags", 0) & 64)
        for part in parts:
            chosen = [option["value"] for option in part.get("options", [])[:1]]
            offer(payloads.tap, part["custom_id"], private=private, values=chosen)
    return offers


def _components(parent):
    for child in [*parent.get("components", []), *filter(None, [parent.get("component")])]:
        if "custom_id" in child:
            yield child
        yield from _components(child)


def _time_verbs(path):
    """All but `run` and `demo`, which never end. `start` times the first."""
    folder = path.parent
    (folder / "pack.toml").write_bytes(tables.pack_of(50))
    inputs = {
        "roll": [EXAMPLES["dice"]],
        "odds": [EXAMPLES["dice"]],
        "check-pack": ["pack.toml"],
        "backup": ["copy.db"],
        "restore": ["copy.db"],
    }
    settings = installed_like() | {"HEARTSEEKER_DATABASE": str(path)}
    for verb in VERBS:
        if verb not in ("run", "demo"):
            words = [sys.executable, "-m", "heartseeker", verb]
            options = {"cwd": folder, "env": settings, "capture_output": True, "input": b""}
            subprocess.run([*words, "--help"], **options)
            began = time.perf_counter()
            ended = subprocess.run([*words, *inputs.get(verb, [])], **options)
            outcome = f" (exit {ended.returncode})" if ended.returncode else ""
            yield (time.perf_counter() - began) * 1000, verb + outcome
