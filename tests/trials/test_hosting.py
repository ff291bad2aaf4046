"""What a host does, with the real process."""

import asyncio
import os
import signal
import time

import discord
import pytest

from heartseeker.cli import main
from heartseeker.store import backups
from tests.trials.rig import until
from tests.trials.standin import TOKEN


@pytest.fixture
def command(rig, monkeypatch, tmp_path, capsys):
    """Runs a verb beside the bot, and gives its exit code and output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HEARTSEEKER_DATABASE", str(rig.home.database))

    async def run(*words):
        code = await asyncio.to_thread(main, list(map(str, words)))
        return code, "".join(capsys.readouterr())

    return run


async def test_bad_settings_get_one_plain_line(rig):
    assert "DISCORD_TOKEN is not set" in await rig.refusal(DISCORD_TOKEN=" ")
    for token in ("wrong", "two\nlines"):
        assert "rejected the token" in await rig.refusal(DISCORD_TOKEN=token)
    assert "HEARTSEEKER_SHARDS" in await rig.refusal(HEARTSEEKER_SHARDS=TOKEN)


async def test_a_discord_that_is_down_gets_one_plain_line(rig):
    rig.discord.gateway.down = True
    assert "could not log in to Discord (DiscordServerError 503" in await rig.refusal()


async def test_a_refused_intent_names_the_switch_to_turn_on(rig):
    rig.discord.gateway.refused_intents = discord.Intents.message_content.flag
    process = rig.launch(HEARTSEEKER_READ_POSTS="true")
    assert await process.end() == 2 and "Traceback" not in process.output
    assert "turn on Message Content Intent" in process.output.splitlines()[-1]


async def test_a_start_shows_the_invite_and_keeps_files_and_logs_private(rig, command):
    rig.settings["DISCORD_TOKEN"] = f' "Bot {TOKEN}" '
    [table] = await rig.open_tables(1)
    await table.do(table.ann, "roll", dice="d6", label="a secret door")
    await until(lambda: backups.daily(rig.home))
    folder = rig.home.database.parent
    assert [path for path in [folder, *folder.rglob("*")] if path.stat().st_mode & 0o077] == []
    assert (await command("health"))[0] == 0
    await rig.stop()
    assert (await command("health"))[0] == 1
    least = sum(1 << bit for bit in (10, 11, 14, 15, 16, 29, 38))
    assert f"scope=bot+applications.commands&permissions={least}" in rig.bot.output
    assert "secret door" not in rig.bot.output


async def test_sigterm_lets_a_reply_under_way_finish(rig):
    [table] = await rig.open_tables(1)
    arrived = asyncio.Event()

    async def slowly(request, handler):
        arrived.set()
        await asyncio.sleep(0.3)
        return await handler(request)

    rig.discord.weather = slowly
    await table.send(table.ann, "roll", dice="d6")
    await arrived.wait()
    await rig.stop()
    assert table.entries()[-1].message == table.shown[-1].id


async def test_a_crash_loop_waits_before_it_uses_up_the_logins(rig):
    rig.discord.logins["remaining"] = 200
    bot = rig.launch()
    await until(lambda: "Waiting 864 s" in bot.output)
    assert await bot.end(signal.SIGTERM) == 0
    assert not rig.discord.gateway.identified


async def test_a_backup_made_during_play_can_be_restored_after_a_crash(rig, command):
    [table] = await rig.open_tables(1)
    await table.make_characters()
    purse = table.hero("Ann").purse
    assert (await command("backup", "copy.db"))[0] == 0
    assert "exists already" in (await command("backup", "copy.db"))[1]
    assert "already running" in (await command("restore", "copy.db"))[1]
    await table.do(table.referee, "referee give", character="Ann", money="5")
    await rig.bot.end(signal.SIGKILL)  # which leaves the gift in the write-ahead log

    assert (await command("restore", "copy.db"))[0] == 0
    await rig.start()
    await table.do(table.referee, "referee give", character="Ann", money="1 cp")
    assert table.hero("Ann").purse == purse + 1
    await rig.stop()
    [aside] = rig.home.backups.glob("replaced-*.db")
    assert (await command("restore", aside))[0] == 0
    assert table.hero("Ann").purse == purse + 500


async def test_a_restored_deadline_has_the_time_left_that_it_had(rig, command):
    [table] = await rig.open_tables(1)
    await table.make_characters()
    await table.do(table.referee, "referee vote", question="Left?")
    await rig.stop()
    yesterday = time.time() - 86_400
    os.utime(rig.home.pulse, (yesterday, yesterday))
    await command("backup", "copy.db")
    await command("restore", "copy.db")
    await rig.start()
    await table.do(table.referee, "referee note", text="Back again.")
    assert table.campaign().ledger.downtime == pytest.approx(86_400, abs=60)


async def test_only_a_server_that_removed_the_bot_is_listed_and_erased(rig, command):
    gone, staying = await rig.open_tables(2)
    await rig.discord.gateway.remove_bot(gone.server)
    await until(lambda: rig.read("SELECT 1 FROM facts WHERE name LIKE 'departed%'"))
    _, listed = await command("departed")
    assert str(gone.server) in listed and str(staying.server) not in listed
    await rig.stop()
    assert (await command("erase", gone.server, staying.server))[0] == 2
    assert gone.entries()
    assert (await command("erase", gone.server))[0] == 0
    assert rig.read("SELECT server FROM campaigns") == [(staying.server,)]
    assert "No server" in (await command("departed"))[1]
