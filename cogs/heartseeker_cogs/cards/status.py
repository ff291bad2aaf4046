"""What waits for one person, and whom the table waits for."""

from collections.abc import Iterator

from heartseeker.rules.fight.turns import describe_deed
from heartseeker.rules.game import Game
from heartseeker.rules.questions import Prompt, Scene
from heartseeker_cogs.cards.card import Button, Card, address, paged
from heartseeker_cogs.cards.prompts import deadline_line, waiting_for
from heartseeker_cogs.cards.recap import cut_short, excerpt
from heartseeker_cogs.cards.reports import add_questions
from heartseeker_cogs.cards.text import plain, when

_SCENE_EXCERPT = 300


def status_card(
    game: Game, campaign: int, channels: set[int], warnings: list[str], turn: int, page: int
) -> Card:
    """One question at a time carries its buttons, so that no two "Roll" buttons sit together.

    An answer is posted where it is given, so only this channel's questions do.
    """
    prompts = game.campaign.prompts
    mine = [prompt for prompt in prompts if waits_for_actor(game, prompt)]
    theirs = [p for p in prompts if not waits_for_actor(game, p) and p.channel in channels]
    answerable = [p for p in mine + theirs * game.is_referee if p.channel == game.channel]
    asking = answerable[turn % len(answerable)] if answerable else None

    lines = [*warnings, *_about_me(game)]
    lines.append("**Waiting for you**" if mine else "**Nothing waits for you.**")
    for prompt in mine:
        if prompt.channel not in channels:
            lines.append("- A question in a channel that you cannot see. Ask the referee.")
        else:
            lines.append(
                _line(game, prompt, "" if prompt is asking else deadline_line(game, prompt))
            )
    if theirs:
        lines.append("**The table waits for**")
    lines += [
        _line(game, p, f"Waiting for {waiting_for(game, p)}. {deadline_line(game, p)}")
        for p in theirs
    ]
    if not prompts:
        whose = "your move: try `/referee scene`" if game.is_referee else "the referee's move"
        lines.append(f"No question is open, so it is {whose}.")

    card = paged(plain(game.world.name), lines, page, address("status", campaign, turn))
    page_turns = [button for row in card.rows if isinstance(row, list) for button in row]
    card.rows = []
    add_questions(card, game, campaign, [asking] if asking else [])
    if len(answerable) > 1:
        page_turns.append(Button("Next question", address("status", campaign, turn + 1, page)))
    card.rows.append([*page_turns, *_next_steps(game, campaign)])
    return card


def waits_for_actor(game: Game, prompt: Prompt) -> bool:
    if not prompt.asked:
        return game.is_referee
    return any(game.campaign.characters[each].owner == game.actor for each in prompt.missing)


def _line(game: Game, prompt: Prompt, detail: str) -> str:
    about = excerpt(prompt.question)
    if isinstance(prompt.body, Scene):
        about = f"The scene: {plain(cut_short(game.world.scene, _SCENE_EXCERPT))}"
    where = f"In <#{prompt.channel}>: " if prompt.channel != game.channel else ""
    return f"- {where}{about}" + (f"\n  {detail}" if detail else "")


def _about_me(game: Game) -> Iterator[str]:
    if game.is_away(game.actor):
        until = game.world.away[game.actor]
        yield f"You are away{f' until {when(until)}' if until else ''}, so nothing waits for long."
    for hero in game.characters_of(game.actor):
        if hero.stance and (deed := hero.stance.queued):
            yield f"**Queued for {plain(hero.name)}:** {plain(describe_deed(game, deed))}"


def _next_steps(game: Game, campaign: int) -> Iterator[Button]:
    yield Button("Recap", address("recap", campaign))
    if game.is_away(game.actor):
        yield Button("I'm back", address("back", campaign), primary=True)
    elif not (game.is_referee or game.current_character()):
        yield Button("Make a character", address("create", 0), primary=True)
