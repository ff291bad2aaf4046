import re

import pytest

from heartseeker_cogs.charts import forecast
from tests.support.inline_worker import no_worker_process  # noqa: F401

pytestmark = pytest.mark.usefixtures("no_worker_process")


async def make_vex(server):
    options = {"name": "Vex", "class": "Wizard", "bloodline": "Elf"}
    await server.run(server.ann, "character create", **options)


async def test_a_forecast_is_private_changes_nothing_and_rolls_none_of_the_tables_dice(server):
    await make_vex(server)
    table = await server.cached()
    before = (repr(table.campaign), table.last_entry)
    reply = await server.run(server.referee, "fight forecast", monsters="9 dragons", faces=[])
    assert (reply.private, reply.posted, len(reply.message.attachments)) == (True, [], 1)
    assert "Vex against 9 × Dragon" in reply.text
    assert "The party wins: 0.0% (0.0% to 3.0%)" in reply.text
    assert "Someone goes down: 100.0% (97.0% to 100.0%)" in reply.text
    # With no win in n trials, Wilson's margin is 3.84 / (n + 3.84).
    assert "From 125 trial fights, so each chance is good to 3 points" in reply.text
    assert "too large" not in reply.text
    assert "Tactics assumed" in reply.text
    assert (repr(table.campaign), table.last_entry) == before


async def test_a_fight_too_large_for_its_time_says_how_few_trials_it_had(server, monkeypatch):
    monkeypatch.setattr(forecast, "MOST_SECONDS", 0)
    await make_vex(server)
    reply = await server.run(server.referee, "fight forecast", monsters="d4 goblins")
    assert re.search(r"From 1 trial fight, .* good to 80 points.* It is too large", reply.text)


async def test_refusals(server):
    async def refusal(who, monsters):
        reply = await server.run(who, "fight forecast", monsters=monsters)
        assert reply.refused
        return reply.text

    assert "Nobody is in play" in await refusal(server.referee, "goblin")
    await make_vex(server)
    assert "referee" in await refusal(server.ann, "goblin")
    assert "Did you mean Goblin" in await refusal(server.referee, "gobiln")
    assert "holds 200" in await refusal(server.referee, "200 goblins")


def test_the_margin_is_wilsons():
    assert forecast.estimate(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert forecast.estimate(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
