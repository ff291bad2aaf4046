"""What is written in a form is never lost to a refusal."""

from collections.abc import Awaitable

from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.speech import returned_post
from heartseeker_cogs.replies import Interaction, reply_privately


async def keeping(interaction: Interaction, text: str, posting: Awaitable[None]) -> None:
    try:
        await posting
    except Refusal as refusal:
        await reply_privately(interaction, returned_post(str(refusal), text))
