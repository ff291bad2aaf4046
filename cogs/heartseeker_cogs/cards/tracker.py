"""The fight at a glance."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from heartseeker.content.entries import ADJACENT
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.creatures.modifiers import armour_class, kind_of
from heartseeker.rules.events.values import Counted
from heartseeker.rules.fight.field import (
    current_fight,
    distance,
    foes_of,
    has_turn,
    heroes_in_fight,
    is_here,
    is_standing,
    members,
    side_of,
    stance_of,
)
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.ranks import rank_of
from heartseeker.rules.state.creatures import Creature, Monster
from heartseeker.rules.state.questions import Prompt
from heartseeker_cogs.cards.prompts import deadline_line, waiting_for
from heartseeker_cogs.cards.turn_buttons import field_tap, turn_rows
from heartseeker_cogs.ui.card import Card, embed, health_bar, paged, section
from heartseeker_cogs.ui.groups import how_many, names_together, with_and, without_number
from heartseeker_cogs.ui.taps import ENTERED
from heartseeker_cogs.ui.text import in_pages, plain

_SIDE_LENGTH = 900
_ENEMY_LINES = 6
_KINDS_NAMED = 3
_GONE = {"fled": "has got away", "yielded": "has surrendered"}


def tracker_card(game: Game, prompt: Prompt) -> Card:
    fight = current_fight(game)
    party, *more_party = in_pages(_party_lines(game), _SIDE_LENGTH)
    foes, *more_foes = in_pages(_enemy_lines(game), _SIDE_LENGTH)
    lines = ["**The party**", party, *section("Enemies", [foes])]
    if more_party or more_foes:
        lines.append("-# Not all fit here. **Details**, under **More**, lists everybody.")
    lines.append(f"-# Waiting for {waiting_for(game, prompt)}. {deadline_line(game, prompt)}")
    title = f"Round {fight.round}: the {'party' if fight.phase == 'party' else 'enemy'}'s turn"
    card = Card([embed("\n".join(lines), title, "fight")], turn_rows(game, prompt))
    card.says = _notification(game)
    return card


def field_card(game: Game, page: int) -> Card:
    """Every creature. Only a referee's copy has the monsters' numbers."""
    foes = [
        f"**{plain(foe.name)}**, {_state(game, foe)}{_numbers(game, foe) * game.is_referee}"
        for foe in members(game, "monsters")
    ]
    lines = ["**The party**", *_party_lines(game), *section("Enemies", foes)]
    return paged("Everyone in the fight", lines, page, field_tap(game, ENTERED), "fight")


def _notification(game: Game) -> str:
    fight = current_fight(game)
    if fight.phase == "monsters":
        return f"The monsters wait for you, in round {fight.round}."
    kinds = Counter(without_number(foe.name) for foe in fight.monsters if is_standing(foe))
    against = [how_many(Counted(*kind)) for kind in kinds.items()]
    against[_KINDS_NAMED:] = ["others"] if against[_KINDS_NAMED:] else []
    down = [hero.name for hero in heroes_in_fight(game) if is_here(hero) and not hero.hp]
    news = f"{with_and(down)} {'is' if len(down) == 1 else 'are'} unconscious. " if down else ""
    return plain(f"{news}Your turn: round {fight.round}, against {with_and(against)}.")


def _party_lines(game: Game) -> list[str]:
    return [
        f"{health_bar(each.hp, each.max_hp)} **{plain(each.name)}** {_state(game, each)}"
        for each in members(game, "party")
    ]


def _enemy_lines(game: Game) -> list[str]:
    """Those in the same state share a line. If that leaves too many, health alone parts them."""
    standing = [foe for foe in members(game, "monsters") if is_standing(foe)]
    groupings: list[Callable[[Creature], tuple[str, str]]] = [
        lambda foe: (without_number(foe.name), _state(game, foe)),
        lambda foe: ("", _state(game, foe)),
        lambda foe: ("", health_of(foe)),
    ]
    alike: dict[tuple[str, str], list[str]] = {}
    for grouping in groupings:
        alike = defaultdict(list)
        for foe in standing:
            alike[grouping(foe)].append(foe.name)
        if len(alike) <= _ENEMY_LINES:
            break
    return [f"**{plain(names_together(names))}**, {state}" for (_, state), names in alike.items()]


def _numbers(game: Game, foe: Creature) -> str:
    return f" · {foe.hp}/{foe.max_hp} hp · armour class {armour_class(game, foe)}"


def _state(game: Game, creature: Creature) -> str:
    stance = stance_of(creature)
    if stance.gone:
        return _GONE[stance.gone]
    if not creature.hp:
        if isinstance(creature, Monster) or not creature.in_play:
            return "slain" if isinstance(creature, Monster) else "is out of the fight"
        return "is unconscious · a healing potion or prayer wakes them"
    return " · ".join(filter(None, [health_of(creature), *_marks(game, creature)]))


def _marks(game: Game, creature: Creature) -> Iterable[str]:
    stance, fight = stance_of(creature), current_fight(game)
    yield _whereabouts(game, creature)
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


def _whereabouts(game: Game, creature: Creature) -> str:
    """From the nearest foe. While everybody is within reach of everybody, there is no need."""
    foes = foes_of(game, creature) if is_here(creature) else []
    if not foes:
        return ""
    nearest = min(foes, key=lambda foe: distance(creature, foe))
    if (feet := distance(creature, nearest)) > ADJACENT:
        return f"{feet:,} ft from {plain(nearest.name)}"
    allies = filter(is_standing, members(game, "party"))
    if side_of(creature) == "party" and any(distance(a, nearest) > ADJACENT for a in allies):
        return f"fighting {plain(nearest.name)}"
    return ""
