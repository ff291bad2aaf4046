"""The campaigns whose reminders and deadlines come next."""

from heartseeker.store.database import Database


async def next_alarms(database: Database, most: int) -> list[tuple[int, float]]:
    sql = "SELECT id, alarm FROM campaigns WHERE alarm IS NOT NULL ORDER BY alarm LIMIT ?"
    return await database.read(sql, most)
