"""One action, from the lock to the commit."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from heartseeker.dice.rolling import Dice
from heartseeker.play.tables import Table, Tables
from heartseeker.rules import clocks, flow
from heartseeker.rules.events import TABLE, Entry
from heartseeker.rules.game import Game
from heartseeker.store import campaigns, journal, rows
from heartseeker.store.database import Database, Write

Rule = Callable[[Game], object]


class Outcome(NamedTuple):
    """A committed action. Draw its cards before the next await, while `game` is still current."""

    table: Table
    game: Game
    entry: Entry
    owed_parts: list[int]
    changed: rows.Changes


class Play:
    def __init__(self, database: Database, dice: Dice, clock: Callable[[], float]) -> None:
        self.database = database
        self.dice = dice
        self.clock = clock
        self.tables = Tables(database)
        self.downtime = 0.0
        self.on_alarm: Callable[[float], None] = lambda alarm: None

    @asynccontextmanager
    async def seated(self, table: Table, actor: int, channel: int) -> AsyncIterator[Game]:
        """Holds a table's lock. If anything is raised, the campaign goes back to its saved rows."""
        async with table.lock:
            game = await self._game(table, actor, channel)
            try:
                yield game
            except BaseException:
                table.campaign = rows.load(table.saved)
                raise

    async def look(self, table: Table, viewer: int, channel: int) -> Game:
        """The committed game, to be read before the next await and never changed."""
        async with table.lock:
            return await self._game(table, viewer, channel)

    async def perform(self, table: Table, actor: int, channel: int, rule: Rule) -> Outcome:
        """A command, a button and a deadline all come in here."""
        async with self.seated(table, actor, channel) as game:
            flow.act(game, rule)
            return await self.commit(table, game)

    async def commit(
        self, table: Table, game: Game, also: Write | None = None, *, undoable: bool = True
    ) -> Outcome:
        """Saves a seated game's changed rows, its journal entry and `also`, in one transaction."""
        if game.only_told:
            dumped = table.saved | rows.dump_ledger(game.campaign)
        else:
            dumped = rows.dump(game.campaign)
        changed = rows.differences(table.saved, dumped)
        split = game.split if game.split < len(game.events) else 0
        entry = Entry(table.last_entry + 1, game.now, game.actor, game.channel, game.events, split)
        owed_parts = [part for part, events in enumerate(entry.parts) if TABLE.sees(events)]
        write = campaigns.save_rows(table.id, changed) + (also or [])
        earlier = {key: table.saved.get(key) for key in changed if key != rows.LEDGER and undoable}
        recorded = bool(entry.events or earlier)
        if recorded:
            write += journal.append(table.id, entry, owed_parts)
        if earlier:
            undo = journal.Undoable(entry.number, earlier)
            write += journal.push_undo(table.id, table.undo_depth + 1, undo)
        alarm = clocks.next_alarm(game.campaign)
        alarm = alarm and alarm - game.campaign.ledger.downtime
        if alarm != table.alarm:
            write.append((campaigns.SET_ALARM, (alarm, table.id)))

        try:
            await self.database.write(write)
        except BaseException:
            table.loaded = False  # a cancelled write may still land, so only the file knows
            raise
        table.saved, table.alarm = dumped, alarm
        table.last_entry += recorded
        table.undo_depth += bool(earlier)
        if alarm:
            self.on_alarm(alarm)
        return Outcome(table, game, entry, owed_parts, changed)

    async def _game(self, table: Table, actor: int, channel: int) -> Game:
        await self.tables.refresh(table)
        clocks.credit_downtime(table.campaign, self.downtime)
        return Game(table.campaign, table.catalogue, self.dice, self.clock(), actor, channel)


def new_campaign_id() -> int:
    """Random, so that a button from a deleted campaign never fits a later one."""
    return secrets.randbelow(2**40) + 1
