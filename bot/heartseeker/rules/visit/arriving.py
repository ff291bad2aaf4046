"""From the road to the event: which place it is, who goes in, and what they find there."""

from heartseeker.content.settlements import Settlement, SettlementEvent, Stage, Step
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.health import relieve
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.campaign import Visit
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Event, Roll
from heartseeker.rules.state.questions import Choice
from heartseeker.rules.targets import why_no_party
from heartseeker.rules.trade.presence import visitors
from heartseeker.rules.visit import event_table, steps

GO_IN, WAIT_OUTSIDE = Choice("enter", "Go in"), Choice("wait", "Wait outside")


@referee_only
def begin_visit(game: Game, settlement: str | None = None, event: str | None = None) -> None:
    """Each is a name or a number, and a d6 picks what is left out."""
    _require_open_road(game)
    catalogue = game.catalogue
    place = event_table.read_settlement(catalogue, settlement) if settlement else None
    wanted = event_table.read_event(catalogue, event, place) if event else None
    if isinstance(wanted, SettlementEvent):
        place = catalogue.settlements[wanted.settlement]
    place = _reach(game, place)
    if isinstance(wanted, int):
        wanted = event_table.results_in(catalogue, place.key).get(wanted)

    game.world.adventuring, game.world.place = True, place.name
    for hero in game.campaign.characters.values():
        relieve(game, hero, "royal favour")
    for hero in game.party:
        hero.outfit = None
    visit = game.campaign.visit = Visit(
        settlement=place.key,
        alignment=place.alignment,
        steps=[Stage(step="gates"), Stage(step="event")],
        inside=[hero.id for hero in game.party],
        id=game.new_id(),
    )
    if event:
        visit.planned = wanted.key if wanted else ""


def ask_at_gates(game: Game, visit: Visit) -> None:
    """Only a mixed party has anything to gain by splitting up."""
    heroes = visitors(game, visit)
    unwelcome = [hero for hero in heroes if hero.fallen != (visit.alignment == "evil")]
    if visit.alignment != "neutral" and len(unwelcome) < len(heroes):
        kind = "unfallen" if visit.alignment == "evil" else "fallen"
        question = Event("who_waits_outside", thing=kind, note=visit.alignment)
        choices = [WAIT_OUTSIDE, GO_IN]
        steps.ask_each(game, Stage(step="gates"), question, unwelcome, choices, WAIT_OUTSIDE)


@steps.answered.register
def _answer_at_gates(_: Stage, game: Game, visit: Visit, hero: Character, choice: Choice) -> None:
    if choice == WAIT_OUTSIDE:
        visit.inside.remove(hero.id)
    game.tell("waits_outside" if choice == WAIT_OUTSIDE else "goes_in", hero)


def reveal_event(game: Game, visit: Visit) -> None:
    """Tells the event, and lays out the rest of the visit."""
    event, rolls = _find_event(game, visit)
    visit.planned = None
    if event is None:
        game.tell("no_settlement_event", rolls=rolls)
    elif event.spares_protected and visit.settlement in game.world.protected_in:
        game.tell("spared_by_protection", thing=event.name, rolls=rolls)
        event = None
    else:
        game.tell("settlement_event", thing=event.name, note=event.text, rolls=rolls)
        game.tell("event_terms", note=event.terms)
        visit.event, visit.terms = event.key, event.trade
        visit.alignment = event.alignment or visit.alignment
    visit.steps = _programme(event)


def _require_open_road(game: Game) -> None:
    if visit := game.campaign.visit:
        name = game.catalogue.settlements[visit.settlement].name
        raise Refusal(f"The party is still in the {name}. End that visit with /settlement leave.")
    if game.campaign.fight:
        raise Refusal("The party is in a fight. Finish it first, or stop it with /fight end.")
    if not game.party:
        raise Refusal(why_no_party(game))
    for hero in game.party:
        if hero.owner in game.shut_out and not game.is_away(hero.owner):
            raise Refusal(
                f"A visit takes the whole party, and {hero.name}'s player cannot read this "
                "channel. Use one that all can read, or mark them with /away."
            )


def _reach(game: Game, place: Settlement | None) -> Settlement:
    rolls: tuple[Roll, ...] = ()
    if place is None:
        rolls = (game.roll("d6"),)
        place = event_table.settlement_numbered(game.catalogue, rolls[0].total)
    game.tell("settlement_reached", thing=place.name, note=place.alignment, rolls=rolls)
    game.tell("settlement_seen", note=place.text)
    return place


def _find_event(game: Game, visit: Visit) -> tuple[SettlementEvent | None, tuple[Roll, ...]]:
    if visit.planned is not None:
        return game.catalogue.events.known.get(visit.planned), ()
    roll = game.roll("d6")
    return event_table.results_in(game.catalogue, visit.settlement).get(roll.total), (roll,)


def _programme(event: SettlementEvent | None) -> list[Step]:
    arrival, after, leaving = (event.arrival, event.after, event.leaving) if event else ((), (), ())
    settling_in = [Stage(step="heal"), Stage(step="open")]
    return [*arrival, *settling_in, *after, Stage(step="ready"), Stage(step="stay"), *leaving]
