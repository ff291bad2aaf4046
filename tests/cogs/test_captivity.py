from tests.support.server import labels
from tests.support.server_setup import add_hero


async def test_the_referee_is_shown_how_to_free_a_captured_party(server):
    referee = server.referee
    await add_hero(server, server.ann, "Ada", hp=200)
    await add_hero(server, server.bob, "Bo", hp=200)
    await server.run(referee, "fight start", monsters="goblin")
    await server.run(referee, "referee damage", target="party", amount="200")
    sealed = await server.tap(referee, "Captured")
    assert "Ada and Bo are captured.\nAda and Bo come round with 1 hp." in sealed.text
    advice = await server.run(referee, "help")
    assert "Free Ada" in labels(advice)
    assert (await server.tap(server.ann, "Referee", sealed)).refused
    await server.tap(referee, "Free all the captives", await server.tap(referee, "Referee", sealed))
    assert (await server.hero("Ada")).can_act
    assert (await server.tap(referee, "Free Ada", advice)).refused


async def test_captives_are_asked_in_scenes_and_calls(server):
    await add_hero(server, server.ann, "Ada")
    await server.run(server.referee, "referee condition", target="Ada", condition="captured")
    scene = await server.run(server.referee, "referee scene", text="A key turns.")
    assert "Waiting for Ada" in scene.public_text
    call = await server.run(server.referee, "referee call", ability="Mental")
    assert "Ada passes" in (await server.tap(server.ann, "Roll", call, faces=[1])).public_text
    posted = await server.run(server.ann, "say", text="I pull. [[Physical]]", faces=[1])
    assert "Ada passes" in posted.public_text
