"""Ordinary messages, and the channels in which their words are kept."""

import re
from dataclasses import replace

from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.names import fold
from heartseeker.refusal import Refusal
from heartseeker.rules.admin.channels import MOST_CHANNELS, covers
from heartseeker.rules.asking import prompts, scenes
from heartseeker.rules.cast import NARRATOR
from heartseeker.rules.events.posts import NotRolled, StoryBegun, StoryEnded, Wrote, WroteUnread
from heartseeker.rules.events.values import MessageLink, Who
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.rolls.inline import roll_inline
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Scene
from heartseeker.rules.writing import is_aside


@referee_only
def begin_story(game: Game, channel: int, parent: int, from_message: int) -> None:
    ledger = game.campaign.ledger
    if not covers(ledger.channels, channel, {channel: parent}):
        raise Refusal("The campaign is not played there. Add that channel first.")
    if is_story(game.campaign, channel, parent):
        raise Refusal("That is a story channel already. “stop story” ends that.")
    if len(ledger.story_channels) >= MOST_CHANNELS:
        raise Refusal(f"A campaign can have {MOST_CHANNELS} story channels. Stop one first.")
    game.enter(channel)
    ledger.story_channels[channel] = from_message
    game.tell(StoryBegun())


@referee_only
def end_story(game: Game, channel: int) -> None:
    if game.campaign.ledger.story_channels.pop(channel, None) is None:
        raise Refusal("That is not marked as a story channel. /campaign channels lists them.")
    game.enter(channel)
    game.tell(StoryEnded())


def is_story(campaign: Campaign, channel: int, parent: int) -> bool:
    return not campaign.ledger.story_channels.keys().isdisjoint((channel, parent))


def is_news(game: Game) -> bool:
    """Whether an unread message would be the actor's first in this channel's scene."""
    scene = prompts.find(game, Scene)
    if scene is None or not isinstance(scene.body, Scene):
        return False
    own = {hero.id for hero in game.characters_of(game.actor)}
    return bool(own) and own.isdisjoint(scene.body.messages)


def note_unread(game: Game, message: MessageLink) -> None:
    """It may be chatter, so it answers nothing. But its writer has not been silent."""
    scene = prompts.find(game, Scene)
    if scene and isinstance(scene.body, Scene) and is_news(game):
        scene.body.messages |= {hero.id: message for hero in game.characters_of(game.actor)}
        game.tell(WroteUnread(game.character().who))


def forget_unread(game: Game, message: int) -> None:
    for scene in scenes.all_scenes(game):
        assert isinstance(scene.body, Scene)
        links = scene.body.messages.items()
        scene.body.messages = {hero: link for hero, link in links if link.message != message}


def take_post(game: Game, words: str, message: int, parent: int, has_picture: bool) -> None:
    """The message is in the channel already, so a bad roll cannot refuse it."""
    read_up_to = game.campaign.ledger.story_channels
    marked = game.channel if game.channel in read_up_to else parent
    read_up_to[marked] = max(read_up_to.get(marked, 0), message)
    hero = _speaker(game, words)
    game.tell(Wrote(hero.who if hero else Who(0, NARRATOR), game.actor, words, has_picture))
    try:
        roll_inline(game, words, hero)
    except Refusal as refusal:
        game.tell(NotRolled(str(refusal)))
    if hero:
        scenes.note_post(game, hero)
    game.start_second_message()


def edited(post: Wrote, words: str) -> Wrote | None:
    """None if it is no longer story. An edit never rolls."""
    is_gone = is_aside(words) or not (words or post.has_picture)
    return None if is_gone else replace(post, words=words)


def proxied(game: Game, post: Wrote, words: str, name: str) -> Wrote | None:
    """A proxy bot's name for the speaker counts if the author could have spoken under it."""
    own = [hero.who for hero in game.characters_of(post.user) if _named_in(hero, name)]
    if own or post.user in game.referees:
        post = replace(post, who=own[0] if own else Who(0, name[:MOST_NAME_LENGTH]))
    return edited(post, words)


def _speaker(game: Game, words: str) -> Character | None:
    """Of the author's characters, the first that the post names, or else the next to speak."""
    own = game.characters_of(game.actor)
    named = {found.start(): hero for hero in own if (found := _named_in(hero, words))}
    if named:
        return named[min(named)]
    return game.character(scenes.next_to_speak(game)) if own else None


def _named_in(hero: Character, text: str) -> re.Match[str] | None:
    first_name = (fold(hero.name).split() or [hero.name])[0]
    return re.search(rf"(?<!\w){re.escape(first_name)}(?!\w)", fold(text))
