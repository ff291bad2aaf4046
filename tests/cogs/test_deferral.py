import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

from heartseeker_cogs.dispatch import deferral


async def test_each_unanswered_interaction_is_deferred_at_its_own_time(monkeypatch):
    def arriving(number):
        response = SimpleNamespace(is_done=lambda: False, defer=AsyncMock())
        interaction = SimpleNamespace(id=number, extras={}, response=response)
        deferral.defer_if_slow(interaction)
        return interaction

    async def deferred_at(moment):
        monkeypatch.setattr(loop, "time", lambda: moment)
        for _ in range(3):
            await asyncio.sleep(0)
        return [each.id for each in everyone if each.response.defer.await_count]

    loop, everyone = asyncio.get_running_loop(), []
    for second in (0, 1, 1.5):
        await deferred_at(second)
        everyone.append(arriving(second))
    assert not deferral.was_deferred(everyone[0])
    assert await deferred_at(2.9) == []
    assert await deferred_at(3) == [1]
    assert await deferred_at(3.5) == [1, 1.5]
    assert [deferral.was_deferred(each) for each in everyone] == [False, True, True]
