"""The next step in a settlement."""

from heartseeker.content.catalogue import standard
from heartseeker.content.settlements import PickGift, Recruit
from heartseeker.rules.asking import prompts
from heartseeker.rules.events.visits import ReadyToLeave, SettlementReached
from heartseeker.rules.game import Game
from heartseeker.rules.money import show_money
from heartseeker.rules.state.questions import Prompt, StepChoice, Trading
from heartseeker.rules.visit.naming import name_of
from heartseeker.rules.visit.staying import DONE, STAY, has_business
from heartseeker_cogs.cards.buttons import shop_button
from heartseeker_cogs.cards.characters.hirelings import hirelings_button
from heartseeker_cogs.cards.characters.party import stash_button
from heartseeker_cogs.cards.menus import referee_button, under_referee
from heartseeker_cogs.cards.prompts import answer_button, choice_menu, prompt_card
from heartseeker_cogs.cards.reports import card_for, next_step, title_for
from heartseeker_cogs.cards.trade.wares import summary
from heartseeker_cogs.ui.card import Button, Card, notice
from heartseeker_cogs.ui.taps import Tap
from heartseeker_cogs.ui.text import plain


@Tap.named("leave settlement")
def leave_settlement_tap(visit: int) -> None: ...


@card_for("trading")
def _shop_or_finish(game: Game, prompt: Prompt) -> Card:
    card, visit = prompt_card(game, prompt), game.visit
    shop = [shop_button(game, primary=True)] if visit and has_business(game, visit) else []
    done, controls = answer_button(game, prompt, DONE), [referee_button(game)] * game.has_referee
    card.rows = [[*shop, hirelings_button(game), *stash_button(game), done, *controls]]
    if visit:
        kind, name = game.catalogue.settlements[visit.settlement].name, name_of(game, visit)
        place = plain(f"the {kind}" if name == kind else name)
        what = "Shop, and tap" if shop else "Tap"
        card.says = f"You are in {place}. {what} Done when you are ready to go on."
    return card


@title_for(SettlementReached)
def _the_place(event: SettlementReached) -> str:
    return plain(event.name or event.settlement)


@under_referee("The settlement")
def _leave_now(game: Game) -> list[Button]:
    return [each._replace(label="Leave the settlement now") for each in leave_button(game)]


@card_for("step")
def _with_hints(game: Game, prompt: Prompt) -> Card:
    """A name alone tells a newcomer nothing about a gift or a hireling."""
    assert isinstance(prompt.body, StepChoice)
    card = prompt_card(game, prompt)
    options = [(each.label, each.key, _hint(game, each.key)) for each in prompt.choices]
    if isinstance(prompt.body.step, PickGift):
        card.rows = [choice_menu(game, prompt, options)]
    elif isinstance(prompt.body.step, Recruit):
        hints = [f"{name}: {hint}" for name, _, hint in options if hint]
        card.embeds[0].footer = "\n".join(hints)
    return card


def _hint(game: Game, key: str) -> str:
    if item := game.catalogue.items.known.get(key):
        return f"{summary(item)}, worth {show_money(item.price)}"
    kind = game.catalogue.monsters.known.get(key)
    if (
        kind and kind.attacks and key in standard().monsters.known
    ):  # a pack's monsters are the referee's secret
        return f"HD {kind.hd}, AC {kind.ac}, {kind.attacks[0].name} {kind.attacks[0].damage}"
    return ""


def done_button(game: Game, character: int) -> list[Button]:
    """For a character whom the party still waits for."""
    trading = prompts.find(game, Trading)
    if trading and character in trading.missing:
        return [answer_button(game, trading, DONE)._replace(primary=False)]
    return []


def leave_button(game: Game) -> list[Button]:
    """Offered once the event has played out."""
    visit = game.visit
    if game.has_referee and visit and visit.next_step == STAY and not game.fight:
        return [Button("Leave", leave_settlement_tap(game, visit.id), primary=True)]
    return []


@next_step(ReadyToLeave)
def _leave(game: Game, event: ReadyToLeave) -> list[Button]:
    return leave_button(game)


def kept_secret_card() -> Card:
    return notice("The party is at the gates. Your event stays secret until they go in.")
