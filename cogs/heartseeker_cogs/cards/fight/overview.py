"""The fight at a glance."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from heartseeker.content.entries import ADJACENT
from heartseeker.lists import listed
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.creatures.modifiers import armour_class, kind_of
from heartseeker.rules.events.values import Counted
from heartseeker.rules.fight.field import (
    OTHER_SIDE,
    current_fight,
    distance,
    has_turn,
    heroes_in_fight,
    is_on_field,
    is_standing,
    members,
    side_of,
    stance_of,
)
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.ranks import rank_of
from heartseeker.rules.state.activities import Fight, Side
from heartseeker.rules.state.creatures import Creature, Monster
from heartseeker.rules.state.questions import Prompt
from heartseeker_cogs.cards.fight.turn_buttons import field_tap, turn_rows
from heartseeker_cogs.cards.prompts import deadline_line, waiting_for
from heartseeker_cogs.ui.card import Card, health_bar, section
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.groups import how_many, names_together, with_and, without_number
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.taps import ENTERED
from heartseeker_cogs.ui.text import in_pages, plain

_SIDE_LENGTH = 900
_ENEMY_LINES = 6
_KINDS_NAMED = 3
_HIRELINGS_NAMED = 6
_GONE = {"fled": "has got away", "yielded": "has surrendered"}

_States = list[tuple[Creature, str]]
"""Creatures, each with its health, place and conditions in words."""


def fight_card(game: Game, prompt: Prompt, *, with_buttons: bool) -> Card:
    fight, gap = current_fight(game), _gap(game)
    states = _states(game, gap)
    party, *more_party = in_pages(_party_at_a_glance(states["party"]), _SIDE_LENGTH)
    foes, *more_foes = in_pages(_enemy_lines(states["monsters"]), _SIDE_LENGTH)
    lines = ["**The party**", party, *section(_enemies_heading(gap), [foes])]
    if more_party or more_foes:
        lines.append("-# Not all fit here. **Details**, under **More**, lists everybody.")
    lines.append(f"-# Waiting for {waiting_for(game, prompt)}. {deadline_line(game, prompt)}")
    title = f"Round {fight.round}: the {'party' if fight.phase == 'party' else 'enemy'}'s turn"
    rows = turn_rows(game, prompt) if with_buttons else []
    return Card([Embed("\n".join(lines), title, "fight")], rows, says=_notification(game))


def field_card(game: Game, page: int) -> Card:
    """Every creature. Only a referee's copy has the monsters' numbers."""
    gap = _gap(game)
    states = _states(game, gap)
    foes = [
        f"**{plain(foe.name)}**, {state}{_numbers(game, foe) * game.is_referee}"
        for foe, state in states["monsters"]
    ]
    party = _party_lines(states["party"])
    lines = ["**The party**", *party, *section(_enemies_heading(gap), foes)]
    return paged("Everyone in the fight", lines, page, field_tap(game, ENTERED), "fight")


def _notification(game: Game) -> str:
    fight = current_fight(game)
    if fight.phase == "monsters":
        return f"The monsters wait for you, in round {fight.round}."
    kinds = Counter(without_number(foe.name) for foe in fight.monsters if is_standing(foe))
    against = [how_many(Counted(*kind)) for kind in kinds.items()]
    against[_KINDS_NAMED:] = ["others"] if against[_KINDS_NAMED:] else []
    down = [hero.name for hero in heroes_in_fight(game) if is_on_field(hero) and not hero.hp]
    news = f"{with_and(down)} {'is' if len(down) == 1 else 'are'} unconscious. " if down else ""
    return plain(f"{news}Your turn: round {fight.round}, against {with_and(against)}.")


def _gap(game: Game) -> int | None:
    """The feet between the sides, if each stands all in one place."""
    party = {stance_of(each).position for each in members(game, "party") if is_on_field(each)}
    foes = {stance_of(each).position for each in members(game, "monsters") if is_standing(each)}
    return abs(party.pop() - foes.pop()) if len(party) == len(foes) == 1 else None


def _enemies_heading(gap: int | None) -> str:
    return f"Enemies, {gap:,} ft away" if gap and gap > ADJACENT else "Enemies"


def _party_lines(states: _States) -> list[str]:
    return [
        f"{health_bar(each.hp, each.max_hp)} **{plain(each.name)}** {state}"
        for each, state in states
    ]


def _party_at_a_glance(states: _States) -> list[str]:
    """Several hirelings share a line, since nobody has to choose their turns."""
    hired = [each for each, _ in states if isinstance(each, Monster)]
    if len(hired) < 2:
        return _party_lines(states)
    brief = (
        f"{plain(each.name)} {_GONE.get(stance_of(each).gone) or _hp_or_slain(each)}"
        for each in hired
    )
    heroes = [(each, state) for each, state in states if not isinstance(each, Monster)]
    return [*_party_lines(heroes), f"Hirelings: {listed(list(brief), _HIRELINGS_NAMED)}"]


def _hp_or_slain(hireling: Creature) -> str:
    return f"{hireling.hp}/{hireling.max_hp} hp" if hireling.hp else "slain"


def _enemy_lines(states: _States) -> list[str]:
    """Those in the same state share a line. If that leaves too many, health alone parts them."""
    standing = [(foe, state) for foe, state in states if is_standing(foe)]
    groupings: list[Callable[[Creature, str], tuple[str, str]]] = [
        lambda foe, state: (without_number(foe.name), state),
        lambda _, state: ("", state),
        lambda foe, _: ("", health_of(foe)),
    ]
    alike: dict[tuple[str, str], list[str]] = {}
    for grouping in groupings:
        alike = defaultdict(list)
        for foe, state in standing:
            alike[grouping(foe, state)].append(foe.name)
        if len(alike) <= _ENEMY_LINES:
            break
    return [f"**{plain(names_together(names))}**, {state}" for (_, state), names in alike.items()]


def _numbers(game: Game, foe: Creature) -> str:
    return f" · {foe.hp}/{foe.max_hp} hp · armour class {armour_class(game, foe)}"


def _states(game: Game, gap: int | None) -> dict[Side, _States]:
    """If there is one `gap` between the sides, the heading gives it, and nobody's line does."""
    fight, places = current_fight(game), _whereabouts(game) if gap is None else {}
    return {
        side: [(c, _state(game, fight, c, places.get(c.id, ""))) for c in members(game, side)]
        for side in OTHER_SIDE
    }


