from tests.support.server import labels


async def test_a_table_plays_the_whole_loop_across_a_restart(bare_server):
    server = bare_server
    referee, ann, bob, cat = server.referee, server.ann, server.bob, server.cat
    await server.run(referee, "campaign start", name="The Long Road")
    for player, name, calling in [
        (ann, "Aria", "Warrior"),
        (bob, "Bram", "Thief"),
        (cat, "Cora", "Wizard"),
    ]:
        await server.run(
            player, "character create", name=name, bloodline="Human", **{"class": calling}
        )
        await server.run(referee, "referee set", character=name, field="Physical", value="10")
        await server.run(player, "gear buy", item="dagger")
    purse = (await server.hero("Aria")).purse

    # Two goblins of 4 hp, and the party wins initiative.
    started = await server.run(referee, "fight start", monsters="2 goblins", faces=[4, 4, 9, 2])
    assert "Round 1: the party's turn" in started.text
    assert all(player.mention in started.message.content for player in (ann, bob, cat))
    blow = await server.run(ann, "attack", target="goblin 1", faces=[14, 4])
    assert "Rolled 14, needed 14" in blow.text
    assert "Goblin 1 is slain" in blow.text
    assert "Same again" in labels(blow)

    await server.restart()
    assert "miss" in (await server.tap(bob, "Attack", blow, faces=[13])).text
    last = await server.run(cat, "cast", spell="arcane shot", faces=[3])
    assert "The fight is won" in last.public_text
    assert [(await server.hero(name)).xp for name in ("Aria", "Bram", "Cora")] == [6, 6, 6]

    assert (await server.run(ann, "gear buy", item="rope")).refused
    await server.run(referee, "settlement visit", type="Imperial City", event="Market Day")
    await server.run(ann, "gear buy", item="rope")
    await server.run(ann, "gear sell", item="dagger")
    await server.run(referee, "settlement leave")
    assert (await server.hero("Aria")).purse == purse - 100 + 150
    campaign = await server.campaign()
    assert (campaign.fights, campaign.visits, campaign.prompts) == ([], [], [])
