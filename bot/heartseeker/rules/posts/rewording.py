"""Correcting and deleting a post. Its journal entry is rewritten, so the first words are gone."""

from dataclasses import replace

from heartseeker.refusal import Refusal
from heartseeker.rules.events.asking import ActedFor, SceneSet
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.deeds import Attempted
from heartseeker.rules.events.posts import NotRolled, PostDeleted, Said
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.inline import rolls_in
from heartseeker.rules.state.events import Entry
from heartseeker.rules.writing import MOST_POST_LENGTH, MOST_SCENE_LENGTH, tidy_words

Post = Said | SceneSet | Attempted


def post_among(events: list[Event]) -> Post | None:
    """An action is a post only if it leads the entry. A queued one is told in somebody else's."""
    for place, event in enumerate(events):
        if isinstance(event, (Said, SceneSet)):
            return event
        if isinstance(event, Attempted) and all(isinstance(e, ActedFor) for e in events[:place]):
            return event
    return None


def post_to_change(game: Game, entry: Entry) -> Post:
    post = post_among(entry.events)
    if post is None:
        raise Refusal("That is not a post or a scene, or it has been deleted.")
    if entry.actor != game.actor and not game.is_referee:
        raise Refusal(f"Only its author{' or a referee' * game.has_referee} can change that post.")
    return post


def corrected(game: Game, entry: Entry, text: str) -> Post:
    post = post_to_change(game, entry)
    most = MOST_SCENE_LENGTH if isinstance(post, SceneSet) else MOST_POST_LENGTH
    words, rolled = tidy_words(text, "post", most), rolls_in(post.words)
    if rolls_in(words) != rolled:
        kept = " ".join(f"[[{dice}]]" for dice in rolled)
        advice = f"Keep them as they were: {kept}" if kept else "Make a new post to roll."
        raise Refusal(f"A correction changes the words, never the rolls. {advice}")
    return replace(post, words=words)


def with_post(entry: Entry, old: Event, new: Event | None) -> Entry:
    """The entry with another post, or with none. Its rolls stay."""

    def changed(event: Event) -> Event:
        if isinstance(event, NotRolled):  # its reason quotes the first words
            return NotRolled()
        return (new or PostDeleted()) if event == old else event

    return replace(entry, events=[changed(event) for event in entry.events])
