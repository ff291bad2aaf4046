"""The manual's packs, journal entry and new command, each loaded by the bot and then used."""

import json
import sys
import tomllib
from importlib import import_module

import pytest

import heartseeker_cogs.commands
from heartseeker.rules.events.kinds import KINDS
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.discovery import members
from heartseeker_cogs.ui import phrases
from tests.support.doc_examples import PAGES, ROOT, blocks
from tests.support.exports import attached, bring_in, export_of
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.server import running_server
from tests.support.server_setup import add_hero

PACKS = [pack for page in PAGES if page != "architecture.md" for pack in blocks(page, "toml")]
PACKS += [file.read_text("utf-8") for file in sorted((ROOT / "docs").glob("*.toml"))]
IMPORTS = """
from discord import app_commands
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.values import Roll, Who
from heartseeker.rules.game import Game
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.dispatch.autocomplete import CHARACTER
from heartseeker_cogs.dispatch.autocomplete import own_character
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.ui.card import Button
from heartseeker_cogs.ui.taps import Tap
"""


def uses_of(kind, entry):
    name = entry["name"]
    return {
        "monster": [("fight start", {"monsters": name}), ("fight end", {})],
        "item": [("referee give", {"character": "party", "item": name})],
        "spell": [("rules", {"topic": name})],
        "event": [("settlement visit", {"type": entry.get("settlement"), "event": name})],
        "adventure": [("adventure start", {"name": name})],
    }[kind]


@pytest.mark.usefixtures("no_worker_process")
@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.split('"')[1])
async def test_every_pack_is_added_and_its_entries_can_be_used(server, pack):
    await add_hero(server, server.ann, "Brannoc", hp=100)
    added = await server.run(server.referee, "referee pack", file=("ours.toml", pack.encode()))
    assert not added.refused, added.text
    for kind, entries in tomllib.loads(pack).items():
        for entry in entries:
            shown = ""
            for command, options in uses_of(kind, entry):
                reply = await server.run(server.referee, command, **options)
                assert not reply.refused, reply.text
                shown += reply.text + reply.public_text
            assert entry["name"] in shown


@pytest.mark.usefixtures("no_worker_process")
async def test_the_journal_entry_is_imported_and_told(server):
    [entry] = map(json.loads, blocks("data.md", "json"))
    export = await export_of(server)
    export["journal"].append(entry)
    await bring_in(server, export)
    _, story = await attached(await server.run(server.referee, "campaign transcript"))
    assert entry["events"][-1]["reading"] in story.decode()


@pytest.fixture
def whistling(tmp_path, monkeypatch):
    """As though the page's code were in `commands/`, and its sentence in `phrases/`."""
    (tmp_path / "whistling.py").write_text(
        "\n".join([IMPORTS, *blocks("architecture.md", "python")]), "utf-8"
    )
    package, read_data = heartseeker_cogs.commands, phrases.read_data
    sentences = tomllib.loads("".join(blocks("architecture.md", "toml")))
    monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path)])
    monkeypatch.setattr(
        phrases, "read_data", lambda name: read_data(name) | (sentences if "posts" in name else {})
    )
    module = import_module(f"{package.__name__}.whistling")
    monkeypatch.setitem(KINDS, "whistled", module.Whistled)
    phrases.phrase_book.cache_clear()
    members.cache_clear()
    next_step.functions.cache_clear()
    yield
    phrases.phrase_book.cache_clear()
    members.cache_clear()
    next_step.functions.cache_clear()
    sys.modules.pop(f"{package.__name__}.whistling", None)


async def test_the_new_command_loads_by_itself_and_whistles(whistling, tmp_path):
    async with running_server(tmp_path / "heartseeker.db") as server:
        await server.run(server.referee, "campaign start", name="The Long Road")
        await add_hero(server, server.ann, "Brannoc")
        reply = await server.run(server.ann, "whistle", faces=[4])
        assert reply.public_text == "Brannoc whistles: d6 (4)"
        assert "d6 (2)" in (await server.tap(server.ann, "Again", faces=[2])).public_text
