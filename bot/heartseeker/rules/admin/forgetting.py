"""Taking one person out of a campaign and its story, so that play can go on without them."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from heartseeker.rules.asking import prompts
from heartseeker.rules.characters.retiring import remove_character
from heartseeker.rules.events.asking import Asked
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.campaign import Forgotten, NoRefereeLeft
from heartseeker.rules.events.characters import CharacterCreated
from heartseeker.rules.events.fields import rewritten, typed_values, words_in
from heartseeker.rules.events.referee import OwnerSet
from heartseeker.rules.events.values import Label, UserId, Who, Words
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.events import Entry
from heartseeker.rules.state.questions import Call, Poll, Ruling, Scene

SOMEBODY = "Somebody"
REMOVED = "[removed]"


@dataclass
class Person:
    """All that marks one person. Learn from the journal, then the campaign; only then remove."""

    user: int
    is_known: bool = False
    texts: set[str] = field(default_factory=set)
    """Their scenes, votes' questions and calls' tasks, which the game repeats elsewhere."""
    questions: set[int] = field(default_factory=set)
    _owners: dict[int, int] = field(default_factory=dict)
    _names: dict[int, set[str]] = field(default_factory=dict)

    def learn_from_entry(self, entry: Entry) -> None:
        self.is_known |= entry.actor == self.user
        for event in entry.events:
            self.is_known |= self.user in (event.person, *event.pings)
            if isinstance(event, CharacterCreated) or (
                isinstance(event, OwnerSet) and not entry.undone
            ):
                self._owners[event.who.id] = event.user
            for _, who, _ in typed_values(event):
                if isinstance(who, Who) and who.id in self._owners:
                    self._names.setdefault(who.id, set()).add(who.name)
            if entry.actor == self.user and event.has(Trait.QUOTED_LATER):
                self.texts.update(filter(None, [words_in(event)]))
            elif entry.actor == self.user and isinstance(event, Asked):
                self.questions.add(event.prompt)

    def learn_from_campaign(self, campaign: Campaign) -> None:
        for hero in campaign.characters.values():
            self._owners[hero.id] = hero.owner
            self._names.setdefault(hero.id, set()).add(hero.name)
        self.is_known |= (
            bool(self.characters)
            or self.user in campaign.ledger.referees
            or any(self.user in records for records in _records_by_person(campaign))
        )

    @cached_property
    def characters(self) -> set[int]:
        """Those that were last theirs, retired ones too."""
        return {hero for hero, owner in self._owners.items() if owner == self.user}

    def remove_from(self, entry: Entry) -> bool:
        """Says whether the entry has changed. Its dice stay, as somebody's."""
        theirs = entry.actor == self.user
        if theirs:
            entry.actor = NOBODY
        before = entry.events
        entry.events = [self.removed_from(event, wrote=theirs) for event in before]
        return theirs or entry.events != before

    def removed_from(self, event: Event, *, wrote: bool) -> Event:
        """Goes by the types of its fields, so a new kind of event needs nothing here."""
        wrote |= event.subject is not None and event.subject.id in self.characters
        quotes = event.has(Trait.QUOTES)

        def forgotten(value: Any, hint: object) -> object:
            if hint is Who and value.id in self.characters:
                return Who(0, SOMEBODY)
            if hint is Who and not value.id:  # version 1 listed characters by name alone
                return Who(0, self.unnamed(value.name))
            if hint is UserId and value == self.user:
                return NOBODY
            is_written = hint is Words or hint is Label
            if is_written and value and (wrote or (quotes and value in self.texts)):
                return REMOVED
            return self.unnamed(value) if hint is str or hint is Label else value

        if event.audience == "private" and event.person == self.user:
            event = replace(event, audience="referee")
        if self.user in event.pings:
            event = replace(event, pings=tuple(user for user in event.pings if user != self.user))
        return rewritten(event, forgotten)

    def unnamed(self, text: str) -> str:
        return self._any_name.sub(SOMEBODY, text) if text and self.characters else text

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        names = {name for hero in self.characters for name in self._names[hero]}
        longest_first = sorted(names, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


def _records_by_person(campaign: Campaign) -> list[dict[int, Any]]:
    world = campaign.world
    return [world.playing, world.away, world.scores_used, campaign.ledger.rolled]


def forget(game: Game, person: Person) -> None:
    campaign = game.campaign
    was_referee = person.user in campaign.ledger.referees
    leaving = game.characters_of(person.user)
    if was_referee or leaving:
        game.tell(Forgotten())
    if was_referee:
        campaign.ledger.referees.remove(person.user)
        if not campaign.ledger.referees:
            game.tell(NoRefereeLeft())
    for records in _records_by_person(campaign):
        records.pop(person.user, None)
    for prompt in list(campaign.prompts):
        body = prompt.body
        if isinstance(body, Scene) and body.text in person.texts:
            body.text = REMOVED
        if isinstance(body, Poll):  # its result would tell the name anew
            *prompt.choices, prompt.default = (
                replace(choice, label=person.unnamed(choice.label))
                for choice in (*prompt.choices, prompt.default)
            )
        they_wrote_it = isinstance(body, Call | Poll) and (
            prompt.id in person.questions or words_in(prompt.question) in person.texts
        )
        if they_wrote_it or (isinstance(body, Ruling) and body.character in person.characters):
            prompts.withdraw(game, prompt)
    for hero in leaving:
        remove_character(game, hero)
    for events, _ in game.told.values():
        events[:] = [person.removed_from(event, wrote=False) for event in events]
    for prompt in campaign.prompts:
        prompt.question = person.removed_from(prompt.question, wrote=False)
