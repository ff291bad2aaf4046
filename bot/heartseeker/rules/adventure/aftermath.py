"""After a fight: the spoils, or a defeat that is never a dead end."""

from heartseeker.content.adventures import Encounter
from heartseeker.content.words import Ability
from heartseeker.rules.adventure import travel
from heartseeker.rules.adventure.clock import spend_rounds
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.creatures.health import drop_condition
from heartseeker.rules.events.adventures import CaptivesEscaped, CaptivesRobbed, LayHelpless
from heartseeker.rules.rolls.checks import check
from heartseeker.rules.state.adventures import Meeting
from heartseeker.rules.state.creatures import OUT_OF_PLAY, Character

ESCAPES: dict[Ability, str] = {
    "Physical": "Break free",
    "Mental": "Trick the guards",
    "Aura": "Talk your way out",
}


def after_fight(trip: Trip) -> None:
    """A fight that the referee calls off counts as won."""
    adventure = trip.adventure
    outcome, survivors = adventure.outcome, adventure.foes_left
    adventure.outcome, adventure.foes_left = None, []
    adventure.tally.fights += 1
    trip.halt()
    spend_rounds(trip)
    meeting = trip.meeting if trip.meeting and trip.meeting.state == "fighting" else None
    if outcome != "lost":
        if meeting:
            _remove(trip, meeting)
        return
    adventure.tally.defeats += 1
    if not meeting and adventure.steps and trip.is_inside:
        # The steps that waited for this fight wait in the room, for a second attempt.
        meeting = trip.here.lair = Meeting(Encounter(who=tuple(m.name for m in survivors[:1])), [])
        meeting.when_beaten = adventure.steps
    adventure.steps = []
    if meeting:
        meeting.monsters, meeting.state = survivors, "facing"
        meeting.mood, meeting.unaware = "hostile", False
        travel.fall_back(trip)


def _remove(trip: Trip, meeting: Meeting) -> None:
    trip.adventure.steps[:0] = meeting.when_beaten
    if meeting is trip.adventure.wanderers:
        trip.adventure.wanderers = None
    else:
        trip.here.lair = None


def lie_helpless(trip: Trip) -> None:
    """Nobody can act. They wait out a night, and if that does not help, the adventure ends."""
    for hero in trip.party:
        hero.hp = max(1, hero.hp)
        drop_condition(hero, "asleep")
    if trip.party:
        trip.game.tell(LayHelpless())
        travel.pass_a_day(trip)
    if not any(hero.can_act for hero in trip.party):
        travel.end_adventure(trip)


def captives(trip: Trip) -> list[Character]:
    return [h for h in trip.members if OUT_OF_PLAY & h.conditions.keys() == {"captured"}]


def escape_alone(trip: Trip, hero: Character) -> None:
    """Companions who got away are near, so a captive rejoins them at once, robbed or not."""
    drop_condition(hero, "captured")
    if check(trip.game, hero, max(ESCAPES, key=hero.scores.__getitem__), task="escaping"):
        trip.game.tell(CaptivesEscaped(hero.who))
    else:
        _rob(trip, [hero], wake_outside=False)


def escape_together(trip: Trip, ability: Ability) -> None:
    heroes = captives(trip)
    for hero in heroes:
        drop_condition(hero, "captured")
    hero = trip.best_first(ability)[0]
    if hero.can_act and check(trip.game, hero, ability, task="escaping"):
        trip.game.tell(CaptivesEscaped(None))
        return
    _rob(trip, heroes, wake_outside=True)
    travel.pass_a_day(trip)
    trip.adventure.homeward = True
    travel.take_the_road(trip)


def _rob(trip: Trip, heroes: list[Character], *, wake_outside: bool) -> None:
    coins = sum(hero.purse for hero in heroes)
    trip.adventure.tally.stolen += coins
    for hero in heroes:
        hero.purse = 0
    trip.game.tell(CaptivesRobbed(None if wake_outside else heroes[0].who, coins))
