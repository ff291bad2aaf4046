"""`/settlement` and `/referee quest`, through the real cogs."""

from heartseeker.store import rows
from tests.support.server import labels, mentions

GP = 100


async def make(server, player, name, **fields):
    await server.run(player, "character create", name=name, bloodline="Human", **{"class": "Thief"})
    for field, value in {"Spirit": "8", "money": "100 gp", **fields}.items():
        await server.run(server.referee, "referee set", character=name, field=field, value=value)


async def test_a_whole_visit_by_tapping_with_a_restart(server):
    await make(server, server.ann, "Ada")
    arrival = await server.run(server.referee, "settlement visit", faces=[4, 5])
    assert not arrival.private
    for told in ("Border Town", "Hospitality", "goods are half price", "Trade is open"):
        assert told in arrival.text
    await server.restart()
    assert "Border Town" in (await server.tap(server.ann, "Shop", arrival)).text
    await server.run(server.ann, "gear buy", item="lantern")
    done = await server.tap(server.ann, "Done", arrival)
    assert mentions(done.message) == f"<@{server.referee.id}>"
    assert (await server.tap(server.ann, "Leave", done)).refused
    assert "leaves the Border Town" in (await server.tap(server.referee, "Leave", done)).text
    assert (await server.tap(server.referee, "Leave", done)).refused
    assert (await server.hero("Ada")).purse == 95 * GP


async def test_a_named_event_stays_secret_until_the_gates_are_passed(server):
    await make(server, server.ann, "Ada")
    await make(server, server.bob, "Bert", Spirit="2")
    reply = await server.run(server.referee, "settlement visit", event="Royal Favour")
    assert reply.private
    assert "Imperial City" in reply.public_text
    seen = [reply.public_text]
    for command in ("party", "shop"):
        seen.append((await server.run(server.bob, command)).text)
    assert "Royal" not in "".join(seen)
    assert (await server.tap(server.ann, "Go in")).refused
    await server.restart()
    entered = await server.tap(server.bob, "Go in")
    assert "Royal Favour" in entered.text
    assert "This place is good and Bert is corrupt" in entered.text
    assert "Shop" not in labels(entered)
    assert not any("Wait outside" in labels(each) for each in server.channel.history())


async def test_a_gift_is_picked_from_a_menu(server):
    await make(server, server.ann, "Ada")
    await server.run(server.referee, "settlement visit", event="chosen")
    await server.choose(server.ann, "spear", await server.tap(server.ann, "Accept"))
    assert (await server.hero("Ada")).gear == {"spear": 1}
    assert "Kill the beast" in (await server.run(server.ann, "party")).text


async def test_only_the_referee_reads_what_the_hoard_will_cost(server):
    await make(server, server.ann, "Ada")
    await server.run(server.referee, "settlement visit", event="Sacrificial Hoard")
    taken = await server.tap(server.ann, "Take it")
    assert "Consequences" not in taken.text + taken.public_text
    assert "Consequences" in (await server.tap(server.referee, "Referee")).text


async def test_undo_takes_back_a_whole_arrival(server):
    await make(server, server.ann, "Ada")
    await server.run(server.ann, "gear buy", item="dagger")
    before = rows.dump(await server.campaign())
    arrival = await server.run(server.referee, "settlement visit", faces=[1, 3, 4])
    assert (await server.hero("Ada")).gear == {}
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    assert rows.differences(before, rows.dump(await server.campaign())).keys() == {rows.LEDGER}
    assert (await server.tap(server.ann, "Scout", arrival)).refused


async def test_players_are_refused_and_offered_no_suggestions(server):
    await make(server, server.ann, "Ada")
    assert (await server.run(server.ann, "settlement visit", faces=[])).refused
    assert (await server.run(server.ann, "referee quest", action="add", title="Gold")).refused
    assert not await server.ann.autocomplete(server.channel, "settlement visit", "event", "")
    await server.run(server.referee, "settlement visit", event="Market Day")
    assert (await server.run(server.ann, "settlement leave")).refused
    assert (await server.run(server.referee, "settlement visit", faces=[])).refused


async def test_suggested_events_follow_the_type(server):
    found = await server.referee.autocomplete(
        server.channel, "settlement visit", "event", "", type="6"
    )
    names = [choice["name"] for choice in found]
    assert names[:2] == ["None · a visit with no event", "Outlawed · Imperial City 1"]
    assert len(names) >= 7 and all("Imperial City" in name for name in names[1:])


async def test_a_quest_shows_in_the_party_until_it_is_closed_and_stays_text(server):
    added = await server.run(server.referee, "referee quest", action="add", title="Rob @everyone")
    assert "@\u200beveryone" in added.text
    assert "Rob @" in (await server.run(server.ann, "party")).text
    await server.run(server.referee, "referee quest", action="done", title="rob")
    assert "Rob @" not in (await server.run(server.ann, "party")).text
