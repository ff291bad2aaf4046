"""One timer, set for the earliest reminder or deadline of any campaign."""

import asyncio
import logging
import os
from collections.abc import Callable
from pathlib import Path

from heartseeker.play.play import Outcome, Play
from heartseeker.rules.flow import ring_alarm
from heartseeker.rules.game import NOBODY, Game
from heartseeker.store import campaigns

RETRY_SECONDS = 60
_AT_ONCE = 100
_TIMER_SLACK = 0.01
log = logging.getLogger(__name__)


class Alarms:
    """Stored alarms leave out all downtime, so giving lost time back changes just one number.

    The `pulse` file's time says when the bot was last known to be online.
    """

    def __init__(self, play: Play, pulse: Path, deliver: Callable[[Outcome], None]) -> None:
        self._play, self._pulse, self._deliver = play, pulse, deliver
        self._timer: asyncio.TimerHandle | None = None
        self._set_for: float | None = None
        self._ringing: asyncio.Task[None] | None = None
        self._last_beat = 0.0
        self.running = False
        play.on_alarm = self._set

    async def start(self) -> None:
        """Call on coming online. Everybody gets back the time since the last pulse."""
        if self.running:
            return
        play = self._play
        downtime = float((await campaigns.read_facts(play.database)).get("downtime", 0))
        earliest = await campaigns.earliest_alarm(play.database)
        if earliest is not None:
            # An alarm that never rang also dates the outage, as after restoring a backup.
            last_online = min(self._last_pulse(), earliest + downtime)
            downtime += max(0, play.clock() - last_online)
            await play.database.write([(campaigns.PUT_FACT, ("downtime", downtime))])
        play.downtime = downtime
        self.running = True
        self.beat()
        if earliest is not None:
            self._set(earliest)

    async def stop(self) -> None:
        """Call on going offline."""
        self.beat()
        self.running = False
        self._cancel()
        if self._ringing:
            await self._ringing

    def beat(self) -> None:
        if self.running:
            self._last_beat = now = self._play.clock()
            self._pulse.touch(mode=0o600)
            os.utime(self._pulse, (now, now))

    def _last_pulse(self) -> float:
        return self._pulse.stat().st_mtime if self._pulse.exists() else self._play.clock()

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._set_for = None

    def _set(self, alarm: float) -> None:
        now = self._play.clock()
        if now - self._last_beat > RETRY_SECONDS:
            self.beat()
        if self.running and (self._set_for is None or alarm < self._set_for):
            self._cancel()
            self._set_for = alarm
            delay = max(0, alarm + self._play.downtime - now)
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._cancel()
        if self._ringing is None:
            self._ringing = asyncio.create_task(self._ring_all_due())

    async def _ring_all_due(self) -> None:
        play = self._play
        upcoming: float | None = play.clock() - play.downtime + RETRY_SECONDS
        try:
            by = play.clock() - play.downtime + _TIMER_SLACK
            due = await campaigns.alarms_due(play.database, by, _AT_ONCE)
            if all(await asyncio.gather(*map(self._ring_one, due))):
                upcoming = await campaigns.earliest_alarm(play.database)
        except Exception:
            log.exception("Could not look up deadlines")
        self._ringing = None
        if upcoming is not None:
            self._set(upcoming)

    async def _ring_one(self, campaign: int) -> bool:
        def ring(game: Game) -> None:
            game.now += 2 * _TIMER_SLACK
            ring_alarm(game)

        try:
            table = self._play.tables.get(campaign)
            self._deliver(await self._play.perform(table, NOBODY, 0, ring))
        except Exception:
            log.exception("A deadline failed in campaign %d", campaign)
            return False
        return True
