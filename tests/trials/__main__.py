"""`python -m tests.trials [NAME...]` runs the trials in full, and prints their figures."""

import argparse
import asyncio
import resource
import sys
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.trials.plan import TRIALS
from tests.trials.rig import launcher


def main():
    by_name = {trial.name: trial for trial in TRIALS}
    parser = argparse.ArgumentParser(prog="python -m tests.trials", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(by_name))
    names = parser.parse_args().names or list(by_name)
    if unknown := set(names) - by_name.keys():
        parser.error(f"no such trial: {', '.join(unknown)}")
    failed = False
    with launcher() as order:
        for name in names:
            start = time.monotonic()
            try:
                with TemporaryDirectory() as folder:
                    figures = asyncio.run(by_name[name].figures(order, Path(folder), full=True))
            except Exception:
                traceback.print_exc()
                failed, figures = True, "FAILED"
            print(f"{name} ({time.monotonic() - start:.0f} s): {figures}", flush=True)
    print(f"peak memory of this process: {resource.getrusage(0).ru_maxrss // 1024} MB")
    return int(failed)


sys.exit(main())
