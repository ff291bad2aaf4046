"""A party of four is told each thing once, briefly, and has one set of buttons."""

import pytest

from heartseeker_cogs.ui.text import as_notification
from tests.support.server import labels, mentions, text_of
from tests.support.server_setup import pick

CLASSES = {"Ada": "Warrior", "Bo": "Wizard", "Cy": "Cleric", "Di": "Thief"}


@pytest.fixture
async def four(server):
    server.players = [server.ann, server.bob, server.cat, server.join("dee")]
    for player, (name, calling) in zip(server.players, CLASSES.items(), strict=True):
        options = {"name": name, "class": calling, "bloodline": "Elf"}
        await server.run(player, "character create", **options)
        await server.tap(player, "Buy the starting kit")
    return server


def public(server):
    return [each for each in server.channel.history() if not each.flags.ephemeral]


def with_button(server, label):
    return [each.id for each in public(server) if label in labels(each)]


async def test_routine_messages_are_short_and_each_ping_says_why(four):
    referee, replies = four.referee, []
    await four.run(referee, "referee vote", question="Go in?")
    await four.run(referee, "referee call", ability="Aura")
    await four.run(referee, "settlement visit", type="Imperial City", event="none")
    for player in four.players:
        for command in "character sheet", "party", "status", "help", "shop":
            replies.append(await four.run(player, command))
        await four.tap(player, "Roll")
    await four.run(referee, "referee award", treasure="9000")
    await four.run(four.bob, "character level-up")
    for message in [*public(four), *(reply.message.message for reply in replies)]:
        assert len(text_of(message)) <= 900, text_of(message)
        buttons = [item for row in message.components for item in row.children]
        assert sum(str(getattr(each, "style", "")).endswith("primary") for each in buttons) <= 1
        assert bool(mentions(message)) == ("<@" in message.content)
        assert not any("<@" in embed.description for embed in message.embeds)


@pytest.mark.parametrize(
    ("command", "options", "label"),
    [
        ("referee vote", {"question": "Go in?"}, "Yes"),
        ("referee scene", {"text": "A door."}, "Follow the party"),
        ("settlement visit", {"type": "Imperial City", "event": "none"}, "Done"),
    ],
)
async def test_an_answer_edits_the_newest_question_and_posts_nothing(four, command, options, label):
    await four.run(four.referee, command, **options)
    await four.wait(36.01)
    reminder = public(four)[-1]
    assert with_button(four, label) == [reminder.id]
    await four.restart()
    answer = await four.tap(four.ann, label)
    assert not answer.posted and not answer.message
    assert f"✓ {label}: Ada" in text_of(public(four)[-1])
    await four.wait(12.01)
    assert with_button(four, label) == []


async def test_only_the_newest_message_of_a_fight_has_its_buttons(four):
    await four.run(four.referee, "referee set", field="max hp", value="90", character="party")
    await four.run(four.referee, "referee heal", target="party")
    await four.run(four.referee, "fight start", monsters="giant hd20", surprise="monsters")
    for player in four.players * 2:
        await four.run(player, "attack")
        assert with_button(four, "Attack") == [public(four)[-1].id]
    await four.run(four.referee, "fight end")
    assert with_button(four, "Attack") == []


async def test_a_three_way_award_takes_at_most_five_lines(four):
    await four.run(four.referee, "referee condition", target="Di", condition="at sea")
    award = await four.run(four.referee, "referee award", treasure="10000")
    assert all(word in award.text for word in ["3,333 gp", "3,333 xp", "a level", "overloaded"])
    assert len(award.text.splitlines()) <= 5


async def test_purchases_share_one_message_and_an_undone_one_is_struck_out(four):
    await four.run(four.referee, "referee give", character="Ada", money="50")
    before, shop = len(public(four)), await four.run(four.ann, "shop")
    for name in "Rope", "Axe":
        item = await pick(four, four.ann, shop, name)
        shop = await four.tap(four.ann, labels(item)[0], item)
    [told] = public(four)[before:]
    assert "buys Rope" in text_of(told) and "buys Axe" in text_of(told)
    await four.tap(four.referee, "Undo", await four.run(four.referee, "referee undo"))
    marked = text_of(public(four)[before])
    assert "~~Ada buys Axe" in marked and "~~Ada buys Rope" not in marked


async def test_both_messages_of_an_undone_round_are_marked_even_after_a_restart(four):
    await four.run(four.referee, "fight start", monsters="goblin", surprise="monsters")
    for player in four.players:
        last = await four.run(player, "act", action="pass")
    await four.restart()
    await four.tap(four.referee, "Undo", await four.run(four.referee, "referee undo"))
    undone = [each for each in public(four) if each.content.startswith("Undone")]
    assert [each.id for each in undone] == [each.id for each in last.posted]
    assert len(undone) == 2 and not any(map(labels, undone))


@pytest.mark.parametrize(
    ("text", "notification"),
    [
        ("-# small\n**A vote:** is ||the butler|| guilty?", "A vote: is (spoiler) guilty?"),
        ("It is ||a\nlong secret|| door", "It is (spoiler) door"),
        ("x " * 75 + "||cut in the middle of it||", "x " * 75 + "(spoiler)"),
    ],
)
def test_a_notification_keeps_spoilers_hidden(text, notification):
    assert as_notification(text) == notification
