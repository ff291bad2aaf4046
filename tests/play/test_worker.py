import asyncio
import multiprocessing
import os
import threading
import time

import pytest

from heartseeker.dice.odds import odds
from heartseeker.play.worker import MOST_WAITING, Worker
from heartseeker.refusal import Refusal

SERVER, OTHER_SERVER = 1, 2


def children():
    return {child.pid for child in multiprocessing.active_children()}


@pytest.fixture
async def worker():
    worker = Worker(seconds=1)
    yield worker
    await worker.stop()


async def test_one_process_starts_on_first_use_is_replaced_when_late_and_stops(worker):
    before = children()
    first = await worker.run(SERVER, os.getpid)
    assert children() - before == {first}
    assert await worker.run(SERVER, os.getpid) == first
    with pytest.raises(Refusal, match="took over 1 seconds"):
        await worker.run(SERVER, time.sleep, 60)
    second = await worker.run(SERVER, os.getpid)
    assert children() - before == {second} != {first}
    await worker.stop()
    assert children() <= before


async def test_a_jobs_refusal_comes_back_and_so_does_a_full_queues(worker):
    jobs = [worker.run(SERVER, odds, "d0") for _ in range(MOST_WAITING + 1)]
    *worked, turned_away = await asyncio.gather(*jobs, return_exceptions=True)
    assert all(isinstance(each, Refusal) and "no sides" in str(each) for each in worked)
    assert "try again in a minute" in str(turned_away)


async def test_a_job_waits_for_only_one_of_another_servers_even_if_that_queue_is_full(monkeypatch):
    all_queued = threading.Event()
    monkeypatch.setattr(Worker, "_wait_for", lambda _, job: all_queued.wait() and job())
    worker, order = Worker(), []
    servers = [SERVER] * MOST_WAITING + [OTHER_SERVER]
    jobs = asyncio.gather(*(worker.run(server, order.append, server) for server in servers))
    await asyncio.sleep(0)
    all_queued.set()
    await jobs
    assert order[:3] == [SERVER, OTHER_SERVER, SERVER]
