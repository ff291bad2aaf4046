"""A scene's question, and the referee's way to the next one."""

import discord

from heartseeker.rules.asking.scenes import FOLLOW, MOST_PLACE_LENGTH, own_group
from heartseeker.rules.events.asking import CallOver, SceneAnswered, TieBroken, VotesCounted
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.fight import FateSealed, FightCalledOff, FightLost, FightWon
from heartseeker.rules.events.visits import VisitEnded
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.questions import Prompt, Scene
from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker_cogs.cards.menus import referee_button
from heartseeker_cogs.cards.prompts import answer_button, prompt_card
from heartseeker_cogs.cards.reports import card_for, next_step
from heartseeker_cogs.ui.card import Button, Card
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

_MOST_LINKS = 12


@Tap.named("write")
def write_tap() -> None: ...


@Tap.named("scene")
def scene_tap() -> None: ...


@Tap.named("scene written")
def scene_written_tap(text: str, place: str, characters: str = "") -> None: ...


@Tap.named("posted")
def posted_tap(prompt: int) -> None: ...


@Tap.named("free")
def free_tap() -> None: ...


@card_for("scene")
def _what_do_you_do(game: Game, prompt: Prompt) -> Card:
    # Not "Reply": that is what Discord calls an ordinary message.
    write = Button("Write a post", write_tap(game), primary=bool(prompt.asked))
    if prompt.is_answered_scene:
        lines = ["**The scene waits for the referee.** Anybody can still add a post."]
        text = "\n".join([*lines, *_messages(game, prompt)])
        return Card([Embed(text, tone="question")], [[write, *_go_on(game, prompt.question)]])
    card = prompt_card(game, prompt)
    follow = answer_button(game, prompt, FOLLOW)._replace(primary=False)
    card.says = "The scene waits for your post."
    if game.channel in game.campaign.ledger.story_channels:
        card.says += " An ordinary message here will do."
    card.rows = [[write, Button("I posted above", posted_tap(game, prompt.id)), follow]]
    return card


def _messages(game: Game, prompt: Prompt) -> list[str]:
    """A link to each ordinary message that may have been an answer."""
    heroes = game.campaign.characters
    messages = prompt.body.messages if isinstance(prompt.body, Scene) else {}
    writers = {link: heroes[hero].name for hero, link in messages.items() if hero in heroes}
    return [f"{plain(name)} wrote: {link}" for link, name in writers.items()][:_MOST_LINKS]


def scene_button(game: Game) -> list[Button]:
    """Offered while the story waits for nothing but the referee."""
    here = game.campaign.only_in({game.channel})
    if (
        here.activities
        or not all(each.is_answered_scene for each in here.prompts)
        or not game.party
    ):
        return []
    return [Button("Set a scene", scene_tap(game), primary=True)]


@next_step(SceneAnswered)
def _go_on(game: Game, event: Event) -> list[Button]:
    """A scene nearly always leads to another, so this skips the referee's menu."""
    return [each._replace(label="Referee: next scene") for each in scene_button(game)]


@next_step(CallOver, VotesCounted, TieBroken, VisitEnded)
@next_step(FightWon, FightLost, FightCalledOff, FateSealed)
def _over_to_the_referee(game: Game, event: Event) -> list[Button]:
    is_their_move = game.has_referee and scene_button(game)
    is_town_next = bool(game.world.back_from)
    return [referee_button(game)._replace(primary=not is_town_next)] if is_their_move else []


@referee_only
def scene_form(game: Game, place: str = "", characters: str = "") -> discord.ui.Modal:
    characters = characters or ", ".join(hero.name for hero in own_group(game) or ())
    who = [
        Box("characters", "Who takes part (“party” is everybody)", None, characters, required=False)
    ]
    return form(
        "Set a scene",
        scene_written_tap(game, ENTERED, ENTERED, ENTERED),
        Box("text", "What the party sees and hears", MOST_POST_LENGTH, tall=True),
        Box(
            "place",
            "Where they are, if that has changed",
            MOST_PLACE_LENGTH,
            place[:MOST_PLACE_LENGTH],
            required=False,
        ),
        *(who if characters else ()),
    )
