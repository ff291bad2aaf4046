"""A sound campaign refers only to what exists, and its numbers are ones that play can reach."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass

from heartseeker.content.catalogue import Catalogue
from heartseeker.content.entries import Item
from heartseeker.content.settlements import Ambush, Chase, ChaseDecided, PickGift, Recruit, Step
from heartseeker.content.words import ABILITIES, COPPER_PER_GP, MOST_LEVELS, Ability
from heartseeker.refusal import quoted
from heartseeker.rules.asking.prompts import MOST_PROMPTS
from heartseeker.rules.characters.creation import MOST_CHARACTERS
from heartseeker.rules.events.fields import words_in
from heartseeker.rules.state.activities import Activity, Fight, Visit
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.creatures import Character, Creature, Monster
from heartseeker.rules.state.questions import (
    Offer,
    Phase,
    Prompt,
    Ruling,
    Scene,
    StepChoice,
    Trading,
)
from heartseeker.rules.steps.engine import KINDS
from heartseeker.rules.steps.windfalls import DEAREST, NO_FOLLOWER
from heartseeker.rules.validation.events import faults_of_event
from heartseeker.rules.validation.faults import (
    LATEST_TIME,
    MOST_AMOUNT,
    MOST_ID,
    Faults,
    among,
    in_range,
    inside,
    short,
)

_MOST_NAME_LENGTH = 100
_MOST_TEXT_LENGTH = 6000
_MOST_KEY_LENGTH = 60
"""A choice's key has to fit in a button's address."""
_MOST_OWN_ID = 10**9
_MOST_SCORE = 1000
_MOST_MONSTERS = 1000
_ADDRESS = re.compile(r"(https?://[\w.:-]{1,100}/[\w./%-]{1,400})?", re.ASCII)


def faults_of_campaign(campaign: Campaign, catalogue: Catalogue) -> Faults:
    items = catalogue.items.known.keys() | campaign.stash.inventions.keys()
    return _Inspection(campaign, catalogue, items).of_everything()


@dataclass
class _Inspection:
    campaign: Campaign
    catalogue: Catalogue
    items: Container[str]

    def of_everything(self) -> Faults:
        campaign = self.campaign
        yield from in_range("how many characters", len(campaign.characters), 0, MOST_CHARACTERS)
        yield from in_range("how many prompts", len(campaign.prompts), 0, MOST_PROMPTS)
        yield from inside("ledger", self.of_ledger())
        yield from inside("world", self.of_world())
        yield from inside("stash", self.of_stash())
        for key, hero in campaign.characters.items():
            yield from inside(f"character {quoted(hero.name, 30)}", self.of_character(hero, key))
        for prompt in campaign.prompts:
            yield from inside(f"prompt {prompt.id}", self.of_prompt(prompt))
        yield from inside("fights", self.of_activities(campaign.fights))
        yield from inside("visits", self.of_activities(campaign.stacks))
        for fight in campaign.fights:
            yield from inside("fight", self.of_fight(fight))
        for visit in campaign.visits:
            yield from inside("visit", self.of_visit(visit))

    def of_activities(self, activities: Sequence[Activity]) -> Faults:
        if len({each.channel for each in activities}) < len(activities):
            yield "channel", "two of them share one"
        for each in activities:
            yield from in_range("id", each.id, 0, _MOST_OWN_ID)
            yield from in_range("channel", each.channel, -MOST_ID, MOST_ID)
            yield from among("characters", each.characters, self.campaign.characters, "character")

    def of_ledger(self) -> Faults:
        campaign, ledger = self.campaign, self.campaign.ledger
        heroes = campaign.characters.values()
        ids = [each.id for hero in heroes for each in hero.with_followers]
        ids += [prompt.id for prompt in campaign.prompts]
        ids += [monster.id for fight in campaign.fights for monster in fight.monsters]
        yield from in_range("last_id", ledger.last_id, max(ids, default=0), _MOST_OWN_ID)
        for used, count in Counter(ids).items():
            if count > 1 or used < 1:
                yield "ids", f"{used} is used twice, or is below 1"
        for sets in ledger.rolled.values():
            for rolled in sets.values():
                yield from _of_scores(rolled.scores, rolled.spirit)
                yield from in_range("purse", rolled.purse)
                yield from in_range("first_hp", min(rolled.first_hp.values(), default=1), 1)

    def of_world(self) -> Faults:
        world = self.campaign.world
        yield from short("name", world.name, _MOST_NAME_LENGTH, 1)
        yield from short("place", world.place, 2 * _MOST_NAME_LENGTH)
        yield from in_range("minutes", world.minutes)
        for seconds in (world.deadlines.fight, world.deadlines.other):
            if seconds:
                yield from in_range("deadlines", seconds, 60, LATEST_TIME // 100)
        for until in filter(None, world.away.values()):
            yield from in_range("away", until, 0, LATEST_TIME)
        for used in world.scores_used.values():
            yield from in_range("scores_used", used, 0, _MOST_OWN_ID)
        for quest in world.quests:
            yield from short("quests", quest.title, 2 * _MOST_NAME_LENGTH, 1)
        for effect in world.lingering:
            yield from short("lingering", effect.name, _MOST_NAME_LENGTH, 1)
        for pack in world.packs:
            yield from short("packs", pack.name, _MOST_NAME_LENGTH, 1)

    def of_stash(self) -> Faults:
        stash = self.campaign.stash
        yield from in_range("purse", stash.purse)
        yield from self.of_gear("gear", stash.gear)
        for key, invention in stash.inventions.items():
            try:
                item = Item(name=invention.name, gp=invention.price / COPPER_PER_GP)
                yield from among("inventions", [key], [item.key], "invention called")
            except (ValueError, OverflowError):
                yield "inventions", f"{quoted(invention.name, 30)} has a bad name or price"

    def of_gear(self, place: str, gear: dict[str, int], least: int = 1) -> Faults:
        yield from among(place, gear, self.items, "item")
        for key, count in gear.items():
            yield from in_range(f"{place}, {quoted(key, 30)}", count, least, _MOST_OWN_ID)

    def of_creature(self, creature: Creature) -> Faults:
        yield from short("name", creature.name, _MOST_NAME_LENGTH, 1)
        yield from in_range("max_hp", creature.max_hp, 1)
        yield from in_range("hp", creature.hp, -MOST_AMOUNT)
        for rounds in creature.conditions.values():
            yield from in_range("conditions", rounds)
        if creature.stance and not self.campaign.fight_of(creature):
            yield "stance", "there is no fight"
        elif creature.stance and (deed := creature.stance.queued):
            yield from short("queued words", deed.words, _MOST_TEXT_LENGTH)
            if deed.verb == "cast":
                yield from among("queued", [deed.thing], self.catalogue.spells.known, "spell")
            elif deed.verb == "use":
                yield from among("queued", [deed.thing], self.items, "item")

    def of_character(self, hero: Character, key: int) -> Faults:
        catalogue = self.catalogue
        yield from self.of_creature(hero)
        if hero.id != key:
            yield "id", f"expected {key}, which it is listed under"
        yield from in_range("owner", hero.owner, 1, MOST_ID)
        yield from among("class_key", [hero.class_key], catalogue.classes.known, "class")
        yield from among("bloodline", [hero.bloodline], catalogue.bloodlines.known, "bloodline")
        yield from _of_scores(hero.scores, hero.spirit)
        yield from in_range("level", hero.level, 1, MOST_LEVELS)
        for place in ("xp", "purse", "favour_hp"):
            yield from in_range(place, getattr(hero, place))
        yield from self.of_gear("gear", hero.gear)
        yield from self.of_gear("outfit", hero.outfit or {}, least=0)
        held = filter(None, [hero.weapon, hero.armour, hero.shield])
        yield from among("equipment", held, hero.gear, "carried item")
        yield from among("prepared", hero.prepared, catalogue.spells.known, "spell")
        yield from among("castings", hero.castings, catalogue.spells.known, "spell")
        yield from short("notes", hero.notes, _MOST_TEXT_LENGTH)
        yield from short("languages", "".join(hero.languages), _MOST_TEXT_LENGTH)
        if hero.portrait and not _ADDRESS.fullmatch(hero.portrait.url):
            yield "portrait", "expected a web address, or an empty one"
        for follower in hero.followers:
            place = f"follower {quoted(follower.name, 30)}"
            yield from inside(place, self.of_monster(follower, leader=hero.id))

    def of_monster(self, monster: Monster, leader: int) -> Faults:
        yield from self.of_creature(monster)
        if monster.kind and monster.kind not in self.campaign.typed_monsters:
            yield from among("kind", [monster.kind], self.catalogue.monsters.known, "monster")
        yield from in_range("hit_dice", monster.hit_dice, 1, MOST_LEVELS)
        if monster.leader != leader:
            yield "leader", f"expected {leader}"

    def of_fight(self, fight: Fight) -> Faults:
        yield from in_range("round", fight.round, 0, _MOST_OWN_ID)
        yield from in_range("how many monsters", len(fight.monsters), 0, _MOST_MONSTERS)
        for monster in fight.monsters:
            place = f"monster {quoted(monster.name, 30)}"
            yield from inside(place, self.of_monster(monster, leader=0))
            if monster.stance is None:
                yield f"{place}, stance", "is missing"

    def of_visit(self, visit: Visit) -> Faults:
        catalogue = self.catalogue
        yield from among("settlement", [visit.settlement], catalogue.settlements.known, "type")
        events = filter(None, [visit.event, visit.planned])
        yield from among("event", events, catalogue.events.known, "event")
        for pending in visit.steps:
            yield from self.of_step(pending.step)

    def of_step(self, step: Step) -> Faults:
        match step:
            case Ambush(monsters=keys) | Recruit(followers=keys):
                yield from among("step", keys, self.catalogue.monsters.known, "monster")
            case Chase(horde=horde, leader=leader):
                yield from among("step", [horde, leader], self.catalogue.monsters.known, "monster")
            case ChaseDecided(chase=chase):
                yield from self.of_step(chase)

    def of_prompt(self, prompt: Prompt) -> Faults:
        campaign, body = self.campaign, prompt.body
        yield from inside("question", faults_of_event(prompt.question))
        yield from short("question", words_in(prompt.question), _MOST_TEXT_LENGTH)
        yield from among("asked", prompt.asked, campaign.characters, "character")
        keys = [choice.key for choice in prompt.choices]
        if len(set(keys)) < len(keys) or len(set(prompt.asked)) < len(prompt.asked):
            yield "choices and asked", "one is listed twice"
        for choice in (*prompt.choices, prompt.default):
            yield from short("key of a choice", choice.key, _MOST_KEY_LENGTH, 1)
            yield from short("label of a choice", choice.label, 2 * _MOST_NAME_LENGTH, 1)
        if prompt.is_vote:
            yield from among("answers", prompt.answers.values(), keys, "choice")
        here = campaign.only_in({prompt.channel})
        if isinstance(body, Scene):
            yield from short("scene", body.text, _MOST_TEXT_LENGTH)
            yield from short("place", body.place, 2 * _MOST_NAME_LENGTH)
        if isinstance(body, Phase | Ruling) and not here.fights:
            yield "body", "there is no fight"
        if isinstance(body, Trading | StepChoice) and not here.stacks:
            yield "body", "there is no visit"
        if isinstance(body, Ruling):
            yield from among("body", [body.character], campaign.characters, "character")
            for rounds in body.conditions.values():
                yield from in_range("conditions", rounds, 1)
        elif isinstance(body, Offer):
            yield from among("body", [body.item], self.items, "item")
            yield from in_range("price", body.price)
        elif isinstance(body, StepChoice):
            yield from among("goods", body.goods, self.items, "item")
            yield from in_range("coins", body.coins)
            yield from self.of_step(body.step)
            yield from self.of_step_choices(prompt, body.step)

    def of_step_choices(self, prompt: Prompt, step: Step) -> Faults:
        kind = KINDS[type(step)]
        if not (kind.on_vote if prompt.is_vote else kind.on_answer):
            yield "body", "that step asks no such question"
        keys = {choice.key for choice in (*prompt.choices, prompt.default)}
        if isinstance(step, PickGift):
            yield from among("choices", keys - {DEAREST.key}, self.items, "item")
        elif isinstance(step, Recruit):
            yield from among("choices", keys - {NO_FOLLOWER.key}, step.followers, "follower")


def _of_scores(scores: dict[Ability, int], spirit: int) -> Faults:
    yield from among("scores", ABILITIES, scores, "score for")
    for ability, score in [*scores.items(), ("spirit", spirit)]:
        yield from in_range(ability, score, -_MOST_SCORE, _MOST_SCORE)
