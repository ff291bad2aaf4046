"""Going from room to room, and what happens by itself in each."""

from heartseeker.content.adventures import Way
from heartseeker.content.dungeons.difficulty import GOAL_XP
from heartseeker.rules.adventure import doors, features, meetings, routes, traps
from heartseeker.rules.adventure.clock import spend_feet
from heartseeker.rules.adventure.light import is_failing
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.asking import prompts
from heartseeker.rules.characters.experience import share_xp
from heartseeker.rules.events.adventures import (
    GoalReached,
    HaltedEarly,
    MonstersStillThere,
    RoomEntered,
    RoomWaits,
    WentBack,
)
from heartseeker.rules.state.questions import Choice, RefereeTurn
from heartseeker.rules.steps import general, treasure

MOST_PROSE_IN_A_STEP = 1200
"""Lead on stops once it has told this much, so that a step stays one message."""
TAKE_OVER, HAND_BACK = Choice("take over", "Take over"), Choice("hand back", "Hand back")
_PLAY_ON = Choice(HAND_BACK.key, "Let the bot play it")


def lead_on(trip: Trip) -> None:
    if lead := routes.best_lead(trip):
        set_off(trip, lead.route, lead.way)


def set_off(trip: Trip, route: routes.Route, then: Way | None = None) -> None:
    """Walks a known route. Through an unexplored exit, it goes on as Lead on does."""
    trip.adventure.route = route.ways + ([then.number] if then else [])
    trip.adventure.leading_on = then is not None


def take_next_way(trip: Trip) -> None:
    adventure = trip.adventure
    number = adventure.route.pop(0)
    way = next((each for each in trip.ways_from(trip.room_index) if each.number == number), None)
    if not way or not doors.try_door(trip, way) or way.end is None:
        trip.halt()
        return
    spend_feet(trip, routes.feet_along(way))
    enter(trip, way.end, came_from=trip.room_index)


def enter(trip: Trip, room: int, came_from: int | None = None) -> None:
    game, adventure, known = trip.game, trip.adventure, trip.note_room(room)
    adventure.room, adventure.came_from, adventure.wanderers = room, came_from, None
    if not known.entered:
        _discover(trip)
    elif known.lair and known.lair.state == "facing":
        game.tell(WentBack(known.number, trip.room.name))
        game.tell(MonstersStillThere(meetings.names_in(known.lair)))
        trip.halt()
    elif trip.party and not adventure.homeward and _is_last_known_room(trip):
        game.tell(WentBack(known.number, trip.room.name))


def _is_last_known_room(trip: Trip) -> bool:
    """The rooms on the way go untold. Lead on's route has one more way, the unexplored one."""
    return len(trip.adventure.route) == (1 if trip.adventure.leading_on else 0)


def _discover(trip: Trip) -> None:
    game, room, known = trip.game, trip.room, trip.here
    known.entered = True
    trip.adventure.tally.rooms += not room.corridor
    trip.adventure.prose_told += len(room.name) + len(room.text)
    for way in trip.dungeon.ways[trip.room_index]:
        if way.exit.door != "secret":
            trip.note_way(way)
    if room.text or not room.corridor:
        game.tell(RoomEntered(known.number, room.name, room.text))
    if room.wait_for_referee and game.has_referee and not all(map(game.is_away, game.referees)):
        trip.halt()
        turn = RefereeTurn("referee", is_timed=True)
        prompts.ask(game, turn, RoomWaits(), [], [TAKE_OVER, _PLAY_ON], _PLAY_ON)


def play_room(trip: Trip) -> bool:
    """Does the next thing that the party's room does by itself. Says whether there was one."""
    room, known, adventure = trip.room, trip.here, trip.adventure
    if known.trap == "hidden" and room.trap:
        traps.look_out_for(trip, room.trap)
    elif trip.is_at_trap or trip.facing:
        return False
    elif room.monsters and not known.monsters_met:
        known.monsters_met = True
        if trip.room_index not in trip.site.pacified:
            meetings.meet(trip, room.monsters)
    elif trip.meeting and trip.meeting.state != "peaceful":
        return False
    elif not known.arrived:
        known.arrived = True
        features.show_features(trip, hidden=False)
        general.narrate_then(trip.game, "", room.arrival, None)
    elif not known.looted and not known.lair:
        known.looted = True
        for hoard in room.loot:
            if not hoard.hidden:
                treasure.take_treasure(trip.game, hoard)
    elif not trip.site.won and _is_at_goal(trip):
        win(trip)
    elif adventure.checks_due:
        adventure.checks_due -= 1
        meetings.check_for_wanderers(trip, trip.dungeon.wandering)
    else:
        return False
    return True


def go_on_or_stop(trip: Trip) -> None:
    """Lead on has reached a new room. It goes on unless there is a reason to stop and decide."""
    game, lead = trip.game, routes.best_lead(trip)
    has_choices = trip.meeting or features.offered(trip, trip.room_index) or _was_spoken_of(trip)
    has_told_enough = trip.adventure.prose_told > MOST_PROSE_IN_A_STEP
    hurt = next((hero for hero in trip.party if hero.bloodied), None)
    trip.halt()
    if not lead or lead.cost >= routes.Detour.SHUT_DOOR or has_choices or has_told_enough:
        return
    if not trip.room.corridor and (hurt or (not trip.room.lit and is_failing(game, trip.party))):
        game.tell(HaltedEarly(hurt.who if hurt else None))
    else:
        set_off(trip, lead.route, lead.way)


def _was_spoken_of(trip: Trip) -> bool:
    """Whether somebody has named this room to the party, who may well want to search it."""
    lairs = (known.lair for known in trip.site.rooms.values() if known.lair)
    heard = (lair.encounter.says for lair in lairs if lair.talked and lair.state == "peaceful")
    name = trip.room.name.casefold()
    return not trip.room.corridor and any(name in words.casefold() for words in heard)


def win(trip: Trip, text: str = "") -> None:
    game, goal, party = trip.game, trip.dungeon.goal, trip.party
    if trip.site.won:
        return
    trip.site.won = True
    trip.adventure.checks_due = 0  # no stray rat spoils the moment
    trip.halt()
    game.tell(GoalReached(goal.aim if goal else "", text or (goal.text if goal else "")))
    xp = goal.xp if goal and goal.xp is not None else GOAL_XP
    if game.world.house_rules.xp_is_spent:  # each level then costs more than the last
        xp *= trip.dungeon.level
    share_xp(game, party, xp * len(party))


def _is_at_goal(trip: Trip) -> bool:
    if goal := trip.dungeon.goal:
        return bool(goal.room) and trip.dungeon.room_indexes.get(goal.room or "") == trip.room_index
    newest_first = [room for room, known in reversed(trip.site.rooms.items()) if known.entered]
    return not any(routes.unexplored_ways(trip, room) for room in newest_first)
