"""`heartseeker health`."""

import time
from argparse import ArgumentParser, Namespace

from heartseeker.settings import read_settings
from heartseeker.store.paths import PULSE_SECONDS, Home

_MISSED_BEATS = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Exits 0 if every shard is connected, and otherwise 1, as Docker expects."


def run(arguments: Namespace) -> int:
    try:
        age = time.time() - Home(read_settings().database).online.stat().st_mtime
    except OSError:
        age = None
    if age is None or age > PULSE_SECONDS * _MISSED_BEATS:
        print("The bot is not connected to Discord.")
        return 1
    print("The bot is connected to Discord.")
    return 0
