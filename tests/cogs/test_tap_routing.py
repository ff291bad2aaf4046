from types import SimpleNamespace
from typing import Literal

import pytest

from heartseeker.refusal import Refusal
from heartseeker_cogs.dispatch.taps import TapRouter
from heartseeker_cogs.ui.taps import ENTERED, Tap

GAME = SimpleNamespace(campaign_id=7)
RELEASED = [
    ("again:7:2:3:4:5:weapon", []),
    ("aim:7:2:3:cast:Sir: Bob", [6]),
    ("answer:7:2:3:key", []),
    ("answer:7:2:3", ["key"]),
    ("away:7:2", []),
    ("back:7", []),
    ("begin:7", []),
    ("begin as:7", ["name"]),
    ("cancel:7", []),
    ("correct:7:2", []),
    ("correction:7:2", ["text"]),
    ("create:7", []),
    ("deal:7:2:1:4:seen:tag", []),
    ("delete:7", []),
    ("draft:7:2:class_key:bloodline:Sir: Bob", []),
    ("draft name:7:2:class_key:bloodline", ["name"]),
    ("edit sheet:7:2", []),
    ("equip:7:2:tag", []),
    ("field:7:2", []),
    ("forget:7:2", []),
    ("free:7", []),
    ("house rule:7", ["choice"]),
    ("import:7:2", []),
    ("info:7:2", []),
    ("kit:7:2", []),
    ("leave settlement:7:2", []),
    ("level up:7:2", []),
    ("next:7:2", []),
    ("no import:7:2", []),
    ("notes:7:2", []),
    ("open sheet:7", [2]),
    ("orders:7:2", ["hold"]),
    ("orders when:7:2:1", []),
    ("party:7:2", []),
    ("pause:7:1", []),
    ("post:7:Sir: Bob", ["text"]),
    ("power:7:2:3:cast:Sir: Bob", []),
    ("prepare:7:2:3", ["spell"]),
    ("recap:7", []),
    ("recap page:7:2:3:1", []),
    ("retire:7:2", []),
    ("rolls:7:2:3:4", []),
    ("roster:7:2", []),
    ("rule:7", ["chosen"]),
    ("scene:7", []),
    ("scene written:7", ["text", "place"]),
    ("secrets:7:2:3", []),
    ("sheet:7:2:3", []),
    ("sheet edited:7:2", ["name", "languages", "notes"]),
    ("shop:7", []),
    ("shop_for:7", [2]),
    ("shop_item:7:2:1", ["tag"]),
    ("shop_page:7:2:1:4", []),
    ("status:7:2:3", []),
    ("story:7:2:3:4", []),
    ("take:7", ["choice"]),
    ("target:7:2:3:4", []),
    ("target:7:2:3", [4]),
    ("turn:7:2:3:cast", []),
    ("undo:7:2", []),
    ("undo?:7:2", []),
    ("undone:7:2:3", []),
    ("unpack:7:mark", []),
    ("write:7", []),
]
"""Each form of id that version 1 posted, and what its menu or its form adds."""


@Tap.named("walk")
def walk_tap(hero: int, quietly: bool, way: Literal["north", "south"], note: str = "-") -> None: ...


def cog_for(tap):
    class Walking:
        @tap.handler
        async def walk(self, interaction, *arguments):
            self.got = arguments

    return Walking()


async def tapped(address, *chosen):
    cog = cog_for(walk_tap)
    data = {"custom_id": address, "values": chosen}
    await TapRouter([walk_tap], [cog]).run(SimpleNamespace(data=data))
    return cog.got


async def test_every_released_id_is_read_as_it_was_written(bare_server):
    handlers = bare_server.bot.get_cog("Dispatcher").taps.handlers
    for address, entered in RELEASED:
        name, _, *carried = address.split(":", 2)
        tap, _ = handlers[name]
        arguments = tap.read(carried, list(map(str, entered)))
        written = ":".join(map(str, [address, *entered]))
        assert f"{tap(GAME, *arguments)}:".startswith(f"{written}:")
        assert ("Sir: Bob" in arguments) == ("Sir: Bob" in address)


async def test_a_handler_gets_what_the_address_was_given():
    assert walk_tap(GAME, 3, True, "north") == "walk:7:3:1:north:-"
    assert await tapped(walk_tap(None, 3, False, "north", "a: b")) == (3, False, "north", "a: b")
    assert await tapped(walk_tap(None, 3, True, "south", ENTERED), "x") == (3, True, "south", "x")


async def test_a_button_from_before_an_argument_was_added_gets_its_default():
    assert await tapped("walk:0:3:1:north") == (3, True, "north", "-")


@pytest.mark.parametrize(
    "address", ["walk", "run:0", "walk:0:3", "walk:0:x:1:north", "walk:0:3:1:up"]
)
async def test_an_id_that_does_not_fit_is_refused(address):
    with pytest.raises(Refusal, match="no longer works"):
        await tapped(address)


def test_start_up_refuses_a_repeated_name_or_a_missing_handler():
    twin = Tap("walk", lambda: None)
    with pytest.raises(ValueError, match="Two taps"):
        TapRouter([walk_tap, twin], [cog_for(walk_tap), cog_for(twin)])
    with pytest.raises(ValueError, match="Two taps or two handlers"):
        TapRouter([walk_tap], [cog_for(walk_tap), cog_for(walk_tap)])
    with pytest.raises(ValueError, match="no handler"):
        TapRouter([walk_tap, twin], [cog_for(walk_tap)])
