"""Facts about the bot itself, which belong to no campaign."""

from typing import NamedTuple

from heartseeker.store.database import Database, Statement, Write

PUT_METADATA = Statement(1, "INSERT OR REPLACE INTO facts VALUES (?, ?)")
_DROP = Statement(2, "DELETE FROM facts WHERE name = ?")


async def read_metadata(database: Database) -> dict[str, str | float]:
    return dict(await database.read("SELECT name, value FROM facts"))


class DatedNotes(NamedTuple):
    """Dated notes of one kind, each about a channel or a server."""

    kind: str

    def put(self, subject: int, at: float) -> Write:
        return [(PUT_METADATA, (f"{self.kind} {subject}", at))]

    def drop(self, subject: int) -> Write:
        return [(_DROP, (f"{self.kind} {subject}",))]

    async def read(self, database: Database) -> dict[int, float]:
        facts, prefix = await read_metadata(database), f"{self.kind} "
        return {
            int(name.removeprefix(prefix)): float(at)
            for name, at in facts.items()
            if name.startswith(prefix)
        }
