"""Reads a slash command as the manual prints it: `/fight start monsters: 3 goblins`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind

from heartseeker.refusal import Refusal

Spec = dict[str, Any]
"""A command, an option or a component, as the bot describes it to Discord."""


@dataclass(frozen=True)
class CommandLine:
    name: str
    options: dict[str, Spec]
    typed: dict[str, str]
    """The text after each option's name, in the order that they were typed."""

    def __str__(self) -> str:
        return " ".join([f"/{self.name}", *(f"{key}: {text}" for key, text in self.typed.items())])

    def filling(self, option: str, text: str) -> "CommandLine":
        return CommandLine(self.name, self.options, self.typed | {option: text})


def is_command(line: str) -> bool:
    """A lone slash is the start of one. Two slashes begin an aside, which is chat."""
    return bool(re.match(r"\s*/([a-zA-Z]|$)", line))


def read_command(line: str, commands: Mapping[str, Spec]) -> CommandLine | None:
    line = re.sub(r"\s*\n\s*", " ", line.strip())  # an option cannot hold a line break
    for name, command in commands.items():
        if named := re.match("/" + name.replace(" ", " +") + "(?= |$)", line, re.IGNORECASE):
            options = {option["name"]: option for option in command.get("options", [])}
            return CommandLine(name, options, _split_options(line[named.end() :], list(options)))
    return None


def _split_options(text: str, unused: list[str]) -> dict[str, str]:
    """Words before any option's name belong to the first option, as in `/roll d20`."""
    typed: dict[str, str] = {}
    current, start = unused[0] if unused else None, 0
    for label in re.finditer(r"(?<!\S)(\w+):", text):
        before, name = text[start : label.start()].strip(), label[1].lower()
        if current and name in unused and name not in typed and not (name == current and before):
            if before or start:
                typed[current] = before
            current, start = name, label.end()
    if (rest := text[start:].strip()) or start:
        if not current:
            raise Refusal("That command takes no options.")
        typed[current] = rest
    return typed


def read_value(option: Spec, text: str, choices: Mapping[str, Any]) -> Any:
    """`choices` has all that the option allows, by name, or is empty if it is free."""
    for name, value in choices.items():
        if text.casefold().lstrip("@#") in (name.casefold(), str(value).casefold()):
            return value
    if choices:
        raise Refusal(f"The option “{option['name']}” takes one of: {', '.join(choices)}.")
    try:
        return {Kind.integer: int, Kind.number: float}.get(Kind(option["type"]), str)(text)
    except ValueError:
        raise Refusal(f"The option “{option['name']}” takes a number, not “{text}”.") from None
