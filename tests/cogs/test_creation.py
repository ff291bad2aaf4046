from tests.support.server import labels

SCORES = [4, 4, 4, 5, 5, 5, 3, 3, 3, 6, 4, 1, 3]
BRYN = {"name": "Bryn", "class": "warrior", "bloodline": "dwarf"}


async def test_three_options_make_a_character_at_once(server):
    reply = await server.run(server.ann, "character create", **BRYN, faces=[*SCORES, 7])
    assert not reply.private
    assert "Bryn joins the party: a level 1 Dwarf Warrior" in reply.text
    assert "Physical 12 · Mental 15 · Aura 9 · Spirit 7 · 7 hp · 110 gp" in reply.text
    assert labels(reply) == ["Buy the starting kit", "Shop", "Choose languages"]
    headline, _, dice = reply.text.splitlines()[:3]
    assert dice.startswith("-# Physical 3d6 (4, 4, 4) = 12 · Mental") and dice.endswith("d10 (7)")
    assert headline.startswith("Bryn joins the party: a level 1")


async def test_a_newcomer_taps_through_even_across_a_restart(server):
    card = await server.tap(server.ann, "Make a character", faces=SCORES)
    assert card.private
    assert not card.posted
    assert "Physical 12" in card.text
    await server.restart()
    await server.tap(server.ann, "Wizard")
    form = await server.tap(server.ann, "Elf")
    reply = await server.submit(server.ann, form, name="Ys: the Pale", faces=[4])
    assert "Ys: the Pale joins the party: a level 1 Elf Wizard" in reply.public_text
    assert "prepares Arcane Shot, Sleep" in reply.public_text
    assert reply.private and not labels(reply)
    await server.tap(server.ann, "Buy the starting kit")
    assert (await server.hero("Ys: the Pale")).weapon == "staff"


async def test_a_name_given_first_needs_no_form_and_two_cards_make_one(server):
    await server.run(server.ann, "character create", **{"name": "A: b", "class": "thi"})
    await server.run(server.ann, "character create", **{"name": "A: b", "class": "thi"})
    assert (
        "A: b joins the party: a level 1 Orc Thief"
        in (await server.tap(server.ann, "Orc")).public_text
    )
    assert "have been used" in (await server.tap(server.ann, "Orc")).text
    assert len((await server.campaign()).characters) == 1


async def test_a_taken_name_keeps_the_choices_made(server):
    await server.run(server.bob, "character create", **BRYN)
    await server.run(server.ann, "character create", **{"class": "cleric", "bloodline": "elf"})
    form = await server.tap(server.ann, "Choose a name")
    assert "already" in (await server.submit(server.ann, form, name="BRYN")).text
    form = await server.tap(server.ann, "Choose a name")
    assert "Elf Cleric" in (await server.submit(server.ann, form, name="Ada")).public_text


async def test_an_unknown_class_is_refused_before_any_roll(server):
    reply = await server.run(server.ann, "character create", **{"class": "bard"}, faces=[])
    assert reply.refused
    assert "no class called" in reply.text


async def test_undoing_a_creation_gives_the_same_rolls_again(server):
    await server.run(server.ann, "character create", **BRYN, faces=[*SCORES, 7])
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    assert not (await server.campaign()).characters
    reply = await server.run(server.ann, "character create", **BRYN, faces=[])
    assert "Physical 12 · Mental 15 · Aura 9 · Spirit 7 · 7 hp · 110 gp" in reply.text


async def test_a_name_stays_text(server):
    reply = await server.run(server.ann, "character create", **BRYN | {"name": "@everyone **x"})
    assert "@\u200beveryone \\*\\*x" in reply.message.embeds[0].description
    assert not reply.message.content
