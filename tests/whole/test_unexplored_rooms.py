"""In mid-adventure, no command, suggestion or tap gives away what the party has not found.

The organiser of a campaign with no referee tries them all, and so does an ordinary player.
New commands and taps are covered too.
"""

from copy import deepcopy
from dataclasses import fields

import pytest

from tests.support.any_tap import button_for, made_up_addresses
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.marked_campaign import leaks_in, leaks_of
from tests.support.random_users import Roamer, commands_of, controls_on

pytestmark = pytest.mark.usefixtures("no_worker_process")

PACK = """
[[monster]]
name = "Xyzzy Beast"
hd = 2
ac = 12
attacks = [{ name = "Bite", damage = "d6" }]
text = "Xyzzy drools."

[[item]]
name = "Xyzzy Crown"
grade = "treasure"
gp = 50

[[adventure]]
name = "The Pit"
secret = "Xyzzy dug it."
goal = { aim = "Reach the bottom", room = "Xyzzy Hall" }
wandering = [{ text = "Xyzzy howls." }]

[[adventure.room]]
name = "The Lip"
text = "Bones."
secret = "Xyzzy listens."
exits = ["outside", "Xyzzy Hall", { to = "Xyzzy Nook", door = "secret" }]
features = [{ name = "Winch", choices = [{ label = "Turn it" }] }]
MONSTERS

[[adventure.room]]
name = "Xyzzy Nook"
features = [{ name = "Xyzzy Idol", choices = [{ label = "Kiss Xyzzy" }] }]

[[adventure.room]]
name = "Xyzzy Hall"
text = "Xyzzy's gold."
monsters = "Xyzzy Beast"
loot = { items = "Xyzzy Crown" }
"""
GOBLINS = 'monsters = { who = "2 goblins", mood = "hostile" }'
DRAW_CHARTS = ("odds", "rolls")
LEFT_OUT_TAPS = ("export", "delete", "forget", "start anyway", "undo")
"""An export warns that it holds the secrets. The others would end or replace the adventure."""


class Prying:
    """After each try, the campaign is put back as it was."""

    def __init__(self, server, who, campaign):
        self.server, self.who, self.saved = server, who, deepcopy(campaign)
        self.roamer, self.tapped = Roamer(server), set(LEFT_OUT_TAPS)

    def _put_back(self, game):
        for each in fields(self.saved):
            setattr(game.campaign, each.name, deepcopy(getattr(self.saved, each.name)))

    async def check(self, answer, what):
        assert not await leaks_in(answer), what
        if answer.result.modal:
            answer = await self.roamer.fill(self.who, answer)
            assert not await leaks_in(answer), what
        files = [file for message in answer.messages for file in message.attachments]
        assert not leaks_of(str([(file.filename, file.description) for file in files])), what
        if await self.server.campaign() != self.saved:
            await self.server.perform(None, self._put_back)
        for control in [each for message in answer.messages for each in controls_on(message)]:
            if (name := control.address.split(":")[0]) not in self.tapped:
                self.tapped.add(name)
                await self.tap(":".join([control.address, *control.values[:1]]))

    async def tap(self, address):
        if address.split(":")[0] not in LEFT_OUT_TAPS:
            button = await button_for(self.server.bot, self.server.channel, address)
            await self.check(
                await self.roamer.watch(self.who.click(button, custom_id=address)), address
            )

    async def type(self, name, command):
        roamer, who = self.roamer, self.who
        for option in filter(lambda option: option.autocomplete, command.parameters):
            for typed in ("", "xyz"):
                found = await roamer.suggestions(who, name, option.display_name, typed)
                assert not leaks_of(str(found)), (name, option.name)
        bare = await roamer.options(who, name, optional=0)
        tries = [bare]
        for option in command.parameters:
            values = [each.value for each in option.choices][:4] or ["xyzz"] * option.autocomplete
            values = [True] if option.type.name == "boolean" else values
            if option.type.name in ("string", "boolean"):
                tries += [bare | {option.display_name: value} for value in values]
        for options in tries:
            await self.check(await roamer.run(who, name, **options), (name, options))


async def in_the_pit(server, *, no_referee, fighting):
    organiser = server.referee
    await server.run(organiser, "campaign start", name="Below", no_referee=no_referee)
    pack = PACK.replace("MONSTERS", GOBLINS * fighting).encode()
    added = await server.run(organiser, "referee pack", file=("pit.toml", pack))
    assert not added.refused, added.text
    people = [organiser if no_referee else server.bob, server.ann]
    for person, name in zip(people, ("Bran", "Ada"), strict=True):
        await server.run(
            person, "character create", name=name, bloodline="human", **{"class": "wizard"}
        )
    for person in people if no_referee else [organiser]:
        await server.run(person, "adventure start", name="The Pit")
    for person in people * fighting:
        await server.tap(person, "Fight")
    campaign = await server.campaign()
    assert campaign.adventures[0].room == 0 and bool(campaign.fights) == fighting
    return campaign


@pytest.mark.parametrize(
    ("no_referee", "person", "fighting"),
    [(True, "referee", False), (True, "referee", True), (False, "ann", False)],
    ids=["organiser", "organiser in a fight", "player with a referee"],
)
async def test_nothing_gives_them_away(bare_server, no_referee, person, fighting):
    server, who = bare_server, getattr(bare_server, person)
    campaign = await in_the_pit(server, no_referee=no_referee, fighting=fighting)
    prying = Prying(server, who, campaign)
    for control in prying.roamer.recent_controls(who):
        assert not leaks_of(str(control[1:]))
        await prying.tap(":".join([control.address, *control.values[:1]]))
    for number in (0, campaign.prompts[-1].id):
        for address in made_up_addresses(server, (await server.cached()).id, number):
            await prying.tap(address)
    for name, command in commands_of(server.bot).items():
        if name not in DRAW_CHARTS:
            await prying.type(name, command)
