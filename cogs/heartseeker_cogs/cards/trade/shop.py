"""The shop: what one character could buy or sell now, and the buttons that do it."""

from collections import defaultdict

from heartseeker.content.entries import Item
from heartseeker.lists import counted
from heartseeker.names import HINT_MARK, fold
from heartseeker.rules.creatures.modifiers import cannot_use, capacity_of, load_of
from heartseeker.rules.events.trade import Bought, KitBought, Sold, WorthEquipping
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game
from heartseeker.rules.money import show_money
from heartseeker.rules.rolls.combat_die import odds_of
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Offer
from heartseeker.rules.trade.curses import LIFT_CURSE
from heartseeker.rules.trade.equipping import is_better, is_equipped, slot_of
from heartseeker.rules.trade.market import MOST_IN_A_DEAL, Market
from heartseeker.rules.trade.selling import treasure_to_sell
from heartseeker.rules.trade.stalls import ALL_TREASURE, Stall, tag_of
from heartseeker.rules.visit.naming import name_of
from heartseeker_cogs.cards.buttons import sheet_tap, shop_button, status_button
from heartseeker_cogs.cards.reports import add_questions, next_step
from heartseeker_cogs.cards.trade.kit import kit_buttons, kit_line
from heartseeker_cogs.cards.trade.visits import done_button
from heartseeker_cogs.cards.trade.wares import describe, summary
from heartseeker_cogs.ui.card import MOST_IN_MENU, Button, Card, Menu, Row, section
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.paging import Page, page_of
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import cut_short, plain

ON_A_PAGE = 24
_MOST_RANKED = 1000  # ranking all that the largest packs hold would hold up other campaigns
_WORTH_A_LOOK = 7
_MOST_NAMED = 300
_HANDY_QUANTITIES = (1, 2, 5, 10)
_GAMBLES = {
    "half price": "be half price",
    "caught": "cost you {hp} hp, and end buying for everybody",
    "shunned": "be refused, which ends your trade here",
}
_LIMITS = {
    "one deal": "You may buy or sell one item in all.",
    "one try": "You have one try at buying one item.",
}


@Tap.named("shop_for")
def shop_for_tap(character: int) -> None: ...


@Tap.named("shop_page")
def shop_page_tap(character: int, selling: bool, page: int) -> None: ...


@Tap.named("shop_item")
def shop_item_tap(character: int, selling: bool, tag: str) -> None: ...


@Tap.named("deal")
def deal_tap(character: int, selling: bool, quantity: int, seen: str, tag: str) -> None: ...


@Tap.named("equip")
def equip_tap(character: int, tag: str) -> None: ...


def entrance_card(game: Game, character: str | None = None) -> Card:
    """The shop for a named or current character. A referee with none is asked whose."""
    if not character and not game.current_character() and (menu := _shoppers(game)):
        return Card([Embed("Whom are you shopping for?", "Shop", "records")], menu)
    return shop_card(game, game.acting(character).id)


def shop_card(game: Game, character_id: int, selling: bool | None = None, page: int = 0) -> Card:
    """One page of one stall. With no side named, it is the one that has something to offer."""
    market = Market(game, game.acting(character_id))
    hero = market.hero
    if selling is None:
        selling = not Stall(market, False).items() and not market.why_no_selling()
    stall = Stall(market, selling)
    items = stall.items()
    items[:_MOST_RANKED] = sorted(
        items[:_MOST_RANKED], key=lambda item: (_rank(stall, item), bool(item.weapon))
    )
    if not items and (reason := market.why_closed()):
        return Card(
            [Embed(plain(reason), tone="refusal")], [*_shoppers(game, hero), [status_button(game)]]
        )

    shown = page_of(items, page, ON_A_PAGE)
    notes = [(item, hint(stall, item)) for item in shown.items]
    lines = _price_list(stall, notes)
    if reason := stall.why_closed():
        lines.append(plain(reason))
    kit = "" if selling else kit_line(game, hero)
    treasure, sell_treasure = _treasure_offer(market) if page == 0 else ("", [])
    top = filter(None, [_money_and_load(hero), *_terms(market), kit, treasure])
    text = "\n".join([*top, *(lines or ["You have nothing to sell here."])])

    rows: list[Row] = [sell_treasure] if sell_treasure else []
    if shown.items:
        options = [(item.name, tag_of(item), note) for item, note in notes]
        choose = shop_item_tap(game, hero.id, selling, ENTERED)
        rows.append(Menu("Sell…" if selling else "Buy…", choose, options))
    if buttons := _buttons(game, stall, shown):
        rows.append(buttons)
    card = Card(
        [Embed(text, _title(market), "records", shown.footer)], rows + _shoppers(game, hero)
    )
    offers = [p for p in game.campaign.prompts if isinstance(p.body, Offer) and hero.id in p.asked]
    add_questions(card, game, offers)
    return card


