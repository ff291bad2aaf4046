"""The buttons of a question that a command asks before it goes on."""

from collections.abc import Iterable

from heartseeker_cogs.ui.card import Button
from heartseeker_cogs.ui.taps import Tap


@Tap.named("go on")
def go_on_tap(question: int, choice: int) -> None: ...


def choice_buttons(question: int, labels: Iterable[str], *, suggest_first: bool) -> list[Button]:
    return [
        Button(label, go_on_tap(None, question, choice), primary=suggest_first and not choice)
        for choice, label in enumerate(labels)
    ]
