"""`heartseeker roll`."""

import argparse
import json
from random import SystemRandom

from heartseeker.cli.dice_arguments import add_dice
from heartseeker.dice.rolling import Dice, Result, roll


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_dice(parser, "print a list of objects with reading, total, success and label")


def run(arguments: argparse.Namespace) -> int:
    results = roll(arguments.dice, Dice(SystemRandom()))
    if arguments.json:
        print(json.dumps([_as_json(result) for result in results]))
    else:
        for result in results:
            print(f"{result.label}: {result.reading}" if result.label else result.reading)
    return 0


def _as_json(result: Result) -> dict[str, object]:
    return {name: getattr(result, name) for name in ("reading", "total", "success", "label")}
