"""Whose messages matter in which channel, kept in memory so that all others cost no query."""

from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.questions import Scene


class Listening:
    """It errs only towards listening: the campaign itself has the last word on each message."""

    def __init__(self) -> None:
        self.people: dict[int, set[int]] = {}
        """By channel."""
        self.with_story: set[int] = set()
        """The campaigns that have a story channel."""

    def add(self, channel: int, campaign: int, is_story: bool, people: set[int]) -> None:
        self.people.setdefault(channel, set()).update(people)
        if is_story:
            self.with_story.add(campaign)

    def follow(self, campaign_id: int, campaign: Campaign) -> None:
        story = campaign.ledger.story_channels
        scenes = [each.channel for each in campaign.prompts if isinstance(each.body, Scene)]
        for channel in (*story, *scenes):
            self.add(channel, campaign_id, channel in story, people_of(campaign))


def people_of(campaign: Campaign) -> set[int]:
    return {*campaign.ledger.referees, *(hero.owner for hero in campaign.characters.values())}
