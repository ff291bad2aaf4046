"""People who try whatever the bot offers, at random. They find new commands by themselves."""

import json
from io import BytesIO
from random import Random
from typing import Any, NamedTuple

import discord
from discord import app_commands
from simcord import ResponseMessage

from tests.support.discord_limits import check_request
from tests.support.server import type_command

OptionType = discord.AppCommandOptionType

TYPED = {
    "name": ["Ilsa", "Odo", "Wren", "Zoë"],
    "dice": ["d20", "2d6+1"],
    "amount": ["3", "d4"],
    "money": ["5 gp"],
    "value": ["9"],
    "monsters": ["2 goblins", "orc, bandit hd1"],
    "choices": ["left, right"],
    "until": ["3 days"],
}
"""What to type in options that suggest nothing."""
PACK = b'[[item]]\nname = "Lucky Bean"\ngp = 1\n'
_REFUSAL_COLOUR = 0x80848E


class Control(NamedTuple):
    """A button, or a menu with its values."""

    message: Any
    address: str
    label: str
    values: list[str]


class Answer(NamedTuple):
    """An interaction's result, and all that the bot sent to Discord because of it."""

    result: Any
    requests: list[Any]

    @property
    def messages(self):
        return [m for m in (self.result.response, *self.result.followups) if m]

    @property
    def sent(self):
        return json.dumps([request.json for request in self.requests], ensure_ascii=False)

    @property
    def refused(self):
        """Privately, and with nothing else said."""
        if len(self.requests) != 1 or not self.messages or not self.messages[0].ephemeral:
            return False
        return any(e.colour.value == _REFUSAL_COLOUR for e in self.messages[0].embeds[:1])


def commands_of(bot):
    every = bot.tree.walk_commands()
    return {c.qualified_name: c for c in every if isinstance(c, app_commands.Command)}


def controls_on(message):
    return [
        Control(
            message,
            item["custom_id"],
            item.get("label", ""),
            [option["value"] for option in item.get("options", [])],
        )
        for row in message.components
        for item in row["components"]
        if "custom_id" in item
    ]


def form_fields(form):
    """A form's text boxes, however they are nested."""
    if form.get("type") == discord.ComponentType.text_input.value:
        return [form]
    inner = [*form.get("components", []), *filter(None, [form.get("component")])]
    return [field for each in inner for field in form_fields(each)]


def picture(colour="red"):
    from PIL import Image

    content = BytesIO()
    Image.new("RGB", (4, 4), colour).save(content, "PNG")
    return "face.png", content.getvalue()


class Roamer:
    """Every answer that passes through here is checked for errors and for Discord's limits."""

    def __init__(self, server, seed=0):
        self.server, self.rng = server, Random(seed)

    async def watch(self, interaction):
        requests = self.server.env.http_requests
        before = len(requests)
        result = await interaction
        assert result.acknowledged, "the interaction was left unanswered"
        answer = Answer(result, requests[before:])
        assert "Something went wrong" not in answer.sent, "it crashed: see the log"
        for request in answer.requests:
            check_request(request)
        return answer

    async def run(self, who, command, /, where=None, **options):
        return await self.watch(type_command(who, where or self.server.channel, command, options))

    async def use(self, who, control):
        message, address, _, values = control
        if values:
            value = self.rng.choice(values)
            return await self.watch(who.select(message, [value], custom_id=address))
        return await self.watch(who.click(message, custom_id=address))

    async def fill(self, who, answer, text=None):
        typed = {
            field["custom_id"]: (text or self.rng.choice(TYPED["name"]))[
                : field.get("max_length") or 4000
            ]
            for field in form_fields(answer.result.modal)
        }
        return await self.watch(who.submit_modal(answer.result, typed))

    async def suggestions(self, who, command, option, typed="", filled=None):
        channel = self.server.channel
        return await who.autocomplete(channel, command, option, typed, **filled or {})

    async def options(self, who, command, optional=0.3):
        """Values that `who` might give, for all that is required and a share of the rest."""
        filled = {}
        for option in commands_of(self.server.bot)[command].parameters:
            if option.required or self.rng.random() < optional:
                filled[option.display_name] = await self._value(who, command, option, filled)
        return filled

    async def _value(self, who, command, option, filled):
        server, pick, name = self.server, self.rng.choice, option.display_name
        if option.choices:
            return pick(option.choices).value
        if option.autocomplete and (
            found := await self.suggestions(who, command, name, "", filled)
        ):
            return pick(found)["value"]
        match option.type:
            case OptionType.string:
                return pick(TYPED.get(name, ["the old mill"]))
            case OptionType.integer | OptionType.number:
                return max(option.min_value or 0, min(option.max_value or 3, pick([1, 2, 3])))
            case OptionType.boolean:
                return pick([True, False])
            case OptionType.user:
                return pick([server.ann, server.bob])
            case OptionType.channel:
                return server.channel
            case OptionType.attachment:
                return picture() if name == "portrait" else ("beans.toml", PACK)
        raise AssertionError(f"no value for /{command} {name}")

    def recent_controls(self, who, messages=3, where=None):
        """What `who` can tap on the newest messages that have anything."""
        found = []
        stored = self.server.env.backend.messages.get((where or self.server.channel).id, {})
        for message in reversed(stored.values()):
            if message.components and message.visible_to(who.id):
                found.append(controls_on(ResponseMessage(self.server.env, message)))
                if len(found) == messages:
                    break
        return [control for controls in found for control in controls]

    async def step(self, commands, taps=lambda control: True):
        """Somebody gives one of these commands, or taps something. Gives who, and the answer."""
        server, rng = self.server, self.rng
        command = rng.choice(commands)
        for_referee = command.split()[0] in ("referee", "fight", "settlement", "campaign")
        who = rng.choice([server.ann, server.bob, server.ann, server.bob, server.referee])
        controls = list(filter(taps, self.recent_controls(who)))
        if controls and rng.random() < 0.35:
            answer = await self.use(who, rng.choice(controls))
        else:
            who = server.referee if for_referee else who
            answer = await self.run(who, command, **await self.options(who, command))
        if answer.result.modal:
            answer = await self.fill(who, answer)
        return who, answer
