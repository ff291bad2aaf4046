"""What the referee is told to try."""

from tests.support.server_setup import add_hero


async def test_help_names_adventures_and_the_way_to_keep_ordinary_messages(server):
    text = (await server.run(server.referee, "help")).text
    assert "/adventure start" in text and "/campaign channels" in text


async def test_a_practice_fight_is_suggested_only_on_the_first_day(server):
    await add_hero(server, server.ann, "Ada")
    assert "3 goblins" in (await server.run(server.referee, "status")).text
    await server.run(server.referee, "referee time", days=1)
    assert "or start an adventure" in (await server.run(server.referee, "status")).text
