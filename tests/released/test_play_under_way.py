"""Campaigns that a release left in mid-play, with the buttons that it had posted.

Each folder holds one campaign as a database and as an export. Never change them.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from heartseeker.rules.validation.campaigns import faults_of_campaign
from heartseeker.store import journal
from tests.support.exports import attached, bring_in, export_of

GP = 100


class Released:
    """One folder, with its Discord ids changed to those of a test's server."""

    def __init__(self, server, folder):
        self.server, self.folder = server, Path(__file__).parent / folder
        posted = json.loads((self.folder / "discord.json").read_text("utf-8"))
        self.addresses = {button["label"]: button["custom_id"] for button in posted["buttons"]}
        self.ids = {str(old): str(getattr(server, name).id) for name, old in posted["ids"].items()}
        self.ids |= {_hex(old): _hex(new) for old, new in self.ids.items()}

    def read(self, name):
        text = (self.folder / name).read_text("utf-8")
        return re.sub("|".join(self.ids), lambda old: self.ids[old[0]], text)

    async def open_database(self):
        path = self.server.settings.database.with_name("released.db")
        with closing(sqlite3.connect(path)) as file:
            file.executescript(self.read("database.sql"))
        self.server.settings = self.server.settings.model_copy(update={"database": path})
        await self.server.restart()

    async def import_export(self):
        await self.server.run(self.server.referee, "campaign start", name="Empty")
        await bring_in(self.server, self.read("export.json").encode())
        campaign = str((await self.server.cached()).id)
        # An import is a new campaign, so its questions have the same buttons under a new id.
        self.addresses = {
            label: re.sub(r"\d{9,}", campaign, old, count=1)
            for label, old in self.addresses.items()
        }

    async def tap(self, who, label):
        """The newest button that the release posted with that label."""
        view = discord.ui.View(timeout=None)
        view.add_item(discord.ui.Button(label=label, custom_id=self.addresses[label]))
        view.stop()
        await self.server.bot.get_channel(self.server.channel.id).send(view=view)
        reply = await self.server.tap(who, label)
        assert not reply.refused, reply.text
        return reply


def _hex(text):
    return text.encode().hex().upper()


@pytest.fixture(params=[Released.open_database, Released.import_export], ids=["database", "export"])
def resume(request, bare_server):
    async def resume(folder):
        released = Released(bare_server, folder)
        await request.param(released)
        await assert_whole(bare_server, json.loads(released.read("export.json")))
        return released

    return resume


async def assert_whole(server, old):
    new = await export_of(server)
    for key, sheet in old["campaign"]["characters"].items():
        kept = ("name", "owner", "hp", "purse", "gear", "weapon", "scores", "xp")
        assert all(new["campaign"]["characters"][key][name] == sheet[name] for name in kept)
    for before, after in zip(old["campaign"]["prompts"], new["campaign"]["prompts"], strict=True):
        assert all(before[name] == after[name] for name in ("id", "channel", "asked", "answers"))
    assert len(new["journal"]) >= len(old["journal"])
    _, story = await attached(await server.run(server.cat, "campaign transcript"))
    assert all(words in story for words in (b"The road bends north.", b"Good evening."))


async def undo(server):
    question = await server.run(server.referee, "referee undo")
    assert not (await server.tap(server.referee, "Undo", question)).refused
    return await server.campaign()


async def test_a_fight_and_a_vote_go_on(bare_server, resume):
    server, released = bare_server, await resume("1-fight")
    [fight] = (await server.campaign()).fights
    assert (fight.channel, fight.characters, fight.round) == (server.channel.id, [1, 2], 2)
    assert [monster.hp for monster in fight.monsters] == [22, 27]

    await released.tap(server.bob, "Yes")
    await released.tap(server.bob, "Attack")
    campaign = await server.campaign()
    assert (campaign.fights[0].round, [each.body.kind for each in campaign.prompts]) == (
        3,
        ["phase"],
    )
    assert (await undo(server)).fights[0].round == 2


async def test_a_recap_knows_what_changed_since_the_upgrade(bare_server, resume):
    server, _ = bare_server, await resume("1-visit-question")
    await server.run(server.referee, "referee give", character="Brannoc", item="Rope")
    recap = await server.run(server.ann, "recap")
    assert "New gear: Rope" in recap.text and "Brannoc receives" in recap.text


async def test_a_visit_goes_on_from_a_half_answered_question(bare_server, resume):
    server, released = bare_server, await resume("1-visit-question")
    await released.tap(server.bob, "Enlist")
    assert [(await server.hero(name)).purse for name in ("Brannoc", "Maelis")] == [
        590 * GP,
        600 * GP,
    ]
    await undo(server)
    await server.tap(server.bob, "Decline")  # undo asks again, with new buttons
    assert (await server.hero("Maelis")).purse == 100 * GP

    assert "Border Town" in (await released.tap(server.bob, "Shop")).text
    for player in (server.ann, server.bob):
        await released.tap(player, "Done")
    await server.tap(server.referee, "Leave")
    assert not (await server.campaign()).visits


async def test_a_fight_inside_a_visit_is_won_and_the_visit_pays_for_it(bare_server, resume):
    server, released = bare_server, await resume("1-visit-fight")
    campaign = await server.campaign()
    [fight], [visit] = campaign.fights, campaign.visits
    assert (fight.started_by, visit.channel, visit.characters) == (visit.id, fight.channel, [1, 2])
    owned = goods_in(campaign)

    await released.tap(server.bob, "Attack")
    for skeleton in ("Skeleton 1", "Skeleton 2"):
        await server.run(server.referee, "referee damage", target=skeleton, amount="50")
    campaign = await server.campaign()
    assert (campaign.fights, campaign.visits) == ([], [])
    assert goods_in(campaign) == owned + 1


def goods_in(campaign):
    return sum(sum(each.gear.values()) for each in (campaign.stash, *campaign.characters.values()))


async def test_a_visit_goes_on_from_a_vote_with_its_steps_pending(bare_server, resume):
    server, released = bare_server, await resume("1-visit-chase")
    for player in (server.ann, server.bob):
        await released.tap(player, "Stand and fight")
    campaign = await server.campaign()
    [fight], [visit] = campaign.fights, campaign.visits
    assert fight.started_by == visit.id
    assert "pay" in [pending.step.step for pending in visit.steps]


@pytest.mark.parametrize(("folder", "changes"), [("1-fight", 16), ("1-visit-fight", 16)])
async def test_the_whole_undo_history_is_kept_and_each_state_is_sound(bare_server, folder, changes):
    server = bare_server
    await Released(server, folder).open_database()
    cached = (await server.session(server.referee)).cached
    assert (
        len(await journal.read_undoable_numbers(server.bot.services.database, cached.id)) == changes
    )
    for _ in range(changes):
        campaign = await undo(server)
        assert campaign.channels_in_play <= {server.channel.id}
        assert not list(faults_of_campaign(campaign, cached.catalogue))
    assert (campaign.characters, campaign.prompts, campaign.activities) == ({}, [], [])
