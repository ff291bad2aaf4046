"""The way on for a character who is dead, turned to stone, at sea or held captive."""

from heartseeker.content.words import Condition
from heartseeker.rules.characters.captivity import captives
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.creatures import ConditionBegan, Died
from heartseeker.rules.events.fight import EscapeFailed
from heartseeker.rules.events.steps import TakenToSea
from heartseeker.rules.events.visits import LeftToTheHorde
from heartseeker.rules.game import Game
from heartseeker.rules.places import at_hand
from heartseeker.rules.rolls.checks import Helpless
from heartseeker.rules.state.creatures import SETBACKS, Character
from heartseeker_cogs.cards.buttons import create_button
from heartseeker_cogs.cards.menus import referee_button, under_referee
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.cards.story.scenes import free_tap
from heartseeker_cogs.cards.ways_on import way_on
from heartseeker_cogs.ui.card import MOST_IN_ROW, Button
from heartseeker_cogs.ui.taps import Tap

_WAYS_BACK: dict[Condition, str] = {
    "dead": "Bring {} back to life",
    "petrified": "Turn {} back to flesh",
    "at sea": "Bring {} home from the sea",
    "captured": "Free {}",
}


@Tap.named("escape")
def escape_tap(day: int) -> None: ...


@Tap.named("bring back")
def bring_back_tap(character: int, setback: Condition) -> None: ...


def ways_back(game: Game, heroes: list[Character]) -> list[Button]:
    """What the players of these characters can do, if any of them is out of play."""
    if not (stopped := [hero for hero in heroes if hero.conditions.keys() & SETBACKS]):
        return []
    day, held = game.world.day, captives(game)
    if any(hero in held and hero.escape_tried_on != day for hero in stopped):
        return [Button("Try to escape", escape_tap(game, day), True), create_button(False)]
    return [create_button()]


@next_step(ConditionBegan, Died, TakenToSea, LeftToTheHorde, EscapeFailed)
def _after_a_setback(game: Game, event: Event) -> list[Button]:
    hero = game.campaign.characters.get(event.subject.id) if event.subject else None
    if not hero or not hero.conditions.keys() & SETBACKS:
        return []
    if game.adventure and "captured" in hero.conditions:  # its own step asks how they escape
        return []
    return [*ways_back(game, at_hand(game)), *[referee_button(game)] * game.has_referee]


@way_on(Helpless)
def _instead(game: Game, refusal: Helpless) -> list[Button]:
    return ways_back(game, game.characters_of(game.actor))


@under_referee("Characters who are out of play")
def referees_ways_back(game: Game) -> list[Button]:
    held = sum("captured" in hero.conditions for hero in at_hand(game))
    return [Button("Free all the captives", free_tap(game))] * (held > 1) + [
        Button(label.format(hero.name), bring_back_tap(game, hero.id, setback))
        for hero in at_hand(game)
        for setback, label in _WAYS_BACK.items()
        if setback in hero.conditions
    ][-2 * MOST_IN_ROW :]
