"""A dungeon's map. It is drawn from `Seen` alone, so not even its frame holds a secret."""

from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageDraw

from heartseeker.content.adventures import Square
from heartseeker.content.dungeons.squares import COMPASS, Box, moved, steps_between
from heartseeker.content.seen import Seen, SeenExit, SeenRoom
from heartseeker_cogs.charts.map_symbols import (
    FLOOR,
    GRID,
    HATCH,
    INK,
    PAPER,
    RED,
    WATER,
    Point,
    blank,
    door_sign,
    draw_sign,
    font,
    hatching,
    write,
)

WIDTH = 780
"""Twice a phone's width, so that lines are sharp."""
MOST_SQUARES = 30
"""Any more across, and a phone could not tell one door from another."""
_FEWEST_ACROSS, _FEWEST_DOWN = 20, 10
_MOST_PIXELS = 2400
_MARGIN = 3
_KEY_LINE, _KEY_TEXT = 46, 27
_SHADING = 0.6
_SMALLEST_GRID = 16

Area = tuple[float, float, float, float]


def draw_map(seen: Seen, whole: bool = False) -> bytes:
    """A PNG. It is cropped around the party unless `whole`, which may need a closer look."""
    sheet = _Sheet(seen, _frame(seen, whole))
    sheet.draw()
    png = BytesIO()
    _with_key(sheet.picture, sorted(sheet.signs)).save(png, "PNG", compress_level=1)
    return png.getvalue()


