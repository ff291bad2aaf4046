"""What players change for themselves: whom they play, and the parts of a sheet that are theirs."""

from typing import NamedTuple

from heartseeker.refusal import Refusal, require_short
from heartseeker.rules.characters.creation import unused_name
from heartseeker.rules.characters.languages import languages_of, read_languages
from heartseeker.rules.events.characters import (
    NotesChanged,
    PortraitChanged,
    PortraitRemoved,
    Renamed,
    Speaks,
    Switched,
)
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.state.creatures import Character, Portrait

MOST_NOTES_LENGTH = 4000
"""All that a form holds, so that editing notes in one never cuts them short."""


class Edits(NamedTuple):
    """None leaves a part as it is, and an empty string clears it. `portrait` is a digest."""

    name: str | None = None
    languages: str | None = None
    notes: str | None = None
    portrait: str | None = None


def switch(game: Game, character: str) -> None:
    hero = game.character(character)
    if hero.owner != game.actor:
        raise Refusal(f"{hero.name} is not yours. /character list shows whose each one is.")
    game.world.playing[game.actor] = hero.id
    game.tell(Switched(hero.who, game.actor, audience="private"))


def edit(game: Game, edits: Edits, character: Naming = None) -> None:
    apply_edits(game, game.acting(character), edits)


def apply_edits(game: Game, hero: Character, edits: Edits) -> None:
    name = hero.name if edits.name is None else unused_name(game, edits.name, hero)
    languages = (
        hero.languages if edits.languages is None else read_languages(game, hero, edits.languages)
    )
    notes = hero.notes if edits.notes is None else edits.notes.strip()
    require_short(notes, "text of the notes", MOST_NOTES_LENGTH)
    same_words = (name, languages, notes) == (hero.name, hero.languages, hero.notes)
    if same_words and (edits.portrait is None or not (edits.portrait or hero.portrait)):
        raise Refusal(f"{hero.name}'s sheet is like that already, so nothing changed.")

    if name != hero.name:
        before, hero.name = hero.name, name
        game.tell(Renamed(hero.who, old_name=before))
    if languages != hero.languages:
        hero.languages = languages
        game.tell(Speaks(hero.who, languages=tuple(languages_of(game, hero))))
    if notes != hero.notes:
        hero.notes = notes
        game.tell(NotesChanged(hero.who, user=hero.owner, audience="private"))
    if edits.portrait is not None:
        hero.portrait = Portrait(edits.portrait) if edits.portrait else None
        told = PortraitChanged if hero.portrait else PortraitRemoved
        game.tell(told(hero.who, hero.owner, audience="private"))
