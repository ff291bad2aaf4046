"""What a captive can do about it, and the referee's way to bring anybody back."""

from heartseeker.content.words import ABILITIES, Condition
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.creatures.health import relieve
from heartseeker.rules.days import let_time_pass
from heartseeker.rules.events.fight import Escaped, EscapeFailed
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import at_hand
from heartseeker.rules.rolls.checks import can_speak, check
from heartseeker.rules.state.creatures import Character


def captives(game: Game) -> list[Character]:
    """Those here who could try to escape."""
    held = (hero for hero in at_hand(game) if "captured" in hero.conditions)
    return [hero for hero in held if can_speak(hero) and not hero.stance]


def try_to_escape(game: Game, day: int) -> None:
    """A check on their best ability, once a day. `day` is the one that the player saw."""
    held = captives(game)
    own = [hero for hero in held if hero.owner == game.actor]
    if not own:
        raise Refusal("You have no character who is held captive and able to try.")
    if day != game.world.day:
        raise Stale("That was another day. /status has today's try.")
    if not (untried := [hero for hero in own if hero.escape_tried_on != day]):
        raise Refusal(f"{own[0].name} has tried today, and can try again when a new day begins.")
    hero = untried[0]
    hero.escape_tried_on = day
    if check(game, hero, max(ABILITIES, key=hero.scores.__getitem__), task="escape"):
        people = [*(each.owner for each in held), *game.referees]
        game.tell(Escaped(hero.who, pings=game.others_to_ping(people)))
        for each in held:
            relieve(game, each, "captured")
        return
    game.tell(EscapeFailed(hero.who))
    awaited = [each for each in held if not game.is_away(each.owner)]
    if not game.party and all(each.escape_tried_on == day for each in awaited):
        let_time_pass(game, held, days=1)  # nobody is free to keep the days going


@referee_only
def bring_back(game: Game, character: int, setback: Condition) -> None:
    hero = game.character(character)
    if setback not in hero.conditions:
        raise Stale(f"{hero.name} is no longer {setback}.")
    game.follow(hero)
    relieve(game, hero, setback)
