"""Scenes: the referee sets a scene, and it is everyone's turn."""

from collections.abc import Iterable
from dataclasses import replace

from heartseeker.names import tidy_name
from heartseeker.refusal import Stale
from heartseeker.rules.adventure.by_hand import pass_a_scene
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import referees_to_tell, start_clock
from heartseeker.rules.characters.captivity import captives
from heartseeker.rules.events.asking import (
    Asked,
    FollowedParty,
    SceneAnswered,
    SceneQuestion,
    SceneSet,
)
from heartseeker.rules.events.posts import PostedAbove
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import at_large, is_public
from heartseeker.rules.rolls.checks import can_speak
from heartseeker.rules.rolls.inline import read_rolls, roll_inline
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, Prompt, Scene
from heartseeker.rules.targets import characters_listed
from heartseeker.rules.writing import MOST_SCENE_LENGTH, tidy_words

MOST_PLACE_LENGTH = 80
FOLLOW = Choice("follow", "Follow the party")
_TAG_ALONG = Choice(FOLLOW.key, "you follow the party")
_POSTED = "posted"
_MOST_BESIDE_QUESTION = 2500


@referee_only
def set_scene(
    game: Game, text: str, place: str = "", characters: str = "", has_picture: bool = False
) -> None:
    words = tidy_words(text, "scene", MOST_SCENE_LENGTH)
    read_rolls(words, None)
    place = place.strip() and tidy_name(place, "place's name", MOST_PLACE_LENGTH)
    heroes = characters_listed(game, characters) if characters.strip() else at_large(game)
    heroes = heroes or captives(game)
    pass_a_scene(game, heroes)
    open_scene(game, heroes, words, place, has_picture)


def open_scene(
    game: Game, heroes: list[Character], text: str, place: str = "", has_picture: bool = False
) -> None:
    """Takes the place of their scene here. Those in a fight are not asked what they do."""
    left_out = [hero.id for hero in at_large(game) if hero not in heroes]
    leave_scenes(game, heroes, scenes_here(game))
    prompts.withdraw_open(game, Scene)
    if place and heroes and is_public(game):
        game.world.place = place
    game.tell(SceneSet(text, place, has_picture))
    roll_inline(game, text, None)
    if len(text) > _MOST_BESIDE_QUESTION:
        game.start_second_message()
    if awake := [hero for hero in heroes if can_speak(hero) and not hero.stance]:
        scene = Scene("scene", text, place, left_out=left_out)
        prompts.ask(game, scene, SceneQuestion(), awake, [FOLLOW], _TAG_ALONG)


def leave_scenes(game: Game, heroes: list[Character], scenes: Iterable[Prompt]) -> None:
    """They have moved on. A scene that nobody is left in is over."""
    leaving = {hero.id for hero in heroes}
    for scene in scenes:
        was_answered = scene.is_answered_scene
        scene.asked = [each for each in scene.asked if each not in leaving]
        scene.answers = {each: key for each, key in scene.answers.items() if each not in leaving}
        stays_behind = (
            was_answered and scene.channel != game.channel and game.in_play(scene.answers)
        )
        if not (scene.asked or stays_behind):
            prompts.withdraw(game, scene)


def stay_apart(game: Game, heroes: list[Character]) -> None:
    """While the rest have a scene elsewhere, one with no words keeps this group here."""
    here = {hero.id: _POSTED for hero in heroes if hero.in_play}
    is_busy = game.channel in game.campaign.channels_in_play
    if game.has_referee and here and all_scenes(game) and not is_busy:
        body, question = Scene("scene"), SceneAnswered()
        scene = Prompt(
            game.new_id(), game.channel, body, question, [], [], _TAG_ALONG, answers=here
        )
        game.campaign.prompts.append(scene)
        start_clock(game, scene)


def all_scenes(game: Game) -> list[Prompt]:
    return [prompt for prompt in game.campaign.prompts if isinstance(prompt.body, Scene)]


def scenes_here(game: Game) -> list[Prompt]:
    return [scene for scene in all_scenes(game) if game.is_here(scene.channel)]


def own_group(game: Game) -> list[Character] | None:
    """While a scene goes on in another channel, those here who are not in it. Otherwise None."""
    others = [scene for scene in all_scenes(game) if scene.channel != game.channel]
    apart = {each for scene in others if game.is_here(scene.channel) for each in scene.taking_part}
    heroes = at_large(game)
    return ([hero for hero in heroes if hero.id not in apart] or heroes) if others else None


def note_scene_answer(game: Game, hero: Character) -> None:
    """The character has said or done something, which answers the scene here."""
    for prompt in scenes_here(game):
        if hero.id in prompt.missing:
            prompt.answers[hero.id] = _POSTED


def note_post(game: Game, hero: Character) -> None:
    for prompt in scenes_here(game):
        if hero.id in prompt.missing and isinstance(prompt.body, Scene):
            prompt.body.posters.append(hero.id)
    note_scene_answer(game, hero)


def claim_post(game: Game, prompt_id: int) -> None:
    """The actor says that their ordinary message was their answer."""
    prompt = prompts.open_prompt(game, prompt_id)
    own = [hero for hero in game.characters_of(game.actor) if hero.id in prompt.missing]
    if not own:
        raise Stale("This scene is not waiting for you. You can still add to it with a post.")
    for hero in own:
        prompt.answers[hero.id] = _POSTED
        game.tell(PostedAbove(hero.who))


def withdraw_scene(game: Game, text: str) -> None:
    for prompt in all_scenes(game):
        if isinstance(prompt.body, Scene) and prompt.body.text == text:
            prompts.withdraw(game, prompt)


def keep_posts(game: Game, before_undo: list[Prompt]) -> None:
    """Undo has put back an earlier state of each scene, but the posts made since still stand."""
    later = {prompt.id: prompt for prompt in before_undo}
    for place, prompt in enumerate(game.campaign.prompts):
        same = later.get(prompt.id)
        if same and isinstance(same.body, Scene):
            prompt.body = same.body
            prompt.answers |= {each: _POSTED for each in same.body.posters if each in prompt.asked}
            if same.is_answered_scene and prompt.asked and not prompt.missing:
                game.campaign.prompts[place] = same


def next_to_speak(game: Game) -> str:
    """Whom the actor replies as: one of theirs that the scene waits for, the current one first."""
    prompt = max(scenes_here(game), key=lambda each: each.channel == game.channel, default=None)
    current = game.current_character()
    own = sorted(game.characters_of(game.actor), key=lambda hero: hero is not current)
    awaited = [hero for hero in own if prompt and hero.id in prompt.missing]
    return "" if game.is_referee and not own else (awaited or [game.character()])[0].name


def follow_party(game: Game, body: Scene, hero: Character, choice: Choice) -> None:
    if choice == FOLLOW or hero.id not in body.messages:
        game.tell(FollowedParty(hero.who))


def wait_for_referee(game: Game, body: Scene, prompt: Prompt, result: Choice) -> None:
    """The scene stays open for more posts, and now waits for the referee."""
    game.tell(SceneAnswered(pings=referees_to_tell(game)))
    if game.has_referee:
        answered = replace(prompt, question=SceneAnswered(), asked=[], choices=[])
        game.campaign.prompts.append(answered)
        start_clock(game, answered)
        if body.messages:
            game.tell(Asked(answered.id))  # its card links to them
