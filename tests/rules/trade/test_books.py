"""Random legal and illegal deals, on every event's terms."""

from collections import Counter
from random import Random

import pytest

from heartseeker.content.catalogue import standard
from heartseeker.refusal import Refusal
from heartseeker.rules.asking import answers, prompts
from heartseeker.rules.state.questions import Offer
from heartseeker.rules.trade.buying import buy
from heartseeker.rules.trade.handing import Goods, give, stash, take
from heartseeker.rules.trade.selling import sell
from heartseeker.store import rows
from tests.support.markets import GP, arrive
from tests.support.tabletop import Tabletop

ITEMS = ["Plate", "Torch", "Antidote"]
TRADING_EVENTS = [event.name for event in standard().events.all() if event.trade.buy]


def random_action(rng, table):
    heroes = table.game().party
    hero, item, quantity = rng.choice(heroes), rng.choice(ITEMS), rng.choice([1, 1, 1, 3, 0])
    offer = prompts.find(table.game(), Offer)
    if offer and rng.random() < 0.5:
        buyer = table.campaign.characters[offer.asked[0]]
        return buyer, answers.answer, offer.id, rng.choice(["buy", "decline"])
    goods = Goods(item, quantity) if rng.random() < 0.7 else Goods(money=f"{rng.randrange(99)}")
    deals = [(buy, item, quantity), (sell, item, quantity)]
    moves = [(give, rng.choice(heroes).name, goods), (stash, goods), (take, goods)]
    return hero, *rng.choice(deals * 2 + moves)


@pytest.mark.parametrize("event", TRADING_EVENTS)
def test_the_books_balance_and_nothing_bought_sells_above_cost(event):
    rng, table = Random(event), Tabletop(seed=event)
    for name in ["Ann", "Bob", "Cat"]:
        table.hero(name=name, purse=rng.randrange(100, 400) * GP)
    table.game().party[0].conditions["guild member"] = 0
    arrive(table.game(), event, alignment="neutral")
    table.hero(name="Latecomer", purse=180 * GP, outfit={})
    holders = [*table.game().party, table.campaign.stash]
    starting_money = sum(holder.purse for holder in holders)
    outlay, stock, deals = Counter(), Counter(), 0

    for _ in range(120):
        before = rows.dump(table.campaign)
        try:
            table.do(*random_action(rng, table))
        except Refusal:
            assert rows.dump(table.campaign) == before
            continue
        for fact, sign in [("bought", 1), ("sold", -1)]:
            for deal in table.told(fact):
                outlay[deal.item.name] += sign * deal.price
                stock[deal.item.name.lower()] += sign * deal.item.number
                deals += 1
        assert sum(holder.purse for holder in holders) == starting_money - outlay.total()
        assert sum((Counter(holder.gear) for holder in holders), Counter()) == +stock
        assert min(holder.purse for holder in holders) >= 0
        # Nobody arrived with goods, so no item has brought in more than went out for it.
        assert min(outlay.values(), default=0) >= 0

    assert deals
    assert rows.load(rows.dump(table.campaign)) == table.campaign
