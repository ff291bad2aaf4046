"""Retakes the README's pictures in the demo, at phone width. It needs Chromium."""

import asyncio
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from heartseeker.demo.openings import OPENINGS, play_opening
from heartseeker.demo.server import serve
from heartseeker.demo.simulation import open_simulation
from tests.support.browser import PHONE, visiting

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
_SCENE = (
    "Rain drives across the moor. The bridge is down, and the river is loud below you. On the far "
    "bank stands a ruined tower, and somebody has lit a lamp in its highest window."
)
_EXPLORING = ["Lead on", "Talk", "Lead on", "Lead on", "Edge around it", "Lead on"]
_PICTURES = {
    "map": ("Play now", [("Ann", label) for label in _EXPLORING]),
    "fight": ("Play now", [("Ann", label) for label in [*_EXPLORING, "Fight", "Attack"]]),
    "post": (
        "Be the referee",
        [
            ("Referee", f"/referee scene text: {_SCENE} place: The Broken Bridge"),
            ("Bob", '/say text: "Nobody has lived there for *years*," Ysolde whispers.'),
            ("Cat", "/say text: Mirel ties the rope round her waist, and jumps. [[Physical]]"),
        ],
    ),
}
"""Each is a demo opening, and what is sent or tapped after it, with its fixed dice."""


async def _take(name, opening, steps):
    with tempfile.TemporaryDirectory() as folder:
        async with open_simulation(Path(folder, "demo.db")) as simulation:
            start = OPENINGS[opening]
            await play_opening(simulation, start._replace(steps=start.steps + steps))
            async with (
                serve(simulation) as address,
                visiting(f"{address}?seat=Ann", PHONE) as visitor,
            ):
                await visitor.page.wait_for_load_state("networkidle")
                picture = Image.open(BytesIO(await visitor.page.locator("main").screenshot()))
    picture.convert("RGB").quantize(128).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    for name, (opening, steps) in _PICTURES.items():
        asyncio.run(_take(name, opening, steps))