def deal_card(game: Game, character_id: int, selling: bool, tag: str) -> Card:
    """One item, with a button for each quantity that could be bought or sold."""
    market = Market(game, game.acting(character_id))
    hero, stall = market.hero, Stall(market, selling)
    item = stall.find(tag)
    lines = [describe(item), hint(stall, item), _money_and_load(hero)]
    if item is not LIFT_CURSE:
        lines += _terms(market)
    verb = "Sell" if selling else "Buy"
    buttons = [
        Button(
            f"{verb} {count:,} for {show_money(stall.price(item, count))}",
            deal_tap(game, hero.id, selling, count, stall.seen(item, count), tag),
            primary=count == 1,
        )
        for count in _quantities(stall, item)
        if stall.allows(item, count)
    ]
    if not buttons:
        lines.append("Sell something, or ask a companion to `/gear give` you the rest.")
    buttons.append(Button("Back", shop_page_tap(game, hero.id, selling, 0)))
    return Card([Embed("\n".join(filter(None, lines)), plain(item.name), "records")], [buttons])


def _treasure_offer(market: Market) -> tuple[str, list[Button]]:
    """A line and a button, since a trip brings home more than anybody would sell one by one."""
    if not (lots := treasure_to_sell(market)):
        return "", []
    stall = Stall(market, selling=True)
    price = show_money(sum(stall.price(item, count) for item, count in lots))
    names = ", ".join(Counted(item.name, count).count_last() for item, count in lots)
    deal = deal_tap(market.game, market.hero.id, True, 1, stall.treasure_seen(), ALL_TREASURE)
    line = f"Your treasure would fetch **{price}**.\n-# {plain(cut_short(names, _MOST_NAMED))}"
    return line, [Button(f"Sell treasure for {price}", deal, primary=True)]


def hint(stall: Stall, item: Item) -> str:
    """The price of one, and what this character would want to know beside it."""
    about = holding(stall.market.hero, item) if stall.selling else summary(item)
    notes = [show_money(stall.price(item)), _drawback(stall, item), about]
    return HINT_MARK.join(filter(None, notes))


def _drawback(stall: Stall, item: Item) -> str:
    if stall.selling:
        return ""
    if cannot_use(stall.market.game, stall.market.hero, item):
        return "not for your class"
    return "" if stall.allows(item, 1) else "more than you have"


def _rank(stall: Stall, item: Item) -> int:
    """What would improve on this character's equipment comes first, and what they cannot have
    comes last. In selling, what they have equipped comes last."""
    if stall.selling:
        return is_equipped(stall.market.hero, item)
    if item is LIFT_CURSE:
        return 0
    if _drawback(stall, item):
        return 3
    market = stall.market
    is_upgrade = slot_of(item) and is_better(market.game, market.hero, item)
    return 1 if is_upgrade or item.use else 2


def _price_list(stall: Stall, notes: list[tuple[Item, str]]) -> list[str]:
    """A line for each thing worth a look. The rest share small print, to spare a long scroll."""
    lines: list[str] = []
    passed_over = defaultdict(list)
    for item, note in notes:
        if stall.selling or (_rank(stall, item) < 2 and len(lines) < _WORTH_A_LOOK):
            lines.append(f"{plain(item.name)}{HINT_MARK}{note}")
        else:
            why = _drawback(stall, item) or "also on sale"
            passed_over[why].append(plain(item.name))
    heading = "You could sell" if stall.selling else f"Good for {plain(stall.market.hero.name)}"
    rest = [f"-# {why.capitalize()}: {', '.join(names)}" for why, names in passed_over.items()]
    return section(heading, lines) + rest


