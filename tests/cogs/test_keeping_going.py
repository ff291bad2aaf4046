"""Deadlines and owed messages, when something beside them fails."""

import sqlite3

import pytest

from heartseeker.play import alarms
from heartseeker.play.session import Session
from heartseeker_cogs.delivery import outbox
from tests.support.exports import another_server, create


async def open_vote(server):
    await create(server, server.ann, "Ann")
    await server.run(server.referee, "referee vote", question="Left?")


async def test_a_campaign_whose_deadline_fails_delays_no_other(server, monkeypatch):
    other = await another_server(server)
    await open_vote(server)
    await server.env.advance_time(5)
    await open_vote(other)
    ring, tries = alarms.ring_alarm, []

    def fail_in_one(game):
        if server.referee.id in game.referees:
            tries.append(game.now)
            raise sqlite3.DatabaseError
        ring(game)

    monkeypatch.setattr(alarms, "ring_alarm", fail_in_one)
    await server.env.advance_time(36 * 3600 - 3)
    await server.env.advance_time(10)
    assert "Time is running out" in other.channel.history()[-1].embeds[0].description
    assert len(tries) == 1

    monkeypatch.undo()
    await server.env.advance_time(alarms.RETRY_SECONDS)
    assert "Time is running out" in server.channel.history()[-1].embeds[0].description


async def test_time_with_the_bot_stopped_is_given_back(server):
    await open_vote(server)
    await server.wait(10)
    await server.restart(down_for_hours=100)
    [clock] = (await server.campaign()).ledger.clocks.values()
    assert clock.deadline - server.bot.services.clock() == pytest.approx(38 * 3600, abs=60)


async def test_time_with_the_gateway_down_is_given_back(server):
    await open_vote(server)
    uptime = server.bot.get_cog("Uptime")
    await uptime.on_shard_disconnect(0)
    await server.wait(100)
    await uptime.on_shard_up(0)
    [clock] = (await server.campaign()).ledger.clocks.values()
    assert clock.deadline - server.bot.services.clock() == pytest.approx(48 * 3600, abs=60)


async def test_time_that_the_machine_slept_through_is_given_back(server, tmp_path):
    await open_vote(server)
    services, now = server.bot.services, server.bot.services.clock()
    steady = alarms.Alarms(services, tmp_path / "pulse", pytest.fail, steady=True)
    services.clock = lambda: now
    await steady.start()
    now += 72 * 3600
    steady.beat()
    assert not steady.running
    await steady.start()
    await steady.stop()
    assert services.downtime == 72 * 3600


async def test_a_storage_error_drops_no_owed_message(server, monkeypatch):
    async def unreadable(*where):
        raise sqlite3.OperationalError

    monkeypatch.setattr(outbox, "RETRY_SECONDS", (60,))
    monkeypatch.setattr(Session, "recall", unreadable)
    assert not (await server.run(server.ann, "roll", dice="d6", visibility="blind")).posted
    monkeypatch.undo()
    await server.env.advance_time(60)
    assert "makes a blind roll" in server.channel.history()[-1].embeds[0].description
