"""The campaigns that the sweep plays in. Each is in the server that has its place in the list."""

import itertools
from random import Random

from heartseeker.dice.rolling import Dice
from heartseeker.play.session import Session
from heartseeker.rules.asking import answers
from tools.benchmarks import payloads, tables
from tools.benchmarks.copies import lengthen_journal
from tools.benchmarks.payloads import REFEREE, command
from tools.benchmarks.sweep_plan import EXAMPLES, PLAYERS, WIZARD

GOBLINS, ENTRIES, ROOMS = 4, 200, 50
SITUATIONS = ["road", "town", "fight", "adventure", "no referee", "adventure with no referee"]
_DUNGEON, _ROOMS_IN_A_ROW = "The Long Halls", 10


async def play_campaigns(path, scale):
    async with tables.our_bot(path, len(SITUATIONS)) as wire:
        wire.bot.services.dice = Dice(Random(0))
        for server, situation in enumerate(SITUATIONS):
            await _play(wire, server, situation, scale)
        await tables.quiet(wire)
    for server in range(len(SITUATIONS)):
        lengthen_journal(path, server, ENTRIES * scale)


async def _play(wire, server, situation, scale):
    if "no referee" in situation:
        await tables.gather_party(wire, server, PLAYERS * scale, no_referee=True)
    else:
        await tables.found(wire, server, PLAYERS * scale, hp=20)
        await wire.run(command(server, REFEREE, "referee award", xp=str(9000 * scale)))
    pack = wire.attach("relics.toml", tables.pack_of(10 * scale) + _dungeon_of(ROOMS * scale))
    await wire.exchange(command(server, REFEREE, "referee pack", file=pack))
    await wire.run(command(server, 1, "say", text=EXAMPLES["text"]))
    for payload in itertools.islice(tables.rolls(server), 20):
        await wire.run(payload)
    if situation == "town":
        await tables.enter_town(wire, server)
        await wire.run(command(server, 1, "gear stash", money="50 gp"))
    if situation == "fight":
        await wire.run(command(server, WIZARD, "prepare", spells="Arcane Shot"))
        goblins = f"{GOBLINS * scale} goblins"
        await wire.run(tables.start_fight(server, goblins, surprise="monsters"))
    if "adventure" in situation:
        await _explore_half(wire, server, scale)


def _dungeon_of(count):
    """Empty rooms, each with a way to the next. The first of each row also joins the row below."""

    def room(number):
        ahead = [number + 1, *[number + _ROOMS_IN_A_ROW] * (number % _ROOMS_IN_A_ROW == 1)]
        exits = [each for each in ahead if each <= count]
        words = f'name = "Hall {number}"\ntext = "{EXAMPLES["text"]}"'
        return f"[[adventure.room]]\nid = {number}\n{words}\nexits = {exits}\n"

    heading = f'[[adventure]]\nname = "{_DUNGEON}"\n'
    goal = f'goal = {{ aim = "Reach the last hall", room = {count} }}\n'
    return (heading + goal + "".join(map(room, range(1, count + 1)))).encode()


async def _explore_half(wire, server, scale):
    table = await tables.table_in(wire, server)
    for person in range(PLAYERS * scale + 1):  # with no referee, each of these is a vote
        if not table.campaign.adventures:
            await wire.exchange(command(server, person, "adventure start", name=_DUNGEON))
    while table.campaign.adventures[0].tally.rooms < ROOMS * scale // 2:
        prompt = table.campaign.prompts[-1]
        player = table.campaign.characters[prompt.missing[0]].owner
        session = Session(wire.bot.services, table, player, payloads.channel_id(server))
        outcome = await session.perform(answers.answer, prompt.id, prompt.choices[0].key)
        wire.bot.cogs["Dispatcher"].outbox.post(outcome)
