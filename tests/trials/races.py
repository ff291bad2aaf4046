"""Pairs of interactions that arrive together. Each race says which order the result matches."""

import asyncio
import sqlite3
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace

from heartseeker.rules.state.questions import Decision
from heartseeker.store import rows
from tests.trials.rig import is_refusal, until


async def together(rng, *sendings):
    """In either order, and from no time to a few milliseconds apart. Gives the answers."""

    async def after(seconds, sending):
        await asyncio.sleep(seconds)
        return await sending

    delays = [0, rng.choice([1e-9, 0.001, 0.004])]
    rng.shuffle(delays)
    return await asyncio.gather(*map(after, delays, sendings))


def give(table, copper, **sending):
    return table.run(
        table.referee, "referee give", character="Ann", money=f"{copper} cp", **sending
    )


async def double_click(table, rng):
    before = table.last_entry()
    vote = await table.do(table.referee, "referee vote", question="Left?")
    answers = await together(rng, *(table.tap(table.ann, vote, "Yes") for _ in range(2)))
    assert sorted(map(is_refusal, answers)) == [False, True]
    assert len(table.events("voted", before)) == 1
    await table.tap(table.bob, vote, "Yes")
    return "second" if is_refusal(answers[0]) else "first"


async def two_blows_on_one_goblin(table, rng):
    reply = await table.do(
        table.referee, "fight start", monsters="goblin", surprise="monsters", manual=True
    )
    if "Start anyway" in reply.buttons:
        await table.tap(table.referee, reply, "Start anyway")
    [goblin], before = table.campaign().fights[0].monsters, table.last_entry()
    xp = table.hero("Ann").xp + table.hero("Bob").xp
    blows = [table.run(person, "attack", target="goblin") for person in (table.ann, table.bob)]
    answers = await together(rng, *blows)
    entries = table.entries(before)
    assert len(entries) == 2 - sum(map(is_refusal, answers))
    hp = goblin.hp
    for entry in entries:
        assert hp > 0, "a dead goblin was attacked"
        hp -= sum(event.amount for event in entry.events if event.fact == "damaged")
    assert len(table.events("slain", before)) == (hp <= 0)
    for fight in table.campaign().fights:
        assert fight.monsters[0].hp == max(hp, 0)
        await table.do(table.referee, "fight end")
    shares = table.events("xp_shared", before)
    assert len(shares) <= 1
    assert table.hero("Ann").xp + table.hero("Bob").xp - xp == 2 * sum(e.each for e in shares)
    return "survived" if hp > 0 else f"slain by blow {len(entries)}"


async def two_buyers_one_purse(table, rng):
    await table.do(table.referee, "referee set", field="money", value="1 gp", character="Ann")
    buyers = [table.ann, table.referee]
    buying = [table.run(each, "gear buy", item="rope", character="Ann") for each in buyers]
    answers = await together(rng, *buying)
    assert sorted(map(is_refusal, answers)) == [False, True]
    assert (table.hero("Ann").purse, table.hero("Ann").gear) == (0, {"rope": 1})
    await table.do(table.ann, "gear drop", item="rope")
    return "referee" if is_refusal(answers[0]) else "player"


async def answer_against_deadline(table, rng):
    before = table.last_entry()
    vote = await table.do(table.referee, "referee vote", question="Left?")
    vote = replace(vote, body=dict(vote.body))  # as on a phone that misses the later edits
    await table.tap(table.bob, vote, "Yes")
    deadline = table.entries(before)[0].at + 1
    await asyncio.sleep(deadline - time.time() + rng.uniform(-0.04, 0.02))
    in_time = not is_refusal(await table.tap(table.ann, vote, "Yes"))
    await asyncio.sleep(0.05)
    assert len(table.events("vote_decided", before)) == 1
    assert len(table.events("deadline_passed", before)) == (not in_time)
    assert any(event.who.name == "Ann" for event in table.events("voted", before)) == in_time
    return "answer" if in_time else "deadline"


