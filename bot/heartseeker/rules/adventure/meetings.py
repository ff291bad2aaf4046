"""Meeting monsters: surprise, their reaction, and then fighting, talking or sneaking."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from heartseeker.content.adventures import Encounter, Mood
from heartseeker.names import fold
from heartseeker.rules.adventure import features
from heartseeker.rules.adventure.clock import WANDERING_DIE
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.characters.languages import COMMON, languages_of
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.events.adventures import (
    MonstersMet,
    MonstersReacted,
    MonstersWonOver,
    SlippedPast,
    SurpriseRolled,
    WanderingChecked,
)
from heartseeker.rules.events.values import Counted
from heartseeker.rules.fight.start import Surprise, begin_fight
from heartseeker.rules.referee.reactions import reaction_die
from heartseeker.rules.state.activities import PendingStep
from heartseeker.rules.state.adventures import Meeting
from heartseeker.rules.steps import general

SURPRISED_ON_D6 = 2
LEAST_MENTAL_TO_TALK = 7
SNEAKING = "move silently"
_MOODS: tuple[Mood, ...] = ("attack", "hostile", "hostile", "unsure", "friendly")
"""By the reaction roll. Anything higher is friendly too."""


def check_for_wanderers(trip: Trip, table: Sequence[Encounter]) -> None:
    if not table:
        return
    roll = trip.game.roll(WANDERING_DIE)
    trip.game.tell(WanderingChecked(roll))
    if roll.total == 1:
        trip.adventure.checks_due = 0
        meet(trip, _not_met_lately(trip, table), wandering=True)


def _not_met_lately(trip: Trip, table: Sequence[Encounter]) -> Encounter:
    """A dungeon's table is used up before any line of it comes again."""
    if not trip.is_inside:
        return trip.game.at_random(table)
    met = trip.adventure.wanderers_met
    if set(met) >= set(range(len(table))):
        met.clear()
    line = trip.game.at_random([line for line in range(len(table)) if line not in met])
    met.append(line)
    return table[line]


def meet(trip: Trip, encounter: Encounter, *, wandering: bool = False) -> None:
    game = trip.game
    monsters = general.spawn_lines(game, encounter.who)
    if not monsters:
        general.narrate_then(game, "" if encounter.who else encounter.text, (), None)
        return
    meeting = Meeting(encounter, monsters, when_beaten=[PendingStep(s) for s in encounter.beaten])
    if wandering:
        trip.adventure.wanderers = meeting
    else:
        trip.here.lair = meeting
    trip.halt()
    looks = encounter.text or kind_of(game, monsters[0]).text
    game.tell(MonstersMet(names_in(meeting), looks, wandering))
    surprise = None if encounter.mood == "friendly" else _roll_surprise(trip, meeting)
    surprised = surprise.surprised if surprise else "nobody"
    meeting.unaware = surprised == "monsters"
    _react(trip, meeting)
    if surprise:
        game.tell(surprise)
    if meeting.mood == "attack" and not meeting.unaware:
        from_behind = wandering and surprised == "party"
        fight(trip, meeting, "party, from behind" if from_behind else surprised)


def names_in(meeting: Meeting) -> tuple[Counted, ...]:
    """Without the numbers that a fight gave them, and in lower case if their author uses it."""
    names = (re.sub(r" \d+$", "", monster.name) for monster in meeting.monsters)
    counts = Counter(n.lower() if n.lower() in meeting.encounter.text else n for n in names)
    return tuple(Counted(name, count) for name, count in counts.items())


def fight(trip: Trip, meeting: Meeting, surprised: Surprise = "nobody") -> None:
    monsters, meeting.monsters, meeting.state = meeting.monsters, [], "fighting"
    surprised = "monsters" if meeting.unaware else surprised
    begin_fight(trip.game, trip.party, monsters, surprise=surprised)
    assert trip.game.fight
    trip.game.fight.daylight = not trip.is_inside


