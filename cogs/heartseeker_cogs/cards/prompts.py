"""An open question: who it waits for, until when, its default and its buttons."""

from heartseeker.lists import listed
from heartseeker.rules.asking.answers import EVERYONE, WhichCharacter
from heartseeker.rules.asking.clocks import clock_of
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import Choice, Prompt, Trading
from heartseeker_cogs.ui.card import (
    MOST_IN_MENU,
    MOST_IN_ROW,
    Button,
    Card,
    Menu,
    Row,
    embed,
    in_even_rows,
    in_rows,
)
from heartseeker_cogs.ui.phrases import sentence
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain, when

_NAMES_SHOWN = 8


@Tap.named("answer")
def answer_tap(prompt: int, character: int, key: str) -> None: ...


def waiting_for(game: Game, prompt: Prompt) -> str:
    if not prompt.asked:
        return "the referee"
    missing = [game.campaign.characters[each] for each in prompt.missing]
    present = [hero for hero in missing if not game.is_away(hero.owner)]
    return listed([plain(hero.name) for hero in present or missing], _NAMES_SHOWN)


def deadline_line(game: Game, prompt: Prompt) -> str:
    clock = clock_of(game.campaign, prompt)
    if clock is None:
        return "Paused until somebody acts."
    if clock.deadline is None:
        state = "Deadlines are paused" if game.world.deadlines.paused else "No deadline"
        return f"{state}. The default: {plain(prompt.default.label)}."
    default = plain(prompt.default.label)
    if not default[:1].islower():  # it is a button's label, and not a clause
        default = f"the answer is “{default}”"
    return f"Answer by {when(clock.deadline)}. After that, {default}."


def can_wait(prompt: Prompt) -> bool:
    """Sorts a visit's Done after the questions that have something to decide."""
    return isinstance(prompt.body, Trading)


def prompt_card(game: Game, prompt: Prompt) -> Card:
    # The message is not edited as answers come in, so its first wording has to stay true.
    asking = "Waiting for" if prompt.answers else "Asked of"
    waiting = f"{'A vote. ' if prompt.is_vote else ''}{asking} {waiting_for(game, prompt)}."
    text = f"{sentence(prompt.question)}\n-# {waiting} {deadline_line(game, prompt)}"
    return Card([embed(text, tone="question")], _choices(game, prompt))


def answer_button(game: Game, prompt: Prompt, choice: Choice, character: int = 0) -> Button:
    """A lone choice stands out. Among several none does, since that would read as advice."""
    leads_to = answer_tap(game, prompt.id, character, choice.key)
    return Button(choice.label, leads_to, primary=len(prompt.choices) == 1)


def choice_menu(game: Game, prompt: Prompt, options: list[tuple[str, str, str]]) -> Menu:
    return Menu("Choose", answer_tap(game, prompt.id, 0, ENTERED), options[:MOST_IN_MENU])


def _choices(game: Game, prompt: Prompt) -> list[Row]:
    if len(prompt.choices) > MOST_IN_ROW + 1:
        options = [(choice.label, choice.key, "") for choice in prompt.choices]
        return [choice_menu(game, prompt, options)]
    return in_even_rows([answer_button(game, prompt, choice) for choice in prompt.choices])


def which_character_rows(game: Game, asking: WhichCharacter) -> list[Row]:
    def button(label: str, character: int) -> Button:
        return Button(label, answer_tap(game, asking.prompt.id, character, asking.choice.key))

    buttons = [button(hero.name, hero.id) for hero in asking.candidates[: MOST_IN_MENU - 1]]
    if not asking.choice.on_behalf:
        buttons.append(
            button("Decide the vote" if asking.prompt.is_vote else "All of them", EVERYONE)
        )
    return in_rows(buttons)
