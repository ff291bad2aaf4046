"""`heartseeker restore FILE`."""

import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from heartseeker.settings import read_settings
from heartseeker.store import backups
from heartseeker.store.paths import Home


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="the backup; leave it out to list them"
    )


def run(arguments: Namespace) -> int:
    home = Home(read_settings().database)
    if arguments.file is None:
        kept = "".join(f"\n  {path}" for path in sorted(home.backups.glob("*.db")))
        print(f"Name one to restore it:{kept}" if kept else f"{home.backups} holds no backup.")
        return 0
    with home.claimed():
        aside = backups.restore(home, arguments.file.expanduser(), time.time())
    print(f"Restored {arguments.file} to {home.database}.")
    if aside:
        print(f"The database that was there is now {aside}.")
    return 0
