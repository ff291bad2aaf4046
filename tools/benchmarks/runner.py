"""`python -m tools.benchmarks [names]`: every module here that has `figures()`, or those named.

Each runs in a new process, so that none inherits another's caches, patches or garbage.
"""

import io
import multiprocessing
import os
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path

from tools.benchmarks.page import PAGE, table_of

UNTIMED = ["fair", "never_stuck", "memory", "delve", "campaigns", "waiting", "chase"]
"""They read no clock, so they run side by side, after the rest. The longest come first."""


def main(names):
    known = sorted(
        file.stem
        for file in Path(__file__).parent.glob("[!_]*.py")
        if "\ndef figures(" in file.read_text(encoding="utf-8")
    )
    if unknown := [name for name in names if name not in known]:
        return f"There is no benchmark called {unknown[0]}. There are: {', '.join(known)}."
    names = names or known
    timed = [name for name in names if name not in UNTIMED]
    untimed = [name for name in UNTIMED if name in names]
    results = dict(_run(timed, 1)) | dict(_run(untimed, os.cpu_count()))
    figures = [figure for found in results.values() for figure in found or ()]
    print("", *table_of(figures, PAGE.read_text(encoding="utf-8")), sep="\n")
    failed = [name for name, found in results.items() if found is None]
    return f"Failed: {', '.join(failed)}" if failed else 0


def _run(names, at_once):
    spawning = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(at_once, spawning, max_tasks_per_child=1) as pool:
        for name, (figures, printed) in zip(names, pool.map(_figures_of, names), strict=True):
            print(printed, end="", flush=True)
            yield name, figures


def _figures_of(name):
    """Its figures, or None if it failed, and all that it printed."""
    figures, began = None, time.perf_counter()
    with redirect_stdout(io.StringIO()) as printed:
        try:
            figures = import_module(f"tools.benchmarks.{name}").figures()
        except Exception:
            print(traceback.format_exc())
    return figures, f"== {name} ({time.perf_counter() - began:.0f} s)\n{printed.getvalue()}"
