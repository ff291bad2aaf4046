"""What has changed for the reader's characters, and what was done in their name."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile

from heartseeker.lists import counted, listed
from heartseeker.rules.bookmarks import snapshot_of
from heartseeker.rules.events import asking, creatures, hirelings, steps, trade, visits
from heartseeker.rules.events.asking import ActedFor, DeadlinePassed, FollowedParty
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.fight import OnOrders
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game
from heartseeker.rules.money import show_money
from heartseeker.rules.state.bookmarks import Snapshot, Snapshots
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Entry
from heartseeker_cogs.cards.recap.excerpts import excerpt, is_worth_telling, link_to
from heartseeker_cogs.ui.card import health_bar
from heartseeker_cogs.ui.text import plain

_MOST_DECISIONS = 6
_MOST_LISTED = 10
_CHOICES = (
    asking.Answered,
    hirelings.WagePaid,
    steps.PressGangPaid,
    steps.PassageBought,
    steps.PassageDeclined,
    steps.EnlistmentDeclined,
    steps.FollowerDeclined,
    trade.Bought,
    trade.OfferDeclined,
    visits.WaitsOutside,
)
"""In somebody else's action or at a deadline, these can only be the bot's doing."""
_CALLED_ROLLS = (asking.RolledBlind, creatures.Passed, creatures.Failed)


def changes_for_reader(
    game: Game, earlier: Snapshots, entries: list[Entry], server: int
) -> Iterator[str]:
    for hero in game.characters_of(game.actor):
        now = snapshot_of(game, hero)
        then = earlier.get(hero.id, now)
        was = f" (was {then.hp}/{then.max_hp})"
        was *= (then.hp, then.max_hp) != (now.hp, now.max_hp)
        bar = health_bar(now.hp, now.max_hp)
        yield f"**{plain(hero.name)}** {bar} {now.hp}/{now.max_hp} hp{was}"
        lines = [*_differences(then, now), *_done_in_their_name(game, hero, entries, server)]
        yield from (f"- {line}" for line in lines)
        if not (lines or was):
            yield "-# Nothing on the sheet has changed."


def _differences(then: Snapshot, now: Snapshot) -> Iterator[str]:
    if then.hp > 0 >= now.hp and "dead" not in now.conditions:
        yield "Now **unconscious**"
    if began := [each for each in now.conditions if each not in then.conditions]:
        yield f"Now: **{listed(began)}**"
    if ended := [each for each in then.conditions if each not in now.conditions]:
        yield f"No longer: {listed(ended)}"
    yield from _number("Money", then.purse, now.purse, show_money)
    yield from _number("Experience", then.xp, now.xp, "{:,} xp".format)
    yield from _number("Level", then.level, now.level)
    for name, score in now.scores.items():
        yield from _number(name, then.scores.get(name, score), score)
    yield from _more("New gear", now.gear, then.gear)
    yield from _more("Gear used or gone", then.gear, now.gear)
    yield from _more("New followers", now.followers, then.followers)
    yield from _more("Followers gone", then.followers, now.followers)


def _number(name: str, then: int, now: int, show: Callable[[int], str] = str) -> Iterator[str]:
    if now != then:
        yield f"{name}: **{'+' if now > then else '−'}{show(abs(now - then))}**, now {show(now)}"


def _more(heading: str, these: Iterable[str], than: Iterable[str]) -> Iterator[str]:
    if more := Counter(these) - Counter(than):
        things = (str(Counted(name, number)) for name, number in more.items())
        yield f"{heading}: {plain(listed(things, _MOST_LISTED))}"


def _done_in_their_name(
    game: Game, hero: Character, entries: list[Entry], server: int
) -> Iterator[str]:
    decisions: list[tuple[str, list[Event], Entry]] = []
    counts: Counter[type[Event]] = Counter()
    for entry in entries:
        seen = game.viewer.sees(entry.events)
        own = [event for event in seen if event.subject and event.subject.id == hero.id]
        counts[OnOrders] += sum(isinstance(event, OnOrders) for event in own)
        if entry.actor == game.actor:
            continue
        counts[FollowedParty] += sum(isinstance(event, FollowedParty) for event in own)
        if ordered := list(dropwhile(lambda event: not isinstance(event, ActedFor), own)):
            by, told = "The referee", list(filter(is_worth_telling, ordered))
        else:
            ran_out = any(isinstance(event, DeadlinePassed | asking.Settled) for event in seen)
            is_a_call = ran_out and not any(isinstance(event, OnOrders) for event in seen)
            kinds = _CHOICES + _CALLED_ROLLS * is_a_call
            by, told = "The bot", [event for event in own if isinstance(event, kinds)]
        if told:
            decisions.append((by, told, entry))
    if unlisted := decisions[:-_MOST_DECISIONS]:
        yield f"{counted(len(unlisted), 'earlier choice')} made for you: see Every action"
    for by, told, entry in decisions[-_MOST_DECISIONS:]:
        yield f"{by} acted for you: {' '.join(map(excerpt, told[:3]))}{link_to(server, entry)}"
    if turns := counts[OnOrders]:
        yield f"The bot played {counted(turns, 'turn')} of fighting for you"
    if scenes := counts[FollowedParty]:
        yield f"You followed the party in {counted(scenes, 'scene')} that you did not answer"
