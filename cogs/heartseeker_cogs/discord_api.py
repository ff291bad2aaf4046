"""The requests that send a card: a reply, a follow-up, a post and an edit.

discord.py's usual methods build a whole `Message` from each answer. That takes longer than most
rules do, and only the id is needed. So these call the layer just below those methods, which still
handles rate limits, retries and errors. That layer is not in discord.py's manual, so
`pyproject.toml` takes only the minor version that this was tested with.
"""

import json

import discord
from discord import InteractionResponseType
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context

from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.message_json import Json, edited_message, new_message

_NEW_MESSAGE = InteractionResponseType.channel_message.value
_UPDATE = InteractionResponseType.message_update.value
_PRIVATE = {"flags": discord.MessageFlags(ephemeral=True).value}


async def reply(interaction: discord.Interaction, card: Card, *, private: bool) -> int:
    """The first answer to an interaction, with no files. Gives the id of the message."""
    message = new_message(card)
    return await _answer(interaction, _NEW_MESSAGE, message | _PRIVATE if private else message)


async def reply_in_place(interaction: discord.Interaction, card: Card) -> None:
    """The first answer to a tap, which takes the place of the message that was tapped."""
    edit = edited_message(card, keep_files=False)
    await _answer(interaction, _UPDATE, {"content": None} | edit)


def is_answered(interaction: discord.Interaction) -> bool:
    """discord.py knows only of the answers that it made itself: deferrals and forms."""
    return "replied" in interaction.extras or interaction.response.is_done()


async def follow_up(interaction: discord.Interaction, card: Card, *, private: bool) -> int:
    """A message after the first answer. Gives its id."""
    message = new_message(card)
    with _with_files(message | _PRIVATE if private else message, card) as request:
        sent = await async_context.get().execute_webhook(
            interaction.application_id,
            interaction.token,
            session=interaction._session,
            wait=True,
            with_components=bool(card.rows),
            **request._asdict(),
        )
    assert sent
    return int(sent["id"])


async def post(bot: discord.Client, channel: int, card: Card, **more: object) -> int:
    """`more` holds further fields of the message. Gives its id."""
    with _with_files(new_message(card) | more, card) as request:
        return int((await bot.http.send_message(channel, params=request))["id"])


async def edit(bot: discord.Client, channel: int, message: int, changes: Json) -> None:
    await bot.http.edit_message(channel, message, params=MultipartParameters(changes, None, None))


async def _answer(interaction: discord.Interaction, kind: int, message: Json) -> int:
    # Not `is_answered`: it makes discord.py build `response`, which only a collection can free.
    if "replied" in interaction.extras:
        raise discord.InteractionResponded(interaction)
    request = MultipartParameters({"type": kind, "data": message}, None, None)
    answer = await async_context.get().create_interaction_response(
        interaction.id, interaction.token, session=interaction._session, params=request
    )
    interaction.extras["replied"] = True
    return int(answer["interaction"].get("response_message_id") or 0)


def _with_files(message: Json, card: Card) -> MultipartParameters:
    files = [each() if callable(each) else each for each in card.files]
    if not files:
        return MultipartParameters(message, None, None)
    message = message | {"attachments": [file.to_dict(n) for n, file in enumerate(files)]}
    form: list[Json] = [{"name": "payload_json", "value": json.dumps(message)}]
    for n, file in enumerate(files):
        part = {"name": f"files[{n}]", "value": file.fp, "filename": file.filename}
        form.append(part | {"content_type": "application/octet-stream"})
    return MultipartParameters(None, form, files)
