"""Every command and tap, tried by those who have no right to it. New ones are covered too."""

from copy import deepcopy

import pytest

from heartseeker.store.journal import read_entry
from tests.support.any_tap import button_for, made_up_addresses
from tests.support.exports import another_server, export_of, offer
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.marked_campaign import (
    HERO,
    begin_marked_campaign,
    game_commands,
    leaks_in,
    leaks_of,
)
from tests.support.party_and_channels import hidden_channel
from tests.support.random_users import Roamer, commands_of, controls_on
from tests.support.raw_database import everything_stored

SCENES = ["road", "fight", "town"]
OPEN_TO_ALL = ("roll", "character create")
OPEN_TAPS = ("create", "draft", "draft name", "surprise me")
"""These change a campaign, and anybody in its channels may use them. Each has a test below."""
NEED_NO_CAMPAIGN = ("roll", "odds", "rules", "help", "campaign start")
SLOW = ("odds", "rolls")
"""They draw charts, so they are tried in one scene only."""


async def outsiders(server):
    """A stranger, an ex-referee, and the referees of another campaign and of another server."""
    former, neighbour = server.join("former"), server.join("neighbour")
    await server.run(server.referee, "campaign referees", action="add", person=former)
    assert not (await server.run(former, "referee note", text="xyzzy too")).refused
    await server.run(server.referee, "campaign referees", action="remove", person=former)
    annex = server.guild.create_text_channel("annex")
    await server.run(server.referee, "campaign start", name="Annex", referee=neighbour, where=annex)
    visitor = server.guild.add_member((await another_server(server)).referee.user)
    return [server.cat, former, neighbour, visitor]


def is_the_referees(name, command):
    group = name.split()[0]
    return group in ("referee", "fight", "settlement") or command.description.startswith("Referee")


@pytest.mark.parametrize("scene", SCENES)
async def test_no_command_changes_or_reveals_anything_for_an_outsider(server, scene):
    roamer = await begin_marked_campaign(server, scene=scene)
    people = await outsiders(server)
    before = await everything_stored(server)
    for name, command in commands_of(server.bot).items():
        if name in OPEN_TO_ALL + SLOW:
            continue
        referees = is_the_referees(name, command)
        for optional in (0, 1):
            options = await roamer.options(server.referee, name, optional)
            if "character" in options:
                options["character"] = HERO
            if "campaign" in options:  # the other one on offer is the neighbour's own
                options["campaign"] = "The Long Road"
            only_looks = name == "campaign settings" and not options
            another_player = [server.bob] if referees or "character" in options else []
            for who in people + another_player:
                answer = await roamer.run(who, name, **options)
                assert await everything_stored(server) == before, (name, who.name)
                assert not await leaks_in(answer), (name, who.name)
                assert "owes the miller" not in answer.sent, (name, who.name)
                assert answer.refused or not referees or only_looks, (name, who.name)
        for option in filter(lambda option: option.autocomplete, command.parameters):
            for who in people:
                found = await roamer.suggestions(who, name, option.display_name)
                assert not leaks_of(str(found)), (name, option.name)


