"""Whatever people do in public and in private, Bob never gets a word of the private place.

All that is typed there, and is not meant for a fight in the open, holds a marker word.
Each run is seeded.
"""

import os
from random import Random

import pytest

from tests.support.exports import bring_in, export_of
from tests.support.marked_campaign import game_commands, is_game_tap, leaks_in, leaks_of
from tests.support.party_and_channels import enlist, hidden_channel, open_thread
from tests.support.random_users import Roamer, commands_of, controls_on

SEEDS = range(int(os.environ.get("PRIVATE_PLACE_RUNS", "2")))
STEPS = 90
REFEREES_COMMANDS = [
    ("referee scene", {"text": "A {word} door.", "place": "The {word}"}),
    ("referee scene", {"text": "A {word} pit.", "characters": "Ada"}),
    ("referee vote", {"question": "Open the {word}?", "choices": "{word}, leave"}),
    ("referee call", {"ability": "Aura", "task": "read the {word}"}),
    ("fight start", {"monsters": "2 {word} hd1"}),
    ("fight start", {"monsters": "{word} hd1", "characters": "Cy"}),
    ("fight add", {"monsters": "{word} hd1"}),
    ("fight next", {}),
    ("fight end", {}),
    ("referee damage", {"target": "Ada", "amount": "9"}),
    ("referee heal", {"target": "party"}),
    ("referee award", {"xp": "5"}),
    ("say", {"text": "The {word} stirs.", "as": "The {word}"}),
    ("settlement visit", {}),
    ("settlement leave", {}),
]
PLAYERS_COMMANDS = [
    ("attack", {}),
    ("attack", {"says": "Die, {word}!"}),
    ("act", {"action": "search the {word}"}),
    ("act", {"action": "flee"}),
    ("say", {"text": "Is that a {word}?"}),
    ("check", {"ability": "Aura"}),
    ("away", {"until": "1 day"}),
    ("away", {"until": "back"}),
]


class Table:
    def __init__(self, server, aside, seed):
        self.server, self.aside, self.rng = server, aside, Random(seed)
        self.roamer, self.export = Roamer(server, seed), None

    async def type_a_command(self):
        server, pick = self.server, self.rng.choice
        who = pick([server.referee, server.referee, server.ann, server.cat])
        command, options = pick(REFEREES_COMMANDS if who is server.referee else PLAYERS_COMMANDS)
        where = pick([server.channel, self.aside])
        is_private = where is self.aside and not await self.is_for_open_fight(who, command)
        word = "xyzzy" if is_private else "plain"
        typed = {k: v.format(word=word) if isinstance(v, str) else v for k, v in options.items()}
        await self.roamer.run(who, command, where=where, **typed)

    async def is_for_open_fight(self, who, command):
        """A turn is told in its fight's channel, wherever it was typed."""
        campaign = await self.server.campaign()
        fights = {fight.channel: fight for fight in campaign.fights}
        if command == "fight add":
            return self.aside.id not in fights
        fight = fights.get(self.server.channel.id)
        owners = [campaign.characters[each].owner for each in fight.characters] if fight else []
        return command in ("attack", "act") and who.id in owners

    async def tap_something(self):
        server, pick = self.server, self.rng.choice
        who, where = pick([server.referee, server.ann, server.cat]), pick(self.places)
        controls = self.roamer.recent_controls(who, where=where)
        if controls := list(filter(is_game_tap, controls)):
            await self.roamer.use(who, pick(controls))

    @property
    def places(self):
        return [self.server.channel, self.aside]

    async def pass_a_day(self):
        await self.server.wait(hours=25)

    async def undo(self):
        referee = self.server.referee
        question = await self.roamer.run(referee, "referee undo")
        if not question.refused:
            await self.roamer.use(referee, controls_on(question.messages[0])[-1])

    async def export_or_import(self):
        if self.export:
            await bring_in(self.server, self.export)
        self.export = None if self.export else await export_of(self.server)

    async def let_bob_pry(self):
        """He tries any command at all, with whatever it suggests to him."""
        roamer, bob = self.roamer, self.server.bob
        looking = ["status", "party", "recap", "campaign transcript", "attack", "cast"]
        name = self.rng.choice(self.rng.choice([looking, game_commands(self.server)]))
        for option in commands_of(self.server.bot)[name].parameters:
            if option.autocomplete:
                assert not leaks_of(str(await roamer.suggestions(bob, name, option.display_name)))
        answer = await roamer.run(bob, name, **await roamer.options(bob, name))
        assert not await leaks_in(answer, only_replies=True), name

    async def step(self):
        weights = {
            self.type_a_command: 12,
            self.tap_something: 6,
            self.let_bob_pry: 6,
            self.pass_a_day: 1,
            self.undo: 2,
            self.export_or_import: 1,
        }
        await self.rng.choices(list(weights), list(weights.values()))[0]()


@pytest.mark.parametrize("seed", SEEDS)
async def test_no_outsider_gets_a_private_word_or_a_question_that_they_cannot_read(server, seed):
    await enlist(server, Ada=server.ann, Bo=server.bob, Cy=server.cat)
    if is_thread := seed % 2:
        aside = await open_thread(server, members=[server.referee, server.ann, server.cat])
    else:
        aside = hidden_channel(server, server.bob)
    await server.run(server.referee, "referee scene", text="Only xyzzy knows.", where=aside)
    table = Table(server, aside, seed)
    for _ in range(STEPS):
        await table.step()
        campaign = await server.campaign()
        bobs = {hero.id for hero in campaign.characters.values() if hero.owner == server.bob.id}
        private = campaign.only_in({aside.id})
        assert not any(bobs & set(prompt.asked) for prompt in private.prompts)
        assert not any(bobs & set(each.characters) for each in private.activities)

    assert any(leaks_of(shown(message)) for message in aside.history())
    for message in server.channel.history(viewer=server.bob):
        # The simulator puts a webhook's post to a thread in the parent channel.
        is_misplaced = is_thread and message.webhook_id and message.author != server.bot.user
        assert is_misplaced or not leaks_of(shown(message))


def shown(message):
    return str([message.content, [each.to_dict() for each in message.embeds], message.components])
