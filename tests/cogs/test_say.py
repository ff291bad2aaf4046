import pytest

from heartseeker.rules.state.creatures import Portrait
from tests.support.party_and_channels import enlist, open_thread
from tests.support.raw_database import stored_bytes
from tests.support.server import Reply, labels, mentions, text_of


@pytest.fixture(autouse=True)
async def party(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)


async def on_message(server, who, command, message):
    return Reply(await who.context_menu(server.channel, command, message), [])


def webhook_posts(server):
    hooks = [f"/webhooks/{hook}/" for hook in server.env.backend.webhooks]
    sent = [r for r in server.env.http_requests if r.method == "POST"]
    return [request for request in sent if request.path.startswith(tuple(hooks))]


async def test_a_post_has_the_characters_name_portrait_and_rolls(server):
    def paint(game):
        game.character("Ada").portrait = Portrait("digest", "https://cdn.example/ada.png")

    await server.perform(None, paint)
    reply = await server.run(server.ann, "say", text="Ha [[d20+1]] @everyone **x", faces=[14])
    [post] = reply.posted
    assert not reply.text and post.webhook_id and post.author.name == "Ada"
    assert post.content == "Ha \\[\\[d20+1\\]\\] @\u200beveryone \\*\\*x"
    assert "d20 (14) + 1 = 15" in post.embeds[0].description
    assert webhook_posts(server)[0].json["avatar_url"] == "https://cdn.example/ada.png"
    await server.restart()
    await server.run(server.bob, "say", text="Again")
    assert [m.content for m in server.channel.history() if m.webhook_id and m.content][1:] == [
        "Again"
    ]
    assert "Ha" not in "".join(text_of(m) for m in server.channel.history() if not m.content)
    [token] = server.env.backend.webhook_tokens
    assert token.encode() not in stored_bytes(server.settings.database)


async def test_a_post_in_a_thread_goes_through_the_parents_webhook(server):
    thread = await open_thread(server)
    await server.run(server.ann, "say", text="Psst", where=thread)
    [hook] = server.env.backend.webhooks.values()
    assert hook.channel_id == server.channel.id
    assert int(webhook_posts(server)[0].params["thread_id"]) == thread.id


async def test_a_deleted_webhook_is_replaced(server):
    await server.run(server.ann, "say", text="One")
    [hook] = await server.bot.get_channel(server.channel.id).webhooks()
    await hook.delete()
    [post] = (await server.run(server.ann, "say", text="Two")).posted
    assert post.content == "Two" and post.webhook_id != hook.id


async def test_without_webhooks_an_embed_goes_out_and_can_be_corrected(server):
    server.env.inject_error("*", "/channels/*/webhooks", status=403, code=50013, times=None)
    reply = await server.run(server.ann, "say", text="Helo [[d6]]", faces=[4])
    assert "Ada\nHelo" in reply.public_text and "d6 (4)" in reply.public_text
    fixed = await server.run(server.ann, "say", text="Hello [[d6]]", correct="last", faces=[])
    [post] = [m for m in server.channel.history() if m.id == reply.posted[0].id]
    assert "Ada\nHello" in text_of(post) and "d6 (4)" in text_of(post) and not fixed.posted


async def test_a_name_that_discord_forbids_falls_back_to_an_embed(server):
    reply = await server.run(server.referee, "say", text="Boo", **{"as": "Lord of Discord"})
    assert text_of(reply.posted[0]) == "Lord of Discord\nBoo"
    assert not webhook_posts(server)


async def test_the_referee_speaks_as_anyone_and_players_only_as_their_own(server):
    for name, author in [("The Innkeeper", "The Innkeeper"), ("A", "A"), ("", "Narrator")]:
        reply = await server.run(server.referee, "say", text="Hm", **{"as": name} if name else {})
        assert reply.posted[0].author.name == author
    [post] = (await server.run(server.referee, "say", text="Hm", character="a")).posted
    assert post.author.name == "Ada" and text_of(post).count("acts for Ada") == 1
    for options in [{"as": "Bo"}, {"as": "The King"}, {"character": "Bo"}]:
        assert (await server.run(server.ann, "say", text="Hm", **options)).refused
    assert (await server.run(server.cat, "say", text="Hm")).refused


@pytest.mark.parametrize(
    "text", ["word " * 799 + "end", "[ " * 1998 + "end"], ids=["long", "marks"]
)
async def test_a_long_post_from_the_form_arrives_whole(server, text):
    reply = await server.submit(server.ann, await server.run(server.ann, "say"), text=text)
    [page] = reply.posted
    read = text_of(page)
    while "Next page" in labels(page):
        page = await server.tap(server.bob, "Next page", page)
        read += page.text
    assert "end" in read
    assert (read.count("word"), read.count("[")) == (text.count("word"), text.count("["))


async def test_a_bad_roll_rolls_nothing_and_hands_the_post_back(server):
    form = await server.run(server.ann, "say")
    reply = await server.submit(server.ann, form, faces=[], text="My saga [[d6]] [[2d6q]]")
    assert reply.refused and not reply.posted
    assert "My saga [[d6]] [[2d6q]]" in reply.text


async def test_the_author_corrects_words_but_never_rolls(server):
    said = await server.run(server.ann, "say", text="I swign [[d20]]", faces=[2])
    await server.restart()
    form = await on_message(server, server.ann, "Correct post", said.posted[0])
    for cheat in ["I swing", "I swing [[d20+9]]", "[[d20]] [[d20]]"]:
        assert (await server.run(server.ann, "say", text=cheat, correct="last", faces=[])).refused
    assert not (await server.submit(server.ann, form, faces=[], text="I swing [[d20]]")).posted
    [post] = [m for m in server.channel.history() if m.id == said.posted[0].id]
    assert post.content.startswith("I swing") and "d20 (2)" in text_of(post)
    recap = (await server.run(server.bob, "recap")).text
    assert "I swing" in recap and "swign" not in recap
    assert "🎲 2." in recap and str(post.id) in recap

    [listed] = await server.ann.autocomplete(server.channel, "say", "correct", "")
    for named in [listed["value"], post.jump_url]:
        assert "I swing" in str((await server.run(server.ann, "say", correct=named)).result.modal)
        assert (await server.run(server.referee, "say", text="No", correct=named)).refused


