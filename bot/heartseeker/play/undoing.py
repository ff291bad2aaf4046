"""Taking back the newest action that changed the game."""

from heartseeker.play.importing import switch_back
from heartseeker.play.play import Outcome, Play
from heartseeker.play.tables import Table
from heartseeker.refusal import Refusal
from heartseeker.rules.events import Entry
from heartseeker.rules.game import Game
from heartseeker.rules.undo import after_undo
from heartseeker.store import journal, rows


async def next_to_undo(play: Play, table: Table, actor: int, channel: int) -> tuple[Game, Entry]:
    async with play.seated(table, actor, channel) as game:
        undoable = await _newest(play, table, game)
        entry = await journal.read_entry(play.database, table.id, undoable.number)
        assert entry
        return game, entry


async def undo(play: Play, table: Table, actor: int, channel: int, number: int) -> Outcome:
    """Puts back the rows that entry `number` changed, as a new entry. No rule runs after it."""
    async with play.seated(table, actor, channel) as game:
        undoable = await _newest(play, table, game)
        if undoable.number != number:
            raise Refusal("That is no longer the last action. /referee undo shows which one is.")
        if undoable.earlier:
            return await _restore(play, table, game, undoable)
    return await switch_back(play, table, actor, channel, number)


async def _restore(play: Play, table: Table, game: Game, undoable: journal.Undoable) -> Outcome:
    before = game.campaign
    game.campaign = table.campaign = rows.load(rows.apply(table.saved, undoable.earlier))
    game.campaign.ledger = before.ledger
    await play.tables.refresh(table)
    game.catalogue = table.catalogue
    after_undo(game, undoable.number, before.prompts)
    popped = journal.pop_undo(table.id, table.undo_depth, undoable.number)
    outcome = await play.commit(table, game, popped, undoable=False)
    table.undo_depth -= 1
    return outcome


async def _newest(play: Play, table: Table, game: Game) -> journal.Undoable:
    game.require_referee()
    if undoable := await journal.read_undoable(play.database, table.id, table.undo_depth):
        return undoable
    raise Refusal(f"There is nothing to undo. Undo reaches back {journal.UNDO_DEPTH} changes.")
