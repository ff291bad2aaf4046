"""A whole character in one step: the dice choose the class, the bloodline and the name."""

from heartseeker.content.catalogue import read_data
from heartseeker.names import fold
from heartseeker.refusal import Refusal
from heartseeker.rules.characters.creation import create
from heartseeker.rules.game import Game
from heartseeker.rules.targets import companions
from heartseeker.rules.trade.kit import buy_kit, kit_for


def needs_a_character(game: Game) -> bool:
    return not any(hero.in_play for hero in game.characters_of(game.actor))


def surprise_me(game: Game) -> None:
    """Only for somebody with nobody to play, so that a second tap makes no second character."""
    if not needs_a_character(game):
        raise Refusal("You have a character already. To make another, use /character create.")
    taken = {fold(other.name) for other in companions(game)}
    names = [name for name in read_data("names")["names"] if fold(name) not in taken]
    if not names:
        raise Refusal("I have run out of names. Choose your own with /character create.")
    hero_class = game.at_random(list(game.catalogue.classes.all()))
    bloodline = game.at_random(list(game.catalogue.bloodlines.all()))
    hero = create(game, game.at_random(names), hero_class.key, bloodline.key)
    if kit_for(game, hero):
        buy_kit(game, hero.id)
