"""A tap is what a button, a menu or a form asks for. Its id holds all of that, so it outlives a
restart.

Declare it beside the card that offers it, call it for an address, and handle it in a cog:

    @Tap.named("level up")
    def level_up_tap(character: int) -> None: ...

    Button("Level up", level_up_tap(game, hero.id))

    @level_up_tap.handler
    async def level_up(self, interaction: Interaction, character: int) -> None:

Posted buttons last for ever. So keep a released tap's name and the order of its arguments, and give
a default to any that you add.
"""

import inspect
from collections.abc import Callable, Coroutine
from functools import cache, partial
from typing import Any, Concatenate, Generic, NewType, ParamSpec, Protocol, TypeVar

import discord
from pydantic import TypeAdapter

from heartseeker.client import Heartseeker
from heartseeker.rules.game import Game

P = ParamSpec("P")
CogT = TypeVar("CogT")
Handler = Callable[
    Concatenate[CogT, discord.Interaction[Heartseeker], P], Coroutine[Any, Any, None]
]

Address = NewType("Address", str)
"""A tap's name, its campaign or 0, and its arguments, parted by colons."""

ENTERED: Any = object()
"""Stands for each last argument that the person will give: a menu's choice, a box or a page."""


class _Declaring(Protocol):
    def __call__(self, declaration: Callable[P, None], /) -> "Tap[P]": ...


class Tap(Generic[P]):
    """Its arguments are `int`, `bool`, `str` or a `Literal` of strings."""

    def __init__(self, name: str, declaration: Callable[P, None]) -> None:
        self.name = name
        self._signature = inspect.signature(declaration)
        self.types = [each.annotation for each in self._signature.parameters.values()]

    @staticmethod
    def named(name: str) -> _Declaring:
        return partial(Tap, name)

    def __call__(self, game: Game | None, /, *args: P.args, **kwargs: P.kwargs) -> Address:
        """It works only where that game is played, or with `None`, anywhere.

        Of the arguments that it carries, only the last may hold a colon.
        """
        carried = self._completed(*args, **kwargs)
        if ENTERED in carried:
            carried = carried[: carried.index(ENTERED)]
        if bool in self.types:
            carried = tuple(int(each) if isinstance(each, bool) else each for each in carried)
        return Address(":".join(map(str, (self.name, game.campaign_id if game else 0, *carried))))

    def handler(self, method: Handler[CogT, P]) -> Handler[CogT, P]:
        """Marks the method of a cog that answers this tap."""
        vars(method)["tap"] = self
        return method

    def read(self, carried: list[str], entered: list[str]) -> tuple[object, ...]:
        """The arguments, from the rest of an address, if any, and what the person entered.

        Raises `TypeError` or `ValueError` if they do not fit.
        """
        most_colons = len(self.types) - len(entered) - 1
        texts = [text for rest in carried for text in rest.split(":", most_colons)] + entered
        self._signature.bind(*texts)
        return self._completed(*map(_read_as, self.types, texts))

    def _completed(self, *args: object, **kwargs: object) -> tuple[object, ...]:
        if len(args) == len(self.types) and not kwargs:  # the usual case, and binding is slow
            return args
        bound = self._signature.bind(*args, **kwargs)
        bound.apply_defaults()
        return bound.args


def _read_as(kind: Any, text: str) -> object:
    return _adapter(kind).validate_python(text)


_adapter: Callable[[Any], TypeAdapter[object]] = cache(TypeAdapter)
