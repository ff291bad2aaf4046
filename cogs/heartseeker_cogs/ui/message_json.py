"""A card as the JSON that Discord takes for a message."""

from dataclasses import replace
from typing import Any

from discord import ButtonStyle, ComponentType

from heartseeker_cogs.ui.card import Button, Card, Menu, Row
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.taps import Address
from heartseeker_cogs.ui.text import as_notification

Json = dict[str, Any]

_MOST_PINGS = 70
_MOST_IN_LABEL, _MOST_IN_OPTION = 80, 100
_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value
_MENU = ComponentType.string_select.value
_HIGHLIGHTED, _GREY = ButtonStyle.primary.value, ButtonStyle.secondary.value


def new_message(card: Card) -> Json:
    """It pings the card's `pings` and nobody else, whatever its text says."""
    people, embeds = card.pings[:_MOST_PINGS], card.embeds
    message: Json = {"allowed_mentions": {"parse": []}}
    if card.rows:
        message["components"] = _components(card.rows)
    if people:
        # A mention pings only in the content, never in an embed.
        says = as_notification(card.says or card.first_words)
        message["content"] = " ".join([*(f"<@{user}>" for user in people), says])
        message["allowed_mentions"]["users"] = [*map(str, people)]
        embeds = _without_repeating(card, says)
    elif card.says:
        message["content"] = card.says
    message["embeds"] = [each.as_json() for each in embeds]
    return message


def edited_message(card: Card, *, replace_content: bool = False, keep_files: bool = True) -> Json:
    """The content stays as it was if it holds pings or, by default, if the card says nothing."""
    edit: Json = {
        "embeds": [each.as_json() for each in card.embeds],
        "components": _components(card.rows),
    }
    if (card.says or replace_content) and not card.pings:
        edit |= {"content": card.says, "allowed_mentions": {"parse": []}}
    if not keep_files:
        edit["attachments"] = []
    return edit


def _without_repeating(card: Card, says: str) -> list[Embed]:
    """A lone embed of plain text does not end with the sentence that stands beside the ping."""
    if card.files or len(card.embeds) != 1:
        return card.embeds
    [embed] = card.embeds
    before, _, last = embed.description.rpartition("\n")
    if last.replace("**", "") != says or len(embed) > len(embed.description):
        return card.embeds
    return [replace(embed, description=before)] if before.strip() else []


def _components(rows: list[Row]) -> list[Json]:
    """Discord refuses an empty row, and a message in which two buttons have one address."""
    shown: set[Address] = set()
    has_highlight = False
    components = []
    for row in rows:
        items = []
        if isinstance(row, Menu):
            items.append(_menu(row))
        else:
            for button in row:
                if button.address not in shown:
                    items.append(_button(button, button.primary and not has_highlight))
                    shown.add(button.address)
                    has_highlight |= button.primary
        if items:
            components.append({"type": _ROW, "components": items})
    return components


def _button(button: Button, is_highlighted: bool) -> Json:
    return {
        "type": _BUTTON,
        "style": _HIGHLIGHTED if is_highlighted else _GREY,
        "label": button.label[:_MOST_IN_LABEL],
        "custom_id": button.address,
    }


def _menu(menu: Menu) -> Json:
    options = [
        {"label": label[:_MOST_IN_OPTION], "value": value}
        | ({"description": hint[:_MOST_IN_OPTION]} if hint else {})
        for label, value, hint in menu.options
    ]
    return {
        "type": _MENU,
        "custom_id": menu.address,
        "placeholder": menu.placeholder,
        "options": options,
    }
