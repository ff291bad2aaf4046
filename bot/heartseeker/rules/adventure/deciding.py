"""How a party decides without waiting: one tap proposes, and a second carries it."""

from collections import Counter

from heartseeker.refusal import Stale
from heartseeker.rules.adventure.aftermath import captives
from heartseeker.rules.adventure.choices import PartyChoice, legal_choices
from heartseeker.rules.adventure.trip import Trip, this_trip
from heartseeker.rules.asking import prompts, proposals
from heartseeker.rules.asking.proposals import LONG_WAIT, SHORT_WAIT, STAY
from heartseeker.rules.events.adventures import PartyWaitsFor, WhatNow
from heartseeker.rules.events.asking import Voted
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, Decision, Plan, Prompt

MOST_DECISIONS_MISSED = 3
MOST_MISSED_BEFORE_A_WEIGHTY_ONE = 2
"""A majority alone would leave each of two slower players out of half of these."""
MOST_PLACES_LISTED = 24


def ask(trip: Trip) -> None:
    """Only those who took part in the last decision are pinged. The rest have a ping waiting."""
    game, voters = trip.game, _voters(trip)
    trip.adventure.prose_told = 0
    caught_up = {hero.owner for hero in voters if not trip.adventure.missed.get(hero.id)}
    behind = {hero.owner for hero in voters} - caught_up
    choices = _listed(legal_choices(trip), ())
    body, unpinged = Decision("decision"), {game.actor, *behind}
    prompts.ask(game, body, WhatNow(), voters, choices, STAY, vote=True, unpinged=unpinged)


def trip_deciding(game: Game, decision: int) -> Trip:
    """The trip whose open question a button names."""
    if not isinstance(prompts.open_prompt(game, decision).body, Decision):
        raise Stale("That button no longer works. /status shows the current step.")
    return this_trip(game)


def offer_place(game: Game, decision: int, key: str) -> None:
    """Adds a far place to the question's choices, which hold only the nearest."""
    choices = legal_choices(trip_deciding(game, decision))
    prompt = prompts.open_prompt(game, decision)
    prompt.choices = _listed(choices, (key, *prompt.answers.values()))


def note_tap(game: Game, body: Decision, hero: Character, choice: Choice) -> None:
    """`settle` then finds out whether it carries."""
    prompt = prompts.find(game, Decision)
    assert prompt
    proposals.vote(prompt, hero, choice)
    game.tell(Voted(hero.who, choice.label))


def settle(trip: Trip, prompt: Prompt) -> bool:
    """Brings the question up to date, and carries it out if it is decided. Says whether it was."""
    game, choices = trip.game, legal_choices(trip)
    assert isinstance(prompt.body, Decision)
    proposals.drop_void_votes(prompt, _voters(trip), {choice.key for choice in choices})
    prompt.choices = _listed(choices, tuple(prompt.answers.values()))
    chosen = proposals.leading(prompt, choices)
    overdue = _overdue(trip, prompt, chosen) if chosen else []
    if chosen and _has_enough_backing(trip, prompt, chosen):
        if not overdue:
            _carry(trip, prompt, chosen)
            return True
        if not prompt.body.has_called_the_absent:
            prompt.body.has_called_the_absent = True
            names, people = tuple(h.who for h in overdue), tuple(h.owner for h in overdue)
            game.tell(PartyWaitsFor(names, pings=people))
    is_disputed = len(set(prompt.answers.values())) > 1
    is_slow = is_disputed or overdue or (chosen and chosen.is_weighty)
    proposals.carry_after(game, prompt, chosen, LONG_WAIT if is_slow else SHORT_WAIT)
    return False


def run_out(game: Game, prompt: Prompt) -> None:
    """Whoever was waited for in vain is not waited for again at once."""
    trip = this_trip(game)
    if chosen := proposals.leading(prompt, legal_choices(trip)):
        overdue = _overdue(trip, prompt, chosen)
        _carry(trip, prompt, chosen)
        trip.adventure.missed |= {hero.id: 1 for hero in overdue}
    else:
        prompts.withdraw(game, prompt)


def impose(game: Game, body: Decision, prompt: Prompt, result: Choice) -> None:
    """The referee has decided it."""
    trip = this_trip(game)
    withdraw(game)
    for choice in legal_choices(trip):
        if choice.key == result.key:
            choice.carry_out()


def withdraw(game: Game) -> None:
    """Something else has happened, so the party will be asked anew."""
    prompts.withdraw_open(game, Decision, Plan)


def _carry(trip: Trip, prompt: Prompt, chosen: PartyChoice) -> None:
    game, adventure = trip.game, trip.adventure
    adventure.improvised = []
    adventure.missed = {
        each: 0 if each in prompt.answers else adventure.missed.get(each, 0) + 1
        for each in prompt.asked
        if each in prompt.answers or not game.is_away(game.campaign.characters[each].owner)
    }
    withdraw(game)
    proposals.tell_carried(game, prompt, chosen)
    chosen.carry_out()


def _voters(trip: Trip) -> list[Character]:
    return proposals.one_for_each_player(trip.party or captives(trip))


def _listed(choices: list[PartyChoice], also: tuple[str, ...]) -> list[Choice]:
    far = {each.key for each in [c for c in choices if c.shown_as == "place"][MOST_PLACES_LISTED:]}
    return [Choice(c.key, c.label) for c in choices if c.key not in far or c.key in also]


def _overdue(trip: Trip, prompt: Prompt, chosen: PartyChoice) -> list[Character]:
    missed = trip.adventure.missed
    most = MOST_MISSED_BEFORE_A_WEIGHTY_ONE if chosen.is_weighty else MOST_DECISIONS_MISSED
    return [h for h in proposals.yet_to_vote(trip.game, prompt) if missed.get(h.id, 0) >= most]


def _has_enough_backing(trip: Trip, prompt: Prompt, chosen: PartyChoice) -> bool:
    if chosen.is_weighty:
        return proposals.has_majority(trip.game, prompt)
    (_, backers), *rivals = Counter(prompt.answers.values()).most_common()
    silent = len(proposals.yet_to_vote(trip.game, prompt))
    if rivals:
        return backers > rivals[0][1] + silent
    return backers > 1 or not silent
