"""`heartseeker backup FILE`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from heartseeker.refusal import Refusal
from heartseeker.settings import read_settings
from heartseeker.store import backups
from heartseeker.store.paths import Home


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the new file to write")


def run(arguments: Namespace) -> int:
    home, target = Home(read_settings().database), arguments.file.expanduser()
    home.require_database()
    if target.resolve() in map(home.beside, ("", "-wal", "-shm", ".lock")):
        raise Refusal(f"{target} belongs to the live database. Name a new file.")
    if target.exists() and (not target.is_file() or target.stat().st_size):
        raise Refusal(f"{target} exists already, and I overwrite nothing. Name a new file.")
    if not target.parent.is_dir():
        raise Refusal(f"There is no folder {target.parent}. Make it first.")
    backups.copy(home.database, target)
    print(f"Backed up {home.database} to {target}.")
    return 0
