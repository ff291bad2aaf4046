"""The parts of the page, as one seat sees them. Their HTML is in `parts.html`."""

from datetime import datetime, timedelta
from typing import Any

from humanize import naturalsize
from jinja2 import ChainableUndefined, Environment, PackageLoader
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message

from heartseeker.demo.markdown import Markdown
from heartseeker.demo.openings import OPENINGS
from heartseeker.demo.seat import Seat

_TEMPLATES = Environment(
    loader=PackageLoader("heartseeker.demo", "."),
    autoescape=True,
    undefined=ChainableUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_SHARES_A_HEADER_FOR = timedelta(minutes=7)


def draw(seat: Seat) -> dict[str, Any]:
    simulation, backend = seat.simulation, seat.simulation.env.backend
    named: list[Any] = [*backend.users.values(), *seat.channels, *simulation.guild.roles.values()]
    names = {each.id: each.name for each in named}
    parts: Any = _TEMPLATES.get_template("parts.html").make_module(
        {
            "seat": seat,
            "simulation": simulation,
            "names": names,
            "bot": backend.bot_user.id,
            "message_commands": seat.message_commands,
            "markdown": Markdown(names, simulation.env.now()),
            "address": _address,
            "loose_files": _loose_files,
            "posted_at": _posted_at,
            "size": naturalsize,
        }
    )
    messages = seat.messages
    by_id = {message.id: message for message in messages}
    drawn = {"welcome": parts.welcome(OPENINGS)} if simulation.is_empty else {}
    for before, message in zip([None, *messages], messages, strict=False):
        answered = by_id.get(int((message.reference or {}).get("message_id", 0)))
        drawn[f"m{message.id}"] = parts.message(message, _continues(before, message), answered)
    return {
        "seat": seat.member.name,
        "channel": seat.channel.name,
        "channels": {str(channel.id): channel.name for channel in seat.channels},
        "header": parts.header(),
        "messages": drawn,
        "form": parts.form(seat.form) if seat.form else "",
    }


def _continues(before: Message | None, message: Message) -> bool:
    """Whether Discord would leave out the name and portrait, because they are just above."""
    if not before or message.interaction_metadata or message.reference:
        return False
    first, second = [(m.author_id, m.author_name, m.is_ephemeral) for m in (before, message)]
    return first == second and _posted_at(message) - _posted_at(before) < _SHARES_A_HEADER_FOR


def _posted_at(message: Message) -> datetime:
    return datetime.fromisoformat(message.timestamp).astimezone()


def _address(url: str | None, message: Message) -> str:
    """Where the page finds a file. It fetches nothing from the internet."""
    attached = {f"attachment://{file['filename']}": file["url"] for file in message.attachments}
    url = str(attached.get(url or "", url))
    return url.removeprefix(CDN_BASE) if url.startswith(f"{CDN_BASE}/") else ""


def _loose_files(message: Message) -> list[dict[str, Any]]:
    """A picture that an embed shows is not shown again."""
    shown = {
        _address(embed[part].get("url" if part in ("image", "thumbnail") else "icon_url"), message)
        for embed in message.embeds
        for part in ("image", "thumbnail", "author", "footer")
        if part in embed
    }
    return [file for file in message.attachments if _address(file["url"], message) not in shown]
