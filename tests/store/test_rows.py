"""Rows are written by msgspec and read by pydantic, so the two have to agree."""

from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

from pydantic import TypeAdapter

from heartseeker.rules.events.base import Event
from heartseeker.rules.state.campaign import Campaign
from heartseeker.store import rows
from tests.support.marked_campaign import begin_marked_campaign
from tests.support.server_setup import add_hero


def holds_events(hint):
    if isinstance(hint, type) and is_dataclass(hint):
        return issubclass(hint, Event) or any(map(holds_events, get_type_hints(hint).values()))
    return any(map(holds_events, get_args(hint)))


def test_the_rows_that_hold_events_are_listed():
    found = tuple(each.name for each in fields(Campaign) if holds_events(each.type))
    assert found == rows.ROWS_WITH_EVENTS


async def test_a_campaign_is_written_as_pydantic_would_write_it(server):
    await begin_marked_campaign(server, 1, "fight")
    campaign = await server.campaign()
    written = rows.dump(campaign)
    assert {"fights", "prompts", "ledger"} <= written.keys()
    for each in fields(Campaign):
        if each.name in written:
            value = getattr(campaign, each.name)
            assert written[each.name] == TypeAdapter(each.type).dump_json(value)
    assert rows.load(written) == campaign


async def test_a_whole_number_in_a_float_field_gives_undo_nothing_to_take_back(server):
    await add_hero(server, server.ann, "Aria")
    cached = await server.cached()
    cached.campaign.world.away[server.bob.id] = 5  # it reads back as 5.0
    await server.run(server.ann, "roll", dice="d20")
    depth = cached.undo_depth
    assert (await server.run(server.ann, "roll", dice="d0")).refused
    await server.run(server.ann, "roll", dice="d20")
    assert cached.undo_depth == depth
