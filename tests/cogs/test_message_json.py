"""A card as Discord's JSON. discord.py's own classes are the reference for its shape."""

import discord

from heartseeker_cogs.ui.card import Button, Card, Menu, notice
from heartseeker_cogs.ui.embeds import COLOURS, Embed, Field
from heartseeker_cogs.ui.message_json import edited_message, new_message

PICTURE = "attachment://map.png"


def test_an_embed_has_the_shape_and_length_that_the_library_gives_it():
    ours = Embed("Dark.", "Cave", "fight", "Page 1", "Ann", PICTURE, PICTURE, (Field("Gold", "3"),))
    theirs = discord.Embed(description="Dark.", title="Cave", colour=COLOURS["fight"])
    theirs.set_footer(text="Page 1").set_author(name="Ann")
    theirs.set_image(url=PICTURE).set_thumbnail(url=PICTURE)
    theirs.add_field(name="Gold", value="3", inline=False)
    assert ours.as_json() | {"type": "rich", "flags": 0} == theirs.to_dict()
    assert len(ours) == len(theirs) == 23


def test_the_library_reads_buttons_and_menus_back():
    menu = Menu("Choose", "pick:1", [("x" * 120, "a", ""), ("Bow", "b", "d6")])
    rows = new_message(Card([], [[Button("y" * 90, "go:1")], menu]))["components"]
    [button], [select] = (discord.ActionRow(row).children for row in rows)
    assert (button.label, button.custom_id) == ("y" * 80, "go:1")
    assert (select.custom_id, select.placeholder) == ("pick:1", "Choose")
    options = [(each.label, each.value, each.description) for each in select.options]
    assert options == [("x" * 100, "a", None), ("Bow", "b", "d6")]


def test_an_address_appears_once_and_only_one_button_is_highlighted():
    go, stay = Button("Go", "go:1", primary=True), Button("Stay", "stay:1", primary=True)
    rows = new_message(Card([], [[go, go], [go], [stay]]))["components"]
    shown = [[(each["label"], each["style"]) for each in row["components"]] for row in rows]
    assert shown == [[("Go", 1)], [("Stay", 2)]]


def test_content_pings_only_the_people_that_the_card_names():
    card = notice("Hello")
    card.says = "@everyone <@7>"
    for message in new_message(card), edited_message(card):
        assert message["allowed_mentions"] == {"parse": []}
    card.pings = (5,)
    assert new_message(card)["allowed_mentions"] == {"parse": [], "users": ["5"]}
    assert "content" not in edited_message(card, replace_content=True)


def test_the_sentence_beside_a_ping_is_not_said_again_below_it():
    card = notice("**Bram** votes.\nWe wait for **Aria**.")
    card.pings, card.says = (5,), "We wait for **Aria**."
    message = new_message(card)
    assert message["content"] == "<@5> We wait for Aria."
    assert [each["description"] for each in message["embeds"]] == ["**Bram** votes."]
    card.embeds[0].description = card.says
    assert new_message(card)["embeds"] == []
