"""One person's next step, whatever the state of the game. `/status` and `/help` both give it."""

from typing import NamedTuple

from heartseeker.rules.characters.advancement import can_level_up
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import SETBACKS, Character
from heartseeker.rules.state.questions import Prompt
from heartseeker.rules.trade.kit import empty_handed
from heartseeker.rules.trade.presence import visit_of
from heartseeker.rules.visit.staying import has_business
from heartseeker_cogs.cards.buttons import (
    adventure_button,
    back_button,
    create_buttons,
    shop_button,
)
from heartseeker_cogs.cards.characters.lines import meaning_of
from heartseeker_cogs.cards.characters.setbacks import referees_ways_back, ways_back
from heartseeker_cogs.cards.characters.sheet import level_up_button
from heartseeker_cogs.cards.menus import referee_button, under_referee
from heartseeker_cogs.cards.prompts import waiting_for
from heartseeker_cogs.cards.story.scenes import scene_button, write_tap
from heartseeker_cogs.cards.trade.kit import kit_buttons, kit_line
from heartseeker_cogs.cards.trade.visits import leave_button
from heartseeker_cogs.ui.card import Button
from heartseeker_cogs.ui.text import plain, when

_WAYS_BACK_SHOWN = 4


class Advice(NamedTuple):
    words: str
    buttons: list[Button]


def waits_for_actor(game: Game, prompt: Prompt) -> bool:
    if not prompt.asked:
        return game.is_referee
    return any(game.campaign.characters[each].owner == game.actor for each in prompt.missing)


def advice_for(game: Game) -> Advice:
    """Besides answering whatever waits for them."""
    if game.is_away(game.actor):
        until = game.world.away[game.actor]
        words = f"you are away{f' until {when(until)}' if until else ''}. Say when you are back."
        return Advice(words, [back_button(game, primary=True)])
    if game.is_referee:
        words, buttons = _own_business(game) or _referees_step(game)
        return Advice(words, [*buttons, referee_button(game)])
    if all(hero.conditions.keys() & SETBACKS for hero in game.characters_of(game.actor)):
        return _nobody_to_play(game)
    return _own_business(game) or _players_step(game)


def _own_business(game: Game) -> Advice | None:
    mine = [hero for hero in game.characters_of(game.actor) if hero.in_play]
    for hero in mine:
        if can_level_up(game, hero):
            return Advice(f"{plain(hero.name)} can go up a level.", [level_up_button(game, hero)])
    for hero in empty_handed(game, mine):
        words = f"{plain(hero.name)} needs some gear.\n{kit_line(game, hero)}"
        return Advice(words, [*kit_buttons(game, hero), shop_button(game)])
    return None


def _nobody_to_play(game: Game) -> Advice:
    hero = game.current_character()
    if hero is None:
        return Advice("make a character, or let the dice make one.", create_buttons())
    setback = next(each for each in SETBACKS if each in hero.conditions)
    meaning = meaning_of(game, setback)
    words = f"{plain(hero.name)} is {setback}: {meaning}. You can make another character."
    return Advice(words, ways_back(game, game.characters_of(game.actor)))


def _players_step(game: Game) -> Advice:
    hero = next(each for each in game.characters_of(game.actor) if each.in_play)
    write = Button("Write a post", write_tap(game), primary=True)
    awaited = next(iter(game.campaign.prompts), None)
    if not hero.can_act:
        return Advice(_helpless(hero), [write._replace(primary=False)])
    if awaited is None and not game.has_referee:
        return Advice("write a post, if you like. The others are somewhere else.", [write])
    waiting = f"The table waits for {waiting_for(game, awaited) if awaited else 'the referee'}."
    visit = visit_of(game, hero)
    if visit and visit.open and not hero.stance and has_business(game, visit):
        return Advice(
            f"you can shop until the party leaves. {waiting}", [shop_button(game, True), write]
        )
    return Advice(f"write a post, if you like. {waiting}", [write])


def _helpless(hero: Character) -> str:
    if hero.hp <= 0:
        return f"{plain(hero.name)} is unconscious, until a potion, a prayer or rest heals them."
    return f"{plain(hero.name)} cannot act just now. Their sheet says what ends that."


def _referees_step(game: Game) -> Advice:
    if not game.campaign.characters:
        return Advice("have each player make a character. You can make one too.", create_buttons())
    if not game.party:
        return Advice(
            "nobody is in play. Bring them back, or have the players make new characters.",
            [*referees_ways_back(game)[:_WAYS_BACK_SHOWN], *create_buttons(primary=False)],
        )
    asking = (each for each in game.campaign.prompts if not each.is_answered_scene)
    if any(game.is_here(each.channel) for each in asking):
        return Advice("wait for the players. You are pinged when you are needed.", [])
    if leave := leave_button(game):
        return Advice("the party has finished in the settlement. Leave when you are ready.", leave)
    is_new = game.world.day == 1
    other = "try `/fight start monsters: 3 goblins`" if is_new else "start an adventure"
    return Advice(f"it is your move. Set a scene, or {other}.", _go_on(game))


@under_referee("The story")
def _go_on(game: Game) -> list[Button]:
    return scene_button(game) + adventure_button(game)
