"""Who is where when the party splits, and moving play from one channel to another."""

from collections.abc import Iterable, Sequence

from heartseeker.refusal import Refusal
from heartseeker.rules.game import A, Game
from heartseeker.rules.state.activities import Activity
from heartseeker.rules.state.creatures import OUT_OF_PLAY, Character
from heartseeker.rules.state.questions import Scene


def find_activity(game: Game, activities: Sequence[A], what: str) -> A | None:
    """The one that a command means: this channel's, the actor's own, or the only one at hand."""
    seen = [each for each in activities if game.sees(each.channel)]
    own = game.characters_of(game.actor)
    found = (
        [each for each in seen if each.channel == game.channel]
        or [each for each in seen if any(map(each.includes, own))]
        or [each for each in seen if game.is_referee or game.is_here(each.channel)]
    )
    if len(found) > 1:
        raise Refusal(f"More than one {what} is going on. Use that command in its channel.")
    return found[0] if found else None


def present(game: Game) -> list[Character]:
    """What "the party" means here. It refuses if that is nobody."""
    activity: Activity | None = game.fight or game.stack
    if activity is None and not at_large(game):
        activity = next((a for a in game.campaign.activities if game.is_here(a.channel)), None)
    heroes = game.in_play(activity.characters) if activity else []
    heroes = heroes or on_the_scene(game)
    if not heroes and game.access.is_private(game.channel):  # a word aside with a busy character
        heroes = [hero for hero in game.party if can_read_here(game, hero)]
    if not heroes:
        raise Refusal(why_nobody(game))
    return heroes


def at_large(game: Game) -> list[Character]:
    """Those in play who are here, and in no fight."""
    return [hero for hero in at_hand(game) if hero.in_play and not hero.stance]


def on_the_scene(game: Game) -> list[Character]:
    """Those at large, but for any whom the referee left out of this channel's scene."""
    asked_here = (each.body for each in game.campaign.prompts if each.channel == game.channel)
    left_out = {each for body in asked_here if isinstance(body, Scene) for each in body.left_out}
    heroes = at_large(game)
    return [hero for hero in heroes if hero.id not in left_out] or heroes


def at_hand(game: Game) -> list[Character]:
    """All who are here, even the dead and the captured."""
    heroes = game.campaign.characters.values()
    return [hero for hero in heroes if can_read_here(game, hero) and not _is_elsewhere(game, hero)]


def together_with(game: Game, hero: Character) -> list[Character]:
    """Those in play whom they could hand something to. Nobody reaches into a private activity."""

    def private_place(each: Character) -> int:
        activity = game.campaign.activity_of(each)
        return activity.channel if activity and game.access.is_private(activity.channel) else 0

    in_sight = (each for each in game.party if each.id not in game.out_of_sight)
    return [each for each in in_sight if private_place(each) == private_place(hero)]


def can_read_here(game: Game, hero: Character) -> bool:
    return game.access.can_read(hero.owner, game.channel)


def private_readers(game: Game) -> list[int] | None:
    """The characters whose players can read this channel, or None if every player can."""
    if game.access.shut_out is None:  # Discord is not asked at a deadline
        return game.campaign.ledger.private_readers.get(game.channel)
    return _readers_of(game, game.channel) if game.access.is_private(game.channel) else None


def is_public(game: Game) -> bool:
    """Whether every player may know what is told here."""
    return private_readers(game) is None


def remember_private_readers(game: Game) -> None:
    """Keeps Discord's answer, so that what a deadline sets off in private stays private."""
    remembered = game.campaign.ledger.private_readers
    for channel, shut_out in (game.access.shut_out or {}).items():
        if shut_out and channel in game.campaign.channels_in_play:
            remembered[channel] = _readers_of(game, channel)
        else:
            remembered.pop(channel, None)


def _readers_of(game: Game, channel: int) -> list[int]:
    return [hero.id for hero in game.party if game.access.can_read(hero.owner, channel)]


def require_readers(game: Game, heroes: Iterable[Character]) -> None:
    for hero in heroes:
        if not can_read_here(game, hero):
            raise Refusal(f"{hero.name}'s player cannot read this channel. Ask where they can.")


def why_nobody(game: Game) -> str:
    heroes = game.campaign.characters.values()
    if any(can_read_here(game, hero) for hero in game.party):
        return "Everybody who can read this channel is busy somewhere else. /party shows where."
    if game.party:
        return "No player can read this channel. Use that command where they are."
    states = sorted({state for hero in heroes for state in OUT_OF_PLAY & hero.conditions.keys()})
    if not states:
        return "Nobody is in play. Players make a character with /character create."
    way_on = "/status shows the way on."
    if game.has_referee:
        way_on = "The referee brings them back with /referee condition and its end option."
    return f"Nobody is in play: every character is {' or '.join(states)}. {way_on}"


def move_play(game: Game, old: int, new: int) -> None:
    """Moves all that goes on in one channel. Everybody in it must be able to read the other."""
    campaign = game.campaign
    kinds: dict[str, Sequence[Activity]] = {
        "fight": campaign.fights,
        "visit or adventure": campaign.stacks,
    }
    for what, kind in kinds.items():
        if {old, new} <= {each.channel for each in kind}:
            raise Refusal(f"Another {what} is going on here. Choose another channel.")
    moving = campaign.only_in({old})
    for hero in game.party:
        is_asked = any(hero.id in prompt.asked for prompt in moving.prompts)
        if (moving.activity_of(hero) or is_asked) and not game.access.can_read(hero.owner, new):
            raise Refusal(f"{hero.name}'s player cannot read this channel. Choose another.")
    campaign.change_channel(old, new)


def _is_elsewhere(game: Game, hero: Character) -> bool:
    """Whether they are busy with a fight, a visit, an adventure or a scene in another place."""
    if fight := game.campaign.fight_of(hero):
        return not game.is_here(fight.channel)
    scenes = [each for each in game.campaign.prompts if isinstance(each.body, Scene)]
    stacks = game.campaign.stacks
    theirs = {scene.channel for scene in scenes if hero.id in scene.asked}
    theirs |= {stack.channel for stack in stacks if stack.includes(hero)}
    if theirs and game.channel not in theirs and all(map(game.access.is_private, theirs)):
        return True
    theirs |= {scene.channel for scene in scenes if hero.id in scene.taking_part}
    if not theirs or game.channel in theirs:
        return False
    # Nothing private holds them, so they are at hand unless this channel has a group of its own.
    has_own_group = game.stack or any(scene.channel == game.channel for scene in scenes)
    return bool(has_own_group) and not game.access.is_private(game.channel)
