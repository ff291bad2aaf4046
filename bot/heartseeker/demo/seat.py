"""What one person can see and do in one channel."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import AppCommandOptionType as Kind
from discord import AppCommandType, ComponentType
from simcord import InteractionResult, ResponseMessage
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.interactions import command_leaves

from heartseeker.demo.command_line import CommandLine, Spec, is_command, read_command, read_value
from heartseeker.demo.simulation import Simulation
from heartseeker.refusal import Refusal

Upload = tuple[str, bytes]
_LONGEST_MESSAGE = 2000


class Seat:
    def __init__(self, simulation: Simulation, name: str, channel: str = "table") -> None:
        """Somebody who cannot see `channel` sits in the first one."""
        self.simulation, self.member = simulation, simulation.members[name]
        self.channels = simulation.channels_of(self.member)
        self.channel = next((c for c in self.channels if c.name == channel), self.channels[0])
        self._backend = simulation.env.backend

    @property
    def messages(self) -> list[Message]:
        posted = self._backend.messages.get(self.channel.id, {}).values()
        return [message for message in posted if message.visible_to(self.member.id)]

    @property
    def commands(self) -> dict[str, Spec]:
        roots = self._visible_commands(AppCommandType.chat_input)
        return {" ".join(path): leaf for root in roots for path, leaf in command_leaves(root)}

    @property
    def message_commands(self) -> list[str]:
        return [command["name"] for command in self._visible_commands(AppCommandType.message)]

    @property
    def form(self) -> Spec | None:
        shown = self.simulation.open_forms.get(self.member.id)
        return shown.modal if shown else None

    def choices_of(self, option: Spec) -> dict[str, Any]:
        """All that a command's option allows, by name. Empty if anything may be typed."""
        by_kind: dict[Kind, dict[str, Any]] = {
            Kind.boolean: {"True": True, "False": False},
            Kind.user: self.simulation.members,
            Kind.channel: {str(channel.name): channel for channel in self.channels},
        }
        listed = {choice["name"]: choice["value"] for choice in option.get("choices", [])}
        return by_kind.get(Kind(option["type"]), listed)

    async def send(self, line: str, upload: Upload | None = None) -> None:
        """A slash command, or else an ordinary message."""
        if is_command(line):
            command = read_command(line, self.commands)
            if not command:
                raise Refusal("There is no such command. Type / to see them all.")
            await self._run(command, upload)
        elif line.strip() or upload:
            files = [upload] if upload else []
            await self.member.send(self.channel, _postable(line), attachments=files)

    async def tap(self, message: int, button: str) -> None:
        self._note_answer(await self.member.click(self._message(message), custom_id=button))

    async def tap_label(self, label: str) -> None:
        """The newest button that says this."""
        for message in reversed(self.messages):
            for part in walk_components(message.components):
                if part["type"] == ComponentType.button.value and part.get("label") == label:
                    return await self.tap(message.id, part["custom_id"])
        raise Refusal(f"{self.member.name} sees no button that says “{label}”.")

    async def choose(self, message: int, menu: str, values: Sequence[str]) -> None:
        self._note_answer(await self.member.select(self._message(message), values, custom_id=menu))

    async def submit(self, answers: Mapping[str, Sequence[str | Upload]]) -> None:
        """Sends the open form. `answers` has what was typed, picked or attached, by field."""
        if not self.form:
            raise Refusal("That form is closed.")
        values: dict[str, Any] = {}
        for field in walk_components(self.form["components"]):
            if given := answers.get(field.get("custom_id", "")):
                is_text = field["type"] == ComponentType.text_input.value
                values[field["custom_id"]] = given[0] if is_text else given
        shown = self.simulation.open_forms[self.member.id]
        self._note_answer(await self.member.submit_modal(shown, values))

    def close_form(self) -> None:
        self.simulation.open_forms.pop(self.member.id, None)

    async def run_on_message(self, message: int, command: str) -> None:
        target = self._message(message)
        self._note_answer(await self.member.context_menu(self.channel, command, target), command)

    async def edit(self, message: int, text: str) -> None:
        await self.member.edit(self._message(message), _postable(text))

    async def delete(self, message: int) -> None:
        await self.member.delete(self._message(message))

    async def _run(self, command: CommandLine, upload: Upload | None) -> None:
        values: dict[str, Any] = {}
        for name, option in command.options.items():
            if option["type"] == Kind.attachment.value:
                if upload:
                    values[name], upload = upload, None
                elif option.get("required") or name in command.typed:
                    raise Refusal(f"Attach a file for “{name}” with the + button.")
            elif text := command.typed.get(name):
                values[name] = read_value(option, text, self.choices_of(option))
            elif option.get("required"):
                raise Refusal(f"/{command.name} needs “{name}”. {option['description']}")
        if upload:
            raise Refusal(f"/{command.name} takes no file.")
        answer = await self.member.slash(self.channel, command.name, **values)
        self._note_answer(answer, f"/{command.name}")

    def _note_answer(self, answer: InteractionResult, command: str = "") -> None:
        self.close_form()
        if not answer.acknowledged:
            raise Refusal("The application did not respond.")
        if answer.modal:
            self.simulation.open_forms[self.member.id] = answer
        if command and answer.response:
            self.simulation.commands_used[answer.response.id] = command

    def _message(self, message: int) -> ResponseMessage:
        return ResponseMessage(
            self.simulation.env, self._backend.get_message(self.channel.id, message)
        )

    def _visible_commands(self, kind: AppCommandType) -> list[Spec]:
        return self._backend.visible_commands(
            user_id=self.member.id, channel_id=self.channel.id, type=kind.value
        )


def _postable(text: str) -> str:
    if len(text := text.strip()) > _LONGEST_MESSAGE:
        raise Refusal(f"A message can have at most {_LONGEST_MESSAGE:,} characters.")
    return text
