"""Looking at the database from outside the bot."""

import subprocess
import sys


def stored_bytes(database):
    """Every byte of the file and its write-ahead log.

    Another process reads them, since closing a file here would drop SQLite's locks on it.
    """
    files = [
        path for path in (database, database.with_name(f"{database.name}-wal")) if path.exists()
    ]
    copy = "import sys\nfor name in sys.argv[1:]: sys.stdout.buffer.write(open(name, 'rb').read())"
    return subprocess.check_output([sys.executable, "-S", "-c", copy, *files])


async def everything_stored(server):
    """What any action would change. Whether a message has been delivered is left out."""
    read = server.bot.services.database.read
    return {
        "campaigns": await read("SELECT id, standing FROM campaigns ORDER BY 1"),
        "channels": await read("SELECT * FROM channels ORDER BY 1, 2"),
        "state": await read("SELECT * FROM state ORDER BY 1, 2"),
        "journal": await read("SELECT count(*), sum(length(events)), sum(undone) FROM journal"),
        "files": await read("SELECT campaign, digest FROM files ORDER BY 1, 2"),
    }
