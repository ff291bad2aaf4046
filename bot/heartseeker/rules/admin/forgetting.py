"""Taking one person out of a campaign and its story, so that play can go on without them."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import Any

from heartseeker.rules import cast
from heartseeker.rules.admin.authorship import Authorship
from heartseeker.rules.asking import prompts
from heartseeker.rules.characters.retiring import remove_character
from heartseeker.rules.events.asking import Answered, Asked
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.campaign import Forgotten, NoOrganiserLeft, NoRefereeLeft
from heartseeker.rules.events.characters import CharacterCreated, Renamed
from heartseeker.rules.events.fields import rewritten, typed_values, words_in
from heartseeker.rules.events.hirelings import Hired
from heartseeker.rules.events.referee import OwnerSet
from heartseeker.rules.events.values import UserId, Who, Words
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.hirelings.hiring import name_for
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.creatures import Boon, Monster
from heartseeker.rules.state.events import Entry
from heartseeker.rules.state.nested_values import values_in
from heartseeker.rules.state.questions import Call, Poll, Ruling, Scene

SOMEBODY = "Somebody"
REMOVED = "[removed]"


@dataclass
class Person:
    """Somebody to forget. Call `learn_from_entry`, then `learn_from_campaign`, then remove."""

    user: int
    is_known: bool = False
    authorship: Authorship = field(default_factory=Authorship)
    questions: set[int] = field(default_factory=set)
    hirelings: set[int] = field(default_factory=set)
    """Those whose names they typed, whoever they work for."""
    _written: set[tuple[int, int]] = field(default_factory=set)
    """The entry's number and the place in it of each event whose words are theirs."""
    _owners: dict[int, int] = field(default_factory=dict)
    _names: dict[int, set[str]] = field(default_factory=dict)

    def learn_from_entry(self, entry: Entry) -> None:
        self.is_known |= entry.actor == self.user
        for place, (event, author) in enumerate(self.authorship.read(entry)):
            self.is_known |= self.user in (event.person, *event.pings)
            if author == self.user and words_in(event):
                self._written.add((entry.number, place))
            if isinstance(event, CharacterCreated) or (
                isinstance(event, OwnerSet) and not entry.undone
            ):
                self._owners[event.who.id] = event.user
            if isinstance(event, Hired) and event.name_was_typed and entry.actor == self.user:
                self.hirelings.add(event.whom.id)
            for _, who, _ in typed_values(event):
                if isinstance(who, Who) and (who.id in self._owners or who.id in self.hirelings):
                    self._names.setdefault(who.id, set()).add(who.name)
            if entry.actor == self.user and isinstance(event, Asked):
                self.questions.add(event.prompt)

    def learn_from_campaign(self, campaign: Campaign) -> None:
        for hero in campaign.characters.values():
            self._owners[hero.id] = hero.owner
            self._names.setdefault(hero.id, set()).add(hero.name)
        self.is_known |= (
            bool(self.characters)
            or self.user in campaign.ledger.referees
            or any(self.user in npc.authors.values() for npc in campaign.cast)
            or any(self.user in records for records in _records_by_person(campaign))
        )

    @cached_property
    def characters(self) -> set[int]:
        """Those that were last theirs, retired ones too."""
        return {hero for hero, owner in self._owners.items() if owner == self.user}

    @cached_property
    def _nameless(self) -> set[int]:
        return self.characters | self.hirelings

    def wrote(self, text: str) -> bool:
        """Of words that the game repeats, such as a scene or a condition."""
        return self.authorship.of_quotable.get(text) == self.user

    def tables_in(self, campaign: Campaign, before_entry: float) -> list[str]:
        kept = campaign.tables
        return [key for key in kept if self.authorship.of_table(key, before_entry) == self.user]

    def set_wanderers(self, campaign: Campaign, before_entry: float) -> bool:
        has_table = campaign.world.exploring and campaign.world.exploring.wandering
        return bool(has_table) and self.authorship.of_wandering_table(before_entry) == self.user

    def is_in(self, campaign: Campaign, before_entry: int) -> bool:
        """Whether the campaign, as it was before an entry, holds anything of theirs."""
        authors = (self.authorship.of_notes, self.authorship.of_queued_words)
        heroes = campaign.characters.values()
        if self.tables_in(campaign, before_entry) or self.set_wanderers(campaign, before_entry):
            return True
        return any(of(hero, before_entry) == self.user for hero in heroes for of in authors) or any(
            value == self.user
            or (isinstance(value, str) and self.wrote(value))
            or (isinstance(value, Who | Monster) and value.id in self._nameless)
            for value in values_in(campaign)
        )

    def remove_from(self, entry: Entry) -> bool:
        """Says whether the entry has changed. Its dice stay, as somebody's."""
        theirs = entry.actor == self.user
        if theirs:
            entry.actor = NOBODY
        before = entry.events
        entry.events = [
            self.removed_from(event, wrote=(entry.number, place) in self._written)
            for place, event in enumerate(before)
        ]
        return theirs or entry.events != before

    def removed_from(self, event: Event, *, wrote: bool) -> Event:
        """Goes by the types of its fields, so a new kind of event needs nothing here."""
        if isinstance(event, Renamed):  # a name goes with its character, whoever typed it
            wrote = event.who.id in self.characters

        def forgotten(value: Any, hint: object) -> object:
            if hint is Who and value.id in self._nameless:
                return Who(0, SOMEBODY)
            if hint is Who and not value.id and value is not event.subject:
                return Who(0, self._unnamed(value.name))  # version 1 listed names in one text
            if hint is UserId and value == self.user:
                return NOBODY
            return REMOVED if hint is Words and value and wrote else value

        if event.audience == "private" and event.person == self.user:
            event = replace(event, audience="referee")
        if self.user in event.pings:
            event = replace(event, pings=tuple(user for user in event.pings if user != self.user))
        # The bot's own sentences may name a character: a refusal, or "Pay for Raven".
        name = "choice" if isinstance(event, Answered) else "refusal"
        if sentence := getattr(event, name, ""):
            unnamed: dict[str, Any] = {name: self._unnamed(sentence)}
            event = replace(event, **unnamed)
        return rewritten(event, forgotten)

    def _unnamed(self, text: str) -> str:
        if not self._nameless:
            return text
        return self._any_name.sub(lambda name: SOMEBODY if name[0] in self.names else name[0], text)

    @cached_property
    def names(self) -> set[str]:
        return {name for each in self._nameless for name in self._names[each]}

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        """Other characters' too, so that "Raven" is not found in "Raven Hill"."""
        longest_first = sorted(set().union(*self._names.values()), key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


def _records_by_person(campaign: Campaign) -> list[dict[int, Any]]:
    world = campaign.world
    return [
        world.playing,
        world.away,
        world.scores_used,
        campaign.ledger.rolled,
        campaign.ledger.bookmarks,
    ]


def _remove_rulings(campaign: Campaign, person: Person) -> None:
    """An item or a condition that they made up still works, without their words."""
    clock = campaign.world.exploring
    removed = [campaign.tables.pop(key).rows for key in person.tables_in(campaign, inf)]
    if clock and (clock.wandering in removed or person.set_wanderers(campaign, inf)):
        clock.wandering = None
    inventions = campaign.stash.inventions
    inventions |= {
        key: replace(thing, text="")
        for key, thing in inventions.items()
        if person.wrote(thing.text)
    }
    for value in values_in([campaign.characters, campaign.fights, campaign.prompts]):
        if isinstance(value, Boon) and value.lasts == "condition" and person.wrote(value.name):
            value.name = REMOVED


def _rename_hirelings(game: Game, person: Person) -> None:
    """One who works for somebody else stays, under a name of the game's own."""
    campaign, renamed = game.campaign, {}
    for each in values_in([campaign.characters, campaign.activities]):
        if isinstance(each, Monster) and each.id in person.hirelings:
            typed, each.name = each.name, name_for(game, each)
            renamed[typed] = each.name
    for mark in campaign.ledger.bookmarks.values():
        for seen in (*mark.before_return.values(), *mark.last_seen.values()):
            gone = {name: SOMEBODY for name in seen.followers if name in person.names}
            seen.followers[:] = [(gone | renamed).get(name, name) for name in seen.followers]


def forget(game: Game, person: Person) -> None:
    campaign = game.campaign
    was_referee = person.user in campaign.ledger.referees
    leaving = game.characters_of(person.user)
    if was_referee or leaving:
        game.tell(Forgotten())
    if was_referee:
        campaign.ledger.referees.remove(person.user)
        if not campaign.ledger.referees:
            game.tell(NoRefereeLeft() if game.has_referee else NoOrganiserLeft())
    for records in _records_by_person(campaign):
        records.pop(person.user, None)
    cast.remove_work_of(campaign, person.user)
    _remove_rulings(campaign, person)
    for prompt in list(campaign.prompts):
        body = prompt.body
        if isinstance(body, Scene) and person.wrote(body.text):
            body.text = REMOVED
        they_wrote_it = isinstance(body, Call | Poll | Ruling) and (
            person.wrote(words_in(prompt.question))
            or (isinstance(body, Call) and prompt.id in person.questions)
        )
        if they_wrote_it or (isinstance(body, Ruling) and body.character in person.characters):
            prompts.withdraw(game, prompt)
    for hero in campaign.characters.values():  # one that they handed on stays, without their words
        if person.authorship.of_notes(hero, inf) == person.user:
            hero.notes = ""
        if hero.stance and person.authorship.of_queued_words(hero, inf) == person.user:
            hero.stance.queued = None
    for hero in leaving:
        remove_character(game, hero)
    _rename_hirelings(game, person)
    for events, _ in game.told.values():
        events[:] = [person.removed_from(event, wrote=False) for event in events]
    for prompt in campaign.prompts:
        prompt.question = person.removed_from(prompt.question, wrote=False)
