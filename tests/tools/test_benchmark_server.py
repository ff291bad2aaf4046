"""The benchmarks are not run on every change, so this keeps what they stand on working."""

import pytest

from tools.benchmarks.payloads import command
from tools.benchmarks.runner import main
from tools.benchmarks.tables import busy_tables, our_bot, quiet, rate
from tools.benchmarks.wire import Unexpected


async def test_the_usual_mix_plays_through_the_wire_and_is_logged(tmp_path):
    async with our_bot(tmp_path / "heartseeker.db", 2) as wire:
        scripts = await busy_tables(wire, 2)
        count = "SELECT count(*) FROM journal"
        [(before,)] = await wire.bot.services.database.read(count)
        await rate(wire, scripts, 100)
        await quiet(wire)
        [(after,)] = await wire.bot.services.database.read(count)
        with pytest.raises(Unexpected):
            await wire.run(command(0, 1, "roll", dice="banana"))
    assert after - before == 160  # every fifth command only shows a sheet


def test_an_unknown_benchmark_is_answered_with_the_known_ones():
    assert "dice, " in main(["dies"])
