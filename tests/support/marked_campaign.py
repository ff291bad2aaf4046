"""A campaign in mid-play, with a mark on each of its secrets."""

import re

from heartseeker.content.packs.reading import read_pack
from heartseeker.play.admin import packs
from tests.support.exports import create
from tests.support.random_users import PACK, Roamer, commands_of, picture

HERO, COMPANION = "Brannoc", "Maelis"
MONSTER_HP = 7391
_MARKS = re.compile(r"xyzzy|(?<![\d.])7,?391(?!\d)", re.IGNORECASE)
SETTINGS = ("campaign start", "campaign channels", "campaign referees")
"""Undo never takes these back."""
FOR_GOOD = ("campaign delete", "campaign import", "forget-me", "referee undo")


def game_commands(server):
    """All that play the game. The slow ones, which use the worker, are left out."""
    left_out = (*SETTINGS, *FOR_GOOD, "odds", "fight forecast", "rolls", "referee pack")
    return [command for command in commands_of(server.bot) if command not in left_out]


def is_game_tap(control):
    return control.address.split(":")[0] not in ("undo", "delete", "forget", "import", "luck")


async def begin_marked_campaign(server, seed=0, scene="road"):
    """Ann plays the hero, and Bob the companion. `scene` is a road, a town or a fight."""
    roamer, referee = Roamer(server, seed), server.referee

    async def do(who, command, /, **options):
        answer = await roamer.run(who, command, **options)
        assert not answer.refused, answer.sent

    await create(server, server.ann, HERO)
    await create(server, server.bob, COMPANION, "wizard")
    # The command would start the worker process, which is slow.
    await packs.add(await server.session(referee), "beans", read_pack(PACK))
    await do(server.ann, "character edit", portrait=picture(), notes="owes the miller")
    await do(server.ann, "gear buy", item="dagger")
    await do(referee, "referee note", text="xyzzy is the password")
    await do(referee, "roll", dice="d6 xyzzy", label="xyzzy", visibility="blind")
    await do(referee, "roll", dice="d1+7390", label="xyzzy", visibility="private")
    if scene == "fight":
        await do(referee, "referee set", field="max hp", value="60", character="party")
        await do(referee, "referee set", field="hp", value="60", character="party")
        await do(referee, "fight start", monsters="2 goblins", surprise="monsters")
        await give_marked_hp(server)
    elif scene == "town":
        await do(referee, "settlement visit", event="none")
    else:
        await do(referee, "referee scene", text="A fork in the road.")
        await do(referee, "referee vote", question="Which way?", choices="left, right")
        await do(referee, "referee call", ability="Aura", blind=True)
    return roamer


async def give_marked_hp(server):
    def toughen(game):
        goblin = game.campaign.fights[0].monsters[0]
        goblin.hp = goblin.max_hp = MONSTER_HP

    await server.perform(None, toughen)


async def leaks_in(answer, *, only_replies=False):
    """The marks that show in an answer, or in a file that it carries."""
    replies = [each.json for each in answer.requests if not each.path.startswith("/channels/")]
    shown = str(replies) if only_replies else answer.sent
    for message in answer.messages:
        for file in message.attachments:
            shown += "" if file.filename.endswith(".png") else (await file.read()).decode()
    return leaks_of(shown)


def leaks_of(text):
    return _MARKS.findall(text)
