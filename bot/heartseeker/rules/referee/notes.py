"""The referees' notebook, which is kept in the journal."""

from heartseeker.names import fold
from heartseeker.rules.events.posts import Note
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.writing import tidy_words


@referee_only
def take_note(game: Game, text: str) -> None:
    game.tell(Note(words=tidy_words(text, "note"), audience="referee"))


def holds_words(note: str, search: str) -> bool:
    """Whether it holds them all, whatever their order, case or accents."""
    words = fold(search).split()
    folded = fold.__wrapped__(note) if words else ""  # whole notes would crowd its cache
    return all(word in folded for word in words)
