"""Posts in a character's voice, with rolls inside them."""

import re
from dataclasses import replace

from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.dice.notation import MOST_REPEATS, holds_dice, parse
from heartseeker.names import HINT_MARK, bare, fold, tidy_name
from heartseeker.refusal import Refusal
from heartseeker.rules.asking.scenes import note_scene_answer
from heartseeker.rules.events.posts import Corrected, Said
from heartseeker.rules.events.values import Who
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.free_rolls import roll_events
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Entry
from heartseeker.rules.writing import tidy_words

MOST_INLINE_ROLLS = 10
NARRATOR = "Narrator"
_BRACKETED = re.compile(r"\[\[([^\[\]]*)\]\]")


def split_at_rolls(words: str) -> list[str]:
    """Prose and rolls by turns. Double brackets that hold no dice are prose."""
    pieces, start = [], 0
    for found in _BRACKETED.finditer(words):
        if holds_dice(found[1]):
            pieces += [words[start : found.start()], found[1]]
            start = found.end()
    return [*pieces, words[start:]]


def speaker_named(game: Game, name: str) -> Character | Who:
    """Only a whole name is a character to the referee, who may be making somebody up."""
    name = name.partition(HINT_MARK)[0].strip()
    names = {fold(hero.name) for hero in game.campaign.characters.values()}
    is_a_character = names & {fold(name), bare(name)} if name else game.current_character()
    if game.is_referee and not is_a_character:
        return Who(0, tidy_name(name or NARRATOR, "speaker's name", MOST_NAME_LENGTH))
    hero = game.character(name)
    game.act_for(hero, stay_here=True)  # a post appears where its author wrote it
    return hero


def say(game: Game, text: str, name: str = "") -> None:
    speaker = speaker_named(game, name)
    words = tidy_words(text, "post")
    inline = split_at_rolls(words)[1::2]
    if len(inline) > MOST_INLINE_ROLLS:
        raise Refusal(f"That post has {len(inline)} rolls, and the limit is {MOST_INLINE_ROLLS}.")
    # All are read first, so that a bad roll is refused before a good one is made.
    if (made := sum(roll.repeats for dice in inline for roll in parse(dice))) > MOST_REPEATS:
        raise Refusal(
            f"That post makes {made} rolls with its repeats. The limit is {MOST_REPEATS}."
        )
    hero = speaker if isinstance(speaker, Character) else None
    who = speaker.who if isinstance(speaker, Character) else speaker
    game.tell(Said(who, game.actor, words))
    for dice in inline:
        game.events += roll_events(game.dice, dice, "", game.actor, who if hero else None, "table")
    if hero:
        note_scene_answer(game, hero)
    game.start_second_message()  # whatever follows is not in the speaker's voice


def speech_in(entry: Entry) -> Said | None:
    return next((event for event in entry.events if isinstance(event, Said)), None)


def own_speech(game: Game, post: Entry) -> Said:
    speech = speech_in(post)
    if speech is None or post.actor != game.actor:
        raise Refusal("You can correct only your own /say posts.")
    if post.undone:
        raise Refusal("The referee took that post back, so there is nothing to correct.")
    return speech


def correct(game: Game, post: Entry, text: str) -> None:
    speech = own_speech(game, post)
    words = tidy_words(text, "post")
    rolled = split_at_rolls(speech.words)[1::2]
    if split_at_rolls(words)[1::2] != rolled:
        kept = " ".join(f"[[{dice}]]" for dice in rolled)
        advice = f"Keep them as they were: {kept}" if kept else "Make a new post to roll."
        raise Refusal(f"A correction changes the words, never the rolls. {advice}")
    game.tell(Corrected(speech.who, game.actor, words, entry=post.number))
    game.start_second_message()


def as_corrected(posts: list[Entry], later: list[Entry]) -> list[Entry]:
    """The posts with the newest words that the `later` entries, oldest first, give them."""
    newest = {
        event.entry: event.words
        for entry in later
        for event in entry.events
        if isinstance(event, Corrected)
    }
    return [_reworded(p, newest[p.number]) if p.number in newest else p for p in posts]


def _reworded(post: Entry, words: str) -> Entry:
    events = [replace(e, words=words) if isinstance(e, Said) else e for e in post.events]
    return replace(post, events=events)
