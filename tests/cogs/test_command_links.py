import pytest

from heartseeker_cogs.ui.card import notice
from heartseeker_cogs.ui.command_links import with_command_links
from heartseeker_cogs.ui.text import plain
from tests.support.server_setup import add_hero

IDS = {"status": 1, "fight start": 2, "act": 3}


def linked(text, tone="story"):
    return with_command_links(notice(text, tone=tone), IDS).embeds[0].description


def test_a_named_command_becomes_tappable():
    assert linked("See `/status` or `/fight start`.") == "See </status:1> or </fight start:2>."
    refusal = linked("Use /act move, /fight start or (/status).", "refusal")
    assert refusal == "Use </act:3> move, </fight start:2> or (</status:1>)."


@pytest.mark.parametrize(
    "text",
    [
        "`/fight start monsters: ogre`",
        "`/fight`",
        "a /status",
        plain("`/status`"),
        "```\n`/act`\n```",
    ],
)
def test_examples_and_peoples_words_stay_as_they_are(text):
    assert linked(text) == text


def test_links_never_make_a_message_too_long():
    text = "`/status`".ljust(4096, "x")
    assert linked(text) == text


async def test_a_reply_uses_the_id_that_discord_gave(bare_server):
    reply = await bare_server.run(bare_server.ann, "status")
    [campaign] = [c for c in await bare_server.bot.tree.fetch_commands() if c.name == "campaign"]
    assert f"</campaign start:{campaign.id}>" in reply.message.embeds[0].description


async def test_every_command_in_help_can_be_tapped(server):
    await add_hero(server, server.ann, "Aldith")
    for person in server.referee, server.ann:
        card = (await server.run(person, "help")).message.embeds[0].description
        lists = [line for line in card.splitlines()[1:] if line.startswith("**")]
        assert lists and all("</" in line and "`" not in line for line in lists)
