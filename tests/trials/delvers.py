"""A table that explores dungeons by its buttons, and writes ordinary messages all the while."""

import asyncio
from collections import Counter
from itertools import count

from heartseeker.content.catalogue import standard
from heartseeker.rules.state.questions import Phase
from heartseeker.rules.validation.campaigns import faults_of_campaign
from tests.trials.rig import is_refusal, until

SECONDS_BETWEEN_POSTS = 0.03


class Delvers:
    def __init__(self, table):
        self.table, self.sent, self.written, self._serials = table, [], [], count(1)

    async def open(self):
        table = self.table
        await table.make_characters()
        for field in ("maximum hp", "hp"):
            await table.do(
                table.referee, "referee set", field=field, value="999", character="party"
            )
        await table.do(table.referee, "campaign channels", action="story")
        await table.do(table.referee, "adventure start", name="random")
        self.first_entry = table.last_entry()

    def load(self):
        return [self._keep_exploring(), self._keep_writing()]

    async def _keep_exploring(self):
        while True:
            self.sent.append(interaction := await self._next_step())
            await asyncio.shield(interaction.answer)

    def _next_step(self):
        table, campaign = self.table, self.table.campaign()
        if not campaign.adventures:
            return table.send(table.referee, "adventure start", name="random")
        prompt = campaign.prompts[-1]
        person = campaign.characters[prompt.missing[0]].owner if prompt.missing else table.referee
        if isinstance(prompt.body, Phase):
            return table.send(person, "attack")
        return table.send_answer(person, prompt, prompt.choices[0])

    async def _keep_writing(self):
        """It goes on while the bot is dead, so some of these have to be caught up on."""
        while True:
            self.written.append(words := f"Post {next(self._serials)}.")
            await self.table.write(self.table.ann, words)
            await asyncio.sleep(SECONDS_BETWEEN_POSTS)

    def _kept(self):
        return [event.words for event in self.table.events("wrote", self.first_entry)]

    async def caught_up(self):
        await until(lambda: len(self._kept()) >= len(self.written))

    def audit(self):
        table = self.table
        assert self._kept() == self.written, "a post is missing, repeated or out of order"
        steps = [e for e in table.entries(self.first_entry) if e.events[0].fact != "wrote"]
        answers = [each.answer.result() for each in self.sent if each.answer.done()]
        accepted = sum(not is_refusal(each) for each in answers)
        assert accepted <= len(steps) <= accepted + len(self.sent) - len(answers)
        assert not list(faults_of_campaign(table.campaign(), standard()))
        rooms = len(table.events("room_entered"))
        return Counter(posts=len(self.written), adventure_steps=len(steps), rooms=rooms)
