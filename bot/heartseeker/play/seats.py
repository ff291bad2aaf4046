"""One action, from the lock to the commit."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Concatenate, NamedTuple, ParamSpec

from heartseeker.play.play import Play
from heartseeker.play.tables import Table
from heartseeker.rules import flow
from heartseeker.rules.asking import clocks
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.state.events import TABLE, Entry
from heartseeker.store import campaigns, journal, rows
from heartseeker.store.database import Change
from heartseeker.store.rows import LEDGER

P = ParamSpec("P")
Rule = Callable[[Game], object]


class Outcome(NamedTuple):
    """A committed action. Draw its cards before the next await, while `game` is still current."""

    table: Table
    game: Game
    entry: Entry
    owed_parts: list[int]
    changed: rows.Changes


@dataclass(slots=True)
class Seat:
    """Who is acting or looking, at which table, and in which channel.

    `async with seat as game` holds the table's lock. If anything is raised meanwhile, the campaign
    goes back to its saved rows.
    """

    play: Play
    table: Table
    actor: int = NOBODY
    channel: int = 0
    """Where the table is told: as a rule, where the command was typed."""
    shut_out: frozenset[int] = frozenset()

    async def __aenter__(self) -> Game:
        table = self.table
        await table.lock.acquire()
        try:
            if not table.is_fresh:
                await self.play.tables.refresh(table)
            return self.game()
        except BaseException:
            table.lock.release()
            raise

    async def __aexit__(self, failure: object, *_: object) -> None:
        self.table.lock.release()  # whoever is next runs only after this has returned
        if failure:
            self.table.campaign = rows.load(self.table.saved)

    def game(self) -> Game:
        """For a table that is locked and loaded."""
        play, table = self.play, self.table
        campaign, now = table.campaign, play.clock()
        clocks.credit_downtime(campaign, play.downtime)
        who_and_where = self.actor, self.channel, table.id, self.shut_out
        return Game(campaign, table.catalogue, play.dice, now, *who_and_where)

    async def look(self) -> Game:
        """The committed game, to be read before the next await and never changed."""
        if self.table.is_fresh and not self.table.lock.locked():
            return self.game()
        async with self as game:
            return game

    async def chore(self) -> asyncio.Lock:
        """The server's lock for long jobs, which only a referee may wait for."""
        (await self.look()).require_referee()
        return self.play.tables.chore(self.table.server)

    async def recall(self, number: int) -> tuple[Game, Entry | None]:
        """The committed game, and one entry. Its `message` and `undone` may be out of date."""
        table = self.table
        async with self as game:
            for entry in (table.newest, table.tracked):
                if entry and entry.number == number:
                    return game, entry
            return game, await journal.read_entry(self.play.database, table.id, number)

    async def perform(
        self, rule: Callable[Concatenate[Game, P], object], /, *args: P.args, **kwargs: P.kwargs
    ) -> Outcome:
        """A command, a button and a deadline all come in here."""
        async with self as game:
            flow.act(game, rule, *args, **kwargs)
            return await self.commit(game)

    async def commit(
        self, game: Game, also: Iterable[Change] = (), *, undoable: bool = True
    ) -> Outcome:
        """Saves a held game's changed rows, its journal entry and `also`, in one transaction."""
        table = self.table
        changed, alarm = _changes(table, game)
        split = game.split if game.split < len(game.events) else 0
        entry = Entry(table.last_entry + 1, game.now, game.actor, game.channel, game.events, split)
        owed_parts = [part for part, events in enumerate(entry.parts) if TABLE.sees(events)]

        write, earlier = [*also], {}
        if changed:
            write[:0] = campaigns.save_rows(table.id, changed)
            earlier = {key: table.saved.get(key) for key in changed if undoable and key != LEDGER}
        if recorded := bool(entry.events or earlier):
            write += journal.append(table.id, entry, owed_parts)
        if earlier:
            undo = journal.Undoable(entry.number, earlier)
            write += journal.push_undo(table.id, table.undo_depth + 1, undo)
        if alarm != table.alarm:
            write.append((campaigns.SET_ALARM, (alarm, table.id)))
        try:
            await self.play.database.write(write)
        except BaseException:
            table.loaded = False  # a cancelled write may still land, so only the file knows
            raise

        rows.apply(table.saved, changed)
        game.events = []  # whatever drawing a card may tell is no part of the entry
        if recorded:
            table.last_entry, table.newest = entry.number, entry
        table.undo_depth += bool(earlier)
        table.alarm = alarm
        if alarm:
            self.play.on_alarm(alarm)
        return Outcome(table, game, entry, owed_parts, changed)


def _changes(table: Table, game: Game) -> tuple[rows.Changes, float | None]:
    """The rows that differ from those saved, and the next alarm less all downtime."""
    campaign = game.campaign
    if game.may_have_changed == "nothing":
        return {}, table.alarm
    if game.may_have_changed == "the ledger":
        return {LEDGER: rows.dump_ledger(campaign)}, table.alarm
    alarm = clocks.next_alarm(campaign)
    changed = rows.differences(table.saved, rows.dump(campaign))
    return changed, alarm and alarm - campaign.ledger.downtime
