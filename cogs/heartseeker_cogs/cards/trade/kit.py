"""The starting kit, whose contents and price show wherever its button does."""

from collections import Counter

from heartseeker.content.entries import Item
from heartseeker.lists import listed
from heartseeker.rules.events.characters import CharacterCreated
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game
from heartseeker.rules.money import show_money
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.trade.equipping import slot_of
from heartseeker.rules.trade.kit import kit_for
from heartseeker_cogs.cards.buttons import kit_button, shop_button
from heartseeker_cogs.cards.reports import next_step, postscript
from heartseeker_cogs.ui.card import Button, Card
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.text import plain


def _on_offer(game: Game, hero: Character) -> list[Item]:
    """Somebody who has all of its weapons and armour is not offered the odds and ends."""
    kit = kit_for(game, hero)
    return kit if not hero.gear or any(map(slot_of, kit)) else []


def kit_line(game: Game, hero: Character) -> str:
    """Empty if there is no kit to offer."""
    if not (kit := _on_offer(game, hero)):
        return ""
    price, things = sum(item.price for item in kit), Counter(item.name for item in kit)
    contents = plain(listed(str(Counted(*each)) for each in things.items()))
    cost = f"costs {show_money(price)} of {plain(hero.name)}'s {show_money(hero.purse)}"
    return f"🎒 **The starting kit** {cost}: {contents}."


def kit_buttons(game: Game, hero: Character) -> list[Button]:
    return [kit_button(game, hero.id)] if _on_offer(game, hero) else []


@postscript(CharacterCreated)
def _show_the_kit(game: Game, event: CharacterCreated) -> str:
    hero = game.campaign.characters.get(event.who.id)
    return kit_line(game, hero) if hero else ""


@next_step(CharacterCreated)
def _offer_outfitting(game: Game, event: CharacterCreated) -> list[Button]:
    hero = game.campaign.characters.get(event.who.id)
    return [*kit_buttons(game, hero), shop_button(game)] if hero else []


def unarmed_warning(heroes: list[Character]) -> Card:
    names = listed(f"**{plain(hero.name)}**" for hero in heroes)
    text = (
        f"{names} {'have' if heroes[1:] else 'has'} bought nothing, and would fight with no weapon "
        "or armour. After a first fight, they can shop only in a settlement."
    )
    return Card([Embed(text, "Start the fight?", "question")])
