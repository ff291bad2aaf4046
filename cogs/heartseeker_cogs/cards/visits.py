"""The next step in a settlement."""

from heartseeker.content.catalogue import standard
from heartseeker.content.settlements import PickGift, Recruit
from heartseeker.rules.asking import prompts
from heartseeker.rules.events.visits import ReadyToLeave
from heartseeker.rules.game import Game
from heartseeker.rules.money import show_money
from heartseeker.rules.state.questions import Prompt, StepChoice, Trading
from heartseeker.rules.visit.staying import DONE, STAY, has_business
from heartseeker_cogs.cards.buttons import shop_button
from heartseeker_cogs.cards.party import stash_button
from heartseeker_cogs.cards.prompts import answer_button, choice_menu, prompt_card
from heartseeker_cogs.cards.reports import card_for, next_step
from heartseeker_cogs.cards.wares import summary
from heartseeker_cogs.ui.card import Button, Card, notice
from heartseeker_cogs.ui.taps import Tap


@Tap.named("leave settlement")
def leave_settlement_tap(visit: int) -> None: ...


@card_for("trading")
def _shop_or_finish(game: Game, prompt: Prompt) -> Card:
    """Where there is nothing to buy or sell, the referee need not wait for every Done."""
    card, visit = prompt_card(game, prompt), game.visit
    done = answer_button(game, prompt, DONE)
    if visit and has_business(game, visit):
        shop = shop_button(game, primary=True)
        card.rows = [[shop, *stash_button(game), done._replace(primary=False)]]
    else:
        leave = [b._replace(label="Referee: leave now", primary=False) for b in leave_button(game)]
        card.rows = [[done, *stash_button(game), *leave]]
    return card


@card_for("step")
def _with_hints(game: Game, prompt: Prompt) -> Card:
    """A name alone tells a newcomer nothing about a gift or a follower."""
    assert isinstance(prompt.body, StepChoice)
    card = prompt_card(game, prompt)
    options = [(each.label, each.key, _hint(game, each.key)) for each in prompt.choices]
    if isinstance(prompt.body.step, PickGift):
        card.rows = [choice_menu(game, prompt, options)]
    elif isinstance(prompt.body.step, Recruit):
        hints = [f"{name}: {hint}" for name, _, hint in options if hint]
        card.embeds[0].set_footer(text="\n".join(hints))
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
    if visit and visit.next_step == STAY and not game.fight:
        return [Button("Leave", leave_settlement_tap(game, visit.id), primary=True)]
    return []


@next_step(ReadyToLeave)
def _leave(game: Game, event: ReadyToLeave) -> list[Button]:
    return leave_button(game)


def kept_secret_card() -> Card:
    return notice("The party is at the gates. Your event stays secret until they go in.")