async def undo_against_action(table, rng):
    purse = table.hero("Ann").purse
    await give(table, 1)
    preview = await table.do(table.referee, "referee undo")
    undoing, _ = await together(rng, table.tap(table.referee, preview, "Undo"), give(table, 10))
    assert table.hero("Ann").purse == purse + (11 if is_refusal(undoing) else 10)
    return "action" if is_refusal(undoing) else "undo"


async def delivered_twice(table, rng):
    purse = table.hero("Ann").purse
    twice = await table.send(table.referee, "referee give", times=2, character="Ann", money="1 cp")
    await twice.answer
    await table.do(table.ann, "party")  # the repeat, if it ran, was ahead of this
    assert (table.hero("Ann").purse, twice.callbacks) == (purse + 1, 1)
    return "once"


async def two_taps_at_a_fork(table, rng):
    """Both players tap one choice. It is carried out once, by the second tap."""
    await table.do(table.referee, "adventure start", name="random")
    prompt, before = table.campaign().prompts[-1], table.last_entry()
    order = "no decision at the door"
    if isinstance(prompt.body, Decision):
        taps = [table.send_answer(p, prompt, prompt.choices[0]) for p in (table.ann, table.bob)]
        answers = [await each.answer for each in await together(rng, *taps)]
        assert not any(map(is_refusal, answers))
        first, second = table.entries(before)
        assert [event.fact for event in first.events] == ["voted"]
        assert [event.fact for event in second.events].count("choice_carried") == 1
        order = "Ann" if first.actor == table.ann else "Bob"
    while table.campaign().adventures:
        preview = await table.do(table.referee, "referee undo")
        await table.tap(table.referee, preview, "Undo")
    return order


async def post_delivered_twice(table, rng):
    if not table.campaign().ledger.story_channels:
        await table.do(table.referee, "campaign channels", action="story")
    before = table.last_entry()
    await together(rng, table.write(table.ann, "I knock [[d20]].", times=2), give(table, 1))
    await table.write(table.bob, "I listen.")  # the repeat, if it was kept, is ahead of this
    await until(lambda: any(event.user == table.bob for event in table.events("wrote", before)))
    assert [event.user for event in table.events("wrote", before)] == [table.ann, table.bob]
    return "post" if table.entries(before)[0].actor == table.ann else "command"


TABLES_FOR = {
    double_click: 2,
    two_blows_on_one_goblin: 2,
    two_buyers_one_purse: 2,
    undo_against_action: 2,
    delivered_twice: 2,
    two_taps_at_a_fork: 2,
    post_delivered_twice: 2,
    answer_against_deadline: 24,  # each takes a second of waiting
}


async def shorten_deadlines(rig, tables):
    """To one second, which no command would allow."""
    await rig.stop()
    sql = """UPDATE state SET value = ? WHERE key = 'world'
             AND campaign = (SELECT id FROM campaigns WHERE server = ?)"""
    for table in tables:
        campaign = table.campaign()
        campaign.world.deadlines.other = 1
        with closing(sqlite3.connect(rig.home.database)) as file, file:
            file.execute(sql, (rows.dump(campaign)["world"], table.server))
    await rig.start()


async def racing_pairs(rig, rng, of_each):
    rig.settings["HEARTSEEKER_READ_POSTS"] = "true"
    races = [race for race, tables in TABLES_FOR.items() for _ in range(min(tables, of_each))]
    seated = list(zip(races, await rig.open_tables(len(races)), strict=True))
    for _, table in seated:
        await table.make_characters()
    await shorten_deadlines(rig, [t for race, t in seated if race is answer_against_deadline])
    started, orders = Counter(), {race.__name__: Counter() for race in TABLES_FOR}

    async def keep_racing(race, table):
        while started[race] < of_each:
            started[race] += 1
            order = await race(table, rng)
            orders[race.__name__][order] += 1

    await asyncio.gather(*(keep_racing(*session) for session in seated))
    await rig.all_delivered()
    await rig.stop()
    rig.check_file()
    return {"pairs": started.total()} | {name: dict(seen) for name, seen in orders.items()}
