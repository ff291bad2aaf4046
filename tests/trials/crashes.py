"""`kill -9` at random moments, under load."""

import asyncio
import signal
from collections import Counter
from itertools import count

from tests.trials.delvers import Delvers
from tests.trials.rig import is_refusal

TABLES, DELVING = 8, 2
KILLS_TO_A_CATCH_UP = 15
"""Catching up begins two seconds after a start, and reads no more than a thousand messages."""


class Books:
    """Three people who act without pause at one table, and what they were told."""

    def __init__(self, table):
        self.table, self.sent, self._serials = table, {}, count(1)

    async def open(self):
        await self.table.make_characters()
        await self.table.do(self.table.referee, "referee give", character="Ann", money="9000000")
        self.purses = [self.table.hero(name).purse for name in ("Ann", "Bob")]
        self.first_entry, self.first_message = self.table.last_entry(), len(self.table.shown)

    def load(self):
        return map(self._keep_busy, ("payment", "public", "private"))

    async def _keep_busy(self, kind):
        """Each action carries its own serial: a roll as its label, a payment as its amount."""
        table = self.table
        while True:
            serial = next(self._serials)
            if kind == "payment":
                sending = table.send(table.ann, "gear give", to="Bob", item=f"{serial} cp")
            else:
                sending = table.send(
                    table.bob, "roll", dice="d6", label=str(serial), visibility=kind
                )
            self.sent[serial] = interaction = await sending
            await asyncio.shield(interaction.answer)

    def audit(self):
        table = self.table
        entries = table.entries(self.first_entry)
        paid = [event.goods.coins for event in table.events("handed_over", self.first_entry)]
        saved = Counter(paid + [int(e.label) for e in table.events("rolls", self.first_entry)])
        answers = {serial: i.answer.result() for serial, i in self.sent.items() if i.answer.done()}
        assert not any(map(is_refusal, answers.values()))
        assert answers.keys() <= saved.keys(), "an action that was answered is missing"
        assert len(saved) == saved.total() == len(entries), "an action counted twice"
        purses = [table.hero(name).purse for name in ("Ann", "Bob")]
        assert purses == [self.purses[0] - sum(paid), self.purses[1] + sum(paid)], "half applied"

        shown = table.shown[self.first_message :]
        assert {entry.message for entry in entries} <= {message.id for message in shown}
        posts = [int(m.body["nonce"].split("-")[1], 16) for m in shown if m.way == "post"]
        assert posts == sorted(set(posts)), "posts came twice, or out of order"
        # Whatever is extra must be a reply, which takes no nonce, that was then posted as well.
        recorded = {entry.message for entry in entries}
        extra = [message for message in shown if message.id not in recorded]
        posted = {message.text for message in shown if message.way == "post"}
        assert all(message.way == "reply" and message.text in posted for message in extra)
        return Counter(saved=len(entries), answered=len(answers), repeated=len(extra))


async def kills(rig, rng, times):
    rig.settings["HEARTSEEKER_READ_POSTS"] = "true"
    tables = await rig.open_tables(TABLES + DELVING)
    delvers = list(map(Delvers, tables[TABLES:]))
    books = [*map(Books, tables[:TABLES]), *delvers]
    await asyncio.gather(*(each.open() for each in books))
    for kill in range(1, times + 1):
        load = [asyncio.create_task(work) for each in books for work in each.load()]
        await asyncio.sleep(rng.uniform(0, 0.25))
        await rig.bot.end(signal.SIGKILL)
        for task in load:
            if not task.cancel():
                task.result()
        if rng.random() < 0.2:  # and again, while it is starting and recovering
            starting = rig.launch()
            await asyncio.sleep(rng.uniform(0, 0.2))
            await starting.end(signal.SIGKILL)
        await rig.start()
        if kill % KILLS_TO_A_CATCH_UP == 0 or kill == times:
            for each in delvers:
                await each.caught_up()
    await rig.all_delivered()
    await rig.stop()
    rig.check_file()
    assert rig.discord.syncs == 1, "unchanged commands were synced again"
    figures = Counter(kills_under_load=times, kills_while_starting=len(rig.processes) - times - 1)
    for each in books:
        figures.update(each.audit())
    return dict(figures)
