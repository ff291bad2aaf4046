"""The private cards behind a sheet's buttons: gear, casting out of a fight, and preparing."""

from collections import Counter

from heartseeker.content.effects import Linger
from heartseeker.content.entries import Item
from heartseeker.lists import counted
from heartseeker.refusal import Refusal
from heartseeker.rules.book.describing import what_it_does
from heartseeker.rules.characters.castings import full_list, preparable
from heartseeker.rules.characters.sheet_powers import thing_called_on
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.creatures.modifiers import cannot_use
from heartseeker.rules.fight import powers, turns
from heartseeker.rules.fight.options import castable, usable, worthwhile_targets
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.money import show_money
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.trade.equipping import is_equipped, slot_of
from heartseeker.rules.trade.stalls import tag_of
from heartseeker_cogs.cards.buttons import sheet_tap
from heartseeker_cogs.cards.characters.lines import gear_line, load_line, spell_hint, spell_line
from heartseeker_cogs.cards.characters.sheet import gear_tap, prepare_menu_tap
from heartseeker_cogs.cards.trade.shop import equip_tap
from heartseeker_cogs.cards.trade.wares import summary
from heartseeker_cogs.ui.card import MOST_IN_MENU, MOST_ROWS, Button, Card, Menu, Row
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

_SWAPS_ON_A_PAGE = MOST_ROWS - 1


@Tap.named("prepare")
def prepare_tap(hero: int, place: int, spell: str) -> None: ...


@Tap.named("call on")
def call_on_tap(hero: int, casting: bool, tag: str) -> None: ...


@Tap.named("call on whom")
def call_on_whom_tap(hero: int, casting: bool, tag: str, target: int) -> None: ...


def gear_card(game: Game, character: int, page: int) -> Card:
    hero = game.acting(character)
    held = {hero.weapon: ", in hand", hero.armour: ", worn", hero.shield: ", on the arm"}
    items = [game.item(key) for key in sorted(hero.gear, key=lambda key: (key not in held, key))]
    lines = [f"**{show_money(hero.purse)}** · {load_line(hero)}"]
    for item in items:
        unusable = ", not for this class" if cannot_use(game, hero, item) else ""
        lines.append(gear_line(game, item.key, hero.gear[item.key]) + held.get(item.key, unusable))
    lines.append("-# `/gear give` hands something over, and `/gear drop` leaves it behind.")
    turn = gear_tap(game, hero.id, ENTERED)
    card = paged(f"{plain(hero.name)}'s gear", lines, page, turn, "records")
    spare = [
        item
        for item in items
        if slot_of(item) and not (is_equipped(hero, item) or cannot_use(game, hero, item))
    ]
    menus = [
        Menu("Equip…", equip_tap(game, hero.id, ENTERED), _options(spare)),
        Menu("Use…", call_on_tap(game, hero.id, False, ENTERED), _options(usable(game, hero))),
    ]
    card.rows += [menu for menu in menus if menu.options and hero.can_act and not hero.stance]
    card.rows.append([_back(game, hero)])
    return card


def cast_card(game: Game, character: int) -> Card:
    hero = game.acting(character)
    options = [(spell.name, tag_of(spell), spell_hint(spell)) for spell in castable(game, hero)]
    if not options:
        raise Refusal(f"{hero.name} has nothing left to cast today. A night's rest brings it back.")
    menu = Menu("Cast…", call_on_tap(game, hero.id, True, ENTERED), options[:MOST_IN_MENU])
    question = Embed(f"What does **{plain(hero.name)}** cast?", tone="question")
    return Card([question], [menu, [_back(game, hero)]])


def on_whom_card(game: Game, character: int, casting: bool, tag: str) -> Card:
    """Nothing is spent until a target, or the one button, has been chosen."""
    hero = game.acting(character)
    thing = thing_called_on(game, hero, casting, tag)
    _, power = powers.power_of(
        game, hero, turns.plan(game, hero, "cast" if casting else "use", thing.name)
    )
    helped = worthwhile_targets(game, hero, power)
    lines, back = [plain(thing.text), plain(what_it_does(power))], _back(game, hero)
    rows: list[Row] = [[back]]
    if helped:
        options = [(each.name, str(each.id), health_of(each)) for each in helped[:MOST_IN_MENU]]
        rows.insert(
            0, Menu("On whom?", call_on_whom_tap(game, hero.id, casting, tag, ENTERED), options)
        )
    elif not all(isinstance(effect, Linger) for effect in power.effects):
        lines.append("**It would do nothing for anybody here just now.**")
    else:
        go = call_on_whom_tap(game, hero.id, casting, tag, 0)
        rows = [[Button("Cast it" if casting else "Use it", go, primary=True), back]]
    return Card([Embed("\n".join(filter(None, lines)), plain(thing.name), "question")], rows)


def prepare_card(game: Game, character: Naming, page: int = 0) -> Card:
    """A menu for each different spell, so any number of castings can be changed."""
    hero = game.acting(character)
    offered, today = preparable(game, hero), full_list(game, hero)
    last_place = {key: place for place, key in enumerate(today)}
    chosen = [(game.catalogue.spells[key], count) for key, count in Counter(today).items()]
    pages = -(-len(chosen) // _SWAPS_ON_A_PAGE)
    start = page % pages * _SWAPS_ON_A_PAGE
    lines: list[str] = []
    rows: list[Row] = []
    for spell, count in chosen[start : start + _SWAPS_ON_A_PAGE]:
        lines.append(f"**{plain(spell.name)}** ×{count}")
        lines.append(spell_line(spell))
        others = [
            (each.name, each.name, spell_hint(each)) for each in offered if each.key != spell.key
        ]
        swap = prepare_tap(game, hero.id, last_place[spell.key], ENTERED)
        if others:
            rows.append(Menu(f"Swap one {spell.name} for…", swap, others[:MOST_IN_MENU]))
    lines.append(
        "\nSwap one below, or type the whole list: `/prepare spells: sleep, 2 arcane shot`."
    )
    more = Button("The other spells", prepare_menu_tap(game, hero.id, page + 1))
    title = f"{plain(hero.name)} has {counted(len(today), 'casting')} today"
    rows.append([*[more] * (pages > 1), _back(game, hero)])
    return Card([Embed("\n".join(lines), title, "question")], rows)


def _options(items: list[Item]) -> list[tuple[str, str, str]]:
    return [(item.name, tag_of(item), summary(item)) for item in items[:MOST_IN_MENU]]


def _back(game: Game, hero: Character) -> Button:
    return Button("Sheet", sheet_tap(game, hero.id, 0))
