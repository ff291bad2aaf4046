"""Tables that play through the wire: how they are set up, and what they type."""

import asyncio
import itertools
import json
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from random import Random, SystemRandom

from heartseeker.client import Heartseeker
from heartseeker.play.cache import Location
from heartseeker.play.session import Session
from heartseeker.settings import Settings
from tools.benchmarks import payloads
from tools.benchmarks.payloads import REFEREE, command
from tools.benchmarks.wire import connected

CLASSES = ["Warrior", "Thief", "Cleric", "Wizard"]
DICE = ["d20", "1d20+5", "2d6+3", "4d6kh3", "d100"]
ANY_OWED = "SELECT 1 FROM journal WHERE owed LIMIT 1"


@contextmanager
def scratch_file():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "heartseeker.db")


@asynccontextmanager
async def our_bot(path, servers):
    """The bot as it is hosted. It counts each person's commands, against a limit out of reach."""
    settings = Settings(
        database=path, shards=1, read_posts=True, rate_commands=10**9, _env_file=None
    )
    bot = Heartseeker(settings, SystemRandom(), hosted=True)
    async with connected(bot, servers) as wire:
        wire.bot = bot
        yield wire


def pack_of(count):
    """A pack of that many items, whose names share some words as real ones do."""
    rng = Random(0)
    things = ["Cloak", "Lantern", "Ring", "Horn", "Chalice", "Map", "Idol", "Key"]
    owners = sorted({"".join(rng.choices("etaoinshrdlu", k=7)).title() for _ in range(count * 2)})
    return "".join(
        f'[[item]]\nname = "{rng.choice(things)} of {owner}"\ngp = {rng.randint(1, 500)}\n'
        for owner in rng.sample(owners, count)
    ).encode()


def hero_name(player):
    return f"{['Brannoc', 'Isolde', 'Tam', 'Yseult'][(player - 1) % 4]} {player}"


async def gather_party(wire, server, players, **options):
    """A new campaign, whose characters have their kit."""
    await wire.run(command(server, REFEREE, "campaign start", name="The Long Road", **options))
    for player, calling in zip(range(1, players + 1), itertools.cycle(CLASSES), strict=False):
        sheet = {"name": hero_name(player), "class": calling, "bloodline": "Human"}
        made = json.loads(await wire.run(command(server, player, "character create", **sheet)))
        buttons = [b["custom_id"] for row in made["data"]["components"] for b in row["components"]]
        kit = next(address for address in buttons if address.startswith("kit:"))
        await wire.run(payloads.tap(server, player, kit, private=False))


async def found(wire, server, players=4, hp=999):
    """A campaign whose characters have the hp and money to play for long."""
    await gather_party(wire, server, players)
    for field, value in [("maximum hp", str(hp)), ("hp", str(hp)), ("money", "90000 gp")]:
        setting = {"field": field, "value": value, "character": "party"}
        await wire.run(command(server, REFEREE, "referee set", **setting))


async def enter_town(wire, server):
    await wire.run(command(server, REFEREE, "settlement visit", type="Imperial City", event="none"))


def start_fight(server, monsters="4 goblins", **options):
    return command(server, REFEREE, "fight start", monsters=monsters, **options)


async def table_in(wire, server):
    place = Location(payloads.server_id(server), payloads.channel_id(server))
    table = await wire.bot.services.cache.at(place)
    await Session(wire.bot.services, table).look()
    return table


def rolls(server):
    return itertools.cycle(
        [command(server, 1 + n % 4, "roll", dice=dice) for n, dice in enumerate(DICE)]
    )


def pings(server):
    return itertools.repeat(command(server, 1, "ping"))


def attacks(server, table):
    """Whoever is up attacks. The monsters strike back, and a new fight follows each one won."""
    by_owner = {payloads.user_id(player): command(server, player, "attack") for player in range(9)}
    another = start_fight(server)
    while True:
        campaign = table.campaign
        if campaign.fights:
            yield by_owner[campaign.characters[campaign.prompts[-1].missing[0]].owner]
        else:
            yield another


def purchases(server):
    """Sold again, so that nobody ends up under a thousand torches."""
    deals = ["gear buy", "gear sell"]
    return itertools.cycle(
        [command(server, player, deal, item="Torch") for player in (1, 2, 3, 4) for deal in deals]
    )


def usual_play(server, business):
    """Two commands in five are the table's business: attacks in a fight, or trade in a town."""

    def in_turn(name, **options):
        return itertools.cycle([command(server, p, name, **options) for p in (1, 2, 3, 4)])

    checks, sheets = in_turn("check", ability="Mental"), in_turn("character sheet")
    kinds = [rolls(server), business, checks, business, sheets]
    return map(next, itertools.cycle(kinds[server % 5 :] + kinds[: server % 5]))


async def busy_tables(wire, count):
    """What each of that many tables will type. Half are fighting, and half are in town."""

    async def session(server):
        await found(wire, server)
        if server % 2:
            return usual_play(server, attacks(server, await table_in(wire, server)))
        await enter_town(wire, server)
        return usual_play(server, purchases(server))

    return await asyncio.gather(*map(session, range(count)))


async def rate(wire, scripts, each):
    """Commands a second, when every table types its next one as soon as it has a reply."""

    async def play(script):
        for payload in itertools.islice(script, each):
            await wire.run(payload)

    began = time.perf_counter()
    await asyncio.gather(*map(play, scripts))
    return each * len(scripts) / (time.perf_counter() - began)


async def quiet(wire):
    """Waits for what follows a reply: further messages, and the commit that notes them."""
    database = wire.bot.services.database
    while True:
        await asyncio.sleep(0)
        if not await database.read(ANY_OWED):
            return
