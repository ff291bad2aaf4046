"""Types that say what an import may put in a field. A new field needs only to be given one.

They are checked only for an import. A stored campaign has to open, whatever play has put in it.
"""

from collections.abc import Container
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field, TypeAdapter, ValidationInfo

from heartseeker.content.words import ABILITIES, Ability
from heartseeker.refusal import quoted


class Known(dict[str, Container[object]]):
    """What there is of each kind of thing. As pydantic's context, it turns the checks on."""


def limited(**constraints: Any) -> AfterValidator:
    """Takes the constraints of pydantic's `Field`."""

    @cache
    def adapter(kind: Any) -> TypeAdapter[Any]:
        constrained: Any = Annotated[kind, Field(**constraints)]
        return TypeAdapter(constrained)

    def check(value: Any, info: ValidationInfo) -> Any:
        if isinstance(info.context, Known):
            adapter(value.__class__).validate_python(value)
        return value

    return AfterValidator(check)


def naming(kind: str, *, or_empty: bool = False) -> AfterValidator:
    def check(key: object, info: ValidationInfo) -> object:
        known = info.context
        if isinstance(known, Known) and key not in known[kind] and (key or not or_empty):
            raise ValueError(f"there is no {kind} {quoted(str(key), 30)}")
        return key

    return AfterValidator(check)


Amount = Annotated[int, limited(ge=0, le=10**15)]
"""Money, xp, minutes or rounds."""
PositiveAmount = Annotated[int, limited(ge=1, le=10**15)]
Count = Annotated[int, limited(ge=0, le=10**9)]
"""An id too. It is short enough for a button's address."""
Score = Annotated[int, limited(ge=-1000, le=1000)]
Scores = Annotated[dict[Ability, Score], limited(min_length=len(ABILITIES))]
Name = Annotated[str, limited(min_length=1, max_length=100)]
Title = Annotated[str, limited(min_length=1, max_length=200)]
Place = Annotated[str, limited(max_length=200)]
Text = Annotated[str, limited(max_length=6000)]

CharacterId = Annotated[int, naming("character")]
ItemKey = Annotated[str, naming("item")]
SpellKey = Annotated[str, naming("spell")]
Gear = dict[ItemKey, Annotated[int, limited(ge=1, le=10**9)]]