def _state(game: Game, fight: Fight, creature: Creature, place: str) -> str:
    stance = stance_of(creature)
    if stance.gone:
        return _GONE[stance.gone]
    if not creature.hp:
        if isinstance(creature, Monster) or not creature.in_play:
            return "slain" if isinstance(creature, Monster) else "is out of the fight"
        return "is unconscious · a healing potion or prayer wakes them"
    return " · ".join(filter(None, [health_of(creature), place, *_marks(game, fight, creature)]))


def _marks(game: Game, fight: Fight, creature: Creature) -> Iterable[str]:
    stance = stance_of(creature)
    yield from creature.conditions
    yield from (plain(boon.name) for boon in creature.boons)
    yield "running away" * stance.fleeing
    yield "looking away" * stance.averting
    yield "next turn planned" * bool(stance.queued)
    if side_of(creature) == "party":
        yield "back rank" * (fight.in_ranks and rank_of(game, creature) == "back")
    elif isinstance(creature, Monster):
        yield "do not meet its gaze" * bool(kind_of(game, creature).gaze)
        yield "yet to act" * (fight.phase == "monsters" and has_turn(creature))


def _whereabouts(game: Game) -> dict[int, str]:
    """How far each is from their nearest foe."""
    said = {}
    party = [each for each in members(game, "party") if is_standing(each)]
    enemies = [each for each in members(game, "monsters") if is_standing(each)]
    for side, foes in ((party, enemies), (enemies, party)):
        places = {stance_of(foe).position: foe for foe in reversed(foes)}.values()
        for creature in side if foes else ():
            nearest = min(places, key=partial(distance, creature))
            if (feet := distance(creature, nearest)) > ADJACENT:
                said[creature.id] = f"{feet:,} ft from {plain(nearest.name)}"
            elif side is party:
                said[creature.id] = f"fighting {plain(nearest.name)}"
    return said
