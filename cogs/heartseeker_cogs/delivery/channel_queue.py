"""What one channel is owed, in order."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from discord.app_commands import Cooldown


@dataclass(slots=True, eq=False)
class Owed:
    """One part of a journal entry. While it is `held`, a reply may yet carry it."""

    channel: int
    campaign: int
    number: int
    part: int
    held: bool = False


@dataclass(slots=True)
class ChannelQueue:
    """It is being sent, waits for a retry, or waits for a reply."""

    channel: int
    owed: deque[Owed] = field(default_factory=deque)
    sending: asyncio.Task[None] | None = None
    retry: asyncio.TimerHandle | None = None
    failures: int = 0
    nudges: Cooldown | None = None

    def next_to_send(self) -> Owed | None:
        return self.owed[0] if self.owed and not self.owed[0].held else None

    def wait(self, seconds: float, then: Callable[["ChannelQueue"], None]) -> None:
        def retry() -> None:
            self.retry = None
            then(self)

        self.retry = asyncio.get_running_loop().call_later(seconds, retry)

    def end_wait(self) -> None:
        if self.retry:
            self.retry.cancel()
            self.retry = None
