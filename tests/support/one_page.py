"""A small file of our own, in the format of the One Page Dungeon generator."""

NOTES = {
    (2, 4): "A brass key under a bucket, in a crate.",
    (10, 0): "A dented gate with a keyhole to the east.",
    (10, 4): "A cooper, counting hoops.",
    (2, -4): "A cracked bell, wails loudly when rung.",
}


def rect(x, y, w, h, **more):
    return {"x": x, "y": y, "w": w, "h": h, **more}


def door(x, y, east, south, kind):
    return {"x": x, "y": y, "dir": {"x": east, "y": south}, "type": kind}


def one_page():
    doors = [
        door(0, 0, 1, 0, 3),
        door(4, 0, 1, 0, 1),
        door(8, 0, 1, 0, 0),
        door(12, 0, 1, 0, 5),
        door(2, 2, 0, 1, 2),
        door(10, 2, 0, 1, 4),
        door(2, -2, 0, -1, 6),
        door(16, 0, 1, 0, 8),
    ]
    rooms = [rect(x, y, 3, 3) for x, y in [(1, -1), (9, -1), (1, 3), (9, 3), (1, -5)]]
    rooms += [rect(5, 0, 3, 1), rect(13, -1, 3, 3, rotunda=True, ending=True)]
    return {
        "version": "1.2.4b",
        "title": "Cellar of the Damp Earl",
        "story": "Lately a giant goose has made its home here. "
        "It is said that Ullo, a legendary spoon, is hidden here.",
        "rects": rooms + [rect(each["x"], each["y"], 1, 1) for each in doors],
        "doors": doors,
        "notes": [
            {"text": text, "ref": str(number), "pos": {"x": x + 0.5, "y": y + 0.5}}
            for number, ((x, y), text) in enumerate(NOTES.items(), 1)
        ],
        "columns": [],
        "water": [{"x": 2, "y": 0}],
    }
