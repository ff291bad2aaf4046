"""Healing between fights, in one tap. It needs nobody's agreement."""

from heartseeker.refusal import Refusal
from heartseeker.rules.adventure.improvising import own_character
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.fight import powers
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character, Deed


def remedy_of(trip: Trip, hero: Character) -> Deed | None:
    """What they would do for whoever is worst hurt. A potion is kept for a bad wound."""
    game = trip.game
    patient = min(trip.party, key=lambda each: each.hp / each.max_hp, default=None)
    if not patient or patient.hp == patient.max_hp or not hero.can_act:
        return None
    prayers = [key for key in hero.castings if game.catalogue.spells[key].heals]
    potions = [item for item in map(game.item, hero.gear) if item.use and item.use.heals]
    if prayers:
        return Deed("cast", [patient.id], prayers[0])
    if potions and patient.bloodied:
        return Deed("use", [patient.id], min(potions, key=lambda item: item.price).key)
    return None


def tend(game: Game, decision: int) -> None:
    trip, hero = own_character(game, decision)
    remedy = remedy_of(trip, hero)
    if remedy is None:
        raise Refusal(
            f"{hero.name} has no healing to give just now. Heal spends a prayer on anybody who is "
            "hurt, or a potion on somebody who is badly hurt. /gear use drinks one at any time."
        )
    powers.invoke(game, hero, remedy)
