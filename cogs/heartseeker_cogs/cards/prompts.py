"""An open question: who it waits for, until when, its default and its buttons."""

from collections import defaultdict

from heartseeker.lists import listed
from heartseeker.rules.asking.answers import EVERYONE, WhichCharacter
from heartseeker.rules.asking.clocks import clock_of
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import Choice, Prompt, Scene, Trading
from heartseeker_cogs.ui.card import (
    MOST_IN_MENU,
    MOST_IN_ROW,
    Button,
    Card,
    Menu,
    Row,
    in_even_rows,
    in_rows,
)
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.phrases import sentence
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import in_pages, plain

_NAMES_SHOWN = 8
_ANSWERS_LENGTH = 1000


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
        return f"{state}."
    default = plain(prompt.default.label)
    if not default[:1].islower():  # it is a button's label, and not a clause
        default = f"the answer is “{default}”"
    return f"Time runs out <t:{int(clock.deadline)}:R>, and then {default}."


def can_wait(prompt: Prompt) -> bool:
    """Sorts a visit's Done after the questions that have something to decide."""
    return isinstance(prompt.body, Trading)


def answers_so_far(game: Game, prompt: Prompt) -> list[str]:
    """Who has chosen what, a line for each choice. Dice and posts have messages of their own."""
    if not (prompt.is_vote or isinstance(prompt.body, Trading | Scene)):
        return []
    names = defaultdict(list)
    for character, key in prompt.answers.items():
        if hero := game.campaign.characters.get(character):
            names[key].append(plain(hero.name))
    lines = [
        f"✓ **{plain(choice.label)}**: {listed(names[choice.key], _NAMES_SHOWN)}"
        for choice in prompt.choices
        if choice.key in names
    ]
    return in_pages(lines, _ANSWERS_LENGTH)[:1] if lines else []


def prompt_card(game: Game, prompt: Prompt) -> Card:
    waiting = f"Waiting for {'votes from ' * prompt.is_vote}{waiting_for(game, prompt)}."
    lines = [
        sentence(prompt.question),
        *answers_so_far(game, prompt),
        f"-# {waiting} {deadline_line(game, prompt)}",
    ]
    return Card([Embed("\n".join(lines), tone="question")], _choices(game, prompt))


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
