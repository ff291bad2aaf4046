async def test_rules_work_with_no_campaign_and_mark_what_is_ours(bare_server):
    reply = await bare_server.run(bare_server.ann, "rules", topic="how do checks work?")
    games, ours = reply.text.split("Our rulings")
    assert "matching it is a failure" in games
    assert "A 1 or a 20" in ours
    assert "Scott Malthouse" in reply.text
    event = await bare_server.run(bare_server.ann, "rules", topic="black spot")
    assert "Fimm McCool" in event.text


async def test_only_a_referee_gets_a_monsters_numbers(server):
    for who, numbers in [(server.ann, False), (server.referee, True)]:
        reply = await server.run(who, "rules", topic="ogre")
        assert reply.private
        assert "Always hungry" in reply.text
        assert ("HD 4, AC 13" in reply.text) == numbers


async def test_candidates_are_a_menu_that_outlives_a_restart(server):
    reply = await server.run(server.ann, "rules", topic="cleric with a sword")
    assert "Which of these?" in reply.text
    await server.restart()
    assert "Weapons: blunt." in (await server.choose(server.ann, "class:Cleric", reply)).text


async def test_with_no_topic_the_basics_open_with_the_contents(server):
    reply = await server.run(server.ann, "rules")
    assert "Begin with" in reply.text
    menus = [row.children[0] for row in reply.message.message.components]
    [menu] = [m for m in menus if any(option.value == "rule:Weapons" for option in m.options)]
    page = await server.choose(server.ann, "rule:Weapons", reply, custom_id=menu.custom_id)
    assert "They differ in price" in page.text
