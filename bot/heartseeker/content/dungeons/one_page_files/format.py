"""The JSON that Oleg Dolya's One Page Dungeon generator exports."""

import json
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from heartseeker.content.adventures import Span
from heartseeker.content.packs.problems import explain, refuse
from heartseeker.content.packs.reading import MOST_BYTES, decode
from heartseeker.refusal import Refusal

MOST_SHAPES = 2000
WHAT = "One Page Dungeon file"
_HOW = "In the generator's menu, choose Export, and then JSON."

_Place = Annotated[float, Field(ge=-9000, le=9000)]
_Whole = Annotated[int, Field(ge=-9000, le=9000)]


class _Part(BaseModel):
    """Other versions of the generator add keys, and those are passed over."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, defer_build=True)


class Point(_Part):
    x: _Place
    y: _Place

    @property
    def square(self) -> tuple[int, int]:
        return int(self.x // 1), int(self.y // 1)


class Rect(_Part):
    """A room, a corridor or the square of a door."""

    x: _Whole
    y: _Whole
    w: Span
    h: Span
    rotunda: bool = False
    ending: bool = False


class Doorway(Point):
    dir: Point
    type: int = 0


class Note(_Part):
    text: Annotated[str, Field(max_length=900)]
    pos: Point


class OnePage(_Part):
    title: str = ""
    story: Annotated[str, Field(max_length=1000)] = ""
    rects: Annotated[tuple[Rect, ...], Field(min_length=1, max_length=MOST_SHAPES)]
    doors: Annotated[tuple[Doorway, ...], Field(max_length=MOST_SHAPES)]
    notes: Annotated[tuple[Note, ...], Field(max_length=MOST_SHAPES)] = ()
    columns: Annotated[tuple[Point, ...], Field(max_length=10_000)] = ()
    water: Annotated[tuple[Point, ...], Field(max_length=10_000)] = ()


def parse(content: bytes) -> OnePage:
    if len(content) > MOST_BYTES:
        raise Refusal(f"That file has {len(content):,} bytes; the limit is 1 MB.")
    try:
        text = decode(content)
    except Refusal:  # most likely the picture, which the same menu exports
        text = ""
    if not text.lstrip().startswith("{"):
        raise Refusal(f"That is not a {WHAT}. {_HOW}")
    try:
        tables = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        cause = "it nests too deeply" if isinstance(error, RecursionError) else error
        raise Refusal(f"That file is not valid JSON: {cause}. Download it again.") from None
    if "rects" not in tables:
        raise Refusal(f"That JSON has no rooms (rects), so it is not a {WHAT}. {_HOW}")
    given = {key: value for key, value in tables.items() if value is not None}
    try:
        return OnePage.model_validate(given)
    except ValidationError as invalid:
        refuse(list(explain(invalid, in_a_pack=False)), given, WHAT)
