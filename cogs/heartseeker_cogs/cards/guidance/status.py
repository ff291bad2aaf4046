"""What waits for one person, and whom the table waits for."""

from collections.abc import Iterator

from heartseeker.rules.asking.clocks import clock_of
from heartseeker.rules.fight.deeds import as_queued
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import Prompt, Scene
from heartseeker_cogs.cards.buttons import recap_button, status_tap
from heartseeker_cogs.cards.characters.lines import health_line
from heartseeker_cogs.cards.characters.party import when_and_where
from heartseeker_cogs.cards.guidance.advice import advice_for, waits_for_actor
from heartseeker_cogs.cards.menus import more_button, with_one_referee_button
from heartseeker_cogs.cards.prompts import can_wait, deadline_line, waiting_for
from heartseeker_cogs.cards.recap.excerpts import excerpt
from heartseeker_cogs.cards.reports import add_questions
from heartseeker_cogs.ui.card import MOST_ROWS, Button, Card, in_rows, section
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.prose import prose_line, quoted_prose
from heartseeker_cogs.ui.taps import ENTERED
from heartseeker_cogs.ui.text import plain

_SCENE_EXCERPT = 300


def status_card(game: Game, warnings: list[str], turn: int, page: int) -> Card:
    """One question at a time carries its buttons, so that no two "Roll" buttons sit together."""
    prompts = sorted(game.campaign.prompts, key=lambda p: (can_wait(p), p.channel != game.channel))
    mine = [prompt for prompt in prompts if waits_for_actor(game, prompt)]
    theirs = [p for p in prompts if not waits_for_actor(game, p)]
    answerable = [p for p in mine + theirs * game.is_referee if game.is_here(p.channel)]
    asking = answerable[turn % len(answerable)] if answerable else None

    step = advice_for(game)
    is_up = bool(mine) and not game.is_away(game.actor)
    where = "below" if asking in mine else "that waits for you"
    words = f"answer the question {where}." if is_up else step.words
    if is_up and all(each.is_answered_scene for each in mine):
        words = "the party has answered, so it is your move."
    lines = [*warnings, f"**Next:** {words}", "", when_and_where(game), *_about_me(game)]
    if asking and isinstance(asking.body, Scene) and asking.body.text:
        lines += section("The scene", [quoted_prose(asking.body.text)])
    later = (_line(game, p, deadline_line(game, p)) for p in mine if p is not asking)
    lines += section("Also waiting for you" if asking in mine else "Waiting for you", later)
    others = (_line(game, p, _whom_and_how_long(game, p)) for p in theirs if p is not asking)
    lines += section("Waiting for others", others)

    card = paged(plain(game.world.name), lines, page, status_tap(game, turn, ENTERED), "records")
    page_turns = [button for row in card.rows if isinstance(row, list) for button in row]
    card.rows = []
    add_questions(card, game, [asking] if asking else [])
    if len(answerable) > 1:
        page_turns.append(Button("Next question", status_tap(game, turn + 1, page)))
    shown = {button.address for row in card.rows if isinstance(row, list) for button in row}
    steps = step.buttons if not is_up else [b._replace(primary=False) for b in step.buttons]
    buttons = [*page_turns, *steps, recap_button(game), more_button(game)]
    card.rows += in_rows([button for button in buttons if button.address not in shown])
    card.rows = with_one_referee_button(card.rows)[:MOST_ROWS]
    return card


def _whom_and_how_long(game: Game, prompt: Prompt) -> str:
    """Without the default, which speaks to those who are asked."""
    clock = clock_of(game.campaign, prompt)
    until = f" Time runs out <t:{int(clock.deadline)}:R>." if clock and clock.deadline else ""
    return f"Waiting for {waiting_for(game, prompt)}.{until}"


def _line(game: Game, prompt: Prompt, detail: str) -> str:
    about = excerpt(prompt.question)
    if isinstance(prompt.body, Scene) and prompt.body.text:
        about = f"The scene: {prose_line(prompt.body.text, _SCENE_EXCERPT)}"
    where = f"In <#{prompt.channel}>: " if prompt.channel != game.channel else ""
    if prompt.channel < 0:
        where = "With no channel, until you use `/campaign channels` with “move here”: "
    return f"- {where}{about}" + (f"\n-# {detail}" if detail else "")


def _about_me(game: Game) -> Iterator[str]:
    if current := game.current_character():
        yield f"**{plain(current.name)}** {health_line(game, current)}"
    for hero in game.characters_of(game.actor):
        if hero.stance and (deed := hero.stance.queued):
            yield f"**Queued for {plain(hero.name)}:** {plain(str(as_queued(game, deed)))}"
