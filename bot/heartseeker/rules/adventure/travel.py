"""Whole days: camping, the road to the dungeon, and the way home."""

from heartseeker.rules.adventure import meetings, routes, walking
from heartseeker.rules.adventure.clock import spend_rounds
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.scenes import stay_apart
from heartseeker.rules.days import HP_A_DAY, eat_and_sleep
from heartseeker.rules.events.adventures import AdventureOver, CameOutside, Camped, JourneyBegan
from heartseeker.rules.state.campaign import MINUTES_A_DAY
from heartseeker.rules.state.questions import Decision, Plan, RefereeTurn, StepChoice

HIDING_A_CAMP = "hide a camp"
ROUNDS_TO_FIND_A_WAY_OUT = 6


def camp(trip: Trip) -> None:
    trip.adventure.tally.camps += 1
    trip.game.tell(Camped(HP_A_DAY))
    scouts = [hero for hero in trip.able if trip.has_gift(hero, HIDING_A_CAMP)]
    is_hidden = trip.first_to_pass(scouts, "Mental", HIDING_A_CAMP)
    pass_a_day(trip)
    trip.adventure.checks_due += not is_hidden


def pass_a_day(trip: Trip) -> None:
    eat_and_sleep(trip.game, trip.party)


def take_the_road(trip: Trip) -> None:
    adventure, journey = trip.adventure, trip.dungeon.journey
    adventure.room = adventure.came_from = adventure.wanderers = None
    adventure.days_to_go, adventure.checks_due = journey.days, 0
    trip.halt()
    text = "" if adventure.homeward else journey.text
    if trip.party and (journey.days or text):
        trip.game.tell(JourneyBegan(journey.days, text, adventure.homeward))


def travel_on(trip: Trip) -> None:
    """One day of the journey, or its end."""
    adventure = trip.adventure
    adventure.wanderers = None
    if adventure.days_to_go:
        adventure.days_to_go -= 1
        pass_a_day(trip)
        meetings.check_for_wanderers(trip, trip.dungeon.journey.encounters)
    elif adventure.homeward:
        end_adventure(trip)
    else:
        walking.enter(trip, 0)


def head_home(trip: Trip) -> None:
    trip.adventure.wanderers = None
    if trip.facing or trip.is_at_trap:
        fall_back(trip)
    trip.adventure.homeward = True


def walk_homeward(trip: Trip) -> None:
    route = routes.route_out(trip)
    if route and route.ways:
        walking.set_off(trip, route)
        return
    if route is None:
        spend_rounds(trip, ROUNDS_TO_FIND_A_WAY_OUT)
    come_outside(trip, was_lost=route is None)


def come_outside(trip: Trip, *, was_lost: bool = False) -> None:
    trip.adventure.homeward = True
    if trip.party:
        trip.game.tell(CameOutside(was_lost))
    take_the_road(trip)


def fall_back(trip: Trip) -> None:
    """Away from monsters or a trap: to the room before, or else out of the dungeon."""
    adventure = trip.adventure
    trip.halt()
    if adventure.wanderers:
        adventure.wanderers = None
        if adventure.came_from is not None and not adventure.homeward:
            walking.enter(trip, adventure.came_from)
    elif adventure.came_from is not None:
        adventure.homeward = False
        walking.enter(trip, adventure.came_from)
    elif trip.is_inside:
        come_outside(trip, was_lost=not routes.is_way_out(trip, trip.room_index))


def end_adventure(trip: Trip) -> None:
    game, tally = trip.game, trip.adventure.tally
    prompts.withdraw_open(game, Decision, RefereeTurn, Plan, StepChoice)
    for hero in trip.members:
        hero.light = 0
    game.campaign.adventures.remove(trip.adventure)
    stay_apart(game, trip.members)
    game.world.back_from = trip.site.id
    if game.world.place == trip.dungeon.name:
        game.world.place = ""
    people = [*(hero.owner for hero in trip.members), *game.referees]
    game.tell(
        AdventureOver(
            trip.dungeon.name,
            trip.site.won,
            trip.site.id,
            days=max(1, game.world.day - 1 - tally.began // MINUTES_A_DAY),
            rooms=tally.rooms,
            fights=tally.fights,
            treasure=tally.treasure,
            stolen=tally.stolen,
            dead=tuple(hero.who for hero in trip.members if "dead" in hero.conditions),
            pings=game.others_to_ping(people),
        )
    )
