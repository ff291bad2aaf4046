"""Taking one person out of a campaign and its story, so that play can go on without them."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from heartseeker.rules.asking import prompts
from heartseeker.rules.characters.retiring import remove_character
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.events import Entry, Event, Who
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
            self.is_known |= self.user in (event.user, *event.pings)
            if event.who and (
                event.fact == "character_created"
                or (event.fact == "owner_set" and not entry.undone)
            ):
                self._owners[event.who.id] = event.user
            for who in (event.who, event.whom):
                if who and who.id in self._owners:
                    self._names.setdefault(who.id, set()).add(who.name)
            if entry.actor == self.user and event.fact in (
                "scene_set",
                "vote_opened",
                "roll_wanted",
            ):
                self.texts.update(filter(None, [event.words]))
            elif entry.actor == self.user and event.fact == "asked":
                self.questions.add(event.number)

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
        changes = [self.remove_from_event(event, wrote=theirs) for event in entry.events]
        return theirs or any(changes)

    def remove_from_event(self, event: Event, *, wrote: bool) -> bool:
        before = _marks(event)
        if event.who and event.who.id in self.characters:
            event.who, wrote = Who(0, SOMEBODY), True
        if event.whom and event.whom.id in self.characters:
            event.whom = Who(0, SOMEBODY)
        if event.user == self.user:
            event.user = NOBODY
            event.audience = "referee" if event.audience == "private" else event.audience
        event.pings = tuple(user for user in event.pings if user != self.user)
        event.thing, event.note = self.unnamed(event.thing), self.unnamed(event.note)
        repeated = event.fact in _REPEATING_FACTS and event.words in self.texts
        if event.words and (wrote or repeated):
            event.words = REMOVED
        elif event.fact in _CHOICE_FACTS:
            event.words = self.unnamed(event.words)
        return before != _marks(event)

    def unnamed(self, text: str) -> str:
        return self._any_name.sub(SOMEBODY, text) if text and self.characters else text

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        names = {name for hero in self.characters for name in self._names[hero]}
        longest_first = sorted(names, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


_REPEATING_FACTS = ("votes_counted", "passed", "failed")
_CHOICE_FACTS = ("answered", "voted", "vote_decided")
"""Their words are the label of a choice, which may name a character."""


def _marks(event: Event) -> tuple[object, ...]:
    return event.who, event.whom, event.user, event.pings, event.thing, event.note, event.words


def _records_by_person(campaign: Campaign) -> list[dict[int, Any]]:
    world = campaign.world
    return [world.playing, world.away, world.scores_used, campaign.ledger.rolled]


def forget(game: Game, person: Person) -> None:
    campaign = game.campaign
    was_referee = person.user in campaign.ledger.referees
    leaving = game.characters_of(person.user)
    if was_referee or leaving:
        game.tell("forgotten")
    if was_referee:
        campaign.ledger.referees.remove(person.user)
        if not campaign.ledger.referees:
            game.tell("no_referee_left")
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
            prompt.id in person.questions or prompt.question.words in person.texts
        )
        if they_wrote_it or (isinstance(body, Ruling) and body.character in person.characters):
            prompts.withdraw(game, prompt)
    for hero in leaving:
        remove_character(game, hero)
    for event in [*game.events, *(prompt.question for prompt in campaign.prompts)]:
        person.remove_from_event(event, wrote=False)
