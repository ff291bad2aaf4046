"""`heartseeker odds`."""

import argparse
import json

from heartseeker.cli.dice_arguments import add_dice
from heartseeker.dice.odds import Odds, odds
from heartseeker.dice.wording import heading, in_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_dice(parser, "print an object with min, max, mean and, for a comparison, chance")


def run(arguments: argparse.Namespace) -> int:
    rolls = odds(arguments.dice)
    if arguments.json:
        first, *others = map(_as_json, rolls)
        print(json.dumps(first | {"others": others} if others else first))
    else:
        print("\n\n".join("\n".join([heading(each), *in_words(each)]) for each in rolls))
    return 0


def _as_json(roll: Odds) -> dict[str, object]:
    figures: dict[str, object] = {
        "dice": roll.text,
        "min": roll.lowest,
        "max": roll.highest,
        "mean": float(roll.mean),
        "median": roll.median,
    }
    if roll.chance is not None:
        figures["chance"] = float(roll.chance)
    if roll.cuts:
        figures["explosions_followed"] = dict(roll.cuts)
    return figures
