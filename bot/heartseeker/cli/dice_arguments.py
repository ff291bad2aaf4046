"""The arguments that `roll` and `odds` share."""

import argparse
from typing import Any


class _DiceAndFlags(argparse.Action):
    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        words: Any,
        option_string: str | None = None,
    ) -> None:
        if "-h" in words or "--help" in words:
            parser.print_help()
            parser.exit()
        namespace.json = "--json" in words
        namespace.dice = " ".join(word for word in words if word != "--json")


def add_dice(parser: argparse.ArgumentParser, json_help: str) -> None:
    parser.add_argument("--json", action="store_true", help=json_help)
    parser.add_argument(
        "dice", nargs="+", action=_DiceAndFlags, metavar="EXPR", help="such as d20+1 or 4d6k3"
    )
    # argparse would take `-d4+10` for an unknown option, so every word goes to the action.
    parser.prefix_chars = ""
