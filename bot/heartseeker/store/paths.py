"""The database's place on the disk, and the files that are kept beside it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from heartseeker.refusal import Refusal
from heartseeker.store.errors import explained

OWNER_ONLY = 0o600
OWNER_ONLY_FOLDER = 0o700
PULSE_SECONDS = 15


class Home:
    def __init__(self, database: Path) -> None:
        self.database = database.expanduser().resolve()  # so that a link to it takes the same lock
        self.backups = self.beside(".backups")
        self.pulse = self.beside(".pulse")
        """Its time says when the bot was last online."""
        self.online = self.beside(".online")
        """There, and fresh, only while every shard is connected."""

    def beside(self, ending: str) -> Path:
        return self.database.with_name(self.database.name + ending)

    def make_folder(self) -> None:
        self.database.parent.mkdir(parents=True, exist_ok=True, mode=OWNER_ONLY_FOLDER)

    def require_database(self) -> None:
        if not self.database.is_file():
            raise Refusal(
                f"There is no database at {self.database}. HEARTSEEKER_DATABASE says where it is."
            )

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keeps other bots out. The system frees the lock however this process ends."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.beside(".lock"), blocking=False, mode=OWNER_ONLY)
        with explained(self.database):
            self.make_folder()
            try:
                lock.acquire()
            except Timeout:
                raise Refusal(
                    f"Another Heartseeker is already running on {self.database}, and two at once "
                    "would overwrite each other's campaigns. Stop that one first."
                ) from None
        try:
            yield
        finally:
            lock.release()
