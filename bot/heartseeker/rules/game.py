"""What a rule is given: the campaign, its content, dice, the time, and who is acting."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from heartseeker.content.catalogue import Catalogue
from heartseeker.content.entries import CharacterClass, Item
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.dice.notation import plain_dice
from heartseeker.dice.rolling import Dice
from heartseeker.names import pick
from heartseeker.refusal import Refusal
from heartseeker.rules.access import UNRESTRICTED, Access
from heartseeker.rules.events.asking import ActedFor
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.values import Roll
from heartseeker.rules.state.activities import Activity, Fight, StepStack, Visit
from heartseeker.rules.state.adventures import Adventure
from heartseeker.rules.state.campaign import Campaign, Invention, World
from heartseeker.rules.state.creatures import Character, Creature, Monster
from heartseeker.rules.state.events import Viewer
from heartseeker.rules.state.questions import Prompt

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
A = TypeVar("A", bound=Activity)

NOBODY = 0
"""The actor when a deadline passes."""
OUT_OF_SIGHT = "That goes on in a channel that you cannot read. Ask to be let in."

Naming = str | int | None
"""Which character: a typed name, the id on a button, or None for the actor's current one."""


class NoCharacter(Refusal):
    """The reply offers to make one."""


class Told(NamedTuple):
    """What an action tells in one channel. Events from `split` on make a second message."""

    events: list[Event]
    split: int = 0


