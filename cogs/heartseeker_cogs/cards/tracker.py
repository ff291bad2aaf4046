"""The fight at a glance, and the buttons that take a turn."""

from collections import defaultdict

from heartseeker.rules.asking import prompts
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.creatures.modifiers import armour_class
from heartseeker.rules.fight.field import (
    current_fight,
    has_turn,
    is_here,
    is_standing,
    members,
    side_of,
    stance_of,
)
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Creature
from heartseeker.rules.state.questions import Phase, Prompt
from heartseeker_cogs.cards.prompts import deadline_line, waiting_for
from heartseeker_cogs.ui.card import (
    MOST_IN_MENU,
    Button,
    Card,
    Menu,
    embed,
    in_even_rows,
    paged,
)
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import in_pages, plain

_BAR_LENGTH = 6
_SIDE_LENGTH = 900
_LISTED_ONE_BY_ONE = 8


@Tap.named("next")
def next_tap(prompt: int) -> None: ...


@Tap.named("turn")
def turn_tap(prompt: int, hero: int, verb: str) -> None: ...


@Tap.named("target")
def target_tap(prompt: int, hero: int, foe: int) -> None: ...


@Tap.named("field")
def field_tap(page: int) -> None: ...


def tracker_card(game: Game, prompt: Prompt) -> Card:
    fight = current_fight(game)
    party, foes = members(game, "party"), members(game, "monsters")
    apart = _stand_apart(party + foes)
    sides = [
        in_pages([_line(game, each, apart) for each in party], _SIDE_LENGTH),
        in_pages(_foe_lines(game, foes, apart), _SIDE_LENGTH),
    ]
    (party_text, *more_party), (foe_text, *more_foes) = sides
    lines = [party_text, "", foe_text, ""]
    if more_party or more_foes:
        lines.append("Not all fit here: tap **Details**.")
    lines += [f"Waiting for {waiting_for(game, prompt)}.", deadline_line(game, prompt)]
    whose = "the party's" if fight.phase == "party" else "the monsters'"
    title = f"Round {fight.round}: {whose} phase"
    buttons = turn_buttons(game)
    if apart and prompt.asked:
        buttons.append(Button("Move closer", turn_tap(game, prompt.id, 0, "move")))
    buttons.append(Button("Details", field_tap(game, 0)))
    rows = in_even_rows(buttons)
    standing = [foe for foe in foes if is_standing(foe)]
    if prompt.asked and 1 < len(standing) <= MOST_IN_MENU:
        options = [(foe.name, str(foe.id), health_of(foe)) for foe in standing]
        rows.append(Menu("Attack a chosen enemy", target_tap(game, prompt.id, 0, ENTERED), options))
    return Card([embed("\n".join(lines), title, "fight")], rows, shows_tracker=True)


def turn_buttons(game: Game) -> list[Button]:
    """They name the phase, so a late or second tap does nothing."""
    prompt = prompts.find(game, Phase)
    if prompt is None:
        return []
    if not prompt.asked:
        return [Button("Let them play", next_tap(game, prompt.id), True)]
    return [
        Button(verb.title(), turn_tap(game, prompt.id, 0, verb), verb == "attack")
        for verb in ("attack", "cast", "use", "pass")
    ]


def field_card(game: Game, page: int) -> Card:
    """Every creature. Only a referee's copy has the monsters' numbers."""
    party, foes = members(game, "party"), members(game, "monsters")
    apart = _stand_apart(party + foes)
    lines = [_line(game, each, apart) for each in party] + [""]
    lines += [
        _line(game, foe, apart) + (_numbers(game, foe) if game.is_referee else "") for foe in foes
    ]
    return paged("Everyone in the fight", lines, page, field_tap(game, ENTERED), "fight")


def _numbers(game: Game, foe: Creature) -> str:
    return f" · {foe.hp}/{foe.max_hp} hp · AC {armour_class(game, foe)}"


def _stand_apart(creatures: list[Creature]) -> bool:
    """A table that ignores distance never sees it."""
    return len({stance_of(each).position for each in creatures if is_here(each)}) > 1


def _foe_lines(game: Game, foes: list[Creature], apart: bool) -> list[str]:
    standing = [foe for foe in foes if is_standing(foe)]
    if len(standing) <= _LISTED_ONE_BY_ONE:
        lines = [_line(game, foe, apart) for foe in standing]
    else:
        alike: dict[str, list[str]] = defaultdict(list)
        for foe in standing:
            alike[_state(game, foe, apart)].append(plain(foe.name))
        lines = [f"**{len(names)} {state}:** {', '.join(names)}" for state, names in alike.items()]
    out = len(foes) - len(standing)
    return lines + ([f"{out} out of the fight"] if out else [])


def _line(game: Game, creature: Creature, apart: bool) -> str:
    bar = ""
    if side_of(creature) == "party":
        full = -(-_BAR_LENGTH * creature.hp // creature.max_hp)
        bar = "▰" * full + "▱" * (_BAR_LENGTH - full) + " "
    return f"{bar}**{plain(creature.name)}** {_state(game, creature, apart)}"


def _state(game: Game, creature: Creature, apart: bool) -> str:
    stance, fight = stance_of(creature), current_fight(game)
    marks = [health_of(creature), *creature.conditions, *(plain(b.name) for b in creature.boons)]
    marks += [stance.gone, "fleeing" * stance.fleeing, "eyes averted" * stance.averting]
    marks.append("queued" if stance.queued else "")
    if fight.phase == "monsters" and has_turn(creature) and creature in fight.monsters:
        marks.append("to act")
    marks.append(f"at {stance.position} ft" if apart and is_here(creature) else "")
    return " · ".join(filter(None, marks))
