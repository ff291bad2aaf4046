"""Opening a form, and losing nothing that was typed in one.

A handler needs only to raise. The error handler gives the text back, and a button that opens the
form again as it was left.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from cachetools import TTLCache
from discord import Attachment
from discord.ui import Modal, TextInput

from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.typed_text import add_reopen_button, add_typed_text
from heartseeker_cogs.dispatch.deferral import was_deferred
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.obstacles import require_posting
from heartseeker_cogs.ui.card import Card, notice

_MOST_KEPT, _KEPT_SECONDS = 2000, 3 * 3600
_Filled = tuple[Modal, list[str]]


class RecentForms:
    """Discord sends back only a form's texts, so its boxes are kept for a while, in memory."""

    def __init__(self) -> None:
        self.opened: TTLCache[tuple[int, str], Modal] = TTLCache(_MOST_KEPT, _KEPT_SECONDS)
        """By person and address."""
        self.failed: TTLCache[tuple[int, int], _Filled] = TTLCache(_MOST_KEPT, _KEPT_SECONDS)
        """By person and interaction, with what was typed."""
        self.pictures: TTLCache[tuple[int, str], Attachment | None] = TTLCache(
            _MOST_KEPT, _KEPT_SECONDS
        )
        """By person and address, the one attached to the command that opened the form."""


async def open_form(
    interaction: Interaction, form: Modal, picture: Attachment | None = None
) -> None:
    require_posting(interaction)  # before anything is typed
    if was_deferred(interaction):
        raise Refusal("I was too slow to open the form. Please try again.")
    _recent(interaction).opened[interaction.user.id, form.custom_id] = form
    _recent(interaction).pictures[interaction.user.id, form.custom_id] = picture
    await interaction.response.send_modal(form)


def picture_for_form(interaction: Interaction) -> Attachment | None:
    data: dict[str, Any] = dict(interaction.data or {})
    return _recent(interaction).pictures.get((interaction.user.id, data["custom_id"]))


async def reopen_form(interaction: Interaction, attempt: int) -> None:
    if not (failed := _recent(interaction).failed.get((interaction.user.id, attempt))):
        gone = "I no longer have that form. Copy your text from above, and open the form afresh."
        await send_private(interaction, notice(gone, tone="refusal"), in_place=False)
        return
    form, texts = failed
    boxes = [each for each in form.walk_children() if isinstance(each, TextInput)]
    for box, text in zip(boxes, texts, strict=False):
        box.default = text or None
    picture = _recent(interaction).pictures.get((interaction.user.id, form.custom_id))
    await open_form(interaction, form, picture)


def hand_back(interaction: Interaction, card: Card) -> None:
    """Adds what was typed in a form to the card that says why it failed."""
    data: dict[str, Any] = dict(interaction.data or {})
    texts, recent, user = typed_in(interaction), _recent(interaction), interaction.user.id
    add_typed_text(card, texts)
    if form := recent.opened.get((user, data["custom_id"])):
        recent.failed[user, interaction.id] = form, texts
        add_reopen_button(card, interaction.id)


def typed_in(interaction: Interaction) -> list[str]:
    data: dict[str, Any] = dict(interaction.data or {})
    return list(_texts(data.get("components", ())))


def _texts(components: Iterable[dict[str, Any]]) -> Iterator[str]:
    for component in components:
        if "value" in component:
            yield component["value"] or ""
        yield from _texts(component.get("components", ()))
        if "component" in component:
            yield from _texts([component["component"]])


def _recent(interaction: Interaction) -> RecentForms:
    recent: RecentForms = interaction.extras["forms"]
    return recent
