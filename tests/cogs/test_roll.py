async def test_a_roll_shows_each_die_and_its_label(server):
    reply = await server.run(server.ann, "roll", dice="d20+1 kick the door", faces=[14])
    assert not reply.private
    assert "15 (kick the door).\n-# d20 (14) + 1 = 15" in reply.text


async def test_a_roll_needs_no_campaign(bare_server):
    reply = await bare_server.run(bare_server.ann, "roll", dice="2d6", faces=[3, 4])
    assert "2d6 (3, 4) = 7" in reply.text


async def test_a_roll_works_in_a_direct_message(bare_server):
    result = await bare_server.ann.user.slash("roll", dice="d1")
    assert "d1 (1) = 1" in result.response.embeds[0].description


async def test_bad_dice_are_refused_privately(server):
    reply = await server.run(server.ann, "roll", dice="2d6q3")
    assert reply.refused
    assert "q3" in reply.text


async def test_a_label_stays_text(server):
    reply = await server.run(server.ann, "roll", dice="d6", label="@everyone **x")
    assert "@\u200beveryone \\*\\*x" in reply.message.embeds[0].description
    assert not reply.message.content


async def test_only_the_referee_reads_a_blind_roll_even_after_a_restart(server):
    reply = await server.run(server.ann, "roll", dice="d1000", visibility="blind", faces=[777])
    assert "makes a blind roll" in reply.public_text
    assert "(777)" not in reply.text + reply.public_text
    await server.restart()
    assert (await server.tap(server.ann, "Referee")).refused
    assert "(777)" in (await server.tap(server.referee, "Referee")).text


async def test_the_roller_sees_a_private_roll(server):
    reply = await server.run(server.ann, "roll", dice="d1000", visibility="private", faces=[777])
    assert reply.private
    assert "(777)" in reply.text
    assert "(777)" not in reply.public_text


async def test_a_long_roll_pages(server):
    reply = await server.run(server.ann, "roll", dice="50#40d100")
    assert "Page 2 of" in (await server.tap(server.bob, "Next page", reply)).text


async def test_a_roll_leaves_nothing_unsaved_even_when_it_wakes_a_paused_fight(server):
    sheet = {"name": "Brannoc", "class": "Warrior", "bloodline": "Human"}
    await server.run(server.ann, "character create", **sheet)
    for field in ("maximum hp", "hp"):
        await server.run(server.referee, "referee set", field=field, value="500", character="party")
    await server.run(server.referee, "fight start", monsters="9 ogres")
    for hours_away in (0, 24 * 7):
        await server.wait(hours_away)
        assert bool((await server.campaign()).ledger.clocks) == (not hours_away)
        await server.run(server.ann, "roll", dice="d20")
        in_memory = await server.campaign()
        assert in_memory.ledger.clocks
        await server.restart()
        assert await server.campaign() == in_memory
