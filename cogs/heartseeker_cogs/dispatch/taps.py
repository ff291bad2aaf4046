"""Buttons, menus and forms. Each carries its whole meaning in its id, so it outlives a restart."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Any, TypeVar

from discord.ext import commands

from heartseeker.refusal import Refusal
from heartseeker_cogs.dispatch.game_cog import session_of
from heartseeker_cogs.dispatch.replies import Interaction

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


def tap(name: str) -> Callable[[H], H]:
    """Marks a cog's method as the handler of `address(game, name, *arguments)`.

    The campaign must be the one played here, or 0 for a tap that belongs to none. The method takes
    the interaction, the arguments (`int` or `str`), then a menu's choice or a form's texts.
    """

    def mark(handler: H) -> H:
        vars(handler)["tap_name"] = name
        return handler

    return mark


class Taps:
    def __init__(self, cogs: Iterable[commands.Cog]) -> None:
        self.handlers: dict[str, tuple[Handler, list[type]]] = {}
        for cog in cogs:
            for attribute, member in vars(type(cog)).items():
                if name := getattr(member, "tap_name", None):
                    handler = getattr(cog, attribute)
                    _, *parameters = inspect.signature(handler).parameters.values()
                    self.handlers[name] = handler, [each.annotation for each in parameters]

    async def run(self, interaction: Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        entered = [*data.get("values", ()), *_form_texts(data.get("components", ()))]
        try:
            name, campaign, *rest = data["custom_id"].split(":", 2)
            handler, types = self.handlers[name]
            carried = rest[0].split(":", len(types) - len(entered) - 1) if rest else []
            arguments = [kind(text) for kind, text in zip(types, carried + entered, strict=True)]
        except (KeyError, ValueError):
            raise Refusal("That button no longer works. /status shows the current step.") from None
        if campaign != "0" and campaign != str((await session_of(interaction)).cached.id):
            raise Refusal("That belongs to a campaign that is no longer played here. Try /status.")
        await handler(interaction, *arguments)


def _form_texts(components: Iterable[dict[str, Any]]) -> Iterator[str]:
    for component in components:
        if "value" in component:
            yield component["value"] or ""
        yield from _form_texts(component.get("components", ()))
        if "component" in component:
            yield from _form_texts([component["component"]])
