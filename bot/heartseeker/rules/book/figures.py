"""The numbers and lists in the book's text, taken from what the rules themselves use."""

from collections import Counter
from collections.abc import Iterable
from typing import get_args

from heartseeker.content.catalogue import Catalogue
from heartseeker.content.dungeons.difficulty import GOAL_XP
from heartseeker.content.entries import ADJACENT, Casting
from heartseeker.content.hit_dice import HIT_DIE
from heartseeker.content.stat_lines.traits import PARALYSIS_ROUNDS
from heartseeker.content.words import MOST_LEVELS, Entry, WeaponKind
from heartseeker.lists import listed
from heartseeker.rules import days
from heartseeker.rules.adventure import clock, deciding, doors, light, meetings, traps
from heartseeker.rules.asking import proposals
from heartseeker.rules.book.hiding import unhidden
from heartseeker.rules.characters import advancement, creation
from heartseeker.rules.characters.experience import XP_PER_LEVEL
from heartseeker.rules.characters.languages import EXTRA_ABOVE_MENTAL
from heartseeker.rules.creatures import modifiers
from heartseeker.rules.creatures.modifiers import made_up
from heartseeker.rules.fight.field import ATTACKER_MOVES_ONE_IN
from heartseeker.rules.fight.monsters import MORALE_DIE
from heartseeker.rules.fight.start import INITIATIVE_DIE
from heartseeker.rules.money import show_money
from heartseeker.rules.referee.reactions import REACTION_WORDS, REACTIONS
from heartseeker.rules.rolls import combat_die
from heartseeker.rules.state.campaign import HOUR, MINUTES_A_ROUND
from heartseeker.rules.state.creatures import FALLEN_BELOW_SPIRIT
from heartseeker.rules.trade.curses import LIFT_CURSE
from heartseeker.rules.visit import running


def figures(catalogue: Catalogue) -> dict[str, object]:
    return _constants() | _adventures() | _made_up() | _content(catalogue)


def castings_by_level(casting: Casting) -> str:
    return ", ".join(str(casting.at_level(level)) for level in range(1, 11))


def _constants() -> dict[str, object]:
    return {
        "adjacent": ADJACENT,
        "attacking_move": f"1/{ATTACKER_MOVES_ONE_IN}",
        "averted": modifiers.AVERTED_EYES,
        "carried": modifiers.CARRIED_BEYOND_PHYSICAL,
        "chase_hp": running.SECOND_WIND,
        "chase_rounds": running.ROUNDS,
        "coins": modifiers.COINS_TO_AN_ITEM,
        "combat_die": _combat_die(),
        "curse_price": show_money(LIFT_CURSE.price),
        "dungeon_round": MINUTES_A_ROUND,
        "exploring": modifiers.CHARACTER_SPEED * modifiers.EXPLORING_PACE,
        "fallen_below": FALLEN_BELOW_SPIRIT,
        "flat_hp": advancement.FLAT_HP,
        "gifted": modifiers.GIFTED_SCORE,
        "gp_per_pip": creation.GP_PER_PIP,
        "hit_die": HIT_DIE,
        "weakened": modifiers.WEAKENED,
        "against_a_flier": modifiers.AGAINST_A_FLIER,
        "paralysis_rounds": PARALYSIS_ROUNDS,
        "hp_a_day": days.HP_A_DAY,
        "initiative_die": INITIATIVE_DIE,
        "languages_above": EXTRA_ABOVE_MENTAL,
        "last_die_level": advancement.LAST_LEVEL_WITH_A_DIE,
        "morale_die": MORALE_DIE,
        "reactions": "; ".join(
            f"{face}: {REACTION_WORDS[mood]}" for face, mood in enumerate(REACTIONS, 1)
        ),
        "speed": modifiers.CHARACTER_SPEED,
        "spirit_bonus": creation.SPIRIT_BONUS,
        "spirit_rerolls": creation.SPIRIT_REROLLS_UP_TO,
        "unarmed": -modifiers.UNARMED,
        "unarmoured": modifiers.UNARMOURED_AC,
        "xp_for_third": f"{2 * XP_PER_LEVEL:,}",
        "xp_per_level": f"{XP_PER_LEVEL:,}",
    }


def _adventures() -> dict[str, object]:
    return {
        "torch_rounds": light.ROUNDS_BURNING[light.TORCH],
        "oil_rounds": light.ROUNDS_BURNING[light.OIL],
        "wandering_rounds": clock.ROUNDS_BETWEEN_CHECKS,
        "surprised_on": meetings.SURPRISED_ON_D6,
        "breaking_rounds": doors.ROUNDS_TO_BREAK_DOWN,
        "trap_rounds": traps.ROUNDS_TO_GO_AROUND,
        "goal_xp": GOAL_XP,
        "short_wait": proposals.SHORT_WAIT // HOUR,
        "long_wait": proposals.LONG_WAIT // HOUR,
        "decisions_missed": deciding.MOST_DECISIONS_MISSED,
        "missed_before_weighty": deciding.MOST_MISSED_BEFORE_A_WEIGHTY_ONE,
    }


def _combat_die() -> str:
    spans = []
    for face, count in Counter(combat_die.FACES).items():
        first = combat_die.FACES.index(face) + 1
        spans.append(f"a {face} on {first}" + f" to {first + count - 1}" * (count > 1))
    return ", ".join(spans)


def _made_up() -> dict[str, object]:
    greatest = made_up(MOST_LEVELS)
    return {
        "made_up_ac": greatest.ac,
        "made_up_damage": greatest.attacks[0].damage,
        "made_up_physical": greatest.physical,
        "made_up_mental": greatest.mental,
        "made_up_aura": greatest.aura,
        "made_up_xp": ", ".join(str(made_up(hd).xp) for hd in range(1, 10)),
        "made_up_further_xp": made_up(10).xp - made_up(9).xp,
    }


def _content(catalogue: Catalogue) -> dict[str, object]:
    items, classes = unhidden(catalogue.items.all()), catalogue.classes.all()
    prepared = [spell for spell in unhidden(catalogue.spells.all()) if not spell.at_will]
    chimera = catalogue.monsters["chimera"].breath
    return {
        "armours": listed(
            f"{item.name} {'+' * (item.armour.kind == 'shield')}{item.armour.ac}"
            for item in items
            if item.armour and item.grade == "basic"
        ),
        "bloodlines": _names(catalogue.bloodlines.all()),
        "chimera_range": chimera and chimera.range,
        "classes": listed(f"{each.name} (d{each.die})" for each in classes),
        "potion_price": show_money(catalogue.items["healing potion"].price),
        "settlements": _names(catalogue.settlements.all()),
        **{f"{c.key}_castings": castings_by_level(c.casting) for c in classes if c.casting},
        **{f"{m}s": _names(s for s in prepared if s.magic == m) for m in ("spell", "prayer")},
        **{g: _names(item for item in items if item.grade == g) for g in ("exotic", "arcane")},
        **{
            kind: _names(item for item in items if item.weapon and item.weapon.kind == kind)
            for kind in get_args(WeaponKind)
        },
    }


def _names(entries: Iterable[Entry]) -> str:
    return listed(entry.name for entry in entries)
