"""What upgrading a database and upgrading an export have in common."""

from bisect import bisect_left
from typing import Any

from heartseeker.store.upgrades.events import upgrade_event
from heartseeker.store.upgrades.state import upgrade_state

Json = dict[str, Any]

_MANY_ROLLS = 20


class CampaignUpgrade:
    """Give it the journal first, in order: version 1 kept a visit's channel only there."""

    def __init__(self) -> None:
        self._numbers: list[int] = []
        self._channels: list[int] = []
        self._arrival: int | None = None

    def entry(self, entry: Json) -> Json:
        channel, events = int(entry["channel"]), entry["events"]
        if not entry.get("undone") and any(each["fact"] == "settlement_reached" for each in events):
            self._arrival = channel
        self._numbers.append(int(entry["number"]))
        self._channels.append(channel if self._arrival is None else self._arrival)
        return entry | {"events": [upgrade_event(_with_few_rolls(event)) for event in events]}

    def state(self, campaign: Json, before_entry: int | None = None) -> Json:
        """The state as it is now, or as it was before an entry."""
        told = bisect_left(self._numbers, before_entry) if before_entry else len(self._numbers)
        upgraded = upgrade_state(campaign, self._channels[told - 1] if told else 0)
        for prompt in upgraded.get("prompts", []):
            prompt["question"] = upgrade_event(prompt["question"])
        return upgraded


def _with_few_rolls(event: Json) -> Json:
    """A post could hold 80,000 throws, which are slow to read. Those of one die become one.

    Every face is kept, and the roll's own text still shows how they were grouped.
    """
    if event["fact"] != "rolled" or len(event.get("rolls", ())) <= _MANY_ROLLS:
        return event
    thrown: dict[int, list[int]] = {}
    for roll in event["rolls"]:
        thrown.setdefault(roll["sides"], []).extend(roll["faces"])
    rolls = [
        {"sides": sides, "faces": faces, "total": sum(faces)} for sides, faces in thrown.items()
    ]
    return event | {"rolls": rolls}
