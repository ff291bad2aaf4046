"""Standing orders: what a character does when nobody chooses for them."""

from collections.abc import Iterator
from contextlib import suppress

from heartseeker.content.effects import Damage, Heal, Inflict
from heartseeker.refusal import Refusal
from heartseeker.rules.events.fight import OrdersGiven
from heartseeker.rules.fight.deeds import take_turn
from heartseeker.rules.fight.effects import would_affect
from heartseeker.rules.fight.field import foes_of, side_of
from heartseeker.rules.fight.powers import possible_targets
from heartseeker.rules.fight.weapons import open_to_harm
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.state.creatures import Character, Deed, Orders, Tactic

TACTICS: dict[Tactic, str] = {
    "attack": "attack, spending no spell or item",
    "all out": "cast what is prepared when it helps, or else attack",
    "hold": "do nothing",
    "flee": "flee",
}


def set_orders(game: Game, tactic: Tactic | None, at_once: bool | None, character: Naming) -> None:
    hero = game.acting(character)
    old = hero.orders
    hero.orders = Orders(tactic or old.tactic, old.at_once if at_once is None else at_once)
    game.tell(OrdersGiven(hero.who, hero.orders.tactic, hero.orders.at_once))


def describe_orders(orders: Orders) -> str:
    when = "As soon as their turn comes" if orders.at_once else "If their time runs out"
    return f"{when} in a fight, they {TACTICS[orders.tactic]}."


def follow_orders(game: Game, hero: Character) -> None:
    for deed in _ideas(game, hero):
        with suppress(Refusal):
            return take_turn(game, hero, deed)
    return take_turn(game, hero, Deed("pass"))


def _ideas(game: Game, hero: Character) -> Iterator[Deed]:
    tactic = hero.orders.tactic
    if tactic == "flee":
        yield Deed("flee")
    if tactic == "all out" and hero.castings:
        yield from _spells_worth_casting(game, hero)
    if tactic in ("attack", "all out") and open_to_harm(game, hero, foes_of(game, hero)):
        yield Deed("attack")
        yield Deed("move")


def _spells_worth_casting(game: Game, hero: Character) -> Iterator[Deed]:
    """Heal the bloodied, then disable a crowd, then do damage, then disable whoever is left."""
    ranked = []
    for key in dict.fromkeys(hero.castings):
        spell = game.catalogue.spells[key]
        affected = sum(would_affect(game, spell, foe) for foe in foes_of(game, hero))
        for effect in spell.effects:
            if isinstance(effect, Heal):
                needy = [t for t in possible_targets(game, hero, spell) if t.bloodied]
                ranked += [(0, Deed("cast", [t.id], key)) for t in needy if side_of(t) == "party"]
            elif spell.target == "enemy" and affected and isinstance(effect, Damage | Inflict):
                rank = 2 if isinstance(effect, Damage) else 1 if affected > 1 else 3
                ranked.append((rank, Deed("cast", thing=key)))
    return (deed for _, deed in sorted(ranked, key=lambda idea: idea[0]))
