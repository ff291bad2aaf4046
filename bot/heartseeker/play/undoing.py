"""Taking back the newest action that changed the game."""

from heartseeker.play.importing import switch_back
from heartseeker.play.recaps import with_corrections
from heartseeker.play.seats import Outcome, Seat
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import Entry
from heartseeker.rules.table.undo import after_undo
from heartseeker.store import journal, rows


async def next_to_undo(seat: Seat) -> tuple[Game, Entry]:
    async with seat as game:
        undoable = await _newest(seat, game)
        entry = await journal.read_entry(seat.play.database, seat.table.id, undoable.number)
        assert entry
        [entry] = await with_corrections(seat, [entry])
        return game, entry


async def undo(seat: Seat, number: int) -> Outcome:
    """Puts back the rows that entry `number` changed, as a new entry. No rule runs after it."""
    async with seat as game:
        undoable = await _newest(seat, game)
        if undoable.number != number:
            raise Refusal("That is no longer the last action. /referee undo shows which one is.")
        if undoable.earlier:
            return await _restore(seat, game, undoable)
    return await switch_back(seat, number)


async def _restore(seat: Seat, game: Game, undoable: journal.Undoable) -> Outcome:
    table, before, earlier = seat.table, game.campaign, dict(seat.table.saved)
    rows.apply(earlier, undoable.earlier)
    game.campaign = table.campaign = rows.load(earlier)
    game.campaign.ledger = before.ledger
    await seat.play.tables.refresh(table)
    game.catalogue = table.catalogue
    after_undo(game, undoable.number, before.prompts)
    popped = journal.pop_undo(table.id, table.undo_depth, undoable.number)
    outcome = await seat.commit(game, popped, undoable=False)
    table.undo_depth -= 1
    return outcome


async def _newest(seat: Seat, game: Game) -> journal.Undoable:
    game.require_referee()
    database, table = seat.play.database, seat.table
    if undoable := await journal.read_undoable(database, table.id, table.undo_depth):
        return undoable
    raise Refusal(f"There is nothing to undo. Undo reaches back {journal.UNDO_DEPTH} changes.")
