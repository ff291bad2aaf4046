"""Resident megabytes in 1,000 servers, 100 of them in play, against bare discord.py."""

from tools.benchmarks.processes import serve_bare, serve_ours, started
from tools.benchmarks.tables import scratch_file


def figures():
    with started(serve_bare) as output:
        [bare] = map(float, output)
    with scratch_file() as path, started(serve_ours, path) as output:
        warm, last, worker = map(float, output)
    return [("memory", last, bare), ("memory_growth", last, warm), ("memory_worker", worker, bare)]
