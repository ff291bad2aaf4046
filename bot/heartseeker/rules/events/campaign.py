"""Running a campaign: its settings, channels, referees, packs and imports."""

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import ChannelId, HouseRule, Seconds, Time, UserId, Who


class CampaignStarted(Event):
    user: UserId
    campaign: str
    whole_server: bool
    no_referee: bool = False


class HouseRuleOn(Event):
    traits = Trait.NOT_PLAY
    rule: HouseRule


class HouseRuleOff(Event):
    traits = Trait.NOT_PLAY
    rule: HouseRule


class DeadlineSet(Event):
    traits = Trait.NOT_PLAY
    in_fight: bool
    allowed: Seconds
    would_end: Time


class DeadlinesPaused(Event):
    traits = Trait.NOT_PLAY


class DeadlinesResumed(Event):
    traits = Trait.NOT_PLAY


class ClocksFollow(Event):
    pass


class ChannelAdded(Event):
    traits = Trait.NOT_PLAY
    campaign: str
    channel: ChannelId


class ChannelRemoved(Event):
    traits = Trait.NOT_PLAY
    campaign: str
    channel: ChannelId


class ChannelAlone(Event):
    traits = Trait.NOT_PLAY
    campaign: str
    channel: ChannelId


class ServerCovered(Event):
    traits = Trait.NOT_PLAY
    campaign: str


class PlayMoved(Event):
    traits = Trait.NOT_PLAY
    campaign: str


class RefereesChanged(Event):
    traits = Trait.NOT_PLAY
    user: UserId


class OrganisersChanged(Event):
    traits = Trait.NOT_PLAY
    user: UserId


class RefereeAdded(Event):
    traits = Trait.HEADLINE
    user: UserId


class RefereeRemoved(Event):
    traits = Trait.HEADLINE
    user: UserId


class PackAdded(Event):
    pack: str


class PackReplaced(Event):
    pack: str


class PackRemoved(Event):
    pack: str


class PackUnequipped(Event):
    who: Who
    item: str
    armour_class: int


class PackUnqueued(Event):
    who: Who


class Imported(Event):
    user: UserId
    campaign: str
    replaced: str


class ImportUndone(Event):
    user: UserId
    campaign: str


class Forgotten(Event):
    pass


class UndoShortened(Event):
    """`kept` is how many changes can still be undone."""

    kept: int


class NoOrganiserLeft(Event):
    traits = Trait.NOT_PLAY


class NoRefereeLeft(Event):
    pass


class Undone(Event):
    traits = Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    user: UserId
    entry: int
