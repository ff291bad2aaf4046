"""From the road to the event: which place it is, who goes in, and what they find there."""

from heartseeker.content.settlements import Settlement, SettlementEvent, Stage, Step
from heartseeker.content.words import Alignment
from heartseeker.refusal import Refusal
from heartseeker.rules.asking.scenes import all_scenes, leave_scenes
from heartseeker.rules.creatures.health import relieve
from heartseeker.rules.events.values import Roll
from heartseeker.rules.events.visits import (
    EventTerms,
    GoesIn,
    NoSettlementEvent,
    SettlementEventBegan,
    SettlementReached,
    SettlementSeen,
    SparedByProtection,
    WaitsOutside,
    WhoWaitsOutside,
)
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import at_hand, at_large, is_public, why_nobody
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice
from heartseeker.rules.steps import stack
from heartseeker.rules.trade.presence import this_visit, visitors
from heartseeker.rules.visit import event_table, naming

GO_IN, WAIT_OUTSIDE = Choice("enter", "Go in"), Choice("wait", "Wait outside")


@referee_only
def begin_visit(
    game: Game, settlement: str | None = None, event: str | None = None, name: str = ""
) -> None:
    """Each is a name or a number, and a d6 picks what is left out."""
    arrive(game, travellers(game), settlement, event, name)


def arrive(
    game: Game,
    heroes: list[Character],
    settlement: str | None = None,
    event: str | None = None,
    name: str = "",
) -> None:
    catalogue = game.catalogue
    place = event_table.read_settlement(catalogue, settlement) if settlement else None
    place = naming.type_named(game, name, place)
    wanted = event_table.read_event(catalogue, event, place) if event else None
    if isinstance(wanted, SettlementEvent):
        place = naming.type_named(game, name, catalogue.settlements[wanted.settlement])
    place, name = _reach(game, place, name)
    if isinstance(wanted, int):
        wanted = event_table.results_in(catalogue, place.key).get(wanted)

    game.world.adventuring, game.world.back_from = True, 0
    if is_public(game):
        game.world.place = name or place.name
    for hero in at_hand(game):
        relieve(game, hero, "royal favour")
    for hero in heroes:
        hero.outfit = None
    leave_scenes(game, heroes, all_scenes(game))
    visit = Visit(
        id=game.new_id(),
        channel=game.channel,
        characters=[hero.id for hero in heroes],
        settlement=place.key,
        alignment=place.alignment,
        name=name,
    )
    game.campaign.visits.append(visit)
    stack.push(game, Stage(step="gates"), Stage(step="event"))
    if event:
        visit.planned = wanted.key if wanted else ""


def ask_at_gates(game: Game, visit: Visit) -> None:
    """Only a mixed party has anything to gain by splitting up."""
    heroes = visitors(game, visit)
    unwelcome = [hero for hero in heroes if not _is_welcome(hero, visit)]
    if 0 < len(unwelcome) < len(heroes):
        question = WhoWaitsOutside(visit.alignment)
        choices = [WAIT_OUTSIDE, GO_IN]
        stack.ask_each(
            game, Stage(step="gates"), question, unwelcome, choices, WAIT_OUTSIDE, answer_at_gates
        )


def answer_at_gates(game: Game, _: Stage, hero: Character, choice: Choice) -> None:
    if choice == WAIT_OUTSIDE:
        visit = this_visit(game)
        visit.characters.remove(hero.id)
        visit.outside.append(hero.id)
    game.tell(WaitsOutside(hero.who) if choice == WAIT_OUTSIDE else GoesIn(hero.who))


def reveal_event(game: Game, visit: Visit) -> None:
    """Tells the event, and lays out the rest of the visit."""
    event, rolls = _find_event(game, visit)
    visit.planned = None
    if event is None:
        game.tell(NoSettlementEvent(rolls))
    elif event.spares_protected and visit.settlement in game.world.protected_in:
        game.tell(SparedByProtection(event.name, rolls))
        event = None
    else:
        game.tell(SettlementEventBegan(event.name, event.text, rolls))
        game.tell(EventTerms(text=event.terms))
        visit.event, visit.terms = event.key, event.trade
    stack.push(game, *_programme(event))
    if event and event.alignment:
        realign(game, visit, event.alignment)


def realign(game: Game, visit: Visit, alignment: Alignment) -> None:
    """Those outside who are now welcome come in, and any who are not may step out."""
    if alignment == visit.alignment:
        return
    visit.alignment = alignment
    for hero in game.in_play(visit.outside):
        if _is_welcome(hero, visit):
            visit.outside.remove(hero.id)
            visit.characters.append(hero.id)
            game.tell(GoesIn(hero.who))
    stack.push(game, Stage(step="gates"))


def _is_welcome(hero: Character, visit: Visit) -> bool:
    return visit.alignment == "neutral" or hero.fallen == (visit.alignment == "evil")


def travellers(game: Game) -> list[Character]:
    """Those who are here, and free to go."""
    stacks = game.campaign.stacks
    heroes = [hero for hero in at_large(game) if not any(each.includes(hero) for each in stacks)]
    if heroes and not (game.stack or game.fight):
        return heroes
    for visit in game.campaign.visits:
        if game.is_here(visit.channel):
            name = visit.name or f"the {naming.name_of(game, visit)}"
            raise Refusal(f"The party is still in {name}. End that visit with /settlement leave.")
    if any(game.is_here(adventure.channel) for adventure in game.campaign.adventures):
        raise Refusal("The party is on an adventure. It can head home with /adventure leave.")
    if any(game.is_here(fight.channel) for fight in game.campaign.fights):
        other_way = ", or stop it with /fight end" if game.has_referee else ""
        raise Refusal(f"The party is in a fight. Finish it first{other_way}.")
    raise Refusal(why_nobody(game))


def _reach(game: Game, place: Settlement | None, name: str) -> tuple[Settlement, str]:
    rolls: tuple[Roll, ...] = ()
    if place is None:
        rolls = (game.roll("d6"),)
        place = event_table.settlement_numbered(game.catalogue, rolls[0].total)
    name = naming.name_for_visit(game, place, name)
    game.tell(SettlementReached(place.name, place.alignment, rolls, name))
    game.tell(SettlementSeen(place.text))
    return place, name


def _find_event(game: Game, visit: Visit) -> tuple[SettlementEvent | None, tuple[Roll, ...]]:
    if visit.planned is not None:
        return game.catalogue.events.known.get(visit.planned), ()
    roll = game.roll("d6")
    return event_table.results_in(game.catalogue, visit.settlement).get(roll.total), (roll,)


def _programme(event: SettlementEvent | None) -> list[Step]:
    arrival, after, leaving = (event.arrival, event.after, event.leaving) if event else ((), (), ())
    settling_in = [Stage(step="heal"), Stage(step="open")]
    return [*arrival, *settling_in, *after, Stage(step="ready"), Stage(step="stay"), *leaving]
