"""Which of the party's choices to recommend."""

from heartseeker.rules.adventure.choices import PartyChoice
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.state.adventures import Meeting

_TIMES_THE_HP_THAT_OUTMATCHES = 2


def is_outmatched(trip: Trip, meeting: Meeting) -> bool:
    ours = sum(each.hp for hero in trip.party for each in hero.with_followers)
    return sum(monster.hp for monster in meeting.monsters) > _TIMES_THE_HP_THAT_OUTMATCHES * ours


def advised(trip: Trip, choices: list[PartyChoice]) -> PartyChoice:
    """A newcomer taps the highlighted button, so it never starts a hopeless fight."""
    meeting, first = trip.facing, choices[0]
    if meeting and first.key == "fight" and is_outmatched(trip, meeting):
        return next((choice for choice in choices if choice.key == "sneak"), first)
    return first
