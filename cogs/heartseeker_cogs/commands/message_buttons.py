"""The buttons that any message may carry: answers, further pages and the referee's view."""

from heartseeker.refusal import Refusal
from heartseeker.rules.asking import answers
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import Entry
from heartseeker_cogs.cards.menus import with_controls
from heartseeker_cogs.cards.prompts import answer_tap
from heartseeker_cogs.cards.reports import secrets_card, secrets_tap, story_card, story_tap
from heartseeker_cogs.dispatch.game_cog import GameCog, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.visibility import visible_channels


class MessageButtons(GameCog):
    @answer_tap.handler
    async def answer(self, interaction: Interaction, prompt: int, character: int, key: str) -> None:
        await self.play(interaction, answers.answer, prompt, key, character)

    @story_tap.handler
    async def turn_page(self, interaction: Interaction, number: int, part: int, page: int) -> None:
        game, entry = await self._entry(interaction, number, part)
        card = story_card(game, entry, part, page)
        if not card.embeds:
            raise Refusal("There is nothing more to read there.")
        await send_private(interaction, card)

    @secrets_tap.handler
    async def read_secrets(self, interaction: Interaction, number: int, page: int) -> None:
        game, entry = await self._entry(interaction, number)
        card = secrets_card(game, entry, page)
        if card is None:
            raise Refusal(
                f"Only {'the referee' if game.has_referee else 'its owner'} can read that."
            )
        await send_private(interaction, with_controls(card, game))

    async def _entry(
        self, interaction: Interaction, number: int, part: int = 0
    ) -> tuple[Game, Entry]:
        game, entry = await (await session_of(interaction)).recall(number)
        is_seen = entry and await visible_channels(interaction, {entry.channel})
        if entry is None or not is_seen or not 0 <= part < len(entry.parts):
            raise Refusal("That is no longer in the journal.")
        return game, entry
