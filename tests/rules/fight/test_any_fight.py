"""Whole fights of random actions, legal or not, and what must hold after each one."""

import os
from collections import Counter
from random import Random

from heartseeker.content.words import CONDITIONS
from heartseeker.refusal import Refusal
from heartseeker.rules.asking import answers, prompts
from heartseeker.rules.asking.absence import leave_or_return
from heartseeker.rules.events.kinds import from_stored, to_stored
from heartseeker.rules.fight import acting, directing, start, tactics, taps, turns
from heartseeker.rules.fight.field import has_turn
from heartseeker.rules.referee import wounds
from heartseeker.rules.state.questions import Fate, Ruling
from heartseeker.rules.targets import companions
from heartseeker.rules.validation.campaigns import faults_of_campaign
from heartseeker.store import rows
from heartseeker_cogs.ui.phrases import sentence
from tests.support.fights import recruit
from tests.support.scripted_dice import ScriptedDice
from tests.support.tabletop import REFEREE, Tabletop

FIGHTS = int(os.environ.get("RANDOM_FIGHTS", "40"))
RANDOM_ACTIONS = 60
MOST_PHASES = 2000
ACTIONS = [*acting.PLAIN_ACTIONS, "retreat 10", "move 500", "", *["I bar the door"] * 4]
DIRECTIONS = ["attack", "attack", "breathe", "move", "pass", "yield", "by hand", "automatic"]


class CountedDice(ScriptedDice):
    rolled = 0

    def roll(self, sides):
        self.rolled += 1
        return super().roll(sides)


def muster(table, random):
    catalogue = table.catalogue
    for number in range(random.randint(1, 4)):
        hero = table.hero(
            random.choice(list(catalogue.classes.known)),
            f"Hero {number}",
            physical=random.randint(3, 18),
            hp=random.choice([3, 10, 40]),
            level=random.randint(1, 8),
            purse=random.randrange(100_000),
            gear={key: random.randint(1, 2) for key in random.sample([*catalogue.items.known], 12)},
            castings=random.choices([*catalogue.spells.known], k=5),
        )
        if random.random() < 0.3:
            recruit(table, hero, random.choice(["crossbowman", "skeleton", "halberdier"]))
    table.campaign.world.house_rules.save_or_die = random.random() < 0.3


def any_action(table, random):
    """Who does what. Names are drawn from everybody, so many of them are wrong."""
    pick, campaign = random.choice, table.campaign
    hero, party = pick([*campaign.characters.values()]), companions(table.game())
    foe, ally = pick(campaign.fights[0].monsters).name, pick(party).name
    target = pick([None, None, foe, foe, ally, "nobody"])
    thing = pick([*hero.gear, "bow"])
    prompt = pick(campaign.prompts)
    by_players = [
        (turns.attack, target),
        (turns.attack, foe, thing, "", pick([None, foe]), pick([True, False])),
        (turns.attack, None, None, "", None, False, ally),
        (turns.cast, pick([*hero.castings, "sleep"]), target),
        (turns.use, thing, target),
        (acting.act, pick(ACTIONS), target, None, pick([None, ally])),
        (taps.tapped, prompt.id, hero.id, pick(["attack", "pass"])),
    ]
    by_referee = [
        (directing.direct, foe, pick(DIRECTIONS), pick([None, ally]), pick([None, -20, 20])),
        (directing.next_phase, pick([True, False])),
        (directing.add, pick([None, "orc"]), pick([0, 50]), pick([None, hero.name])),
        (directing.remove, pick([foe, ally, *["nobody"] * 3])),
        (wounds.add_condition, pick([foe, ally]), pick(CONDITIONS), random.randint(0, 2)),
        (wounds.end_condition, "party", pick(CONDITIONS)),
        (pick([wounds.damage, wounds.heal]), pick([foe, ally]), "d6"),
        (answers.answer, prompt.id, pick([*prompt.choices, prompt.default]).key),
        (tactics.set_orders, pick([*tactics.TACTICS]), pick([True, False]), hero.name),
        (leave_or_return, hero.name),
    ]
    if random.random() < 0.8:
        return hero, *pick(by_players)
    return REFEREE if random.random() < 0.9 else hero, *pick(by_referee)


def check_state(table, purses, gear):
    campaign, heroes = table.campaign, table.campaign.characters.values()
    monsters = campaign.fights[0].monsters if campaign.fights else []
    party = companions(table.game())
    assert all(0 <= each.hp <= each.max_hp for each in party + monsters)
    assert [hero.purse for hero in heroes] == purses
    assert all(Counter(hero.gear) <= gear[hero.id] for hero in heroes)
    assert rows.load(rows.dump(campaign)) == campaign
    assert not [*faults_of_campaign(campaign, table.catalogue)]
    for event in table.events:
        assert from_stored(to_stored(event)) == event and "None" not in sentence(event)
    assert bool(campaign.fights) == bool(campaign.prompts), "a fight always waits for somebody"
    if campaign.fights and campaign.fights[0].phase == "party":
        asked = {each for prompt in campaign.prompts for each in prompt.asked}
        assert asked == {hero.id for hero in heroes if has_turn(hero)}


def play(seed, seen):
    table, random = Tabletop(), Random(seed)
    table.dice = CountedDice(random.random())
    muster(table, random)
    campaign = table.campaign
    purses = [hero.purse for hero in campaign.characters.values()]
    gear = {hero.id: Counter(hero.gear) for hero in campaign.characters.values()}
    monsters = ", ".join(random.choices([*table.catalogue.monsters.known], k=random.randint(1, 4)))
    distance, manual = random.choice([0, 0, 25, 120]), random.random() < 0.3
    table.do(REFEREE, start.start, monsters, distance=distance, manual=manual)

    for _ in range(RANDOM_ACTIONS):
        check_state(table, purses, gear)
        seen.update(event.fact for event in table.events)
        seen.update(prompt.body.kind for prompt in campaign.prompts)
        if not campaign.fights:
            return
        before, rolled = rows.dump(campaign), table.dice.rolled
        try:
            table.wait(24) if random.random() < 0.05 else table.do(*any_action(table, random))
        except Refusal:
            seen["refusals"] += 1
            assert (rows.dump(campaign), table.dice.rolled) == (before, rolled)

    for hero in campaign.characters.values():
        hero.orders.tactic = "attack"
    for _ in range(MOST_PHASES):
        if not campaign.fights:
            check_state(table, purses, gear)
            return
        ruling = prompts.find(table.game(), Fate) or prompts.find(table.game(), Ruling)
        if ruling:
            table.do(REFEREE, answers.answer, ruling.id, ruling.choices[0].key)
        else:
            table.do(REFEREE, directing.next_phase)
    raise AssertionError("the fight did not end")


def test_random_fights_keep_the_books_and_end():
    seen = Counter()
    for seed in range(FIGHTS):
        try:
            play(seed, seen)
        except Exception as failure:
            failure.add_note(f"in the fight with seed {seed}")
            raise
    reached = ["refusals", "fight_won", "fate", "as_queued", "cast", "used", "ruling"]
    assert [fact for fact in reached if not seen[fact]] == []
