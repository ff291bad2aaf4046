"""Exploring: the referee sets a scene, and it is everyone's turn."""

from heartseeker.names import tidy_name
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import referees_to_tell
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Event
from heartseeker.rules.state.questions import Choice, Prompt, Scene
from heartseeker.rules.writing import tidy_words

MOST_PLACE_LENGTH = 80
FOLLOW = Choice("follow", "Follow the party")
_TAG_ALONG = Choice(FOLLOW.key, "you follow the party")
_POSTED = "posted"


@referee_only
def set_scene(game: Game, text: str, place: str = "") -> None:
    """Replaces the scene here. In a fight it only narrates, since the phase is the question."""
    words = tidy_words(text, "scene")
    place = place.strip() and tidy_name(place, "place's name", MOST_PLACE_LENGTH)
    for earlier in scenes_here(game):
        prompts.withdraw(game, earlier)
    scene = Scene("scene", aside=bool(game.shut_out))
    if not scene.aside:
        game.world.scene, game.world.place = words, place or game.world.place
    game.tell("scene_set", thing=place, words=words)
    awake = [hero for hero in game.party_here if hero.can_act]
    if awake and not game.campaign.fight:
        question = Event("scene_question", words=words if scene.aside else "")
        prompts.ask(game, scene, question, awake, [FOLLOW], _TAG_ALONG)


def scenes_here(game: Game) -> list[Prompt]:
    """This channel's open scenes. All the channels that every player can read are one table."""
    return [
        prompt
        for prompt in game.campaign.prompts
        if isinstance(prompt.body, Scene)
        and (prompt.channel == game.channel or not (prompt.body.aside or game.shut_out))
    ]


def note_scene_answer(game: Game, hero: Character) -> None:
    """The character has said or done something, which answers the scene here."""
    for prompt in scenes_here(game):
        if hero.id in prompt.missing:
            prompt.answers[hero.id] = _POSTED


def next_to_speak(game: Game) -> str:
    """Whom the actor replies as: one of theirs that the scene waits for, the current one first."""
    prompt = max(scenes_here(game), key=lambda each: each.channel == game.channel, default=None)
    current = game.current_character()
    own = sorted(game.characters_of(game.actor), key=lambda hero: hero is not current)
    awaited = [hero for hero in own if prompt and hero.id in prompt.missing]
    return "" if game.is_referee and not own else (awaited or [game.character()])[0].name


@prompts.on_answer.register
def _follow(body: Scene, game: Game, hero: Character, choice: Choice) -> None:
    game.tell("followed_party", hero)


@prompts.on_close.register
def _hand_back(body: Scene, game: Game, prompt: Prompt, result: Choice) -> None:
    game.tell("scene_answered", pings=referees_to_tell(game))
