"""`python -m tools.benchmarks [names]`: every module here that has `figures()`, or those named.

Each runs in a new process, so that none inherits another's caches, patches or garbage.
"""

import multiprocessing
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path


def main(names):
    known = sorted(
        file.stem
        for file in Path(__file__).parent.glob("[!_]*.py")
        if "\ndef figures(" in file.read_text(encoding="utf-8")
    )
    if unknown := [name for name in names if name not in known]:
        return f"There is no benchmark called {unknown[0]}. There are: {', '.join(known)}."
    figures, failed = [], []
    for name in names or known:
        print(f"== {name}", flush=True)
        began = time.perf_counter()
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            try:
                figures += process.submit(_figures_of, name).result()
            except Exception:
                traceback.print_exc()
                failed.append(name)
        print(f"({time.perf_counter() - began:.0f} s)", flush=True)
    print("\nname ours baseline ratio")
    for name, ours, baseline in figures:
        print(name, *map(_rounded, [ours, baseline, ours / baseline if baseline else float("nan")]))
    return f"Failed: {', '.join(failed)}" if failed else 0


def _figures_of(name):
    return import_module(f"tools.benchmarks.{name}").figures()


def _rounded(figure):
    return f"{figure:.0f}" if figure >= 1000 else f"{figure:.4g}"
