"""Whatever is not an attack, a spell or an item: a plain action, or one in a player's words."""

import re

from heartseeker.names import HINT_MARK, fold, matches, pick
from heartseeker.refusal import Refusal
from heartseeker.rules.asking.scenes import note_scene_answer, scenes_here
from heartseeker.rules.creatures.modifiers import speed
from heartseeker.rules.events.deeds import Attempted
from heartseeker.rules.events.fight import QueueDropped
from heartseeker.rules.events.posts import SaidAside
from heartseeker.rules.events.unrefereed import OnlyDescribed
from heartseeker.rules.fight.deeds import require_stride
from heartseeker.rules.fight.field import is_on_field, is_standing, members, stance_of, turn_eyes
from heartseeker.rules.fight.turns import (
    actor_named,
    attack,
    cast,
    declare,
    description,
    enter_fight,
    is_beside_fight,
)
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import require_awake
from heartseeker.rules.rolls.inline import read_rolls, roll_inline
from heartseeker.rules.state.creatures import Character, Creature, Deed
from heartseeker.rules.writing import is_aside

PLAIN_ACTIONS = {
    "move": "close in, or give feet and a target",
    "retreat": "back away",
    "flee": "run, carrying a fallen friend if one is near",
    "pass": "do nothing this turn",
    "avert eyes": "free: safe from a gaze, at −2 to hit it",
    "look": "free: stop averting your eyes",
    "cancel": "drop your queued action",
}
_OTHER_WORDINGS = {
    **dict.fromkeys(["move closer", "get closer", "close in", "advance", "charge"], "move"),
    **dict.fromkeys(["move back", "move away", "back off", "back away", "fall back"], "retreat"),
    **dict.fromkeys(["run", "run away", "run for it", "flee the fight", "escape"], "flee"),
    **dict.fromkeys(["wait", "do nothing"], "pass"),
    **dict.fromkeys(["avert", "avert my eyes", "look away"], "avert eyes"),
}
_MOVE_TOWARD = re.compile(r"(?:move (?:closer to|to|towards?)|charge(?: at)?) (?:the )?(.+)")
_ATTACK = re.compile(r"attack(?: (?:the )?(.+))?")
_CAST = re.compile(r"cast (.+?)(?: (?:on|at) (?:the )?(.+))?")
_MOVE_WITH_FEET = re.compile(r"(move|retreat) +([-−]?\d{1,5}) *(?:ft|feet|['’])?\.?", re.I)


def act(
    game: Game,
    action: str,
    target: str | None = None,
    feet: int | None = None,
    character: str | None = None,
) -> None:
    """One of `PLAIN_ACTIONS`, or else something described for the referee to judge."""
    actor, words = actor_named(game, character), description(action)
    verb = fold(words.partition(HINT_MARK)[0]).rstrip(".!").removeprefix("i ")
    if with_feet := _MOVE_WITH_FEET.fullmatch(words):
        verb, feet = with_feet[1].lower(), int(with_feet[2].replace("−", "-"))
    if not words:
        raise Refusal("Say what you do: move, flee, pass, or anything in your own words.")
    if isinstance(actor, Character) and is_aside(words):
        game.tell(SaidAside(actor.who, game.actor, words))
        return
    if isinstance(actor, Character) and _is_story(game, actor, verb):
        require_awake(actor)
        game.tell(Attempted(actor.who, words))
        roll_inline(game, words, actor)
        note_scene_answer(game, actor)
        return
    enter_fight(game, actor)
    stance = stance_of(actor)
    others = members(game, "monsters") + members(game, "party")
    here = [each for each in others if is_on_field(each) and each is not actor]
    toward = _MOVE_TOWARD.fullmatch(verb)
    if toward and len(found := matches(toward[1], [(each.name, each) for each in here])) == 1:
        verb, target = "move", found[0][0]
    verb = _OTHER_WORDINGS.get(verb, verb)
    match verb:
        case "avert eyes" | "look":
            turn_eyes(game, actor, away=verb == "avert eyes")
        case "cancel":
            if not stance.queued:
                raise Refusal(f"{actor.name} has no action queued.")
            stance.queued = None
            game.tell(QueueDropped(actor.who, cause="changed mind"))
        case "move" | "retreat":
            require_stride(game, actor, feet)
            mark = [pick(target, here, "creature in the fight").id] if target else []
            if verb == "retreat":
                feet = -abs(feet or speed(game, actor))
            declare(game, actor, Deed("move", mark, feet=feet))
        case "flee":
            burden = [pick(target, here, "creature in the fight").id] if target else []
            declare(game, actor, Deed("flee", burden))
        case "pass":
            declare(game, actor, Deed("pass"))
        case _ if (named := _foe_attacked(game, verb)) is not None:
            attack(game, named or target, character=character)
        case _ if (spell := _CAST.fullmatch(verb)) and _has_casting(actor, spell[1]):
            cast(game, spell[1], spell[2] or target, character=character)
        case _:
            read_rolls(words, actor if isinstance(actor, Character) else None)
            if game.has_referee:
                declare(game, actor, Deed("describe", words=words))
            else:
                game.tell(Attempted(actor.who, words))
                game.tell(OnlyDescribed(actor.who))


def _foe_attacked(game: Game, verb: str) -> str | None:
    """If all that it says is to attack: the foe's name, or "" for the usual one."""
    if not (said := _ATTACK.fullmatch(verb)):
        return None
    foes = [(foe.name, foe) for foe in members(game, "monsters") if is_standing(foe)]
    found = matches(said[1], foes) if said[1] else [("", None)]
    return found[0][0] if found else None


def _has_casting(actor: Creature, spell: str) -> bool:
    return isinstance(actor, Character) and spell in actor.castings


def _is_story(game: Game, hero: Character, verb: str) -> bool:
    """Whether it is told as it was written, and takes no turn."""
    scenes = scenes_here(game)
    if hero.stance:
        return any(hero.id in scene.asked for scene in scenes)
    is_plain = verb in PLAIN_ACTIONS and verb != "look"
    return not is_beside_fight(game, hero) and (not is_plain or bool(scenes))
