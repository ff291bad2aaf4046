"""No deadline runs on a question that has not been delivered."""

from heartseeker.play.session import Session
from heartseeker.rules.asking import clocks
from heartseeker.rules.events.asking import Asked
from heartseeker.rules.events.base import Event
from heartseeker.rules.game import Game
from heartseeker.store.database import Database
from heartseeker.store.undelivered import read_owed_events

LATE_AFTER_SECONDS = 60


async def undelivered_questions(database: Database, campaign: int) -> set[int]:
    return _questions_in(await read_owed_events(database, campaign))


def restart_clocks(game: Game, questions: set[int]) -> None:
    for prompt in game.campaign.prompts:
        if prompt.id in questions and not clocks.is_held(game.campaign, prompt):
            clocks.start_clock(game, prompt)


async def give_full_time(session: Session, events: list[Event], told_at: float) -> None:
    """If a message that is about to go is late, starts its questions' time now."""
    is_late = session.services.clock() - told_at > LATE_AFTER_SECONDS
    if is_late and (questions := _questions_in(events)):
        async with session as game:
            restart_clocks(game, questions)
            await session.commit(game)


def _questions_in(events: list[Event]) -> set[int]:
    return {event.prompt for event in events if isinstance(event, Asked)}
