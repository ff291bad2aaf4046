"""The next step is a button, and a message says each thing once."""

import pytest

from tests.support.server import labels, mentions, text_of


@pytest.fixture
async def server(server):
    for player, name in [(server.ann, "Ada"), (server.bob, "Bo")]:
        options = {"name": name, "class": "warrior", "bloodline": "human"}
        await server.run(player, "character create", **options)
        await server.run(server.referee, "referee set", character=name, field="spirit", value="8")
    return server


def rows(message):
    message = getattr(message.message, "message", message.message)
    return [[button.label for button in row.children] for row in message.components]


async def test_scenes_go_round_by_buttons_alone(server):
    await server.run(server.referee, "status")
    form = await server.tap(server.referee, "Set a scene")
    scene = await server.submit(server.referee, form, text="A door.\n\nIt hums.", place="Crypt")
    assert "Crypt\nA door.\n\nIt hums." in scene.public_text
    form = await server.tap(server.ann, "Write a post")
    assert "I knock." in (await server.submit(server.ann, form, text="I knock.")).public_text
    last = await server.tap(server.bob, "Follow the party")
    assert labels(last) == ["Referee: next scene"]
    assert (await server.tap(server.bob, "Referee: next scene")).refused


async def test_a_reply_is_for_the_character_that_the_scene_still_waits_for(server):
    options = {"name": "Cy", "class": "thief", "bloodline": "elf"}
    await server.run(server.ann, "character create", **options)
    await server.run(server.referee, "referee scene", text="A door.")
    for text in ("One.", "Two."):
        await server.submit(server.ann, await server.tap(server.ann, "Write a post"), text=text)
    assert (await server.campaign()).prompts[0].missing == [(await server.hero("Bo")).id]


async def test_a_call_a_vote_and_status_put_the_question_once(server):
    call = await server.run(server.referee, "referee call", ability="Aura")
    assert call.message.embeds[0].description.count("Aura check") == len(call.message.embeds) == 1
    assert "and then the bot rolls for you" in call.text
    assert (await server.run(server.ann, "status")).text.count("Aura check") == 1
    await server.run(server.ann, "check", ability="Aura", faces=[20])
    last = await server.tap(server.bob, "Roll", call, faces=[20])
    assert "Failed: Ada, Bo." in last.text and "Passed" not in last.text
    vote = await server.run(server.referee, "referee vote", question="Which way?")
    assert len(vote.message.embeds) == 1
    [row] = vote.message.message.components
    assert len({button.style for button in row.children}) == 1


async def test_done_comes_last_and_follows_the_shopper(server):
    visit = await server.run(server.referee, "settlement visit", event="The Chosen Ones")
    assert rows(visit) == [["Accept", "Decline"], ["Shop", "Hirelings", "Done", "Referee"]]
    assert "Done" in labels(await server.tap(server.ann, "Shop"))
    bought = await server.run(server.ann, "gear buy", item="torch")
    assert labels(bought) == ["Shop", "Done"]
    assert labels(await server.tap(server.ann, "Done", bought)) == ["Accept", "Decline"]
    assert labels(await server.run(server.ann, "gear buy", item="torch")) == ["Shop"]


async def test_with_nothing_to_trade_the_referee_can_leave_at_once(server):
    visit = await server.run(server.referee, "settlement visit", type="1", event="none")
    assert "trades only with the corrupt: those whose Spirit is below 5" in visit.text
    assert labels(visit) == ["Hirelings", "Done", "Referee"]
    assert (await server.tap(server.ann, "Referee")).refused
    await server.tap(server.referee, "Referee")
    left = await server.tap(server.referee, "Leave the settlement now")
    controls = await server.tap(server.referee, "Referee", left)
    assert {"Set a scene", "Start an adventure"} <= set(labels(controls))


async def test_help_offers_the_referee_the_way_out_of_a_finished_visit(server):
    visit = await server.run(server.referee, "settlement visit", type="2", event="none")
    for player in (server.ann, server.bob):
        await server.tap(player, "Done", visit)
    assert labels(await server.run(server.referee, "help"))[0] == "Leave"


