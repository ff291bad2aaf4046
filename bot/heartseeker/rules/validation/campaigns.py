"""What must hold between the parts of a campaign. Each field's own limits are in its type."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter, ValidationError

from heartseeker.content.catalogue import Catalogue
from heartseeker.content.settlements import Ambush, Chase, ChaseDecided, PickGift, Recruit, Step
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.admin.settings import SHORTEST_DEADLINE
from heartseeker.rules.asking.prompts import MOST_PROMPTS
from heartseeker.rules.characters.creation import MOST_CHARACTERS
from heartseeker.rules.creatures.conditions import read_condition
from heartseeker.rules.creatures.injuries import read_hit_points
from heartseeker.rules.events.fields import words_in
from heartseeker.rules.game import invented
from heartseeker.rules.state.activities import Activity, Fight
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.creatures import Character, Creature, Monster
from heartseeker.rules.state.limits import Known
from heartseeker.rules.state.questions import (
    Call,
    Decision,
    Phase,
    Plan,
    Prompt,
    RefereeTurn,
    Ruling,
    StepChoice,
    Trading,
)
from heartseeker.rules.steps.engine import KINDS
from heartseeker.rules.steps.windfalls import DEAREST, NO_FOLLOWER
from heartseeker.rules.validation.adventures import faults_of_adventures
from heartseeker.rules.validation.events import faults_of_event
from heartseeker.rules.validation.faults import (
    Faults,
    among,
    faults_in,
    in_range,
    inside,
)

_MOST_WORDS = 6000


@cache
def campaign_adapter() -> TypeAdapter[Campaign]:
    return TypeAdapter(Campaign)


def faults_of_campaign(campaign: Campaign, catalogue: Catalogue) -> Faults:
    known = Known(
        {
            "character": campaign.characters,
            "class": catalogue.classes.known,
            "bloodline": catalogue.bloodlines.known,
            "item": catalogue.items.known.keys() | campaign.stash.inventions.keys(),
            "spell": catalogue.spells.known,
            "monster": catalogue.monsters.known.keys() | campaign.typed_monsters.keys(),
            "type of settlement": catalogue.settlements.known,
            "event": catalogue.events.known,
        }
    )
    try:
        campaign_adapter().validate_json(campaign_adapter().dump_json(campaign), context=known)
    except ValidationError as error:
        yield from faults_in(error)
    yield from _Inspection(campaign, known).of_everything()


@dataclass
class _Inspection:
    campaign: Campaign
    known: Known

    def of_everything(self) -> Faults:
        campaign = self.campaign
        yield from in_range("how many characters", len(campaign.characters), 0, MOST_CHARACTERS)
        yield from in_range("how many prompts", len(campaign.prompts), 0, MOST_PROMPTS)
        yield from inside("ledger", self.of_ledger())
        yield from inside("stash", self.of_inventions())
        deadlines = campaign.world.deadlines
        if any(0 < seconds < SHORTEST_DEADLINE for seconds in (deadlines.fight, deadlines.other)):
            yield "world, deadlines", f"expected 0, or at least {SHORTEST_DEADLINE}"
        for key, hero in campaign.characters.items():
            yield from inside(f"character {quoted(hero.name, 30)}", self.of_character(hero, key))
        for prompt in campaign.prompts:
            yield from inside(f"prompt {prompt.id}", self.of_prompt(prompt))
        yield from inside("fights", self.of_activities(campaign.fights))
        yield from inside("visits", self.of_activities(campaign.stacks))
        yield from faults_of_adventures(campaign)
        for fight in campaign.fights:
            yield from inside("fight", self.of_fight(fight))
        for pending in (pending for stack in campaign.stacks for pending in stack.steps):
            yield from self.of_step(pending.step)

    def of_activities(self, activities: Sequence[Activity]) -> Faults:
        if len({each.channel for each in activities}) < len(activities):
            yield "channel", "two of them share one"

    def of_ledger(self) -> Faults:
        campaign, ledger = self.campaign, self.campaign.ledger
        heroes = campaign.characters.values()
        ids = [each.id for hero in heroes for each in hero.with_followers]
        ids += [prompt.id for prompt in campaign.prompts]
        ids += [npc.id for npc in campaign.cast]
        ids += [monster.id for monster in campaign.enemies]
        if ledger.last_id < max(ids, default=0):
            yield "last_id", f"expected a number from {max(ids, default=0):,}, the highest id"
        for used, count in Counter(ids).items():
            if count > 1 or used < 1:
                yield "ids", f"{used} is used twice, or is below 1"

    def of_inventions(self) -> Faults:
        for key, invention in self.campaign.stash.inventions.items():
            try:
                item = invented(invention)
                yield from among("inventions", [key], [item.key], "invention called")
                if item.weapon and item.weapon.ammunition:
                    yield from self.named("inventions", [item.weapon.ammunition], "item")
            except (ValueError, OverflowError):
                yield (
                    "inventions",
                    f"{quoted(invention.name, 30)} has a bad name, price or description",
                )

    def of_creature(self, creature: Creature) -> Faults:
        if creature.stance and not self.campaign.fight_of(creature):
            yield "stance", "there is no fight"
        deed = creature.stance and creature.stance.queued
        if deed and (kind := {"cast": "spell", "use": "item"}.get(deed.verb)):
            yield from self.named("queued", [deed.thing], kind)

    def of_call(self, call: Call) -> Faults:
        try:
            if call.damage:
                read_hit_points(call.damage)
            if call.condition:
                read_condition(call.condition)
        except Refusal as refusal:
            yield "body", str(refusal)

    def of_character(self, hero: Character, key: int) -> Faults:
        yield from self.of_creature(hero)
        if hero.id != key:
            yield "id", f"expected {key}, which it is listed under"
        held = filter(None, [hero.weapon, hero.armour, hero.shield])
        yield from among("equipment", held, hero.gear, "carried item")
        for follower in hero.followers:
            place = f"follower {quoted(follower.name, 30)}"
            yield from inside(place, self.of_monster(follower, leader=hero.id))

    def of_monster(self, monster: Monster, leader: int) -> Faults:
        yield from self.of_creature(monster)
        if monster.leader != leader:
            yield "leader", f"expected {leader}"

    def of_fight(self, fight: Fight) -> Faults:
        for monster in fight.monsters:
            place = f"monster {quoted(monster.name, 30)}"
            yield from inside(place, self.of_monster(monster, leader=0))
            if monster.stance is None:
                yield f"{place}, stance", "is missing"

    def of_step(self, step: Step) -> Faults:
        match step:
            case Ambush(monsters=keys) | Recruit(followers=keys):
                yield from self.named("step", keys, "monster")
            case Chase(horde=horde, leader=leader):
                yield from self.named("step", [horde, leader], "monster")
            case ChaseDecided(chase=chase):
                yield from self.of_step(chase)

    def of_prompt(self, prompt: Prompt) -> Faults:
        campaign, body = self.campaign, prompt.body
        yield from inside("question", faults_of_event(prompt.question))
        yield from in_range("length of question", len(words_in(prompt.question)), 0, _MOST_WORDS)
        keys = [choice.key for choice in prompt.choices]
        if len(set(keys)) < len(keys) or len(set(prompt.asked)) < len(prompt.asked):
            yield "choices and asked", "one is listed twice"
        if prompt.is_vote:
            yield from among("answers", prompt.answers.values(), keys, "choice")
        if isinstance(body, Call):
            yield from self.of_call(body)
        here = campaign.only_in({prompt.channel})
        if isinstance(body, Phase | Ruling) and not here.fights:
            yield "body", "there is no fight"
        if isinstance(body, Trading | StepChoice) and not here.stacks:
            yield "body", "there is no visit"
        if isinstance(body, Decision | Plan | RefereeTurn) and not here.adventures:
            yield "body", "there is no adventure"
        if isinstance(body, StepChoice):
            yield from self.of_step(body.step)
            yield from self.of_step_choices(prompt, body.step)

    def of_step_choices(self, prompt: Prompt, step: Step) -> Faults:
        kind = KINDS[type(step)]
        if not (kind.on_vote if prompt.is_vote else kind.on_answer):
            yield "body", "that step asks no such question"
        keys = {choice.key for choice in (*prompt.choices, prompt.default)}
        if isinstance(step, PickGift):
            yield from self.named("choices", keys - {DEAREST.key}, "item")
        elif isinstance(step, Recruit):
            yield from among("choices", keys - {NO_FOLLOWER.key}, step.followers, "follower")

    def named(self, place: str, keys: Iterable[str], kind: str) -> Faults:
        return among(place, keys, self.known[kind], kind)
