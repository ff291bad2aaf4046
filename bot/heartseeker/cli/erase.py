"""`heartseeker erase SERVER...`."""

import asyncio
from argparse import ArgumentParser, Namespace

from heartseeker.refusal import Refusal
from heartseeker.settings import read_settings
from heartseeker.store.database import Database
from heartseeker.store.departures import DEPARTED, read_departures
from heartseeker.store.erasing import erase_server
from heartseeker.store.errors import explained
from heartseeker.store.paths import Home


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "servers", type=int, nargs="+", metavar="SERVER", help="an id from `heartseeker departed`"
    )
    parser.epilog = "Stop the bot first. Backups keep the data until they rotate out."


def run(arguments: Namespace) -> int:
    home = Home(read_settings().database)
    home.require_database()
    with home.claimed(), explained(home.database):
        asyncio.run(_erase(home, arguments.servers))
    return 0


async def _erase(home: Home, servers: list[int]) -> None:
    database = await Database.open(home.database)
    try:
        departed = {departure.server for departure in await read_departures(database)}
        if others := [server for server in servers if server not in departed]:
            raise Refusal(
                f"Server {others[0]} is not among those that `heartseeker departed` lists, "
                "so nothing was erased."
            )
        for server in dict.fromkeys(servers):
            campaigns = await erase_server(database, server)
            await database.write(DEPARTED.drop(server))
            print(f"Erased server {server}. Campaigns: {campaigns}.")
    finally:
        await database.close()
