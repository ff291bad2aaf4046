"""One timer, set for the earliest reminder or deadline of any campaign."""

import asyncio
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from heartseeker.play.cache import NoCampaign
from heartseeker.play.late_questions import restart_clocks, undelivered_questions
from heartseeker.play.services import Services
from heartseeker.play.session import Outcome, Session
from heartseeker.rules.flow import ring_alarm
from heartseeker.rules.game import Game
from heartseeker.store import campaigns
from heartseeker.store.metadata import PUT_METADATA, read_metadata
from heartseeker.store.paths import OWNER_ONLY

RETRY_SECONDS = 60
STALL_SECONDS = 60
_AT_ONCE = 100
_TIMER_SLACK = 0.01
log = logging.getLogger(__name__)


class Alarms:
    """Stored alarms leave out all downtime, so giving lost time back changes just one number.

    The `pulse` file's time says when the bot was last known to be online. If `steady`, the owner
    calls `beat` every few seconds, so a gap between beats is an outage too: the machine slept.
    """

    def __init__(
        self,
        services: Services,
        pulse: Path,
        deliver: Callable[[Outcome], None],
        *,
        steady: bool = False,
    ) -> None:
        self._services, self._pulse, self._deliver, self._steady = services, pulse, deliver, steady
        self._timer: asyncio.TimerHandle | None = None
        self._set_for: float | None = None
        self._looking: asyncio.Task[None] | None = None
        self._look_again = False
        self._ringing: dict[int, asyncio.Task[None]] = {}
        self._resting: dict[int, float] = {}
        """Campaigns whose alarm failed, and when to try each again."""
        self._last_beat = 0.0
        self._started = False
        services.on_alarm = self._set

    @property
    def running(self) -> bool:
        stalled = self._steady and self._services.clock() - self._last_beat > STALL_SECONDS
        return self._started and not stalled

    async def start(self) -> None:
        """Call on coming online. Everybody gets back the time since the last pulse."""
        if self.running:
            return
        services = self._services
        downtime = float((await read_metadata(services.database)).get("downtime", 0))
        now = services.clock()
        for _, earliest in await campaigns.next_alarms(services.database, 1):
            last_online = self._last_beat or self._last_online(earliest + downtime)
            downtime += max(0, now - last_online)
            await services.database.write([(PUT_METADATA, ("downtime", downtime))])
        services.downtime = downtime
        self._started, self._last_beat = True, now
        self.beat()
        self._wake()

    async def stop(self) -> None:
        """Call on going offline."""
        self.beat()
        self._started = False
        self._cancel()
        if self._looking:
            await self._looking
        await asyncio.gather(*self._ringing.values())

    def beat(self) -> None:
        if self.running:
            self._last_beat = now = self._services.clock()
            with suppress(OSError):  # at worst, too much time is given back
                self._pulse.touch(OWNER_ONLY)
                os.utime(self._pulse, (now, now))

    def _last_online(self, first_unrung: float) -> float:
        """An alarm that never rang also dates an outage, as when the file was moved."""
        pulse = self._pulse.stat().st_mtime if self._pulse.exists() else self._services.clock()
        return min(pulse, first_unrung)

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._set_for = None

    def _now(self) -> float:
        return self._services.clock() - self._services.downtime

    def _set(self, alarm: float) -> None:
        if self._services.clock() - self._last_beat > STALL_SECONDS:
            self.beat()
        if (self._set_for is None or alarm < self._set_for) and self.running:
            self._cancel()
            self._set_for = alarm
            delay = max(0, alarm - self._now())
            self._timer = asyncio.get_running_loop().call_later(delay, self._wake)

    def _wake(self) -> None:
        self._cancel()
        self._look_again = True
        if self._looking is None and self.running:
            self._looking = asyncio.create_task(self._look())

    async def _look(self) -> None:
        try:
            while self._look_again and self.running:
                self._look_again = False
                await self._ring_those_due()
        except Exception:
            log.exception("Could not look up deadlines")
            self._set(self._now() + RETRY_SECONDS)
        finally:
            self._looking = None

    async def _ring_those_due(self) -> None:
        """Each rings in a task of its own, so one that is slow or failing holds up no other."""
        by = self._now() + _TIMER_SLACK
        self._resting = {each: until for each, until in self._resting.items() if until > by}
        if self._resting:
            self._set(min(self._resting.values()))
        passed_over = self._ringing.keys() | self._resting.keys()
        coming = await campaigns.next_alarms(self._services.database, _AT_ONCE + len(self._resting))
        for campaign, alarm in coming:
            if campaign in passed_over or not self.running:
                continue
            if alarm > by:
                self._set(alarm)
                return
            self._ringing[campaign] = asyncio.create_task(self._ring(campaign, alarm))

    async def _ring(self, campaign: int, alarm: float) -> None:
        def ring(game: Game) -> None:
            game.now += 2 * _TIMER_SLACK
            restart_clocks(game, unseen)
            ring_alarm(game)

        moved_on = False
        try:
            if self._services.before_alarm:
                await self._services.before_alarm(campaign)
            cached = self._services.cache.get(campaign)
            unseen = await undelivered_questions(self._services.database, campaign)
            outcome = await Session(self._services, cached).perform(ring)
            moved_on = bool(outcome.changed) or cached.alarm != alarm
            self._deliver(outcome)
        except NoCampaign:
            pass  # deleted meanwhile
        except Exception:
            log.exception("A deadline failed in campaign %d", campaign)
        if not moved_on:
            self._resting[campaign] = self._now() + RETRY_SECONDS
        del self._ringing[campaign]
        self._wake()
