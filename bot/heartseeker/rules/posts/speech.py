"""Posts in a character's voice, with rolls inside them."""

from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.names import HINT_MARK, bare, fold, tidy_name
from heartseeker.rules import cast
from heartseeker.rules.asking.scenes import note_post
from heartseeker.rules.events.posts import Said, SaidAside
from heartseeker.rules.events.values import Who
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.inline import roll_inline
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Entry
from heartseeker.rules.writing import is_aside, tidy_words


def speaker_named(game: Game, name: str) -> Character | Who:
    """Only a whole name is a character to the referee, who may be making somebody up."""
    name = name.partition(HINT_MARK)[0].strip()
    names = {fold(hero.name) for hero in game.campaign.characters.values()}
    is_a_character = names & {fold(name), bare(name)} if name else game.current_character()
    if game.is_referee and not is_a_character:
        if npc := cast.named(game, name):
            return Who(0, npc.name)
        return Who(0, tidy_name(name or cast.NARRATOR, "speaker's name", MOST_NAME_LENGTH))
    hero = game.character(name)
    game.act_for(hero, stay_here=True)  # a post appears where its author wrote it
    return hero


def say(game: Game, text: str, name: str = "", has_picture: bool = False) -> None:
    speaker = speaker_named(game, name)
    words = tidy_words(text, "post")
    hero = speaker if isinstance(speaker, Character) else None
    who = speaker.who if isinstance(speaker, Character) else speaker
    game.tell((SaidAside if is_aside(words) else Said)(who, game.actor, words, has_picture))
    roll_inline(game, words, hero)
    if hero and not is_aside(words):
        note_post(game, hero)
    elif not is_aside(words):
        cast.note_speaker(game, who.name)
    game.start_second_message()  # whatever follows is not in the speaker's voice


def speech_in(entry: Entry) -> Said | None:
    return next((event for event in entry.events if isinstance(event, Said)), None)