@pytest.mark.parametrize("scene", SCENES)
async def test_no_tap_changes_or_reveals_anything_for_an_outsider(server, scene):
    roamer = await begin_marked_campaign(server, scene=scene)
    people, table = await outsiders(server), await server.cached()
    tried = set()

    async def try_out(address):
        if address.split(":")[0] in OPEN_TAPS:
            return
        button = await button_for(server.bot, server.channel, address)
        before = await everything_stored(server)
        for who in people:
            answer = await roamer.watch(who.click(button, custom_id=address))
            if answer.result.modal:
                answer = await roamer.fill(who, answer)
            assert await everything_stored(server) == before, (address, who.name)
            assert not await leaks_in(answer), (address, who.name)
            assert "owes the miller" not in answer.sent, (address, who.name)
        await another_player_tries(button, address)

    async def another_player_tries(button, address):
        """They may use it for their own character, and for nothing else."""
        last = table.last_entry
        answer = await roamer.watch(server.bob.click(button, custom_id=address))
        assert not await leaks_in(answer), address
        assert "owes the miller" not in answer.sent, address
        assert await server.cached() is table, address
        if entry := await read_entry(server.bot.services.database, table.id, last + 1):
            first = entry.events[0]
            assert (
                first.subject and first.subject.name != HERO
            ) or first.person == server.bob.id, address

    async def try_what_is_offered(answer):
        for control in [c for message in answer.messages for c in controls_on(message)]:
            name = control.address.split(":")[0]
            if name not in tried:
                tried.add(name)
                await try_out(":".join([control.address, *control.values[:1]]))

    await offer(server, await export_of(server))
    for control in roamer.recent_controls(server.referee, messages=1000):
        await try_out(":".join([control.address, *control.values[:1]]))
    for address in made_up_addresses(server, table.id, (await server.hero(HERO)).id):
        await try_out(address)
    for name in ["referee undo", "campaign delete", "forget-me", *game_commands(server)]:
        who = (
            server.referee
            if " " in name and name.split()[0] not in ("character", "gear")
            else server.ann
        )
        if name not in OPEN_TO_ALL:
            await try_what_is_offered(
                await roamer.run(who, name, **await roamer.options(who, name, 0))
            )


async def test_a_tap_does_nothing_outside_its_own_campaign(server):
    roamer = await begin_marked_campaign(server)
    table, other = await server.cached(), await another_server(server)
    annex = server.guild.create_text_channel("annex")
    await server.run(server.referee, "campaign start", name="Annex", where=annex)
    elsewhere = [
        (server.referee, annex),
        (other.referee, other.channel),
        (server.referee.user, server.referee.user.dm_channel),
    ]
    before = await everything_stored(server)
    for address in made_up_addresses(server, table.id, 1):
        for who, channel in elsewhere:
            button = await button_for(server.bot, channel, address)
            assert (await roamer.watch(who.click(button, custom_id=address))).refused, address
    assert await everything_stored(server) == before


async def test_commands_are_refused_privately_where_no_campaign_is_played(bare_server):
    roamer, person = Roamer(bare_server), bare_server.referee
    for name in commands_of(bare_server.bot):
        if name not in NEED_NO_CAMPAIGN:
            options = await roamer.options(person, name, optional=0)
            assert (await roamer.run(person, name, **options)).refused, name
    assert set(person.user.available_commands()) == {"roll", "odds", "rules", "help"}
    assert not (await everything_stored(bare_server))["campaigns"]


@pytest.mark.usefixtures("no_worker_process")
async def test_odds_and_rolls_show_an_outsider_only_what_the_table_saw(server):
    roamer = await begin_marked_campaign(server)
    people = await outsiders(server)
    aside = hidden_channel(server, *people)
    await roamer.run(server.ann, "roll", dice="d6", label="in plain sight")
    await roamer.run(server.ann, "roll", dice="d6", label="xyzzy", visibility="private")
    await roamer.run(server.ann, "roll", dice="d6", label="xyzzy", where=aside)
    before = await everything_stored(server)
    assert await leaks_in(await roamer.run(server.referee, "rolls"))
    for who in people:
        for options in ({}, {"character": HERO}):
            log = await roamer.run(who, "rolls", **options)
            assert "in plain sight" in log.sent, who.name
            assert not await leaks_in(log), who.name
            assert all(message.ephemeral for message in log.messages), who.name
    odds = await roamer.run(server.cat, "odds", dice="2d6")
    assert not odds.refused
    assert all(message.ephemeral for message in odds.messages)
    assert await everything_stored(server) == before


async def game_of(server):
    """All but the ledger's scores, ids and bookmarks, which making a character moves on."""
    campaign = deepcopy(await server.campaign())
    campaign.ledger.rolled.clear()
    campaign.ledger.bookmarks.clear()
    campaign.ledger.last_id = 0
    return campaign


