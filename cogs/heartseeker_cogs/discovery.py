"""Finds the cogs, taps and marked functions, so that no module keeps a list of them.

Importing a module registers nothing: a decorator only labels its own function. This one search of
two packages collects the labels, so the result never depends on what else has been imported.
"""

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from inspect import isfunction
from typing import Any, Generic, TypeVar

T = TypeVar("T")
K = TypeVar("K")
F = TypeVar("F", bound=Callable[..., object])
_PACKAGES = ("heartseeker_cogs.cards", "heartseeker_cogs.commands")


@cache
def members() -> list[Any]:
    """All that the modules of the cards and the commands define or import, each once."""
    found = {
        id(member): member
        for package in map(import_module, _PACKAGES)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        for member in vars(import_module(module.name)).values()
    }
    return list(found.values())


def members_of_type(kind: type[T]) -> list[T]:
    return [each for each in members() if isinstance(each, kind)]


class Mark(Generic[K, F]):
    """A decorator that labels a function with some keys. It changes nothing but that function."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.functions = cache(self._find)

    def __call__(self, *keys: K) -> Callable[[F], F]:
        def label(function: F) -> F:
            vars(function).setdefault(self._name, []).extend(keys)
            return function

        return label

    def _find(self) -> dict[K, F]:
        found: dict[K, F] = {}
        marked: list[Any] = [each for each in members() if isfunction(each)]
        for function in marked:
            for key in vars(function).get(self._name, ()):
                if key in found:
                    raise ValueError(f"Two functions are marked {self._name}({key!r}).")
                found[key] = function
        return found
