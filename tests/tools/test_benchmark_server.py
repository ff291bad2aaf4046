"""The benchmarks are not run on every change, so this keeps what they stand on working."""

import pytest

from tools.benchmarks.page import table_of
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


def test_new_figures_take_their_places_in_the_pages_table():
    page = """
| `rate` | a second | 1 | 10 | 0.1 | at least 0.2: **missed** |
| `wait` | ms | 7 | | | under 1,000 ms |
| `skipped` | days | 1 | 1 | 1 | |
"""
    figures = [("wait", 1234.5, 3000), ("rate", 30, 120), ("other", 2, 4)]
    _, *rows, _, other = table_of(figures, page)
    assert rows == [
        "| `rate` | a second | 30 | 120 | 0.25 | at least 0.2 |",
        "| `wait` | ms | 1,234 | | | under 1,000 ms: **missed** |",
    ]
    assert other == "other 2 4"


def test_an_unknown_benchmark_is_answered_with_the_known_ones():
    assert "dice, " in main(["dies"])
