"""Four characters against six goblins, in milliseconds, against the times that we promise.

The real cogs run in a simulated server, with the worker warm. The simulator runs one command at a
time, so the other table's rolls enter at `Play.perform`: lock, rule and commit, with no reply.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from heartseeker.rules.rolls import free_rolls
from heartseeker.rules.trade.kit import buy_kit
from tests.support.server import running_server

FORECASTS = 5
TARGET_FOR_A_FORECAST = 2000
TARGET_FOR_OTHERS = 100
BETWEEN_ROLLS = 0.01


async def seat_party(server):
    for calling in ("Warrior", "Thief", "Wizard", "Cleric"):
        player = server.join(calling)
        options = {"name": calling, "class": calling, "bloodline": "Human"}
        await server.run(player, "character create", **options)
        await server.perform(player, buy_kit)


async def time_forecast(server):
    began = time.perf_counter()
    reply = await server.run(server.referee, "fight forecast", monsters="6 goblins")
    assert "good to 3 points" in reply.text
    assert reply.message.attachments
    return (time.perf_counter() - began) * 1000


async def keep_rolling(server, table, waits):
    """Each wait runs from when the roll was due, so that a blocked event loop shows."""
    while True:
        due = time.perf_counter() + BETWEEN_ROLLS
        await asyncio.sleep(BETWEEN_ROLLS)
        await server.perform(server.ann, lambda g: free_rolls.roll(g, "d20"))
        waits.append((time.perf_counter() - due) * 1000)


async def measure(database):
    async with running_server(database) as server:
        elsewhere = server.guild.create_text_channel("elsewhere")
        await server.run(server.referee, "campaign start", name="Forecast")
        await server.run(server.referee, "campaign start", name="Other", where=elsewhere)
        await seat_party(server)
        print(f"With the worker cold: {await time_forecast(server):.0f} ms")
        waits = []
        rolling = asyncio.create_task(keep_rolling(server, await server.cached(elsewhere), waits))
        times = [await time_forecast(server) for _ in range(FORECASTS)]
        assert not rolling.done()
        rolling.cancel()
    print(f"The slowest of {FORECASTS} forecasts, and the p99 of {len(waits)} rolls meanwhile")
    return [
        ("forecast_ms", max(times), TARGET_FOR_A_FORECAST),
        ("forecast_others_p99_ms", statistics.quantiles(waits, n=100)[-1], TARGET_FOR_OTHERS),
    ]


def figures() -> list[tuple[str, float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(measure(Path(folder) / "heartseeker.db"))
