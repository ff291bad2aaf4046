"""A command that asks before it goes on, when its options are too long for a button's address."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from cachetools import LRUCache

from heartseeker.client import Heartseeker
from heartseeker.content.stat_lines.text import Unclear
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.spawning import read_monsters
from heartseeker_cogs.cards.choices import choice_buttons, go_on_tap
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.dispatch.game_cog import GameCog, look
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.card import Card, notice
from heartseeker_cogs.ui.text import plain

_MOST_OPEN = 1000
Rest = Callable[[Interaction], Awaitable[None]]
"""The rest of a command. It is given the tap, and checks permissions again."""


class Choices(GameCog):
    def __init__(self, bot: Heartseeker, outbox: Outbox) -> None:
        super().__init__(bot, outbox)
        self.open: LRUCache[tuple[int, int], list[Rest]] = LRUCache(_MOST_OPEN)
        """By person and interaction. A restart forgets them."""

    @go_on_tap.handler
    async def go_on(self, interaction: Interaction, question: int, choice: int) -> None:
        choices = self.open.pop((interaction.user.id, question), [])
        if not 0 <= choice < len(choices):
            raise Refusal("That question is closed. Please use the command again.")
        await choices[choice](interaction)


async def ask(
    interaction: Interaction, card: Card, choices: Mapping[str, Rest], *, suggest_first: bool = True
) -> None:
    """Privately, with a button for each choice. Only the first tap counts."""
    cog = interaction.client.get_cog(Choices.__name__)
    assert isinstance(cog, Choices)
    cog.open[interaction.user.id, interaction.id] = list(choices.values())
    card.rows.append(choice_buttons(interaction.id, choices, suggest_first=suggest_first))
    await send_private(interaction, card)


async def with_clear_monsters(
    interaction: Interaction, *, monsters: str, then: Callable[[Interaction, str], Awaitable[None]]
) -> None:
    """Calls `then(interaction, monsters)` once the referee's list has only one reading."""
    game = await look(interaction)
    game.require_referee()
    try:
        if monsters:
            read_monsters(game, monsters)
    except Unclear as unclear:
        choices = {
            each.label: partial(with_clear_monsters, monsters=each.applied_to(monsters), then=then)
            for each in unclear.readings
        }
        question = notice(plain(unclear.question), tone="question")
        await ask(interaction, question, choices, suggest_first=False)
    else:
        await then(interaction, monsters)
