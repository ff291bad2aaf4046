"""What a rule is given: the campaign, its content, dice, the time, and who is acting."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Concatenate, Literal, ParamSpec, TypedDict, TypeVar, Unpack

from heartseeker.content.catalogue import Catalogue
from heartseeker.content.entries import CharacterClass, Item
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.dice.notation import plain_dice
from heartseeker.dice.rolling import Dice
from heartseeker.names import pick
from heartseeker.refusal import Refusal
from heartseeker.rules.state.campaign import Campaign, World
from heartseeker.rules.state.creatures import Character, Creature
from heartseeker.rules.state.events import Audience, Event, Roll, Viewer

P = ParamSpec("P")
R = TypeVar("R")

NOBODY = 0
"""The actor when a deadline passes."""


Naming = str | int | None
"""Which character: a typed name, the id on a button, or None for the actor's current one."""


class Slots(TypedDict, total=False):
    thing: str
    note: str
    words: str
    number: int
    coins: int
    rolls: tuple[Roll, ...]
    user: int
    pings: tuple[int, ...]
    audience: Audience


@dataclass(slots=True)
class Game:
    campaign: Campaign
    catalogue: Catalogue
    dice: Dice
    now: float
    actor: int
    channel: int
    campaign_id: int = 0
    """No rule needs this. Buttons carry it."""
    shut_out: frozenset[int] = frozenset()
    """The players who cannot read this channel, where a command has asked Discord."""
    events: list[Event] = field(default_factory=list)
    split: int = 0
    may_have_changed: Literal["anything", "the ledger", "nothing"] = "anything"
    """A rule that only rolls and tells says so here, which spares comparing every row."""

    def tell(
        self,
        fact: str,
        who: Creature | None = None,
        whom: Creature | None = None,
        **slots: Unpack[Slots],
    ) -> None:
        """Records what happened. `fact` names a sentence in the phrase book."""
        self.events.append(
            Event(fact, who.who if who else None, whom.who if whom else None, **slots)
        )

    def start_second_message(self) -> None:
        self.split = self.split or len(self.events)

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

    def new_id(self) -> int:
        self.campaign.ledger.last_id += 1
        return self.campaign.ledger.last_id

    @property
    def world(self) -> World:
        return self.campaign.world

    @property
    def referees(self) -> tuple[int, ...]:
        return tuple(self.campaign.ledger.referees)

    @property
    def is_referee(self) -> bool:
        return self.actor in self.campaign.ledger.referees

    @property
    def viewer(self) -> Viewer:
        return self.campaign.viewer(self.actor)

    def require_referee(self) -> None:
        if not self.is_referee:
            raise Refusal("Only this campaign's referee can do that. /help shows what you can do.")

    def is_away(self, user: int) -> bool:
        until = self.world.away.get(user, 0)
        return until is None or until > self.now

    @property
    def party(self) -> list[Character]:
        """Every character who is not dead, captured or at sea."""
        return [hero for hero in self.campaign.characters.values() if hero.in_play]

    @property
    def party_here(self) -> list[Character]:
        """Those of the party whose players can read this channel."""
        return [hero for hero in self.party if hero.owner not in self.shut_out]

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
        """Anybody's character, or else the actor's current one. For looking at."""
        if isinstance(name, int):
            if hero := self.campaign.characters.get(name):
                return hero
            raise Refusal("That character is no longer in the campaign. /party shows who is.")
        if name:
            return pick(name, self.campaign.characters.values(), "character")
        if hero := self.current_character():
            return hero
        other_way = ", or name one in the character option" if self.is_referee else ""
        raise Refusal(f"You have no character here. Make one with /character create{other_way}.")

    def acting(self, name: Naming = None) -> Character:
        """The character that the actor is about to act for."""
        hero = self.character(name)
        self.act_for(hero)
        return hero

    def act_for(self, hero: Character) -> None:
        """Lets owners and referees through, and has the story say when a referee steps in."""
        if hero.owner == self.actor:
            return
        if not self.is_referee:
            raise Refusal(f"{hero.name} is not yours. Only their player or a referee can do that.")
        self.tell("acted_for", hero, user=self.actor)

    def class_of(self, hero: Character) -> CharacterClass:
        return self.catalogue.classes[hero.class_key]

    def item(self, key: str) -> Item:
        if known := self.catalogue.items.known.get(key):
            return known
        invention = self.campaign.stash.inventions[key]
        return _treasure(invention.name, invention.price)


def referee_only(rule: Callable[Concatenate[Game, P], R]) -> Callable[Concatenate[Game, P], R]:
    @wraps(rule)
    def guarded(game: Game, /, *args: P.args, **kwargs: P.kwargs) -> R:
        game.require_referee()
        return rule(game, *args, **kwargs)

    return guarded


@lru_cache(maxsize=4096)
def _treasure(name: str, price: int) -> Item:
    return Item(name=name, gp=price / COPPER_PER_GP, grade="treasure")