async def test_a_post_that_a_moderator_deletes_leaves_the_store_but_its_rolls_stay(server):
    said = await server.run(server.ann, "say", text="Zanzibar [[d20]]", faces=[17])
    await server.restart()
    server.env.backend.delete_message(server.channel.id, said.posted[0].id)
    await server.env.settle()
    assert b"Zanzibar" not in stored_bytes(server.settings.database)
    assert "Zanzibar" not in (await server.run(server.bob, "recap")).text
    assert "17" in (await server.run(server.bob, "rolls")).text


async def test_only_the_author_or_a_referee_deletes_a_post(server):
    [post] = (await server.run(server.ann, "say", text="Zanzibar")).posted
    assert (await on_message(server, server.bob, "Delete post", post)).refused
    await on_message(server, server.referee, "Delete post", post)
    assert post.id not in [message.id for message in server.channel.history()]
    assert b"Zanzibar" not in stored_bytes(server.settings.database)


async def test_correcting_the_last_after_a_scene_corrects_the_scene(server):
    await server.run(server.referee, "say", text="Welcome.")
    await server.run(server.referee, "referee scene", text='A "Zanzibar" dóor.')
    await server.tap(server.bob, "Follow the party")
    await server.run(server.referee, "say", text="An oak door.", correct="last")
    shown = "\n".join(map(text_of, server.channel.history()))
    assert "Welcome." in shown and "An oak door." in shown and "Zanzibar" not in shown
    assert b"Zanzibar" not in stored_bytes(server.settings.database)
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    assert (await server.campaign()).prompts[0].body.text == "An oak door."


async def test_deleting_a_scene_that_was_sent_twice_leaves_the_second_open(server):
    first, second = [await server.run(server.referee, "referee scene", text="Rain.") for _ in "12"]
    await on_message(server, server.referee, "Delete post", first.posted[0])
    assert (await server.campaign()).prompts[0].body.text == "Rain."
    await on_message(server, server.referee, "Delete post", second.posted[0])
    assert (await server.campaign()).prompts == []


@pytest.mark.parametrize("words", [700, 1200])
async def test_a_long_scene_arrives_whole(server, words):
    reply = await server.run(server.referee, "referee scene", text="dust " * words)
    assert reply.public_text.count("dust") == words and "Write a post" in labels(reply.posted[-1])


async def test_a_picture_goes_with_a_post_or_a_scene_and_is_not_stored(server):
    picture = ("SPOILER_map.png", b"picture-of-a-map")
    form = await server.run(server.referee, "referee scene", place="Hall", picture=picture)
    scene = await server.submit(server.referee, form, text="A map.", place="Hall")
    post = await server.run(server.ann, "say", text="Mine.", picture=picture)
    for reply in (scene, post):
        assert [file.filename for file in reply.posted[0].attachments] == ["SPOILER_map.png"]
    assert picture[1] not in stored_bytes(server.settings.database)


async def test_a_check_in_a_post_answers_a_call(server):
    await server.run(server.referee, "referee call", ability="Physical", characters="Ada")
    await server.run(server.ann, "say", text="I climb. [[Physical]]", faces=[1])
    assert (await server.campaign()).prompts == []


async def test_the_last_answer_to_a_scene_pings_the_referee_as_the_bot(server):
    await server.run(server.referee, "referee scene", text="A door.")
    await server.tap(server.bob, "Follow the party")
    post, ping = (await server.run(server.ann, "say", text="I knock.")).posted
    assert post.content == "I knock."
    assert mentions(ping) == server.referee.mention and not ping.webhook_id


async def test_a_post_days_after_the_last_makes_one_call_beyond_its_receipt(server):
    for text in ("The first makes the webhook.", "The second finds it."):
        await server.run(server.ann, "say", text=text)
    await server.wait(72)
    before = len(server.env.http_requests)
    await server.run(server.bob, "say", text="Still here.")
    assert [call.method for call in server.env.http_requests[before:]] == ["POST", "POST", "DELETE"]


@pytest.mark.parametrize("announced", [True, False])
async def test_a_webhook_that_was_moved_takes_no_post_with_it(server, announced):
    for text in ("One", "Two"):
        await server.run(server.ann, "say", text=text)
    elsewhere, backend = server.guild.create_text_channel("elsewhere"), server.env.backend
    [hook] = backend.webhooks.values()
    if announced:
        backend.edit_webhook(hook.id, {"channel_id": elsewhere.id})
    else:
        hook.channel_id = elsewhere.id
    await server.env.settle()
    reply = await server.run(server.ann, "say", text="Psst")
    assert [(post.content, post.author.name) for post in reply.posted] == [("Psst", "Ada")]
    assert elsewhere.history() == []
    assert len(webhook_posts(server)) == (3 if announced else 4)


async def test_a_post_is_no_step_to_undo_and_its_answer_outlasts_one(server):
    await server.run(server.referee, "referee scene", text="A door.")
    await server.run(server.referee, "referee call", ability="Aura")
    await server.run(server.ann, "say", text="I knock.")
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    [scene] = (await server.campaign()).prompts
    assert scene.missing == [(await server.hero("Bo")).id]
    assert "I knock." in (await server.run(server.bob, "recap")).text
