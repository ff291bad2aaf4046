"""Turns taken by button. Each button names its phase or turn, so a late tap does nothing."""

from collections import Counter
from typing import Literal

from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.creatures.modifiers import speed
from heartseeker.rules.fight.field import (
    foes_of,
    heroes_in_fight,
    is_on_field,
    members,
    stance_of,
    turn_eyes,
)
from heartseeker.rules.fight.fleeing import ALONE
from heartseeker.rules.fight.turns import declare, plan
from heartseeker.rules.fight.weapons import weapons_of, why_unusable
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import why_unable
from heartseeker.rules.state.creatures import Character, Deed
from heartseeker.rules.state.questions import Phase

TappedDeed = Literal["move", "retreat", "flee", "pass", "avert eyes", "look"]
_MOST_NAMED = 5


def tapped(
    game: Game, prompt_id: int, hero_id: int, verb: str, name: str = "", target_id: int = 0
) -> None:
    """A turn taken by the tracker's buttons, which count only in the phase that they name."""
    hero = up_for(game, prompt_id, hero_id)[0]
    game.act_for(hero)
    if verb in ("cast", "use"):
        deed = plan(game, hero, verb, name)
    elif verb == "move":
        deed = Deed("move")
    else:
        deed = Deed("attack" if verb == "attack" else "pass")
        if target_id and all(foe.id != target_id for foe in foes_of(game, hero)):
            raise Stale("That enemy is out of the fight already. Pick another target.")
    deed.targets = [target_id] if target_id else []
    declare(game, hero, deed)


def tapped_deed(game: Game, prompt_id: int, hero_id: int, verb: TappedDeed, target: int) -> None:
    """`target` is whom they go to or carry. With no character named, all of a player's avert."""
    hero, *others = up_for(game, prompt_id, hero_id)
    game.act_for(hero)
    if verb in ("avert eyes", "look"):
        away = verb == "avert eyes"
        if not (heroes := [h for h in (hero, *others) if stance_of(h).averting != away]):
            raise Refusal(f"{hero.name} is doing that already.")
        for each in heroes:
            turn_eyes(game, each, away=away)
        return
    here = filter(is_on_field, members(game, "party") + members(game, "monsters"))
    if target and all(each.id != target for each in here):
        raise Stale("They are out of the fight already. Choose again.")
    targets = [target] if target else []
    if verb == "flee":
        deed = Deed("flee", targets, option="" if target else ALONE)
    elif verb == "pass":
        deed = Deed("pass")
    else:
        deed = Deed("move", targets, feet=-speed(game, hero) if verb == "retreat" else None)
    declare(game, hero, deed)


def next_of_each_player(waiting: list[Character]) -> list[int]:
    """For those with several characters still to act. A button that names these spares them
    the question of whose turn it is, and a second tap cannot take the next one's turn."""
    counts = Counter(hero.owner for hero in waiting)
    first = {hero.owner: hero.id for hero in reversed(waiting) if counts[hero.owner] > 1}
    return sorted(first.values())[:_MOST_NAMED]


def attack_again(game: Game, fight: int, hero_id: int, turn: int, target: int, weapon: str) -> None:
    """`turn` counts the turns that the player had chosen, so a second tap cannot attack twice."""
    hero = game.campaign.characters.get(hero_id)
    current = hero and game.campaign.fight_of(hero)
    if not current or current.id != fight or not hero or not hero.stance:
        raise Stale("That fight is over.")
    game.enter(current.channel)
    game.act_for(hero)
    if hero.stance.turns_chosen != turn:
        raise Stale(f"{hero.name} has taken a turn since then. Use the newest buttons.")
    usable = [item.key for item in weapons_of(game, hero) if not why_unusable(game, hero, item)]
    declare(game, hero, Deed("attack", [target], weapon if weapon in usable else ""))


def up_for(game: Game, prompt_id: int, character_id: int = 0) -> list[Character]:
    """Whose turn a tracker's button could take for this person. Refuses if nobody's."""
    prompt = game.campaign.prompt(prompt_id)
    if not prompt or not isinstance(prompt.body, Phase) or not prompt.asked:
        raise Stale("That turn is over, so the button did nothing.")
    game.enter(prompt.channel)
    waiting = [game.campaign.characters[asked] for asked in prompt.asked]
    waiting = [hero for hero in waiting if character_id in (0, hero.id)]
    own = [hero for hero in waiting if hero.owner == game.actor]
    playing = [hero for hero in heroes_in_fight(game) if hero.owner == game.actor]
    if chosen := own or (waiting if game.is_referee and (character_id or not playing) else []):
        return chosen
    named = game.campaign.characters.get(character_id)
    if named and (named in playing or game.is_referee):
        raise Refusal(_why_not_up(named))
    if playing:
        raise Refusal(" ".join(map(_why_not_up, playing)))
    raise Refusal("You have no character in this fight. /attack brings yours in.")


def _why_not_up(hero: Character) -> str:
    if reason := why_unable(hero):
        return reason
    if not is_on_field(hero):
        return f"{hero.name} has left this fight, and is back with the party when it is over."
    return f"{hero.name}'s turn is taken. /attack, /cast or /act queues the next one."
