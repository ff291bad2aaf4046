"""The colours of a dungeon map, and the small signs that are drawn on it."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageFont

from heartseeker.content.seen import SeenExit

PAPER, FLOOR, INK, HATCH, GRID, WATER, RED, BLUE, WOOD = range(9)
_PALETTE = bytes.fromhex("E9DFC7 FFFDF5 26211C 7D7261 D5CDBA B5D5E6 B0253F 1D5BA8 D9A45B")

Point = tuple[float, float]


def blank(size: tuple[int, int]) -> Image.Image:
    """With a palette, a picture is saved several times as quickly as in full colour."""
    picture = Image.new("P", size, PAPER)
    picture.putpalette(_PALETTE)
    return picture


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@cache
def hatching() -> Image.Image:
    """A tile of short strokes in bundles of three, as a pen shades solid rock."""
    side, bundle = 224, 16
    tile = blank((side, side))
    pen, chance = ImageDraw.Draw(tile), Random(0)
    for left in range(0, side, bundle):
        for top in range(0, side, bundle):
            along = complex(0, 1) ** (chance.random() / 2 + (left + top) // bundle)
            for offset in (-5, 0, 5):
                middle = complex(left + 8, top + 8) + along * offset * 1j
                ends = (middle - along * 7, middle + along * 7)
                pen.line([(end.real, end.imag) for end in ends], HATCH, 2)
    return tile


def door_sign(way: SeenExit) -> str | None:
    """The sign's name, as the key under the map gives it."""
    if way.door == "secret":
        return "secret door"
    if way.look == "portcullis":
        return "portcullis"
    if way.door != "open":
        return "door" if way.door == "door" else way.door
    return "stairs" if way.look in ("steps", "stairs") or way.direction in ("up", "down") else None


def write(pen: ImageDraw.ImageDraw, at: Point, text: str, size: float, colour: int) -> None:
    bold = int(size > 20)
    pen.text(at, text, colour, font(max(1, round(size))), "mm", stroke_width=bold)


def draw_sign(
    pen: ImageDraw.ImageDraw, sign: str, at: Point, unit: float, facing: tuple[int, int] = (1, 0)
) -> None:
    """`unit` is the side of a square, and `facing` the direction of somebody passing through."""
    thin, thick = max(1, round(unit / 11)), max(1, round(unit / 6))

    def point(ahead: float, aside: float) -> Point:
        east, south = facing
        return (
            at[0] + (ahead * east - aside * south) * unit,
            at[1] + (ahead * south + aside * east) * unit,
        )

    match sign:
        case "door" | "stuck" | "locked" | "barred":
            leaf = [point(-0.27, -0.6), point(0.27, -0.6), point(0.27, 0.6), point(-0.27, 0.6)]
            pen.polygon(leaf, {"locked": RED, "stuck": INK}.get(sign, WOOD))
            pen.line([*leaf, *leaf[:2]], INK, thin, "curve")
            if sign == "barred":
                pen.line([point(0, -0.95), point(0, 0.95)], RED, thick)
            elif sign == "locked":
                pen.circle(at, unit / 9, FLOOR)
        case "portcullis":
            for aside in (-0.27, 0, 0.27):
                pen.circle(point(0, aside), unit / 9, INK)
        case "stairs":
            for ahead, half in ((-0.33, 0.45), (0, 0.33), (0.33, 0.2)):
                pen.line([point(ahead, -half), point(ahead, half)], INK, thin)
        case "secret door":
            pen.circle(at, unit * 0.58, INK)
            write(pen, at, "S", unit * 0.95, FLOOR)
        case "way out":
            pen.circle(at, unit * 0.65, FLOOR, INK, thin)
            pen.polygon([point(0.45, 0), point(-0.27, -0.36), point(-0.27, 0.36)], INK)
        case "unexplored":
            pen.circle(at, unit * 0.62, BLUE)
            write(pen, at, "?", unit, FLOOR)
        case "danger":
            corners = [(0, -0.6), (0.62, 0.48), (-0.62, 0.48)]
            pen.polygon([(at[0] + x * unit, at[1] + y * unit) for x, y in corners], RED)
            write(pen, (at[0], at[1] + unit * 0.08), "!", unit * 0.75, FLOOR)
        case "you":
            pen.circle(at, unit * 0.6, RED)
