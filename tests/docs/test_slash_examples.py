"""What the manual says to type in Discord, typed into the real commands."""

import re
from datetime import UTC, datetime

import pytest

from heartseeker_cogs.charts import forecast
from tests.support.doc_examples import PAGES, code, examples_in, read_example, slash_examples, spans
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.random_users import commands_of
from tests.support.server_setup import add_hero

pytestmark = pytest.mark.usefixtures("no_worker_process")

HERO, COMPANION = "Maelis", "Brannoc"
LEAD_UP = {
    r"/say correct": "/say text: I shoulder my pack.",
    r"/away until: back": "/away",
    r"/fight add": "/fight start monsters: goblin surprise: monsters",
    r"/gear (stash|take)": "/settlement visit event: none",
    r"/settlement name": "/settlement visit event: none",
    r"/gear take": "/gear stash money: 50",
    r"/referee condition.* end: True": "/referee condition target: party condition: captured",
}
"""What must have been typed before the examples that match, in this order."""
BESIDE = {
    "/cast target": "spell: Light",
    "/check task": "ability: Physical",
    "/gear give money": f"to: {COMPANION}",
    "/referee award item": "treasure: 50 gp",
    "/referee call damage": "ability: Physical",
    "/referee call modifier": "ability: Physical",
    "/referee call task": "ability: Physical",
    "/referee condition condition": f"target: {HERO}",
    "/referee damage amount": f"target: {HERO}",
    "/referee give kind": f"character: {HERO} item: Frostbite",
    "/referee give money": f"character: {HERO}",
    "/referee give value": f"character: {HERO} item: Ruby Idol",
    "/referee set value": f"field: Aura character: {HERO}",
    "/say as": "text: We're closed.",
}
"""The other options that an option's examples need."""
FOR_REFEREES = re.compile(r"Referee|Manage Server|^/adventure start")
IN_PROSE = [
    ("players.md", r"Dates can be (.*?), up to", "/away until: {}"),
    ("referees.md", r"`fight_deadline` \|(.*?)\n", "/campaign settings fight_deadline: {}"),
]
"""Passages whose spans are for some command, which they do not spell out."""


@pytest.fixture(autouse=True)
def quick_charts(monkeypatch):
    monkeypatch.setattr(forecast, "MOST_SECONDS", 0)


@pytest.fixture
async def manual_server(server):
    """It allows story channels, and stays at a day on which the manual's dates are yet to come."""
    server.bot.settings.read_posts = True
    server.bot.services.clock = datetime(2027, 1, 3, tzinfo=UTC).timestamp
    return server


async def type_in(server, example, who=None):
    """As a player, unless it is marked as the referee's."""
    command, options = read_example(server.bot.tree, example)
    about = [command.description, getattr(command.parent, "description", "")]
    about += [each.description for each in command.parameters if each.display_name in options]
    if who is None:
        is_referees = any(map(FOR_REFEREES.search, [example, *about]))
        who = server.referee if is_referees else server.ann
    options = {name: HERO if value == "" else value for name, value in options.items()}
    return await server.run(who, command.qualified_name, **options)


async def refusals_of(server, examples):
    """Each is typed in a new channel, with a campaign of its own."""
    refusals = {}
    for example in examples:
        server.channel = server.guild.create_text_channel("table")
        if not example.startswith("/campaign start"):
            await server.run(server.referee, "campaign start", name="The Long Road")
            await add_hero(server, server.ann, HERO, "wizard", level=5, hp=50)
            await add_hero(server, server.bob, COMPANION, hp=50)
        for pattern, earlier in LEAD_UP.items():
            if re.match(pattern, example):
                assert not (await type_in(server, earlier)).refused, earlier
        if (reply := await type_in(server, example)).refused:
            refusals[example] = reply.text
    return refusals


async def test_every_command_that_is_mentioned_exists(bare_server):
    mentions = [each for page in PAGES for each in slash_examples(page)]
    assert len(mentions) > 100
    for mention in mentions:
        read_example(bare_server.bot.tree, mention)


async def test_every_example_with_options_runs(manual_server):
    examples = [each for page in PAGES for each in slash_examples(page) if ":" in each]
    assert len(examples) >= 15
    assert await refusals_of(manual_server, examples) == {}


async def test_every_example_in_an_options_description_runs(manual_server):
    examples = []
    for name, command in commands_of(manual_server.bot).items():
        for option in command.parameters:
            start = f"/{name} {option.display_name}"
            for value in examples_in(option.description):
                examples.append(f"{start}: {value} {BESIDE.get(start, '')}".strip())
    assert len(examples) >= 55
    assert await refusals_of(manual_server, examples) == {}


@pytest.mark.parametrize(("page", "passage", "example"), IN_PROSE, ids=[p for p, *_ in IN_PROSE])
async def test_values_that_are_listed_in_prose_are_taken(manual_server, page, passage, example):
    values = spans(re.search(passage, PAGES[page], re.DOTALL)[1])
    assert values
    assert await refusals_of(manual_server, map(example.format, values)) == {}


async def test_dice_that_stand_alone_roll(server):
    dice = re.compile(r'"?([\d#(]*d\d\S*?)"?')
    examples = {found[1] for page in PAGES for found in map(dice.fullmatch, code(page)) if found}
    assert "2d8+1" in examples
    for example in examples:
        assert not (await server.run(server.ann, "roll", dice=example)).refused, example
