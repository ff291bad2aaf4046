from copy import deepcopy

import pytest

from heartseeker.rules.creatures.spawning import spawn
from heartseeker.rules.state.campaign import Quest

COMMANDS = [
    ("award", {"treasure": "50", "item": "Ruby"}, [], "Bryn receives Ruby"),
    ("award", {"xp": "30"}, [], "Bryn gains 30 xp"),
    ("give", {"character": "bryn", "item": "torch", "quantity": 3}, [], "receives 3 × Torch"),
    ("damage", {"target": "bryn", "amount": "d4"}, [2], "takes 2 damage."),
    ("heal", {"target": "party", "amount": "1"}, [], "Bryn has 5/6 hp"),
    ("heal", {"target": "bryn"}, [], "Bryn has 6/6 hp"),
    ("condition", {"target": "bryn", "condition": "poison"}, [], "is poisoned"),
    ("condition", {"target": "bryn", "condition": "poison", "end": True}, [], "no longer"),
    ("set", {"field": "aura", "value": "+2", "character": "bryn"}, [], "Bryn from 18 to 20"),
    ("set", {"field": "stash"}, [], "can reach its stash"),
    ("time", {"rounds": 2, "days": 1}, [], "1 day and 2 dungeon rounds. It is day 2"),
]


@pytest.fixture(autouse=True)
async def bryn(server):
    options = {"name": "Bryn", "class": "warrior", "bloodline": "dwarf"}
    await server.run(server.ann, "character create", faces=[6] * 14, **options)


async def test_each_command_is_the_referees_alone_and_can_be_undone(server):
    async def state():
        campaign = await server.campaign()
        return deepcopy((campaign.characters, campaign.world, campaign.stash))

    history = []
    for command, options, faces, told in COMMANDS:
        history.append(await state())
        assert (await server.run(server.ann, f"referee {command}", faces=[], **options)).refused
        assert await state() == history[-1]
        reply = await server.run(server.referee, f"referee {command}", faces=faces, **options)
        assert told in reply.public_text
        assert await state() != history[-1]
    while history:
        await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
        assert await state() == history.pop()


async def test_a_reaction_is_the_referees_to_roll_and_may_be_secret(server):
    assert (await server.run(server.ann, "referee reaction", faces=[])).refused
    reply = await server.run(server.referee, "referee reaction", speaker="bryn", faces=[4])
    assert "they are friendly.\n-# d6 (4) +1 Aura = 5" in reply.public_text
    reply = await server.run(server.referee, "referee reaction", secret=True, faces=[1])
    assert "attack at once" in reply.text
    assert not reply.posted


async def test_setting_notes_is_answered_privately(server):
    reply = await server.run(server.referee, "referee set", field="notes", value="x", character="b")
    assert reply.private
    assert not reply.posted


async def test_a_character_is_handed_to_the_player_named(server):
    await server.run(server.referee, "referee set", field="owner", character="b", player=server.bob)
    assert (await server.run(server.bob, "character sheet")).text.startswith("Bryn")
    assert (await server.run(server.ann, "character sheet")).refused


async def test_suggestions_are_for_referees_and_follow_the_field(server):
    async def suggested(who, command, option, typed, **others):
        choices = await who.autocomplete(
            server.channel, f"referee {command}", option, typed, **others
        )
        return [choice["value"] for choice in choices]

    assert await suggested(server.referee, "damage", "target", "") == ["The party", "Bryn"]
    assert await suggested(server.ann, "damage", "target", "") == []
    assert await suggested(server.referee, "set", "value", "wi", field="class") == ["Wizard"]


async def test_damage_that_slays_the_last_monster_ends_the_fight_with_its_xp(server):
    await server.run(server.referee, "fight start", monsters="ogre", surprise="monsters")
    assert (await server.run(server.referee, "referee time", days=1)).refused
    assert (await server.run(server.ann, "character retire")).refused
    await server.run(server.referee, "referee damage", target="ogre", amount="32")
    assert (await server.campaign()).fights == []
    assert (await server.hero("Bryn")).xp == 75


async def test_healing_a_beaten_party_puts_it_back_in_the_fight(server):
    await server.run(server.referee, "fight start", monsters="ogre", surprise="monsters")
    await server.run(server.referee, "referee damage", target="party", amount="6")
    assert [prompt.body.kind for prompt in (await server.campaign()).prompts] == ["fate"]
    await server.run(server.referee, "referee heal", target="party")
    assert [prompt.body.kind for prompt in (await server.campaign()).prompts] == ["phase"]


async def test_the_party_card_names_the_place_and_what_lasts(server):
    def leave_marks(game):
        hero = game.character("bryn")
        hero.followers.append(spawn(game, game.catalogue.monsters["scout"]))
        hero.followers[0].leader = hero.id
        game.world.protected_in.append("pirates haunt")
        game.world.quests += [Quest("Slay the beast"), Quest("Find the cat", "done")]

    await server.perform(server.referee, leave_marks)
    await server.run(server.referee, "settlement visit", type="imperial city", event="royal favour")
    assert "Day 2 · Imperial City" in (await server.run(server.ann, "party")).text
    await server.run(server.referee, "settlement leave")
    party = (await server.run(server.ann, "party")).text
    sheet = (await server.run(server.ann, "character sheet")).text
    assert ("Quests\n- Slay the beast" in party, "cat" in party) == (True, False)
    for shown in ["7/7 hp · armour class 10 · royal favour", "Scout", "any Pirates"]:
        assert shown in party
        assert shown in sheet
