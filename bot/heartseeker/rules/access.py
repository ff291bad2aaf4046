"""Who can read which channel. Discord is asked before each action, and the rules get the answer."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Access:
    """A channel that Discord was not asked about counts as one that nobody can read."""

    shut_out: Mapping[int, frozenset[int]] | None = None
    """By channel, the players who cannot read it. None when no person acts, as at a deadline."""
    hidden: frozenset[int] = frozenset()
    """The channels that the actor cannot read. The actor need not be a player."""

    def can_read(self, player: int, channel: int) -> bool:
        return self.shut_out is None or player not in self.shut_out.get(channel, (player,))

    def actor_can_read(self, channel: int) -> bool:
        return self.shut_out is None or (channel in self.shut_out and channel not in self.hidden)

    def is_private(self, channel: int) -> bool:
        """Whether some player cannot read it. Any other channel is public."""
        return self.shut_out is not None and bool(self.shut_out.get(channel, True))


UNRESTRICTED = Access()
