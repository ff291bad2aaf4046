"""Every event through the real cogs, with random parties, answers, deals and a restart."""

from random import Random

import pytest

from heartseeker.content.catalogue import standard
from heartseeker.play.session import Session
from heartseeker.rules.characters.creation import create
from heartseeker.rules.state.questions import StepChoice
from heartseeker.rules.trade.market import Market
from tests.support.server import labels

EVENTS = list(standard().events.all())
GOODS = ["Plate", "Lantern", "Torch", "Fire Flask"]
MOST_STEPS = 60


def party_for(number):
    """Unfallen, fallen and mixed parties of 1 to 8, in every combination over the events."""
    size, kind = number % 8 + 1, number % 3
    return [[8] * size, [2] * size, [8, 2] * 4][kind][: max(size, kind)]


class Trip:
    def __init__(self, server, seed):
        self.server, self.rng = server, Random(seed)
        self.sales = 0
        self.players = {each.id: each for each in (server.ann, server.bob, server.cat)}

    async def muster(self, spirits):
        session = await self.server.session(self.server.referee)

        def replace_party(game):
            game.campaign.characters.clear()
            for number, spirit in enumerate(spirits):
                game.actor = self.rng.choice(list(self.players))
                calling = self.rng.choice(list(game.catalogue.classes.all()))
                create(game, f"Hero {number}", calling.name, "Human")
                hero = game.character(f"Hero {number}")
                hero.spirit, hero.purse = spirit, self.rng.choice([0, 7000, 40_000, 40_000])
                hero.hp = self.rng.randint(0, hero.max_hp)
                if self.rng.random() < 0.3:
                    hero.conditions["guild member"] = 0

        async with session as game:
            replace_party(game)
            game.events.clear()
            await session.commit(game)

    async def take_a_step(self, campaign):
        server = self.server
        asking = [prompt for prompt in campaign.prompts if isinstance(prompt.body, StepChoice)]
        if campaign.fights:
            await self.fight_on()
        elif self.rng.random() < 0.1:
            await server.wait(49)
        elif asking and self.rng.random() < 0.9:
            await self.answer(campaign, asking[0])
        else:
            for _ in range(2):
                await self.buy_and_sell_back()
            assert not (await server.run(server.referee, "settlement leave")).refused

    async def fight_on(self):
        server = self.server
        if self.rng.random() < 0.6:
            await server.run(self.rng.choice(list(self.players.values())), "attack")
        else:
            await server.run(server.referee, "fight end")

    async def answer(self, campaign, prompt):
        server = self.server
        hero = campaign.characters[self.rng.choice(prompt.missing)]
        player, choice = self.players[hero.owner], self.rng.choice(prompt.choices)
        message, control = next(
            (message, control)
            for message in reversed(server.channel.history(viewer=player))
            for row in message.components
            for control in row.children
            if control.custom_id.startswith("answer:")
            and control.custom_id.split(":")[2:4] == [str(prompt.id), "0"]
        )
        if hasattr(control, "options"):
            reply = await server.choose(player, choice.key, message, custom_id=control.custom_id)
        else:
            reply = await server.tap(player, choice.label, message)
        if reply.private and hero.name in labels(reply):
            await server.tap(player, hero.name, reply)

    async def buy_and_sell_back(self):
        """One buys, and whoever ends up holding the goods sells them."""
        server = self.server
        game = await Session(server.bot.services, await server.cached()).look()
        if not (buyers := [hero for hero in game.party if not Market(game, hero).why_no_buying()]):
            return
        buyer, seller = self.rng.choice(buyers).name, self.rng.choice(buyers).name
        item = self.rng.choice(GOODS)
        held = (await server.hero(buyer)).gear.get(item.lower(), 0)
        before = await self.wealth()
        await server.run(server.referee, "gear buy", item=item, character=buyer)
        if (await server.hero(buyer)).gear.get(item.lower(), 0) == held:
            return
        if seller != buyer:
            await server.run(server.referee, "gear give", item=item, to=seller, character=buyer)
        sale = await server.run(server.referee, "gear sell", item=item, character=seller)
        self.sales += "sells" in sale.text
        assert await self.wealth() <= before

    async def wealth(self):
        return sum(hero.purse for hero in (await self.server.campaign()).characters.values())


@pytest.mark.parametrize("place", [place.key for place in standard().settlements.all()])
async def test_every_visit_ends_and_nothing_bought_sells_above_its_cost(server, place):
    sales = 0
    for number, event in enumerate(EVENTS):
        if event.settlement != place:
            continue
        trip = Trip(server, number)
        await trip.muster(party_for(number))
        assert not (await server.run(server.referee, "settlement visit", event=event.name)).refused
        restart_at = trip.rng.randrange(3)
        for step in range(MOST_STEPS):
            if step == restart_at:
                await server.restart()
            if (campaign := await server.campaign()).visits == []:
                break
            await trip.take_a_step(campaign)
        assert (campaign.visits, campaign.fights) == ([], []), event.name
        assert campaign.prompts == [], event.name
        sales += trip.sales
    assert sales, "these seeds never reach a sale"
