"""The command line. Each verb is a module with `add_arguments(parser)` and `run(arguments)`."""

import argparse
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from heartseeker.refusal import Refusal

VERBS = {
    "run": "Run the bot, with the token in DISCORD_TOKEN.",
    "demo": "Play at a local table in the browser. No account is needed.",
    "roll": "Roll dice.",
    "odds": "Work out the exact chances of a roll.",
    "check-pack": "Check a content pack, and say what it holds.",
    "backup": "Copy the database, even while the bot runs.",
    "restore": "Put a backup in the database's place.",
    "health": "Succeed only if the bot is connected to Discord.",
    "departed": "List the servers that removed the bot.",
    "erase": "Delete all that is stored for servers that removed the bot.",
}


def load_verb(verb: str) -> ModuleType:
    gc.disable()  # importing makes many objects and little garbage
    try:
        return import_module(f"{__name__}.{verb.replace('-', '_')}")
    finally:
        gc.freeze()  # or the first collections would go through them all
        gc.enable()


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot spell
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="heartseeker", description="The Heartseeker role-playing game, by post, on Discord."
    )
    verbs = parser.add_subparsers(required=True, metavar="COMMAND")
    for verb, summary in VERBS.items():
        options = verbs.add_parser(verb, help=summary, description=summary)
        if words[:1] == [verb]:  # so that rolling a die does not wait for discord.py to load
            module = load_verb(verb)
            module.add_arguments(options)
            options.set_defaults(run=module.run)
    arguments = parser.parse_args(words or ["--help"])
    try:
        return int(arguments.run(arguments))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