def can_talk(trip: Trip, meeting: Meeting) -> bool:
    if language := meeting.encounter.language:
        return fold(language) != "none"
    kinds = [kind_of(trip.game, monster) for monster in meeting.monsters]
    has_words = bool(meeting.encounter.says or meeting.encounter.befriended)
    return has_words or any(k.mental >= LEAST_MENTAL_TO_TALK and not k.undead for k in kinds)


def talk(trip: Trip, meeting: Meeting) -> None:
    """Their own tongue helps. Having no language in common hinders, and so does hostility."""
    language = fold(meeting.encounter.language or COMMON)
    everybody = trip.best_first("Aura")
    fluent = [h for h in everybody if language in map(fold, languages_of(trip.game, h))]
    advantage = (language != fold(COMMON) if fluent else -1) - (meeting.mood == "hostile")
    speaker = (fluent or everybody)[0]
    meeting.talked, meeting.unaware = True, False
    if meeting.mood == "friendly" or trip.check(speaker, "Aura", "talking", advantage):
        make_peace(trip, meeting)
        trip.game.tell(MonstersWonOver(speaker.who, meeting.encounter.says))
        general.narrate_then(trip.game, "", meeting.encounter.befriended, speaker)
    else:
        provoke(trip, meeting)


def bribe(trip: Trip, meeting: Meeting) -> None:
    features.pay(trip, meeting.encounter.bribe)
    make_peace(trip, meeting)
    trip.game.tell(MonstersWonOver())


def sneak(trip: Trip, meeting: Meeting) -> None:
    """The stealthiest leads the rest."""
    scout = trip.best_first("Physical", SNEAKING)[0]
    if trip.check(scout, "Physical", SNEAKING, meeting.unaware):
        slip_past(trip, meeting)
    else:
        provoke(trip, meeting)


def slip_past(trip: Trip, meeting: Meeting) -> None:
    meeting.state, meeting.unaware = "slipped past", True
    trip.game.tell(SlippedPast())


def make_peace(trip: Trip, meeting: Meeting) -> None:
    """Wandering monsters go on their way."""
    meeting.state, meeting.unaware = "peaceful", False
    if meeting is trip.adventure.wanderers:
        trip.adventure.wanderers = None


def provoke(trip: Trip, meeting: Meeting) -> None:
    """Something has gone wrong, and their mood is a step worse."""
    meeting.mood = _MOODS[max(_MOODS.index(meeting.mood) - 1, 0)]
    meeting.state, meeting.unaware = "facing", False
    trip.game.tell(MonstersReacted(meeting.mood))
    if meeting.mood == "attack":
        fight(trip, meeting)


def _roll_surprise(trip: Trip, meeting: Meeting) -> SurpriseRolled:
    """When both sides are surprised, neither has the better of it."""
    game = trip.game
    if trip.is_dark:
        return SurpriseRolled("party")
    stealth = max(kind_of(game, monster).surprises_on_d6 for monster in meeting.monsters)
    ours, theirs = game.roll("d6"), game.roll("d6")
    we_need, they_need = max(stealth, SURPRISED_ON_D6) + 1, SURPRISED_ON_D6 + 1
    party, monsters = ours.total < we_need, theirs.total < they_need
    surprised: Literal["party", "monsters", "nobody"]
    surprised = "nobody" if party == monsters else "party" if party else "monsters"
    return SurpriseRolled(surprised, ours, we_need, theirs, they_need)


def _react(trip: Trip, meeting: Meeting) -> None:
    roll = None
    if meeting.encounter.mood:
        meeting.mood = meeting.encounter.mood
    else:
        roll = reaction_die(trip.game, trip.best_first("Aura")[0])
        meeting.mood = _MOODS[min(roll.total, len(_MOODS)) - 1]
        if meeting.mood == "friendly" and not can_talk(trip, meeting):
            meeting.mood = "unsure"
    trip.game.tell(MonstersReacted(meeting.mood, roll))
