"""What every campaign shares."""

from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from cachetools import TTLCache

from heartseeker.dice.rolling import Dice
from heartseeker.play.cache import CampaignCache
from heartseeker.play.worker import Worker
from heartseeker.store.database import Database

_CHANNELS_REMEMBERED, _SECONDS_REMEMBERED = 4096, 60


class Services:
    def __init__(self, database: Database, dice: Dice, clock: Callable[[], float]) -> None:
        self.database = database
        self.dice = dice
        self.clock = clock
        self.cache = CampaignCache(database)
        self.worker = Worker()
        """For charts, and other jobs that take well under a second."""
        self.slow_worker = Worker()
        """For jobs that take seconds, such as a forecast."""
        self.picture_thread = ThreadPoolExecutor(1)
        """Only one, since a few bytes can decode to 200 MB."""
        self.shut_out: TTLCache[tuple[int, frozenset[int]], frozenset[int]] = TTLCache(
            _CHANNELS_REMEMBERED, _SECONDS_REMEMBERED, clock
        )
        """By channel and players, which of them Discord lately said cannot read it."""
        self.downtime = 0.0
        self.before_alarm: Callable[[int], Awaitable[None]] | None = None
        """Awaited with a campaign's id before any of its reminders or deadlines."""
        self.on_alarm: Callable[[float], None] = lambda alarm: None
