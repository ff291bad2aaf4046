"""Generated inputs for each parser that we wrote. Anything but a result or a refusal is a fault."""

import gzip
import json
import time
from collections import Counter
from pathlib import Path

from heartseeker.content.packs.reading import read_pack
from heartseeker.dice import rolling
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.spawning import MOST_IN_A_FIGHT, read_monsters, spawn_groups
from heartseeker.rules.money import read_money, show_money
from heartseeker.store.export.reading import read_export
from tests.support.exports import create, export_of
from tests.support.server import running_server
from tests.support.tabletop import Tabletop

EXAMPLE_PACK = Path(__file__).parents[2] / "docs" / "example-pack.toml"
_ODDITIES = [*" \t\n\0\u00a0\u200b\u202e\u0301−–×²٣½１ßİﬁſ“’😀.,;:()[]#%@*_\\/+-", "  "]
_NUMBERS = ["0", "1", "2", "3", "6", "20", "007", "200", "10000", "1000001", "9" * 19, "9" * 400]
_VALUES = [None, True, -1, 0, 2**63, 1e308, 0.5, "", "x" * 5000, "\ud800", [], {}, [[]], {"": 1}]
_TOML_VALUES = ["0", "-1", "1e999", "nan", "9" * 30, '""', '"9d9999"', "true", "[]", "{}", "[[1]]"]


def mangled(rng, examples, words):
    """A real input, with up to four pieces added, dropped, swapped or repeated."""
    text = rng.choice(examples)
    for _ in range(rng.randrange(5)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 3])
        piece = rng.choice(rng.choice([words, words, _NUMBERS, _ODDITIES, examples]))
        text = text[:start] + piece * rng.choice([0, *[1] * 30, 2, 25, 600]) + text[end:]
    return text[:6000]  # all that Discord lets through


class Tally:
    def __init__(self):
        self.outcomes, self.slowest, self.faults = Counter(), 0, {}

    def __call__(self, typed):
        self._typed, self._start = typed, time.thread_time()
        return self

    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        self.slowest = max(self.slowest, time.thread_time() - self._start)
        if isinstance(error, Refusal) and str(error):
            self.outcomes["refused"] += 1
        elif error is None:
            self.outcomes["accepted"] += 1
        elif isinstance(error, Exception):
            while traceback.tb_next:
                traceback = traceback.tb_next
            place = f"{traceback.tb_frame.f_code.co_name}:{traceback.tb_lineno}"
            self.faults.setdefault(f"{kind.__name__} in {place}", ascii(self._typed)[:200])
        return isinstance(error, Exception)

    def figures(self):
        assert not self.faults, self.faults
        assert self.outcomes["accepted"] and self.outcomes["refused"], self.outcomes
        return {**self.outcomes, "slowest, ms of CPU": round(self.slowest * 1000, 1)}


async def dice(rng, inputs):
    examples = [
        "d20+1",
        "4d6k3",
        "6#3d6",
        "d20<12 door",
        "(2d6+1)*3",
        "d6!",
        "3d6x10",
        "d%",
        "8/d4",
    ]
    words = ["d", "D", "k", "kh", "kl", "dl", "!", "(", ")", "<=", ">", "=", "#", "x", "/", "adv"]
    tally, thrown = Tally(), rolling.Dice(rng)
    for _ in range(inputs):
        with tally(typed := mangled(rng, examples, words)):
            assert all(result.reading for result in rolling.roll(typed, thrown))
    return tally.figures()


async def monsters(rng, inputs):
    examples = ["3 goblins, ogre", "2d4 skeletons", "bandit hd2", "orc x3 and a troll", "d6+1 orcs"]
    words = ["hd", " hd", "d", " x ", " and ", "s", "an ", "twelve ", "wolves", "&", "+", "(", ")"]
    tally, table = Tally(), Tabletop()
    for _ in range(inputs):
        game = table.game()
        with tally(typed := mangled(rng, examples, words)):
            assert 1 <= len(spawn_groups(game, read_monsters(game, typed))) <= MOST_IN_A_FIGHT
    return tally.figures()


async def money(rng, inputs):
    examples = ["50", "2.5 gp", "1,000 gold", "3gp 5sp", "1 gp, 2 sp and 3 copper pieces", ".5"]
    words = ["gp", "sp", "c", " gold", " coins", " and ", ",000", " 000", ".", "e9", "-"]
    tally = Tally()
    for _ in range(inputs):
        with tally(typed := mangled(rng, examples, words)):
            copper = read_money(typed)
            assert copper >= 0 and read_money(show_money(copper)) == copper
    return tally.figures()


def torn(rng, content):
    """As a disk or a download might leave it: cut short, or with bytes changed, lost or doubled."""
    start = rng.randrange(len(content))
    end = start + rng.choice([1, 1, 8, 200])
    middle = rng.choice([b"", rng.randbytes(end - start), content[start:end] * 2, b"[" * 5000])
    return content[:start] + (b"" if rng.random() < 0.2 else middle + content[end:])


async def packs(rng, inputs):
    sound, tally = EXAMPLE_PACK.read_text(encoding="utf-8"), Tally()
    for _ in range(inputs):
        lines = sound.splitlines()
        place = rng.choice([place for place, line in enumerate(lines) if " = " in line])
        key, other = lines[place].partition("=")[0], rng.choice(lines).partition("=")[2]
        lines[place] = rng.choice(["", f"{key}={other}", f"{key}= {rng.choice(_TOML_VALUES)}"])
        edited = rng.random() < 0.7
        with tally(lines[place] if edited else "torn"):
            read_pack("\n".join(lines).encode() if edited else torn(rng, sound.encode()))
    return tally.figures()


def _slots(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(value, dict | list):
            yield from _slots(value)


async def exports(rng, inputs, folder):
    async with running_server(folder / "exported.db") as server:
        await server.run(server.referee, "campaign start", name="Trial")
        await create(server, server.ann, "Ann")
        await server.run(server.ann, "roll", dice="2d6", visibility="blind")
        await server.run(server.referee, "referee vote", question="Left?")
        await server.run(server.referee, "fight start", monsters="2 goblins", surprise="monsters")
        sound = json.dumps(await export_of(server)).encode()
    zipped, tally = gzip.compress(sound, mtime=0), Tally()
    for _ in range(inputs):
        edited = json.loads(sound)
        holder, key = rng.choice(list(_slots(edited)))
        holder[key] = value = rng.choice(_VALUES)
        if rng.random() < 0.1:
            del holder[key]
        damaged = {(key, ascii(value)[:20]): json.dumps(edited).encode()}
        damaged |= {"torn": torn(rng, sound), "torn gzip": torn(rng, zipped)}
        [(how, content)] = rng.choices(list(damaged.items()), [6, 3, 1])
        with tally(how):
            await read_export(content)
    return tally.figures()
