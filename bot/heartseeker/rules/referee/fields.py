"""Setting a field of a sheet, or of the campaign, outright."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from heartseeker.content.words import ABILITIES, MOST_LEVELS, Ability
from heartseeker.names import fold, pick, pick_from, pick_word
from heartseeker.refusal import Refusal, quoted, require_between
from heartseeker.rules.characters.advancement import can_level_up
from heartseeker.rules.characters.castings import castings_a_day, prepare_afresh, tell_prepared
from heartseeker.rules.characters.creation import use_up_scores
from heartseeker.rules.characters.editing import Edits, apply_edits
from heartseeker.rules.creatures.conditions import MINUSES
from heartseeker.rules.creatures.injuries import MOST_HP
from heartseeker.rules.creatures.modifiers import cannot_use
from heartseeker.rules.events.characters import CanLevelUp
from heartseeker.rules.events.referee import (
    BecameFallen,
    BecameUnfallen,
    CallingSet,
    FieldSet,
    FollowerDismissed,
    NewScoresAllowed,
    OwnerSet,
    ProtectionWithdrawn,
    PurseSet,
    SheetNumber,
    StashClosedByReferee,
    StashOpenedByReferee,
)
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.money import show_money
from heartseeker.rules.referee.awards import MOST_XP
from heartseeker.rules.rolls.amounts import roll_amount, roll_money
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.targets import characters_named

MOST_SCORE = 100
STASH_STATES = {"open": True, "closed": False}
_NUMBER = re.compile(r"([-+]?) ?(\d{1,12})", re.ASCII)


class Change(NamedTuple):
    value: str
    character: str
    player: int


class Field(NamedTuple):
    name: str
    hint: str
    apply: Callable[[Game, Change], None]


@referee_only
def set_field(
    game: Game, field: str, value: str = "", character: str = "", player: int = 0
) -> None:
    name = "maximum hp" if fold(field) == "max hp" else field
    pick(name, FIELDS, "field").apply(game, Change(value.strip(), character, player))


def _sheets(game: Game, change: Change) -> list[Character]:
    if not change.character:
        raise Refusal("Say whose sheet to change, in the character option.")
    return characters_named(game, change.character)


def _on_sheets(setter: Callable[[Game, Character, str], None]) -> Callable[[Game, Change], None]:
    def apply(game: Game, change: Change) -> None:
        if not change.value:
            raise Refusal("Say what it becomes, in the value option.")
        for hero in _sheets(game, change):
            setter(game, hero, change.value)

    return apply


def _number(
    game: Game, hero: Character, what: SheetNumber, old: int, typed: str, span: range
) -> int:
    """`12` sets it, and `+2` or `-1` moves it. Tells of the change, which the caller makes."""
    found = _NUMBER.fullmatch(re.sub(r"[, ](?=\d{3}\b)", "", typed.translate(MINUSES)))
    if not found:
        raise Refusal(f"I cannot read {quoted(typed)} as a whole number. Try 12, +2 or -1.")
    new = int(found[1] + found[2]) + (old if found[1] else 0)
    require_between(new, span[0], span[-1], f"{hero.name}'s {what}")
    game.tell(FieldSet(hero.who, field=what, old=old, new=new))
    return new


def _score(ability: Ability, game: Game, hero: Character, typed: str) -> None:
    old = hero.scores[ability]
    hero.scores[ability] = _number(game, hero, ability, old, typed, range(1, MOST_SCORE + 1))


def _spirit(game: Game, hero: Character, typed: str) -> None:
    was_fallen = hero.fallen
    hero.spirit = _number(game, hero, "Spirit", hero.spirit, typed, range(MOST_SCORE + 1))
    if hero.fallen != was_fallen:
        game.tell(BecameFallen(hero.who) if hero.fallen else BecameUnfallen(hero.who))


def _hp(game: Game, hero: Character, typed: str) -> None:
    if "dead" in hero.conditions:
        raise Refusal(f"{hero.name} is dead. Only /referee condition can end that.")
    hero.hp = _number(game, hero, "hp", hero.hp, typed, range(hero.max_hp + 1))


def _maximum_hp(game: Game, hero: Character, typed: str) -> None:
    """Current hp rises with it, but never so as to wake anybody."""
    old = hero.max_hp
    hero.max_hp = _number(game, hero, "maximum hp", old, typed, range(1, MOST_HP + 1))
    hero.hp = hero.hp and min(hero.max_hp, hero.hp + max(0, hero.max_hp - old))


def _level(game: Game, hero: Character, typed: str) -> None:
    hero.level = _number(game, hero, "level", hero.level, typed, range(1, MOST_LEVELS + 1))
    if hero.may_prepare:
        prepare_afresh(game, hero)


def _xp(game: Game, hero: Character, typed: str) -> None:
    hero.xp = _number(game, hero, "xp", hero.xp, roll_amount(game, typed), range(MOST_XP + 1))
    if can_level_up(game, hero):
        game.tell(CanLevelUp(hero.who))


def _money(game: Game, hero: Character, typed: str) -> None:
    sign = {"+": 1, "-": -1}.get(typed[0].translate(MINUSES))
    purse = hero.purse + sign * roll_money(game, typed[1:]) if sign else roll_money(game, typed)
    if purse < 0:
        raise Refusal(f"{hero.name} has only {show_money(hero.purse)}.")
    game.tell(PurseSet(hero.who, old=hero.purse, new=purse))
    hero.purse = purse


def _class(game: Game, hero: Character, typed: str) -> None:
    hero_class = game.catalogue.classes.pick(typed)
    game.tell(
        CallingSet(hero.who, field="class", old=game.class_of(hero).name, new=hero_class.name)
    )
    if hero_class.key != hero.class_key:
        hero.class_key, hero.prepared = hero_class.key, []
        prepare_afresh(game, hero)
    hero.weapon, hero.armour, hero.shield = (
        "" if key and cannot_use(game, hero, game.item(key)) else key
        for key in (hero.weapon, hero.armour, hero.shield)
    )


def _bloodline(game: Game, hero: Character, typed: str) -> None:
    old, new = game.catalogue.bloodlines[hero.bloodline], game.catalogue.bloodlines.pick(typed)
    hero.bloodline = new.key
    hero.languages = [language for language in hero.languages if language != new.language]
    game.tell(CallingSet(hero.who, field="bloodline", old=old.name, new=new.name))


def _edited(part: str, game: Game, change: Change) -> None:
    if not (change.character and change.value):
        raise Refusal("Give both the character and the value.")
    apply_edits(game, game.character(change.character), Edits(**{part: change.value}))


def _castings(game: Game, change: Change) -> None:
    casters = [hero for hero in _sheets(game, change) if castings_a_day(game, hero)]
    if not casters:
        raise Refusal(f"{quoted(change.character)} has no magic to give back.")
    for hero in casters:
        prepare_afresh(game, hero)
        tell_prepared(game, hero)


def _owner(game: Game, change: Change) -> None:
    if not change.player:
        raise Refusal("Say who takes the character over, in the player option.")
    for hero in _sheets(game, change):
        _require_can_take_over(game, change.player, hero)
        hero.owner = change.player
        game.tell(OwnerSet(hero.who, user=change.player))
    characters = game.campaign.characters
    playing = game.world.playing.items()
    game.world.playing = {u: c for u, c in playing if c in characters and characters[c].owner == u}


def _require_can_take_over(game: Game, player: int, hero: Character) -> None:
    """Nobody is asked a question where they cannot read it."""
    channels = {prompt.channel for prompt in game.campaign.prompts if hero.id in prompt.asked}
    channels |= {each.channel for each in game.campaign.activities if each.includes(hero)}
    for channel in filter(game.access.is_private, channels):
        if not (game.characters_of(player) and game.access.can_read(player, channel)):
            raise Refusal(f"{hero.name} is busy in a private channel. Hand them over afterwards.")


def _new_scores(game: Game, change: Change) -> None:
    if not (change.player or change.character):
        raise Refusal("Say who may roll again, in the player option.")
    user = change.player or game.character(change.character).owner
    use_up_scores(game, user)
    game.tell(NewScoresAllowed(user, pings=(user,)))


def _stash(game: Game, change: Change) -> None:
    opened = STASH_STATES[pick_word(change.value or "open", STASH_STATES, "state of the stash")]
    game.campaign.stash.opened = opened
    game.tell(StashOpenedByReferee() if opened else StashClosedByReferee())


def _dismiss_follower(game: Game, change: Change) -> None:
    heroes = _sheets(game, change) if change.character else game.campaign.characters.values()
    named = [(each.name, (hero, each)) for hero in heroes for each in hero.followers]
    hero, follower = pick_from(change.value, named, "hireling")
    hero.followers.remove(follower)
    game.tell(FollowerDismissed(follower.who, hero.who))


def _end_protection(game: Game, change: Change) -> None:
    place = pick_from(change.value, protections(game), "protection")
    game.world.protected_in.remove(place)
    game.tell(ProtectionWithdrawn(game.catalogue.settlements[place].name))


def protections(game: Game) -> list[tuple[str, str]]:
    """The name and key of each type of settlement in which the party is protected."""
    return [(game.catalogue.settlements[key].name, key) for key in game.world.protected_in]


_MOVES = "a number, or a change such as +1"
FIELDS = (
    Field("hp", _MOVES, _on_sheets(_hp)),
    Field("maximum hp", _MOVES, _on_sheets(_maximum_hp)),
    *(Field(ability, _MOVES, _on_sheets(partial(_score, ability))) for ability in ABILITIES),
    Field("Spirit", "below 5 is corrupt", _on_sheets(_spirit)),
    Field("level", "rolls nothing, and leaves hp alone", _on_sheets(_level)),
    Field("xp", _MOVES, _on_sheets(_xp)),
    Field("money", "such as 30 gp, or -5 sp", _on_sheets(_money)),
    Field("class", "puts away gear that it cannot use", _on_sheets(_class)),
    Field("bloodline", "changes their own language", _on_sheets(_bloodline)),
    Field("name", "renames them", partial(_edited, "name")),
    Field("languages", "the extra ones, or none", partial(_edited, "languages")),
    Field("notes", "replaces them, privately", partial(_edited, "notes")),
    Field("castings", "gives back the day's spells or prayers", _castings),
    Field("owner", "hands the character to a player", _owner),
    Field("new scores", "lets a player roll again", _new_scores),
    Field("stash", "open or closed", _stash),
    Field("dismiss follower", "name the hireling as the value", _dismiss_follower),
    Field("end protection", "name the settlement as the value", _end_protection),
)
