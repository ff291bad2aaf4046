import discord
import pytest

from heartseeker.demo.command_line import read_command
from heartseeker.demo.drawing import draw
from heartseeker.demo.openings import OPENINGS, play_opening
from heartseeker.demo.seat import Seat
from heartseeker.demo.suggestions import suggest
from heartseeker.play.cache import Location
from heartseeker.refusal import Refusal
from heartseeker_cogs.dispatch.replies import send_public
from heartseeker_cogs.ui.card import notice
from tests.support.doc_examples import PAGES, read_example, slash_examples


def page_of(seat):
    return "".join(draw(seat)["messages"].values())


async def test_each_command_in_the_manual_is_read_as_it_is_printed(demo):
    commands = Seat(demo, "Referee").commands
    examples = [each for page in PAGES for each in slash_examples(page) if ": " in each]
    assert examples
    for example in examples:
        command, options = read_example(demo.bot.tree, example)
        read = read_command(example, commands)
        assert (read.name, list(read.typed)) == (command.qualified_name, list(options))


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("/say hello", {"text": "hello"}),
        ("  /SAY  As:Tom  Text: a\nb ", {"as": "Tom", "text": "a b"}),
        ("/say text: Note: the text: is torn", {"text": "Note: the text: is torn"}),
        ("/say the text: is torn", {"text": "the text: is torn"}),
        ("/say as:", {"as": ""}),
    ],
)
def test_a_command_is_read_as_people_type_it(line, typed):
    commands = {"say": {"options": [{"name": "text"}, {"name": "as"}]}}
    assert read_command(line, commands).typed == typed


async def test_a_mistyped_command_is_explained_and_posts_nothing(demo):
    for line, cause in {
        "/dance": "no such command",
        "/roll": "needs “dice”",
        "/party time": "takes no options",
        "/check ability: Luck": "takes one of: Physical",
        "/referee time days: soon": "takes a number",
        "/campaign import": "Attach a file",
        "a" * 2001: "at most 2,000",
    }.items():
        with pytest.raises(Refusal, match=cause):
            await Seat(demo, "Referee").send(line)
    assert demo.is_empty


async def test_an_opening_makes_a_sturdy_party_and_suggestions_know_it(demo):
    await play_opening(demo, OPENINGS["Be the referee"])
    ann = Seat(demo, "Ann")
    party = await demo.bot.services.cache.at(Location(demo.guild.id, ann.channel.id))
    assert [hero.hp >= 5 for hero in party.campaign.characters.values()] == [True] * 3

    async def lines(typed):
        return [each.line for each in await suggest(ann, typed)]

    assert (await lines("/rol"))[0] == "/roll dice: "
    assert "/check ability: Mental " in await lines("/check ability: ")
    assert "/check ability: Mental task: " in await lines("/check ability: Mental ")
    assert await lines("/character sheet character: ys") == ["/character sheet character: Ysolde "]
    assert await lines("// an aside") == []


async def test_private_replies_and_channels_are_shown_only_to_their_readers(demo):
    await Seat(demo, "Ann").send("/help")
    await Seat(demo, "Referee", "referee-only").send("The mayor is a ghoul.")
    assert "Only you can see this" in page_of(Seat(demo, "Ann"))
    assert "ghoul" in page_of(Seat(demo, "Referee", "referee-only"))
    assert page_of(Seat(demo, "Bob", "referee-only")) == ""


async def test_each_character_posts_under_their_own_name_and_portrait(demo):
    seat = Seat(demo, "Ann")
    await seat.send("", ("face.png", b"picture"))
    face = seat.messages[0].attachments[0]["url"]
    with demo.env.time_context():
        webhook = await demo.bot.get_channel(seat.channel.id).create_webhook(name="Voices")
        for name in ["Tom", "Tom", "Una"]:
            await webhook.send("Hello", username=name, avatar_url=face)
    page = page_of(seat)
    assert (page.count("Portrait of Tom"), page.count("Portrait of Una")) == (1, 1)


async def test_a_message_menu_command_gets_its_message(demo):
    async def shout(interaction, message: discord.Message):
        await send_public(interaction, notice("", message.content.upper()))

    demo.bot.tree.add_command(discord.app_commands.ContextMenu(name="Shout", callback=shout))
    await demo.bot.tree.sync()
    seat = Seat(demo, "Ann")
    await seat.send("hello")
    assert 'value="Shout"' in page_of(seat)
    await seat.run_on_message(seat.messages[0].id, "Shout")
    assert "HELLO" in page_of(seat)
