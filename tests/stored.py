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
