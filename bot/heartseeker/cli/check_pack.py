"""`heartseeker check-pack`."""

import argparse
from pathlib import Path

from heartseeker.content.packs.reading import MOST_BYTES, holdings, read_pack, require_small
from heartseeker.refusal import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a pack, in TOML")


def run(arguments: argparse.Namespace) -> int:
    try:
        require_small(arguments.file.stat().st_size)
        with arguments.file.open("rb") as file:
            content = file.read(MOST_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise Refusal(f"I cannot read {arguments.file}: {error.strerror}.") from None
    for holding in holdings(read_pack(content)):
        print(f"{holding.tally}: {', '.join(holding.names)}")
    return 0
