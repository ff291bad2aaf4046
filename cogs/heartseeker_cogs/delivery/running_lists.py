"""A run of purchases and sales shares one message, which grows, so the table is told once."""

from dataclasses import dataclass, field, replace

from cachetools import LRUCache

from heartseeker.play.cache import CACHED_CAMPAIGNS
from heartseeker.play.session import Session
from heartseeker.rules.events.asking import Asked
from heartseeker.rules.events.base import Trait
from heartseeker.rules.state.events import Entry

MOST_IN_A_LIST = 10
"""How many journal entries one message may span."""
_OPEN_FOR_SECONDS = 3600


@dataclass
class RunningList:
    message: int
    campaign: int
    began: float
    numbers: list[int] = field(default_factory=list)

    async def with_next(self, session: Session, entry: Entry) -> Entry:
        """The entries so far and this one, as one."""
        earlier = [(await session.recall(number))[1] for number in self.numbers]
        events = [event for each in (*earlier, entry) if each for event in each.events]
        return replace(entry, events=events)


class RunningLists:
    """They are kept in memory only: after a restart, the next purchase begins a new message."""

    def __init__(self) -> None:
        self._by_channel: LRUCache[int, RunningList] = LRUCache(CACHED_CAMPAIGNS)

    def open_to(self, campaign: int, entry: Entry) -> RunningList | None:
        running = self._by_channel.get(entry.channel)
        fits = (
            running
            and running.campaign == campaign
            and entry.at - running.began < _OPEN_FOR_SECONDS
            and entry.number - running.numbers[0] < MOST_IN_A_LIST
        )
        return running if fits and _runs_on(entry) else None

    def close(self, channel: int) -> None:
        self._by_channel.pop(channel, None)

    def begin(self, campaign: int, entry: Entry, message: int) -> None:
        if _runs_on(entry):
            self._by_channel[entry.channel] = RunningList(
                message, campaign, entry.at, [entry.number]
            )


def _runs_on(entry: Entry) -> bool:
    needs_its_own = entry.split or any(e.pings or isinstance(e, Asked) for e in entry.events)
    return not needs_its_own and any(event.has(Trait.RUNS_ON) for event in entry.events)
