"""What somebody is told when a thing cannot be done."""

import logging
import secrets

from heartseeker.refusal import Refusal
from heartseeker.store.errors import trouble_of
from heartseeker_cogs.ui.card import Card, notice
from heartseeker_cogs.ui.text import plain

log = logging.getLogger(__name__)


def refusal_card(refusal: Refusal) -> Card:
    return notice(plain(str(refusal)[:1500]), tone="refusal")


def error_card(error: BaseException) -> Card:
    """Logs the error, under an id that the card gives too."""
    if trouble := trouble_of(error):
        log.error("The database %s. %s", *trouble)
        text = (
            f"I could not do that, because my database {trouble.cause}. Nothing was changed. "
            "Tell whoever hosts the bot, and try again once that is put right."
        )
    else:
        error_id = secrets.token_hex(4)
        log.error("Error %s", error_id, exc_info=error)
        text = f"Something went wrong. Tell whoever hosts the bot that it was error `{error_id}`."
    return notice(text, tone="refusal")
