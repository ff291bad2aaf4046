"""Rolled parties whose players do the plain, sensible thing, on the rules alone.

They know only what the buttons show. They take the first choice, cast what is prepared when it
helps, heal whoever is below half, camp when the party is, and go home if that does not help.
"""

from contextlib import suppress
from random import Random

from heartseeker.content.words import COPPER_PER_GP
from heartseeker.refusal import Refusal
from heartseeker.rules.adventure import starting, tending
from heartseeker.rules.adventure.choices import LEAVE
from heartseeker.rules.adventure.trip import this_trip
from heartseeker.rules.asking import answers, clocks
from heartseeker.rules.characters.advancement import can_level_up, level_up
from heartseeker.rules.characters.creation import create
from heartseeker.rules.characters.experience import XP_PER_LEVEL
from heartseeker.rules.events.deeds import Waited
from heartseeker.rules.fight.field import has_turn
from heartseeker.rules.fight.tactics import follow_orders
from heartseeker.rules.state.creatures import Orders
from heartseeker.rules.state.questions import Decision, Phase, Trading
from heartseeker.rules.trade import buying, selling
from heartseeker.rules.trade.kit import buy_kit, kit_for
from tests.support.tabletop import REFEREE, Tabletop

FIRST_PLAYER = 100
SAVINGS = 150 * COPPER_PER_GP
"""Past level 1, a character can afford the best of their kit."""
MOST_TAPS = 3000


class Stuck(AssertionError):
    pass


class SensibleTable(Tabletop):
    def __init__(self, seed, level=1, size=4, *, no_referee=True):
        super().__init__(seed)
        self.story, self.camped_after = [], None
        self.campaign.ledger.no_referee = no_referee
        classes = [each.name for each in self.catalogue.classes.all()]
        Random(f"classes {seed}").shuffle(classes)
        for place in range(size):
            self._roll_up(FIRST_PLAYER + place, classes[place % len(classes)], level)

    def _roll_up(self, player, calling, level):
        game = self.game(player)
        hero = create(game, f"Hero {player}", calling, "Human")
        hero.orders = Orders("all out")
        if level > 1:
            hero.xp, hero.purse = XP_PER_LEVEL * (level - 1), hero.purse + SAVINGS
            level_up(game)
        if kit_for(game, hero):
            buy_kit(game)

    @property
    def heroes(self):
        return list(self.campaign.characters.values())

    def do(self, *args, **kwargs):
        super().do(*args, **kwargs)
        self.story += self.events

    def in_story(self, fact):
        return [event for event in self.story if event.fact == fact]

    def play_until(self, is_over):
        """Everybody is online, so no deadline ever helps them."""
        for _ in range(MOST_TAPS):
            if is_over():
                return
            if not any(map(self.tap, self.heroes)) and not self.tap_as_referee():
                break
        raise Stuck([(each.body, each.choices) for each in self.campaign.prompts])

    def finish(self, dungeon):
        """Plays until the party has reached the goal and is home, however many trips it takes."""
        self.do(self.heroes[0], starting.start_in, dungeon)
        [site] = self.campaign.sites.values()
        self.play_until(lambda: site.won and not self.campaign.adventures)

    def tap_as_referee(self):
        """Gives the default to a question for the referee, and says whether there was one."""
        for prompt in self.campaign.prompts:
            if prompt.choices and not prompt.asked:
                self.do(REFEREE, answers.answer, prompt.id, prompt.default.key)
                return True
        return False

    def tap(self, hero):
        """Does one thing that waits for this character, and says whether there was one."""
        if not self.campaign.fights and can_level_up(self.game(), hero):
            self.do(hero, level_up)
            return True
        for prompt in reversed(self.campaign.prompts):
            if isinstance(prompt.body, Phase):
                if hero.id in prompt.asked or not prompt.asked:
                    self.do(hero, _take_turn, hero)
                    return True
            elif hero.id in prompt.missing:
                self._answer(hero, prompt)
                return True
        return False

    def _answer(self, hero, prompt):
        keys = [choice.key for choice in prompt.choices]
        if isinstance(prompt.body, Trading):
            self._shop(hero)
        elif isinstance(prompt.body, Decision):
            trip = this_trip(self.game(hero))
            if any(each.bloodied for each in trip.party) and tending.remedy_of(trip, hero):
                self.do(hero, tending.tend, prompt.id)
                return
            keys = [*prompt.answers.values(), self._decide(trip, keys)]
        for key in keys:  # the first may cost more than they have
            with suppress(Refusal):
                self.do(hero, answers.answer, prompt.id, key, hero.id)
                return
        raise Stuck(prompt)

    def _decide(self, trip, keys):
        if "camp" not in keys or trip.site.won:
            return keys[0]
        everybody = [each for hero in trip.party for each in hero.with_followers]
        health = sum(each.hp for each in everybody) / sum(each.max_hp for each in everybody)
        so_far = trip.adventure.id, trip.adventure.tally.fights
        has_food = any("rations" in hero.gear for hero in trip.party)
        if health < 1 / 2 and has_food and self.camped_after != so_far:
            self.camped_after = so_far
            return "camp"
        return LEAVE if health < 1 / 3 and LEAVE in keys else keys[0]

    def _shop(self, hero):
        """Sells treasure, and fills up their kit with the best that is on sale."""
        game = self.game(hero)
        for item in [each for each in map(game.item, hero.gear) if each.grade == "treasure"]:
            with suppress(Refusal):
                self.do(hero, selling.sell, item.name, hero.gear[item.key])
        calling = game.class_of(hero)
        for key, number in ({line[0]: 1 for line in calling.kit} | calling.provisions).items():
            if (lacking := number - hero.gear.get(key, 0)) > 0:
                with suppress(Refusal):
                    self.do(hero, buying.buy, key, lacking)


def _take_turn(game, hero):
    """The turn that their orders would take, chosen by the player."""
    clocks.note_turn(game, game.fight)
    if has_turn(hero):
        follow_orders(game, hero)
    else:
        game.tell(Waited(hero.who))
