"""The referees' notebook, which is kept in the journal."""

from heartseeker.rules.events.posts import Note
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.writing import tidy_words


@referee_only
def take_note(game: Game, text: str) -> None:
    game.tell(Note(words=tidy_words(text, "note"), audience="referee"))
