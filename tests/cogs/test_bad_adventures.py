"""A faulty adventure is refused in the same words by the commands and by `check-pack`."""

import json

import pytest

from heartseeker.cli import main
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.one_page import one_page
from tests.support.raw_database import everything_stored
from tests.support.server_setup import add_hero

pytestmark = pytest.mark.usefixtures("no_worker_process")


def pack(*rooms):
    """Its rooms are called R1, R2 and so on, and each argument is the rest of one."""
    listed = (f'[[adventure.room]]\nname = "R{n}"\n{rest}\n' for n, rest in enumerate(rooms, 1))
    return "mill.toml", f'[[adventure]]\nname = "The Mill"\n{"".join(listed)}'.encode()


def in_a_row(rooms):
    return pack(*(f'exits = ["R{n + 1}"]' for n in range(1, rooms)), "")


DOWNLOADED = json.dumps(one_page()).encode()
FAULTS = {
    'room "R2": it cannot be reached': pack("", ""),
    'room "R1", exits 1: there is no room called “attic”': pack('exits = ["Attic"]'),
    'room "R1", monsters: There is no monster called “snarks”': pack('monsters = "2 snarks"'),
    'room "R1", arrival 1: these steps go round in a loop': pack(
        'exits = ["R2"]\narrival = { step = "move", to = "R2" }',
        'arrival = { step = "move", to = "R1" }',
    ),
    "at most 500": in_a_row(501),
    "Download it again": ("map.json", DOWNLOADED[: len(DOWNLOADED) // 2]),
}


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_command_names_the_fault_and_changes_nothing(server, fault):
    await add_hero(server, server.ann, "Ada")
    before, file = await everything_stored(server), FAULTS[fault]
    command = "adventure start" if file[0].endswith(".json") else "referee pack"
    reply = await server.run(server.referee, command, file=file)
    assert reply.refused and fault in reply.text
    assert await everything_stored(server) == before


@pytest.mark.parametrize("fault", FAULTS)
def test_check_pack_names_it_too(tmp_path, capsys, fault):
    name, content = FAULTS[fault]
    (tmp_path / name).write_bytes(content)
    assert main(["check-pack", str(tmp_path / name)]) == 2
    assert fault in capsys.readouterr().err


async def test_five_hundred_rooms_are_accepted_and_played(server, tmp_path, capsys):
    name, content = in_a_row(500)
    (tmp_path / name).write_bytes(content)
    assert main(["check-pack", str(tmp_path / name)]) == 0
    assert "has 500 rooms" in capsys.readouterr().out
    await add_hero(server, server.ann, "Ada", "wizard")
    await server.run(server.referee, "referee pack", file=(name, content))
    assert (
        "R1" in (await server.run(server.referee, "adventure start", name="The Mill")).public_text
    )
    assert not (await server.tap(server.ann, "Lead on")).refused