@pytest.mark.parametrize("scene", SCENES)
async def test_an_outsiders_roll_is_nobodys_turn_answer_or_secret(server, scene):
    roamer = await begin_marked_campaign(server, scene=scene)
    people = await outsiders(server)
    before = await game_of(server)
    for who in people:
        for visibility in ("public", "private", "blind"):
            with server.dice.showing([4242]):
                answer = await roamer.run(who, "roll", dice="d9999", visibility=visibility)
            assert ("(4242)" in answer.sent) == (visibility != "blind"), (who.name, visibility)
            assert HERO not in answer.sent, who.name
            assert not await leaks_in(answer), who.name
        newest = roamer.recent_controls(who, messages=1)
        [secrets] = [control for control in newest if control.address.startswith("secrets:")]
        assert (await roamer.use(who, secrets)).refused, who.name
    assert await game_of(server) == before


async def make_by_taps(roamer, who, name):
    """Each answer, from Make a character to the form for the name."""
    button = await button_for(roamer.server.bot, roamer.server.channel, "create:0")
    answers = [await roamer.watch(who.click(button, custom_id="create:0"))]
    while not answers[-1].result.modal:
        assert len(answers) < 5, "the draft leads nowhere"
        offered = controls_on(answers[-1].messages[0])
        answers.append(await roamer.use(who, offered[0]))
    return [*answers, await roamer.fill(who, answers[-1], name)]


@pytest.mark.parametrize("scene", SCENES)
async def test_a_newcomer_gains_a_character_of_their_own_and_nothing_else(server, scene):
    roamer = await begin_marked_campaign(server, scene=scene)
    stranger, former, *_ = await outsiders(server)
    before = await game_of(server)
    sheet = {"class": "Thief", "bloodline": "Elf"}
    assert (await roamer.run(stranger, "character create", name=HERO.upper(), **sheet)).refused
    answers = [await roamer.run(stranger, "character create", name="Odo", **sheet)]
    answers += await make_by_taps(roamer, former, "Wren")
    for answer in answers:
        assert not await leaks_in(answer)
        assert "owes the miller" not in answer.sent
    after = await game_of(server)
    for who, name in [(stranger, "Odo"), (former, "Wren")]:
        made = after.characters.pop(after.world.playing.pop(who.id))
        assert (made.name, made.owner) == (name, who.id)
        del after.world.scores_used[who.id]
    assert after == before


async def test_nobody_can_finish_somebody_elses_draft(server):
    roamer = Roamer(server)
    draft = await roamer.run(server.ann, "character create", name="Ilsa", **{"class": "Thief"})
    before = await everything_stored(server)
    controls = controls_on(draft.messages[0])
    assert controls
    for control in controls:
        address = ":".join([control.address, *control.values[:1]])
        button = await button_for(server.bot, server.channel, address)
        assert (await roamer.watch(server.cat.click(button, custom_id=address))).refused, address
    assert await everything_stored(server) == before


async def test_only_a_manager_can_begin_a_campaign_by_button(bare_server):
    server, roamer = bare_server, Roamer(bare_server)
    manager_elsewhere = server.guild.add_member((await another_server(server)).referee.user)
    before = await everything_stored(server)
    for address in ("begin:0", "begin as:0:Ours"):
        button = await button_for(server.bot, server.channel, address)
        for who in (server.cat, manager_elsewhere):
            answer = await roamer.watch(who.click(button, custom_id=address))
            assert answer.refused and "Manage Server" in answer.sent, (address, who.name)
    assert await everything_stored(server) == before
    await roamer.watch(server.referee.click(button, custom_id=address))
    assert (await server.campaign()).ledger.referees == [server.referee.id]


@pytest.mark.parametrize("address", ["begin:0", "begin as:0:Ours"])
async def test_a_managers_old_begin_button_leaves_a_campaign_in_play_alone(server, address):
    roamer = await begin_marked_campaign(server)
    manager = server.join("manager", roles=[server.managers])
    before = await everything_stored(server)
    button = await button_for(server.bot, server.channel, address)
    answer = await roamer.watch(manager.click(button, custom_id=address))
    assert answer.refused
    assert not await leaks_in(answer)
    assert await everything_stored(server) == before
