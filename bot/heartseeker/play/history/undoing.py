"""Taking back the newest action that changed the game."""

from heartseeker.play.admin.importing import switch_back
from heartseeker.play.session import Outcome, Session
from heartseeker.refusal import Refusal
from heartseeker.rules.admin.undo import after_undo
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import Entry
from heartseeker.store import journal, rows


async def next_to_undo(session: Session) -> tuple[Game, list[Entry]]:
    """The entries of the newest action, which may have been told in several channels."""
    async with session as game:
        return game, await _entries_of(session, await _newest(session, game))


async def undo(session: Session, number: int) -> Outcome:
    """Puts back the rows that entry `number` changed, as a new entry. No rule runs after it."""
    async with session as game:
        undoable = await _newest(session, game)
        if undoable.number != number:
            raise Refusal("That is no longer the last action. /referee undo shows which one is.")
        if undoable.earlier:
            return await _restore(session, game, undoable)
    return await switch_back(session, number)


async def _restore(session: Session, game: Game, undoable: journal.Undoable) -> Outcome:
    cached, before, earlier = session.cached, game.campaign, dict(session.cached.saved)
    rows.apply(earlier, undoable.earlier)
    game.campaign = cached.campaign = rows.load(earlier)
    game.campaign.ledger = before.ledger
    await session.services.cache.refresh(cached)
    game.catalogue = cached.catalogue
    after_undo(game, await _entries_of(session, undoable), before.prompts)
    popped = journal.pop_undo(cached.id, cached.undo_depth, undoable)
    outcome = await session.commit(game, popped, undoable=False)
    cached.undo_depth -= 1
    return outcome


async def _newest(session: Session, game: Game) -> journal.Undoable:
    game.require_organiser()
    database, cached = session.services.database, session.cached
    if undoable := await journal.read_undoable(database, cached.id, cached.undo_depth):
        return undoable
    raise Refusal(f"There is nothing to undo. Undo reaches back {journal.UNDO_DEPTH} changes.")


async def _entries_of(session: Session, undoable: journal.Undoable) -> list[Entry]:
    database, campaign = session.services.database, session.cached.id
    found = [await journal.read_entry(database, campaign, number) for number in undoable.numbers]
    return list(filter(None, found))
