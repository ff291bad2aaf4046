"""For tests of commands that use the worker, but are not about it."""

import pickle

import pytest

from heartseeker.play.worker import Worker


@pytest.fixture
def no_worker_process(monkeypatch):
    """Jobs and results are still pickled, but no test waits for a process to start."""

    def in_this_process(_, job):
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))

    monkeypatch.setattr(Worker, "_wait_for", in_this_process)
