"""Deadlines outside fights, on the simulator's clock."""

import asyncio
from dataclasses import asdict

import pytest

from heartseeker.play.session import Session
from heartseeker.refusal import Stale
from heartseeker.rules.admin.settings import HOUSE_RULES
from heartseeker.rules.asking import answers
from heartseeker.rules.flow import ring_alarm
from tests.support.party_and_channels import enlist
from tests.support.server import labels, mentions, text_of


@pytest.fixture(autouse=True)
async def party(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)


async def posted_in(server, hours):
    newest = server.channel.history()[-1].id
    await server.wait(hours)
    return [message for message in server.channel.history() if message.id > newest]


async def test_one_reminder_then_the_default_across_a_restart(server):
    await server.run(server.referee, "referee scene", text="A door.")
    await server.tap(server.ann, "Follow the party")
    await server.restart()
    assert not await posted_in(server, 35.9)
    [reminder] = await posted_in(server, 0.2)
    assert mentions(reminder) == server.bob.mention and "Follow the party" in labels(reminder)
    assert not await posted_in(server, 11.8)
    [ending] = await posted_in(server, 0.2)
    assert "Bo follows the party" in text_of(ending) and mentions(ending) == server.referee.mention
    [waiting] = await posted_in(server, 1000)
    assert mentions(waiting) == server.referee.mention


async def test_downtime_is_given_back_and_nothing_stale_goes_out(server):
    await server.run(server.referee, "referee scene", text="A door.")
    await server.wait(30)
    newest = server.channel.history()[-1].id
    await server.restart(down_for_hours=100)
    await server.wait(5.9)
    assert server.channel.history()[-1].id == newest
    assert ["running out" in text_of(m) for m in await posted_in(server, 12)] == [True]
    assert ["has answered" in text_of(m) for m in await posted_in(server, 0.2)] == [True]


@pytest.mark.parametrize("answer_first", [True, False])
async def test_a_deadline_and_an_answer_in_the_same_instant_give_one_outcome(server, answer_first):
    await server.run(server.referee, "referee call", ability="aura", characters="ada")
    services, table, [prompt] = (
        server.bot.services,
        await server.cached(),
        (await server.campaign()).prompts,
    )

    def deadline(game):
        game.now += 48 * 3600
        ring_alarm(game)

    racers = [(0, deadline), (server.ann.id, lambda game: answers.answer(game, prompt.id, "roll"))]
    with server.dice.showing([5]):
        outcomes = await asyncio.gather(
            *(
                Session(services, table, actor, server.channel.id).perform(rule)
                for actor, rule in (racers[::-1] if answer_first else racers)
            ),
            return_exceptions=True,
        )
    first, second = outcomes
    assert [event.fact for event in first.entry.events].count("call_results") == 1
    assert second.entry.events == [] if answer_first else isinstance(second, Stale)


async def test_a_vote_ends_as_soon_as_it_cannot_change(server):
    await enlist(server, Cy=server.cat)
    vote = await server.run(
        server.referee, "referee vote", question="Which way?", choices="left, right"
    )
    assert "is over" not in (await server.tap(server.ann, "left")).public_text
    assert "The vote is over: left" in (await server.tap(server.bob, "left")).public_text
    assert (await server.tap(server.cat, "right", vote)).refused
    assert not await posted_in(server, 100)


async def test_an_idle_bot_makes_no_queries(server, monkeypatch):
    await server.run(server.referee, "referee scene", text="A door.")
    await server.wait(2)  # past the tidying that follows a start
    database, queries = server.bot.services.database, []
    for name in ("read", "write"):
        real = getattr(database, name)
        monkeypatch.setattr(database, name, lambda *a, real=real: queries.append(a) or real(*a))
    await server.wait(33)
    assert queries == []
    await server.wait(2)  # the reminder
    assert queries


async def test_an_old_button_works_while_open_and_then_offers_the_current_step(server):
    await server.run(server.referee, "campaign settings", other_deadline="off")
    scene = await server.run(server.referee, "referee scene", text="A door.")
    await server.restart(down_for_hours=168)
    assert not (await server.tap(server.ann, "Follow the party", scene)).posted
    assert "Follow the party: Ada" in text_of(server.channel.history()[-1])
    await server.run(server.referee, "referee scene", text="A stair.")
    late = await server.tap(server.bob, "Follow the party", scene)
    assert late.refused and "closed" in late.text and not late.posted
    assert "Bo follows" in (await server.tap(server.bob, "Follow the party", late)).text


async def test_the_referee_answers_for_an_absent_player(server):
    await server.run(server.referee, "referee call", ability="aura", kind="save")
    asking = await server.tap(server.referee, "Roll")
    reply = await server.tap(server.referee, "All of them", asking, faces=[1, 20])
    assert "acts for Bo" in reply.public_text and "Passed: Ada. Failed: Bo" in reply.public_text


async def test_a_pause_stops_open_clocks_and_resuming_gives_the_full_time(server):
    await server.run(server.referee, "referee scene", text="A door.")
    changed = await server.run(server.referee, "campaign settings", other_deadline="12 hours")
    assert "outside a fight: 12 hours" in changed.public_text and "<t:" in changed.public_text
    card = await server.run(server.referee, "campaign settings")
    await server.tap(server.referee, "Pause deadlines", card)
    assert not await posted_in(server, 500)
    await server.run(server.referee, "campaign settings", paused=False)
    assert not await posted_in(server, 8.9)
    assert len(await posted_in(server, 3.2)) == 2


async def test_clocks_follow_an_undone_setting(server):
    await server.run(server.referee, "referee scene", text="A door.")
    await server.run(server.referee, "campaign settings", other_deadline="1h")
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    assert not await posted_in(server, 100)
    await server.tap(server.ann, "Follow the party")
    assert not await posted_in(server, 35)
    assert len(await posted_in(server, 14)) == 2


async def test_each_house_rule_is_set_by_its_option_or_the_menu(server):
    assert HOUSE_RULES.keys() == asdict((await server.campaign()).world.house_rules).keys()
    for rule, words in HOUSE_RULES.items():
        assert (await server.run(server.ann, "campaign settings", **{rule: True})).refused
        await server.run(server.referee, "campaign settings", **{rule: True})
        rules = asdict((await server.campaign()).world.house_rules)
        assert [name for name, is_on in rules.items() if is_on] == [rule]
        assert words in (await server.run(server.ann, "campaign info")).text
        card = await server.run(server.referee, "campaign settings")
        await server.choose(server.referee, f"{rule} off", card)


async def test_a_bad_deadline_changes_nothing(server):
    for typed in ("soon", "24", "10 seconds", "1 year"):
        options = {"fight_deadline": typed, "save_or_die": True}
        assert (await server.run(server.referee, "campaign settings", **options)).refused
    assert not (await server.campaign()).world.house_rules.save_or_die


async def test_somebody_who_has_left_the_server_is_not_waited_for(server):
    await server.run(server.referee, "referee scene", text="A door.")
    await server.tap(server.ann, "Follow the party")
    server.guild.remove_member(server.bob)
    await server.wait(36.1)
    assert (await server.campaign()).prompts[0].is_answered_scene


async def test_with_deadlines_off_any_command_finds_out_who_has_left(server):
    await server.run(server.referee, "campaign settings", other_deadline="off")
    await server.run(server.referee, "referee scene", text="A door.")
    await server.tap(server.ann, "Follow the party")
    server.guild.remove_member(server.bob)
    await server.wait(72)
    assert not (await server.campaign()).prompts[0].is_answered_scene
    await server.run(server.ann, "status")
    assert (await server.campaign()).prompts[0].is_answered_scene
