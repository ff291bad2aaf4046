"""The buttons that any message may carry: answers, further pages and the referee's view."""

from heartseeker.refusal import Refusal
from heartseeker.rules import prompts
from heartseeker.rules.events import TABLE, Entry
from heartseeker.store.journal import read_entry
from heartseeker_cogs.cards.reports import secrets_card, story_card
from heartseeker_cogs.desk import Desk, look, table_of
from heartseeker_cogs.replies import Interaction, reply_privately
from heartseeker_cogs.taps import tap


class Journal(Desk):
    @tap("answer")
    async def answer(self, interaction: Interaction, prompt: int, character: int, key: str) -> None:
        await self.play(interaction, prompts.answer, prompt, key, character)

    @tap("story")
    async def turn_page(self, interaction: Interaction, number: int, part: int, page: int) -> None:
        campaign, entry = await self._entry(interaction, number)
        await reply_privately(interaction, story_card(campaign, entry, part, TABLE, page))

    @tap("secrets")
    async def read_secrets(self, interaction: Interaction, number: int, page: int) -> None:
        campaign, entry = await self._entry(interaction, number)
        card = secrets_card(campaign, entry, (await look(interaction)).viewer, page)
        if card is None:
            raise Refusal("Only the referee can read that.")
        await reply_privately(interaction, card)

    async def _entry(self, interaction: Interaction, number: int) -> tuple[int, Entry]:
        table = await table_of(interaction)
        entry = await read_entry(self.bot.play.database, table.id, number)
        if entry is None:
            raise Refusal("That is no longer in the journal.")
        return table.id, entry