def holding(hero: Character, item: Item) -> str:
    return f"{hero.gear[item.key]:,} carried{', equipped' if is_equipped(hero, item) else ''}"


@next_step(Bought)
@next_step(Sold)
def _keep_shopping(game: Game, event: Bought | Sold) -> list[Button]:
    return [shop_button(game), *done_button(game, event.who.id)]


@next_step(KitBought)
def _after_the_kit(game: Game, event: KitBought) -> list[Button]:
    sheet = Button("Sheet", sheet_tap(game, event.who.id, 0))
    return [sheet, shop_button(game)]


@next_step(WorthEquipping)
def _equip_it(game: Game, event: WorthEquipping) -> list[Button]:
    hero = game.campaign.characters.get(event.who.id)
    key = fold(event.item)
    if hero is None or key not in hero.gear:
        return []
    equip = equip_tap(game, hero.id, tag_of(game.item(key)))
    return [Button(f"Equip {event.item}", equip, primary=True)]


def _title(market: Market) -> str:
    if market.visit is None:
        return "The outfitter"
    return plain(name_of(market.game, market.visit))


def _money_and_load(hero: Character) -> str:
    load = f"{counted(load_of(hero), 'item')} (the limit is {capacity_of(hero)})"
    return f"**{plain(hero.name)}** has **{show_money(hero.purse)}**, and carries {load}."


def _terms(market: Market) -> list[str]:
    """The terms that the prices do not show."""
    if market.visit is None:
        return ["-# Until you set out, you can return anything for what you paid."]
    if market.why_closed():
        return []
    lines = [_LIMITS[market.terms.limit]] if market.terms.limit else []
    if gamble := market.gamble(selling=False):
        deal = "deal" if gamble.on_sales else "purchase"
        when = f"Your first {deal}" if gamble.once else f"Each {deal}"
        effect = _GAMBLES[gamble.outcome].format(hp=market.hero.level)
        lines.append(f"{when} has a {odds_of(gamble.face)} chance to {effect}.")
    if market.discount:
        lines.append(
            f"Prices include your guild discount: {show_money(market.discount)} off each item, "
            "down to half its list price."
        )
    if market.terms.guild and market.hero.id not in market.visit.sold_exotic:
        lines.append("Sell an exotic item here to join the guild, or to stay in it.")
    return lines


def _quantities(stall: Stall, item: Item) -> list[int]:
    if stall.selling:
        everything = min(stall.market.wanted(item), MOST_IN_A_DEAL)
        return sorted({1, min(2, everything), min(5, everything), everything})
    return [1] if item.armour or item.weapon else [*_HANDY_QUANTITIES]


def _buttons(game: Game, stall: Stall, page: Page[Item]) -> list[Button]:
    market, selling = stall
    buttons = page.buttons(lambda to: shop_page_tap(game, market.hero.id, selling, to))
    if Stall(market, not selling).items():
        other_side = shop_page_tap(game, market.hero.id, not selling, 0)
        buttons.append(Button("Go to buying" if selling else "Go to selling", other_side))
    buttons += [] if selling else kit_buttons(game, market.hero)
    return buttons + done_button(game, market.hero.id)


def _shoppers(game: Game, besides: Character | None = None) -> list[Row]:
    """A menu of the other characters that this person may shop for, their own first."""
    others = [
        hero
        for hero in sorted(game.party, key=lambda hero: hero.owner != game.actor)
        if hero is not besides and (game.is_referee or hero.owner == game.actor)
    ]
    options = [(hero.name, str(hero.id), show_money(hero.purse)) for hero in others[:MOST_IN_MENU]]
    label = "Shop for…" if len(others) <= MOST_IN_MENU else "Shop for… (or name others in /shop)"
    return [Menu(label, shop_for_tap(game, ENTERED), options)] if options else []
