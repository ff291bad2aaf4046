"""What to offer while somebody types a command: its name, then its options and their values."""

from contextlib import suppress
from typing import Any, NamedTuple

from heartseeker.demo.command_line import CommandLine, is_command, read_command, read_value
from heartseeker.demo.seat import Seat
from heartseeker.refusal import Refusal


class Suggestion(NamedTuple):
    label: str
    hint: str
    line: str
    """What the message box holds once this is picked."""


async def suggest(seat: Seat, line: str) -> list[Suggestion]:
    if not is_command(line):
        return []
    command = read_command(line, seat.commands)
    if not command:
        return _commands(seat, line.strip().lower().removeprefix("/"))
    return await _values(seat, command) + _unused_options(command)


def _commands(seat: Seat, typed: str) -> list[Suggestion]:
    found = []
    for name, command in seat.commands.items():
        if typed in name:
            needed = [f"{o['name']}: " for o in command.get("options", []) if o.get("required")]
            line = f"/{name} {''.join(needed[:1])}"
            found.append(Suggestion(f"/{name}", command["description"], line))
    return sorted(found, key=lambda each: not each.label.startswith(f"/{typed}"))


async def _values(seat: Seat, command: CommandLine) -> list[Suggestion]:
    """For the option that was typed last."""
    if not command.typed:
        return []
    name, text = list(command.typed.items())[-1]
    option = command.options[name]
    if option.get("autocomplete"):
        others = _readable_values(seat, command, but=name)
        choices = await seat.member.autocomplete(seat.channel, command.name, name, text, **others)
        offered = {choice["name"]: str(choice["value"]) for choice in choices}
    else:
        offered = {each: each for each in seat.choices_of(option) if text.lower() in each.lower()}
    if not offered and not text:
        return [Suggestion(f"{name}:", option["description"], str(command))]
    return [
        Suggestion(label, "", f"{command.filling(name, value)} ")
        for label, value in offered.items()
        if text not in offered.values()
    ]


def _readable_values(seat: Seat, command: CommandLine, but: str) -> dict[str, Any]:
    values = {}
    for name in command.typed.keys() - {but}:
        option = command.options[name]
        with suppress(Refusal):
            values[name] = read_value(option, command.typed[name], seat.choices_of(option))
    return values


def _unused_options(command: CommandLine) -> list[Suggestion]:
    return [
        Suggestion(f"{name}:", option["description"], str(command.filling(name, "")))
        for name, option in command.options.items()
        if name not in command.typed and all(command.typed.values())
    ]
