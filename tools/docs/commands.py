"""Writes docs/commands.md from the commands themselves. `make docs` runs this."""

import asyncio
import re
import tempfile
from pathlib import Path

import discord
from discord import app_commands

from tests.support.server import running_server

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
_OPENING = """\
<!-- `make docs` writes this page from the commands' own descriptions, so change those. -->

# Commands

Options in [brackets] can be left out. An option that names something suggests names as you type,
and also takes the start of a name, in any letter case.
"""


def reference(tree):
    by_name = sorted(
        tree.get_commands(type=discord.AppCommandType.chat_input), key=lambda command: command.name
    )
    groups = [each for each in by_name if isinstance(each, app_commands.Group)]
    lines = [_OPENING, "## Single commands\n"]
    for command in by_name:
        if command not in groups:
            lines += _entry(command)
    for group in groups:
        lines += [f"## /{group.name}\n", f"{_plain(group.description)}\n"]
        for command in sorted(group.commands, key=lambda command: command.name):
            lines += _entry(command)
    lines += ["## Message menu\n", "Hold or right-click a message, and choose Apps.\n"]
    lines += [f"- {each.name}" for each in tree.get_commands(type=discord.AppCommandType.message)]
    return "\n".join([*lines, ""])


def _entry(command):
    names = [o.display_name if o.required else f"[{o.display_name}]" for o in command.parameters]
    yield f"### `{' '.join([f'/{command.qualified_name}', *names])}`\n"
    yield f"{_plain(command.description)}\n"
    for option in command.parameters:
        choices = ", ".join(f"`{choice.name}`" for choice in option.choices)
        yield f"- `{option.display_name}`: {_plain(option.description)}" + (
            f" One of {choices}." if choices else ""
        )
    if command.parameters:
        yield ""


def _plain(description):
    """Discord shows a description as it is, so Markdown should too."""
    return re.sub(r"([\\*_<`])", r"\\\1", description)


async def _write():
    with tempfile.TemporaryDirectory() as folder:
        async with running_server(Path(folder, "heartseeker.db")) as server:
            PAGE.write_text(reference(server.bot.tree), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(_write())
