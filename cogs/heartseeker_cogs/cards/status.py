"""What waits for one person, and whom the table waits for."""

from collections.abc import Iterator

from heartseeker.rules.characters.advancement import can_level_up
from heartseeker.rules.fight.turns import plan_of
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import Prompt, Scene
from heartseeker_cogs.cards.buttons import (
    adventure_button,
    back_button,
    create_button,
    recap_button,
    status_tap,
)
from heartseeker_cogs.cards.party import when_and_where
from heartseeker_cogs.cards.prompts import can_wait, deadline_line, waiting_for
from heartseeker_cogs.cards.recap import excerpt
from heartseeker_cogs.cards.reports import add_questions
from heartseeker_cogs.cards.scenes import scene_button
from heartseeker_cogs.cards.sheet import level_up_button, state_of
from heartseeker_cogs.cards.visits import leave_button
from heartseeker_cogs.ui.card import MOST_ROWS, Button, Card, in_rows, paged
from heartseeker_cogs.ui.prose import prose_line
from heartseeker_cogs.ui.taps import ENTERED
from heartseeker_cogs.ui.text import plain, when

_SCENE_EXCERPT = 300


def status_card(game: Game, warnings: list[str], turn: int, page: int) -> Card:
    """One question at a time carries its buttons, so that no two "Roll" buttons sit together."""
    prompts = sorted(game.campaign.prompts, key=can_wait)
    mine = [prompt for prompt in prompts if waits_for_actor(game, prompt)]
    theirs = [p for p in prompts if not waits_for_actor(game, p)]
    answerable = [p for p in mine + theirs * game.is_referee if game.is_here(p.channel)]
    asking = answerable[turn % len(answerable)] if answerable else None

    lines = [*warnings, when_and_where(game), *_about_me(game)]
    lines.append(f"**Waiting for you: {len(mine)}**" if mine else "**Nothing waits for you.**")
    for prompt in mine:
        if prompt is not asking:
            lines.append(_line(game, prompt, deadline_line(game, prompt)))
        elif isinstance(prompt.body, Scene):
            lines.append(_line(game, prompt, ""))
        elif len(mine) > 1:
            lines.append("- The question below.")
    if theirs:
        lines.append("**The table waits for**")
    lines += [
        _line(game, p, f"Waiting for {waiting_for(game, p)}. {deadline_line(game, p)}")
        for p in theirs
    ]
    if not prompts:
        whose = "your move" if game.is_referee else "the referee's move"
        lines.append(f"No question is open, so it is {whose}.")

    card = paged(plain(game.world.name), lines, page, status_tap(game, turn, ENTERED))
    page_turns = [button for row in card.rows if isinstance(row, list) for button in row]
    card.rows = []
    add_questions(card, game, [asking] if asking else [])
    if len(answerable) > 1:
        page_turns.append(Button("Next question", status_tap(game, turn + 1, page)))
    card.rows += in_rows([*page_turns, *_next_steps(game)])
    del card.rows[MOST_ROWS:]
    return card


def waits_for_actor(game: Game, prompt: Prompt) -> bool:
    if not prompt.asked:
        return game.is_referee
    return any(game.campaign.characters[each].owner == game.actor for each in prompt.missing)


def _line(game: Game, prompt: Prompt, detail: str) -> str:
    about = excerpt(prompt.question)
    if isinstance(prompt.body, Scene):
        about = f"The scene: {prose_line(prompt.body.text, _SCENE_EXCERPT)}"
    where = f"In <#{prompt.channel}>: " if prompt.channel != game.channel else ""
    if prompt.channel < 0:
        where = "With no channel, until you use `/campaign channels` with “move here”: "
    return f"- {where}{about}" + (f"\n  {detail}" if detail else "")


def _about_me(game: Game) -> Iterator[str]:
    if game.is_away(game.actor):
        until = game.world.away[game.actor]
        yield f"You are away{f' until {when(until)}' if until else ''}, so nothing waits for long."
    if current := game.current_character():
        yield f"**{plain(current.name)}** {state_of(game, current)}"
    for hero in game.characters_of(game.actor):
        if hero.stance and (deed := hero.stance.queued):
            yield f"**Queued for {plain(hero.name)}:** {plain(str(plan_of(game, deed)))}"


def referees_move(game: Game) -> list[Button]:
    asking = (each for each in game.campaign.prompts if not each.is_answered_scene)
    if not game.is_referee or any(game.is_here(each.channel) for each in asking):
        return []
    return leave_button(game) + scene_button(game) + adventure_button(game)


def _next_steps(game: Game) -> Iterator[Button]:
    yield from referees_move(game)
    if (hero := game.current_character()) and can_level_up(game, hero):
        yield level_up_button(game, hero)
    yield recap_button(game)
    if game.is_away(game.actor):
        yield back_button(game, primary=True)
    elif not (game.is_referee or game.current_character()):
        yield create_button()
