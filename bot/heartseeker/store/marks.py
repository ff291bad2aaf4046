"""Dated notes about a channel or a server, kept among the facts about the bot itself."""

from typing import NamedTuple

from heartseeker.store.campaigns import PUT_FACT, read_facts
from heartseeker.store.database import Database, Statement, Write

_DROP = Statement(2, "DELETE FROM facts WHERE name = ?")


class Marks(NamedTuple):
    kind: str

    def put(self, subject: int, at: float) -> Write:
        return [(PUT_FACT, (f"{self.kind} {subject}", at))]

    def drop(self, subject: int) -> Write:
        return [(_DROP, (f"{self.kind} {subject}",))]

    async def read(self, database: Database) -> dict[int, float]:
        facts, prefix = await read_facts(database), f"{self.kind} "
        return {
            int(name.removeprefix(prefix)): float(at)
            for name, at in facts.items()
            if name.startswith(prefix)
        }
