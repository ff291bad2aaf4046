from dataclasses import replace
from io import BytesIO

from PIL import Image

from heartseeker.content.seen import Seen, SeenExit, SeenRoom
from heartseeker_cogs.charts.dungeon_map import WIDTH, draw_map
from heartseeker_cogs.charts.map_symbols import RED

HALL = SeenRoom(1, (0, 0), (3, 3))
DOOR = SeenExit((3, 1), "east", "door")


def picture(seen, whole=False):
    return Image.open(BytesIO(draw_map(seen, whole)))


def row_of(rooms, party):
    return Seen(tuple(SeenRoom(n + 1, (n * 6, 0), (3, 3)) for n in range(rooms)), (), party)


def test_the_picture_does_not_show_where_in_the_dungeon_the_party_is():
    elsewhere = Seen((replace(HALL, at=(70, -40)),), (replace(DOOR, at=(73, -39)),), 0)
    assert draw_map(elsewhere) == draw_map(Seen((HALL,), (DOOR,), 0))


def test_each_kind_of_door_and_exit_looks_different():
    ways = [replace(DOOR, door=d) for d in ("open", "door", "stuck", "locked", "barred", "secret")]
    ways += [replace(DOOR, look="portcullis"), replace(DOOR, door="open", look="stairs")]
    ways += [replace(DOOR, leads_outside=True)]
    above_the_key = (0, 0, WIDTH, 380)
    drawn = {picture(Seen((HALL,), (way,), 0)).crop(above_the_key).tobytes() for way in ways}
    assert len(drawn) == len(ways)


def test_a_large_map_is_cropped_with_the_party_in_the_middle():
    cropped = picture(row_of(40, party=20))
    assert cropped.width == WIDTH
    red = cropped.crop((0, 0, WIDTH, cropped.height - 60)).point(lambda ink: ink == RED).getbbox()
    assert red[0] < WIDTH / 2 < red[2] < red[0] + 70
    assert draw_map(row_of(30, party=20)) == draw_map(row_of(40, party=20))


def test_the_whole_map_has_every_room_and_a_bounded_size():
    assert draw_map(row_of(30, 20), whole=True) != draw_map(row_of(40, 20), whole=True)
    apart = (replace(HALL, at=(-9000, -9000)), SeenRoom(2, (9000, 9000), (200, 200), round=True))
    assert max(picture(Seen(apart, (), None), whole=True).size) < 2500
