"""Where a party with no referee goes next."""

from heartseeker.rules.asking.clocks import clock_of
from heartseeker.rules.characters.advancement import can_level_up
from heartseeker.rules.events.unrefereed import MoveBacked
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import Prompt
from heartseeker.rules.unrefereed.choosing import open_question
from heartseeker.rules.unrefereed.moves import legal_moves
from heartseeker_cogs.cards.characters.sheet import level_up_button
from heartseeker_cogs.cards.prompts import answer_tap, answers_so_far, choice_menu
from heartseeker_cogs.cards.reports import card_for, next_step
from heartseeker_cogs.ui.card import MOST_IN_ROW, Button, Card
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.phrases import sentence
from heartseeker_cogs.ui.text import plain, when

_MOST_BUTTONS = 3


@card_for("next move")
def _next_move(game: Game, prompt: Prompt) -> Card:
    hints = {move.key: move.hint for move in legal_moves(game)}
    first, others = prompt.choices[:_MOST_BUTTONS], prompt.choices[_MOST_BUTTONS:]
    lines = [sentence(prompt.question)]
    lines += [f"- **{plain(c.label)}**: {plain(hints[c.key])}" for c in first if hints.get(c.key)]
    lines += answers_so_far(game, prompt)
    clock = clock_of(game.campaign, prompt)
    if clock and clock.deadline:
        leader = plain(prompt.default.label)
        lines.append(f"-# Unless it is settled sooner: {leader}, {when(clock.deadline)}.")
    elif len(prompt.asked) > 1:
        lines.append("-# The party goes when most of you agree, or a day after the first tap.")
    elif not game.world.adventuring:
        lines.append("-# If others will play, let them make their characters before you set out.")
    buttons = [Button(c.label, answer_tap(game, prompt.id, 0, c.key), c is first[0]) for c in first]
    card = Card([Embed("\n".join(lines), tone="question")], [buttons])
    if others:
        options = [(each.label, each.key, hints.get(each.key, "")) for each in others]
        card.rows.append(choice_menu(game, prompt, options)._replace(placeholder="Somewhere else"))
    if ready := [level_up_button(game, hero) for hero in game.party if can_level_up(game, hero)]:
        card.rows.append(ready[:MOST_IN_ROW])
    return card


@next_step(MoveBacked)
def _agree(game: Game, event: MoveBacked) -> list[Button]:
    """So that nobody has to scroll up to back a proposal."""
    prompt = open_question(game)
    if prompt is None:
        return []
    proposed = [each for each in prompt.choices if each.key in prompt.answers.values()]
    return [
        Button(f"Agree: {each.label}", answer_tap(game, prompt.id, 0, each.key), len(proposed) == 1)
        for each in proposed[:MOST_IN_ROW]
    ]
