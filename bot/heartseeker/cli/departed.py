"""`heartseeker departed`."""

import asyncio
import time
from argparse import ArgumentParser, Namespace

from heartseeker.settings import read_settings
from heartseeker.store.database import Database
from heartseeker.store.departures import Departure, read_departures
from heartseeker.store.paths import Home


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Their campaigns are kept until `heartseeker erase` deletes them."


def run(arguments: Namespace) -> int:
    home = Home(read_settings().database)
    home.require_database()
    departures = asyncio.run(_read(home))
    if not departures:
        print("No server with stored campaigns has removed the bot.")
        return 0
    print(f"{'Server':<22}{'Removed by':<13}Campaigns")
    for server, noticed, campaigns in departures:
        print(f"{server:<22}{time.strftime('%Y-%m-%d', time.gmtime(noticed)):<13}{campaigns}")
    return 0


async def _read(home: Home) -> list[Departure]:
    database = await Database.open(home.database, migrate=False)
    try:
        return await read_departures(database)
    finally:
        await database.close()
