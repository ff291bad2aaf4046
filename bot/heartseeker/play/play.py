"""What every table shares."""

from collections.abc import Callable

from heartseeker.dice.rolling import Dice
from heartseeker.play.tables import Tables
from heartseeker.play.worker import Worker
from heartseeker.store.database import Database


class Play:
    def __init__(self, database: Database, dice: Dice, clock: Callable[[], float]) -> None:
        self.database = database
        self.dice = dice
        self.clock = clock
        self.tables = Tables(database)
        self.worker = Worker()
        self.downtime = 0.0
        self.on_alarm: Callable[[float], None] = lambda alarm: None
