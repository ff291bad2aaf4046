"""A campaign with no Discord and no database, for testing rules."""

from heartseeker.content.catalogue import standard
from heartseeker.names import fold
from heartseeker.rules import flow
from heartseeker.rules.access import UNRESTRICTED, Access
from heartseeker.rules.asking import answers
from heartseeker.rules.events.kinds import KINDS
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.state.campaign import Campaign, Ledger, World
from heartseeker.rules.state.creatures import Character
from tests.support.scripted_dice import ScriptedDice

REFEREE = 1
CHANNEL = 50


class _WatchedGame(Game):
    def roll(self, *args):
        roll = super().roll(*args)
        if isinstance(self.dice, ScriptedDice):  # a trial run has dice of its own
            self.dice.thrown.append(roll.faces)
        return roll


class Tabletop:
    def __init__(self, seed=0):
        self.campaign = Campaign(Ledger([REFEREE], [0]), World("Test"))
        self.catalogue = standard()
        self.dice = ScriptedDice(seed)
        self.now = 1_000_000.0
        self.channel, self.private = CHANNEL, {}
        """`private` has, by channel, the people who cannot read it."""
        self.events, self.told_in = [], {}

    @property
    def fight(self):
        return next(iter(self.campaign.fights), None)

    @property
    def visit(self):
        return next(iter(self.campaign.visits), None)

    @property
    def pinged(self):
        return {user for event in self.events for user in event.pings}

    def meet_in(self, channel, *, without=()):
        """Commands are now typed there. Those characters' players cannot read it."""
        self.channel, self.private[channel] = channel, frozenset(hero.owner for hero in without)

    def game(self, by=REFEREE):
        actor = by.owner if isinstance(by, Character) else by
        channels = self.campaign.channels_in_play | {self.channel}
        shut_out = {each: self.private.get(each, frozenset()) for each in channels}
        hidden = frozenset(each for each in channels if actor in shut_out[each])
        return _WatchedGame(
            self.campaign,
            self.catalogue,
            self.dice,
            self.now,
            actor,
            self.channel,
            access=UNRESTRICTED if actor == NOBODY else Access(shut_out, hidden),
        )

    def hero(self, kind="warrior", name=None, *, physical=10, mental=10, aura=10, hp=10, **sheet):
        """A character with a player of their own, who carries whatever they have equipped."""
        hero_id = self.game().new_id()
        sheet = {"owner": 100 + hero_id, "spirit": 8, "max_hp": hp, "bloodline": "human"} | sheet
        scores = {"Physical": physical, "Mental": mental, "Aura": aura}
        hero = Character(
            id=hero_id, name=name or kind.title(), hp=hp, class_key=kind, scores=scores, **sheet
        )
        for held in filter(None, [hero.weapon, hero.armour, hero.shield]):
            hero.gear.setdefault(fold(held), 1)
        self.campaign.characters[hero_id] = hero
        return hero

    def do(self, by, rule, *args, dice=None, **kwargs):
        """One whole action. With `dice`, exactly those faces must be rolled."""
        game = self.game(by)
        with self.dice.showing(dice):
            flow.act(game, lambda game: rule(game, *args, **kwargs))
        self.told_in = {channel: told.events for channel, told in game.told.items()}
        self.events = [event for events in self.told_in.values() for event in events]
        shown = [roll.faces for event in self.events for roll in event.all_rolls]
        assert all(faces in shown for faces in self.dice.thrown), "a roll was not shown"

    def answer(self, by, key, dice=None):
        """Answers the newest open question."""
        character = by.id if isinstance(by, Character) else 0
        self.do(by, answers.answer, self.campaign.prompts[-1].id, key, character, dice=dice)

    def wait(self, hours, dice=None):
        self.now += hours * 3600
        self.do(NOBODY, flow.ring_alarm, dice=dice)

    def told(self, fact):
        """The last action's events of one kind."""
        return [event for event in self.events if isinstance(event, KINDS[fact])]
