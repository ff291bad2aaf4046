"""An adventure under way goes out and comes back whole, and outlasts a forgotten player."""

from tests.support.exports import bring_in, create, export_of
from tests.support.marked_campaign import is_game_tap
from tests.support.random_users import Roamer

TAPS = 5


async def test_an_adventure_is_imported_as_it_was_and_goes_on_without_a_forgotten_player(server):
    await create(server, server.ann, "Leaver")
    await create(server, server.bob, "Stayer")
    assert not (await server.run(server.referee, "adventure start", level=1)).refused
    roamer = Roamer(server)

    async def play(*players):
        for player in players * TAPS:
            controls = list(filter(is_game_tap, roamer.recent_controls(player, 1)))
            if controls:
                await roamer.use(player, controls[0])

    await play(server.ann, server.bob)
    before = await export_of(server)
    assert before["campaign"]["sites"]
    await bring_in(server, before)
    after = await export_of(server)
    for part in ("characters", "adventures", "sites", "dungeons", "fights"):
        assert after["campaign"][part] == before["campaign"][part]

    await server.tap(server.ann, "Forget me", await server.run(server.ann, "forget-me"))
    left = await export_of(server)
    assert "Leaver" not in str(left) and str(server.ann.id) not in str(left)
    await bring_in(server, left)
    await play(server.bob)