def _frame(seen: Seen, whole: bool) -> Box:
    boxes = [Box.of(room.at, room.size) for room in seen.rooms]
    squares = [corner for box in boxes for corner in (box[:2], box[2:])]
    squares += [square for way in seen.exits for square in way.path]
    across, down = zip(*squares or [(0, 0)], strict=True)
    x, y = boxes[seen.party or 0].middle if boxes else (0, 0)
    left, right = _span(min(across), max(across), x, _FEWEST_ACROSS, whole)
    top, bottom = _span(min(down), max(down), y, _FEWEST_DOWN, whole)
    spare = max(0, (bottom - top) - (right - left))  # Discord shrinks a tall picture
    return Box(left - spare // 2, top, right + spare - spare // 2, bottom)


def _span(first: int, last: int, party: int, fewest: int, whole: bool) -> tuple[int, int]:
    first, last = first - _MARGIN, last + _MARGIN
    length = last - first + 1
    if length < fewest:
        first, length = first - (fewest - length) // 2, fewest
    elif length > MOST_SQUARES and not whole:
        first = min(max(party - MOST_SQUARES // 2, first), last - MOST_SQUARES + 1)
        length = MOST_SQUARES
    return first, first + length - 1


class _Sheet:
    def __init__(self, seen: Seen, frame: Box) -> None:
        across, down = frame.right - frame.left + 1, frame.bottom - frame.top + 1
        self.frame = frame
        self.unit = min(WIDTH / min(across, MOST_SQUARES), _MOST_PIXELS / across)
        self.wall = max(1, round(self.unit / 13)) / self.unit
        """Half a wall's thickness, in squares."""
        self.picture = blank((round(across * self.unit), max(1, round(down * self.unit))))
        self.pen = ImageDraw.Draw(self.picture)
        self.signs: set[str] = set()
        self.party = None if seen.party is None else seen.rooms[seen.party]
        near = frame.grown(2)
        self.rooms = [room for room in seen.rooms if near.overlaps(Box.of(room.at, room.size))]
        self.exits = [way for way in seen.exits if any(map(near.holds, (way.at, *way.path)))]
        self.inside = {
            square: room for room in self.rooms for square in Box.of(room.at, room.size).rim()
        }

    def draw(self) -> None:
        entered = [room for room in self.rooms if room.entered]
        passages = [self._stretches(way) for way in self.exits]
        self._shade(entered, passages)
        for room in self.rooms:
            self._fill(self.pen, room, self.wall, INK if room.entered else HATCH)
        for stretches in passages:  # one at a time, so that where two cross, one passes over
            for grown, colour in ((self.wall, INK), (-self.wall, FLOOR)):
                for stretch in stretches:
                    self.pen.rectangle(self._area(stretch, grown), colour)
        for room in self.rooms:
            self._fill(self.pen, room, -self.wall, FLOOR if room.entered else PAPER)
        for way in self.exits:
            self._open_walls(way)
        for room in entered:
            self._furnish(room)
        for way in self.exits:
            self._mark(way)
        for room in self.rooms:
            self._label(room)

    def _point(self, x: float, y: float) -> Point:
        return (x - self.frame.left) * self.unit, (y - self.frame.top) * self.unit

    def _middle(self, square: Square) -> Point:
        return self._point(square[0] + 0.5, square[1] + 0.5)

    def _area(self, box: Box, grown: float) -> Area:
        left, top = self._point(box.left, box.top)
        right, bottom = self._point(box.right + 1, box.bottom + 1)
        by = grown * self.unit
        left, top, right, bottom = map(round, (left - by, top - by, right + by, bottom + by))
        return left, top, max(left, right - 1), max(top, bottom - 1)

    def _fill(self, pen: ImageDraw.ImageDraw, room: SeenRoom, grown: float, colour: int) -> None:
        shape = pen.ellipse if room.round else pen.rectangle
        shape(self._area(Box.of(room.at, room.size), grown + 0.1 * room.round), colour)

    def _stretches(self, way: SeenExit) -> list[Box]:
        path = way.path or (way.at,)
        pairs = [pair for pair in pairwise(path) if steps_between(*pair) == 1]
        for end in (path[0], path[-1]):
            pairs.append((end, end))
            for step in self._toward_rooms(way, end):
                if (room := self.inside[moved(end, step)]).round:  # its wall curves away
                    pairs.append((end, moved(end, step, max(1, min(room.size) // 2))))
        return [_joining(*pair) for pair in pairs]

    def _shade(self, rooms: list[SeenRoom], passages: list[list[Box]]) -> None:
        mask = Image.new("1", self.picture.size)
        pen = ImageDraw.Draw(mask)
        for room in rooms:
            self._fill(pen, room, _SHADING, 1)
        for stretches in passages:
            for stretch in stretches:
                pen.rectangle(self._area(stretch, _SHADING), 1)
        rock, tile = blank(mask.size), hatching()
        for left in range(0, rock.width, tile.width):
            for top in range(0, rock.height, tile.height):
                rock.paste(tile, (left, top))
        self.picture.paste(rock, mask=mask)

    def _toward_rooms(self, way: SeenExit, end: Square) -> list[Square]:
        """The steps from an end of the passage into the rooms that it joins."""
        steps = [step for step in COMPASS.values() if moved(end, step) in self.inside]
        if len(way.path) > 1:
            ahead = [step for step in steps if moved(end, step, -1) in way.path]
            return (ahead or steps)[:1]
        if way.direction in COMPASS:
            out = COMPASS[way.direction]
            back = (-out[0], -out[1])
            wanted = (back, out) if way.explored else (back,)
            return [step for step in wanted if step in steps] or steps[:1]
        return steps if way.explored else steps[:1]

    def _open_walls(self, way: SeenExit) -> None:
        path = way.path or (way.at,)
        for end in {path[0], path[-1]}:
            steps = self._toward_rooms(way, end)
            if steps and (way.leads_outside or not way.explored):
                left, top, right, bottom = self._area(Box(*end, *end), -self.wall)
                x, y = (-3 * self.wall * self.unit * each for each in steps[0])
                self.pen.rectangle((left + x, top + y, right + x, bottom + y), FLOOR)
            for step in steps:
                self.pen.rectangle(self._area(_joining(end, moved(end, step)), -self.wall), FLOOR)

    def _furnish(self, room: SeenRoom) -> None:
        """Water, the grid and columns are drawn aside, and then cut to the shape of the floor."""
        box = Box.of(room.at, room.size)
        left, top, right, bottom = map(round, self._area(box, 0))
        across, down = min(right, self.picture.width), min(bottom, self.picture.height)
        left, top = max(left, 0), max(top, 0)
        if across <= left or down <= top:
            return
        floor, mask = (Image.new(mode, (across - left, down - top)) for mode in "P1")
        floor.paste(FLOOR, (0, 0, *floor.size))
        pen = ImageDraw.Draw(floor)

        def area(squares: Box, grown: float) -> Area:
            x0, y0, x1, y1 = self._area(squares, grown)
            return x0 - left, y0 - top, x1 - left, y1 - top

        for square in room.water:
            pen.rectangle(area(Box(*square, *square), 0.05), WATER)
        if self.unit >= _SMALLEST_GRID:
            for x in range(box.left + 1, box.right + 1):
                pen.rectangle(area(box._replace(left=x, right=x - 1), 0.04), GRID)
            for y in range(box.top + 1, box.bottom + 1):
                pen.rectangle(area(box._replace(top=y, bottom=y - 1), 0.04), GRID)
        for square in room.columns:
            pen.ellipse(area(Box(*square, *square), -0.3), HATCH)
        shape = ImageDraw.Draw(mask).ellipse if room.round else ImageDraw.Draw(mask).rectangle
        shape(area(box, -self.wall), 1)
        self.picture.paste(floor, (left, top), mask)

    def _mark(self, way: SeenExit) -> None:
        path = way.path or (way.at,)
        inward = self._toward_rooms(way, way.at) if way.at in (path[0], path[-1]) else []
        onward = [moved(each, way.at, -1) for each in path if steps_between(each, way.at) == 1]
        x, y = (*inward, *onward, (0, -1))[0]
        facing = (-x, -y)
        if sign := door_sign(way):
            self._sign(sign, way.at, facing)
        if way.leads_outside or not way.explored:
            sign = "way out" if way.leads_outside else "unexplored"
            self._sign(sign, moved(path[-1], facing), facing)
        elif len(path) == 2 and steps_between(*path) > 1:  # the way between could not be drawn
            for end in path:
                if end != way.at or not sign:
                    self._sign("stairs", end, (*self._toward_rooms(way, end), facing)[0])

    def _sign(self, sign: str, square: Square, facing: Square) -> None:
        if self.frame.holds(square):
            self.signs.add(sign)
        draw_sign(self.pen, sign, self._middle(square), self.unit, facing)

    def _label(self, room: SeenRoom) -> None:
        (left, top), (width, height) = room.at, room.size
        middle = self._point(left + width / 2, top + height / 2)
        size = max(14, min(self.unit * 1.5, 46))
        if room is self.party:
            self.signs.add("you")
            draw_sign(self.pen, "you", middle, size * 1.2 if room.number else self.unit)
        if room.number:
            colour = FLOOR if room is self.party else RED if room.danger else INK
            size *= 0.7 if room.number > 99 else 1
            write(self.pen, middle, str(room.number), size, colour if room.entered else HATCH)
        if room.danger:
            self._sign("danger", (left + width - 1, top), (1, 0))


def _joining(one: Square, other: Square) -> Box:
    return Box(*min(one, other), *max(one, other))


def _with_key(picture: Image.Image, signs: list[str]) -> Image.Image:
    """Explains under the map those signs that are on it."""
    places, left, line = [], 0.0, 0
    for sign in signs:
        width = _KEY_LINE + font(_KEY_TEXT).getlength(sign) + _KEY_TEXT
        if left + width > picture.width:
            left, line = 0, line + 1
        places.append((left + 10, picture.height + 4 + (line + 0.5) * _KEY_LINE))
        left += width
    sheet = blank((picture.width, picture.height + (line + 1) * _KEY_LINE + 8))
    sheet.paste(picture)
    pen = ImageDraw.Draw(sheet)
    pen.rectangle((0, picture.height, *sheet.size), FLOOR)
    for sign, (x, y) in zip(signs, places, strict=True):
        draw_sign(pen, sign, (x + _KEY_LINE / 2, y), _KEY_TEXT)
        pen.text((x + _KEY_LINE, y), sign, INK, font(_KEY_TEXT), "lm")
    return sheet
