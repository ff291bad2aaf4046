"""Changes to the messages that the journal still owes."""

from heartseeker.store.database import Statement, Write

_READDRESS = Statement(
    2, "UPDATE journal SET channel = ?, message = 0 WHERE campaign = ? AND number = ?"
)


def readdress(campaign: int, number: int, channel: int) -> Write:
    return [(_READDRESS, (channel, campaign, number))]