@dataclass(slots=True)
class Game:
    campaign: Campaign
    catalogue: Catalogue
    dice: Dice
    now: float
    actor: int
    channel: int
    """Where things are being told. It starts as the channel that the action came from."""
    campaign_id: int = 0
    """No rule needs this. Buttons carry it."""
    access: Access = UNRESTRICTED
    events: list[Event] = field(default_factory=list)
    split: int = 0
    told_elsewhere: dict[int, Told] = field(default_factory=dict)
    out_of_sight: frozenset[int] = frozenset()
    """The characters who are busy where the reader cannot see."""

    def __post_init__(self) -> None:
        self.out_of_sight |= _busy_outside(self.campaign, self.sees)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def start_second_message(self) -> None:
        self.split = self.split or len(self.events)

    @property
    def told(self) -> dict[int, Told]:
        """By channel, all that has been told so far."""
        here = {self.channel: Told(self.events, self.split)} if self.events else {}
        return self.told_elsewhere | here

    def go_to(self, channel: int) -> None:
        """What follows is told there. A rule that acts for a person uses `enter` instead."""
        if channel != self.channel:
            self.told_elsewhere, self.channel = self.told, channel
            self.events, self.split = self.told_elsewhere.pop(channel, Told([]))

    def enter(self, channel: int) -> None:
        if not self.sees(channel):
            raise Refusal(OUT_OF_SIGHT)
        self.go_to(channel)

    def sees(self, channel: int) -> bool:
        """The one test of whether the actor may know what goes on in a channel."""
        return self.access.actor_can_read(channel)

    def is_here(self, channel: int) -> bool:
        """Whether it is this channel. All public channels count as the same place."""
        is_private = self.access.is_private
        return channel == self.channel or not (is_private(channel) or is_private(self.channel))

    def follow(self, creature: Creature) -> None:
        """What happens to an enemy, or to anybody in a private activity, is told in its channel."""
        activity, is_private = self.campaign.activity_of(creature), self.access.is_private
        if activity is None or is_private(self.channel):
            return
        is_enemy = isinstance(creature, Monster) and not creature.leader
        if is_enemy or is_private(activity.channel):
            self.enter(activity.channel)

    def seen_by_actor(self) -> "Game":
        """The copy that private cards and autocomplete are drawn from."""
        in_play = self.campaign.channels_in_play
        seen = set(filter(self.sees, in_play))
        return self if seen == in_play else self._seen_in(seen)

    def seen_in(self, channel: int) -> "Game":
        """The copy that a public message in that channel is drawn from."""
        if self.channel == channel and self.campaign.channels_in_play <= {channel}:
            return self
        return replace(self._seen_in({channel}), channel=channel)

    def _seen_in(self, channels: Container[int]) -> "Game":
        unseen = self.out_of_sight | _busy_outside(self.campaign, channels.__contains__)
        return replace(self, campaign=self.campaign.only_in(channels), out_of_sight=unseen)

    @property
    def fight(self) -> Fight | None:
        return self._in_this_channel(self.campaign.fights)

    @property
    def stack(self) -> StepStack | None:
        return self._in_this_channel(self.campaign.stacks)

    @property
    def visit(self) -> Visit | None:
        return self._in_this_channel(self.campaign.visits)

    @property
    def adventure(self) -> Adventure | None:
        return self._in_this_channel(self.campaign.adventures)

    def _in_this_channel(self, activities: Sequence[A]) -> A | None:
        for activity in activities:
            if activity.channel == self.channel:
                return activity
        return None

    @property
    def prompts(self) -> list[Prompt]:
        """The open questions that the actor may know of."""
        return [prompt for prompt in self.campaign.prompts if self.sees(prompt.channel)]

    def roll(self, dice: str, *bonuses: tuple[str, int]) -> Roll:
        """Rolls plain dice such as `2d8+1`, and adds the named bonuses."""
        count, sides, added = plain_dice(dice)
        faces = self.dice.several(count, sides)
        if added:
            bonuses = (("", added), *bonuses)
        total = sum(faces)
        for _, amount in bonuses:
            total += amount
        return Roll(sides, faces, total, bonuses)

    def at_random(self, options: Sequence[T]) -> T:
        return options[self.dice.roll(len(options)) - 1] if len(options) > 1 else options[0]

    def new_id(self) -> int:
        self.campaign.ledger.last_id += 1
        return self.campaign.ledger.last_id

    @property
    def world(self) -> World:
        return self.campaign.world

    @property
    def referees(self) -> tuple[int, ...]:
        return self.organisers if self.has_referee else ()

    @property
    def organisers(self) -> tuple[int, ...]:
        """They keep the settings, undo and deletion. They are the referees, if there are any."""
        return tuple(self.campaign.ledger.referees)

    @property
    def is_organiser(self) -> bool:
        return self.actor in self.campaign.ledger.referees

    @property
    def is_referee(self) -> bool:
        return self.has_referee and self.is_organiser

    @property
    def has_referee(self) -> bool:
        return not self.campaign.ledger.no_referee

    @property
    def viewer(self) -> Viewer:
        return self.campaign.viewer(self.actor)

    def require_referee(self) -> None:
        if not self.has_referee:
            raise Refusal(
                "This campaign has no referee, so nobody can do that. /help shows what you can do."
            )
        self.require_organiser()

    def require_organiser(self) -> None:
        if not self.is_organiser:
            role = "referee" if self.has_referee else "organiser"
            raise Refusal(f"Only this campaign's {role} can do that. /help shows what you can do.")

    def is_away(self, user: int) -> bool:
        until = self.world.away.get(user, 0)
        return until is None or until > self.now

    def others_to_ping(self, people: Iterable[int]) -> tuple[int, ...]:
        """Each of them once, apart from the actor and anybody who is away."""
        others = (user for user in dict.fromkeys(people) if user != self.actor)
        return tuple(user for user in others if not self.is_away(user))

    @property
    def party(self) -> list[Character]:
        """Every character who is not dead, captured or at sea."""
        return [hero for hero in self.campaign.characters.values() if hero.in_play]

    def in_play(self, ids: Iterable[int]) -> list[Character]:
        """Those of the party that have these ids."""
        wanted = set(ids)
        return [hero for hero in self.party if hero.id in wanted]

    def characters_of(self, user: int) -> list[Character]:
        return [hero for hero in self.campaign.characters.values() if hero.owner == user]

    def may_act_for(self) -> list[Character]:
        """A player's own characters or, for a referee, everybody's."""
        heroes = self.campaign.characters.values()
        return list(heroes) if self.is_referee else self.characters_of(self.actor)

    def current_character(self) -> Character | None:
        chosen = self.campaign.characters.get(self.world.playing.get(self.actor, 0))
        if chosen and chosen.owner == self.actor:
            return chosen
        return next(iter(self.characters_of(self.actor)), None)

    def character(self, name: Naming = None) -> Character:
        """Anybody's character who is in sight, or else the actor's current one. For looking at."""
        hero = self._character_named(name)
        if hero.id in self.out_of_sight and hero.owner != self.actor:
            raise Refusal(f"{hero.name} is somewhere else just now.")
        return hero

    def _character_named(self, name: Naming) -> Character:
        if isinstance(name, int):
            if hero := self.campaign.characters.get(name):
                return hero
            raise Refusal("That character is no longer in the campaign. /party shows who is.")
        if name:
            return pick(name, self.campaign.characters.values(), "character")
        if hero := self.current_character():
            return hero
        other_way = ", or name one in the character option" if self.is_referee else ""
        raise NoCharacter(
            f"You have no character here. Make one with /character create{other_way}."
        )

    def acting(self, name: Naming = None) -> Character:
        """The character that the actor is about to act for."""
        hero = self.character(name)
        self.act_for(hero)
        return hero

    def act_for(self, hero: Character, *, stay_here: bool = False) -> None:
        """Lets owners and referees through, and has the story say when a referee steps in."""
        if hero.owner != self.actor and not self.is_referee:
            who = "their player or a referee" if self.has_referee else "their player"
            raise Refusal(f"{hero.name} is not yours. Only {who} can do that.")
        if not stay_here:
            self.follow(hero)
        if hero.owner != self.actor:
            self.tell(ActedFor(hero.who, user=self.actor))

    def class_of(self, hero: Character) -> CharacterClass:
        return self.catalogue.classes[hero.class_key]

    def item(self, key: str) -> Item:
        if known := self.catalogue.items.known.get(key):
            return known
        return invented(self.campaign.stash.inventions[key])


def _busy_outside(campaign: Campaign, is_seen: Callable[[int], bool]) -> set[int]:
    """The characters who are in an activity in any channel that is not seen."""
    busy: set[int] = set()
    for each in campaign.activities:
        if not is_seen(each.channel):
            busy.update(hero.id for hero in campaign.characters.values() if each.includes(hero))
    return busy


def referee_only(rule: Callable[Concatenate[Game, P], R]) -> Callable[Concatenate[Game, P], R]:
    return _guarded(rule, Game.require_referee)


def organiser_only(rule: Callable[Concatenate[Game, P], R]) -> Callable[Concatenate[Game, P], R]:
    return _guarded(rule, Game.require_organiser)


def _guarded(
    rule: Callable[Concatenate[Game, P], R], require: Callable[[Game], None]
) -> Callable[Concatenate[Game, P], R]:
    @wraps(rule)
    def guarded(game: Game, /, *args: P.args, **kwargs: P.kwargs) -> R:
        require(game)
        return rule(game, *args, **kwargs)

    return guarded


@lru_cache(maxsize=4096)
def invented(thing: Invention) -> Item:
    return Item(
        name=thing.name,
        gp=thing.price / COPPER_PER_GP,
        grade="treasure",
        text=thing.text,
        weapon=thing.weapon,
        armour=thing.armour,
    )