async def test_one_tap_stops_the_table_waiting_for_a_lost_player(server):
    await server.run(server.referee, "referee scene", text="A door.")
    await server.tap(server.ann, "Follow the party")
    await server.wait(36.1)
    await server.wait(12)
    assert "Time ran out for Bo." in text_of(server.channel.history()[-1])
    assert (await server.tap(server.ann, "Mark Bo as away")).refused
    marked = await server.tap(server.referee, "Mark Bo as away")
    assert mentions(marked.message) == f"<@{server.bob.id}>"
    assert (await server.tap(server.referee, "Mark Bo as away")).refused
    scene = await server.run(server.referee, "referee scene", text="A stair.")
    assert "Waiting for Ada." in scene.text
    assert "party has answered" in (await server.tap(server.ann, "Follow the party")).text


async def test_status_and_recap_show_what_came_to_a_character(server):
    await server.run(server.ann, "say", text="Back soon.")
    await server.run(server.referee, "referee award", treasure="4000 gp")
    await server.run(server.referee, "referee condition", target="Ada", condition="cursed")
    recap = (await server.run(server.ann, "recap")).text
    assert "Money: +2,000 gp" in recap and "cursed" in recap and "…" not in recap
    status = await server.run(server.ann, "status")
    assert "cursed" in status.text and "Level up Ada" in labels(status)


async def test_undo_is_repeated_by_a_button_that_shows_players_nothing(server):
    await server.run(server.referee, "referee damage", target="Ada", amount="1")
    await server.run(server.referee, "referee award", xp="10")
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    assert (await server.tap(server.ann, "Referee")).refused
    preview = await server.tap(server.referee, "Undo…", await server.tap(server.referee, "Referee"))
    assert preview.private and "Ada takes 1 damage" in preview.text


async def test_the_end_of_a_fight_leads_to_a_scene_and_its_recap_has_no_stray_headings(server):
    await server.run(server.referee, "referee set", character="Ada", field="max hp", value="90")
    await server.run(server.referee, "referee heal", target="Ada")
    await server.run(server.referee, "fight start", monsters="goblin", surprise="monsters")
    for player in (server.bob, server.ann):
        await server.run(player, "act", action="pass")
    recap = await server.tap(server.bob, "Every action", await server.run(server.bob, "recap"))
    assert "Ada holds back and waits." in recap.text and "the enemy's turn" not in recap.text
    assert labels(await server.run(server.referee, "fight end")) == ["Referee"]


async def test_gifts_and_followers_say_what_they_are_good_for(server):
    def hints(reply):
        [menu] = reply.message.message.components[0].children
        return {option.label: option.description for option in menu.options}

    await server.run(server.referee, "settlement visit", event="The Chosen Ones")
    await server.tap(server.ann, "Accept")
    assert hints(await server.tap(server.bob, "Accept"))["Plate"] == "armour class 16, worth 60 gp"
    await server.run(server.referee, "settlement leave")
    visit = await server.run(server.referee, "settlement visit", event="Kidnapped", faces=[4, 4])
    assert "Scout: HD 1, AC 12, sword d6" in visit.text


async def test_a_refusal_offers_the_button_that_would_work(server):
    refused = await server.run(server.cat, "check", ability="Physical")
    assert refused.refused
    assert "Choose a class" in (await server.tap(server.cat, "Make a character", refused)).text


async def test_one_referee_button_leads_to_a_rooms_secrets_and_to_the_controls(server):
    await server.run(server.referee, "adventure start", name="The Bell Under Marrow Hill")
    status = await server.run(server.referee, "status")
    assert labels(status).count("Referee") == 1
    controls = await server.tap(server.referee, "Referee", status)
    secrets = await server.tap(server.referee, "This room's secrets", controls)
    assert "Undo…" in labels(await server.tap(server.referee, "Your controls", secrets))
