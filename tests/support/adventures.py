"""Small dungeons for tests, and players who only tap."""

import tomllib
from random import Random

from heartseeker.content.adventures import Dungeon
from heartseeker.rules.adventure import improvising, starting, tending
from heartseeker.rules.adventure.choices import legal_choices
from heartseeker.rules.adventure.trip import this_trip
from heartseeker.rules.asking import answers, prompts
from heartseeker.rules.events.deeds import Waited
from heartseeker.rules.state.creatures import Orders
from heartseeker.rules.state.questions import Decision
from tests.support.tabletop import REFEREE


def dungeon(*rooms, **more):
    """Each room is the inside of a TOML table. By default it is joined to the next."""
    written = [tomllib.loads(f"room = {{ {room} }}")["room"] for room in rooms]
    for number, room in enumerate(written, 1):
        room.setdefault("name", f"Room {number}")
        room.setdefault("id", number)
        room.setdefault("text", f"Text {number}.")
        room.setdefault("exits", [number + 1] if number < len(written) else [])
    return Dungeon.model_validate(
        {"name": "The Pit", "goal": {"aim": "Win"}, "room": written} | more
    )


def set_out(table, written, dice=None):
    def begin(game):
        starting.set_out(game, game.party, starting.new_site(game, written))

    table.do(REFEREE, begin, dice=dice)


def trip(table):
    return this_trip(table.game())


def decision(table):
    return prompts.find(table.game(), Decision)


def offered(table):
    return [choice.label for choice in legal_choices(trip(table))]


def tap(table, hero, label, dice=None):
    """The choice whose label begins so."""
    key = next(c.key for c in legal_choices(trip(table)) if c.label.startswith(label))
    table.do(hero, answers.answer, decision(table).id, key, dice=dice)


def facts(table):
    return [event.fact for event in table.events]


def party_of_four(table, hp=12):
    """Their fights play themselves."""
    kinds = {"warrior": "sword", "cleric": "mace", "thief": "dagger", "pathfinder": "axe"}
    return [
        table.hero(
            kind,
            hp=hp,
            physical=12,
            weapon=weapon,
            armour="studded leather",
            gear={"torch": 4, "rations": 3, "healing potion": 1},
            orders=Orders("all out", at_once=True),
        )
        for kind, weapon in kinds.items()
    ]


def play_to_the_end(table, seed, whims=0.0, most=600):
    """They take the first choice or, on a whim, any. Gives the number of questions that it took."""
    random = Random(seed)
    for questions in range(most):
        if not table.campaign.adventures:
            return questions
        prompt = table.campaign.prompts[-1]
        heroes = [table.campaign.characters[each] for each in prompt.missing]
        if not prompt.choices:  # a fight has paused
            table.do(heroes[0] if heroes else REFEREE, _stir)
            continue
        is_whim = random.random() < whims
        if is_whim and isinstance(prompt.body, Decision) and _tries_alone(table, prompt, random):
            continue
        choice = random.choice(prompt.choices) if is_whim else prompt.choices[0]
        for hero in heroes or [REFEREE]:
            if table.campaign.prompt(prompt.id):
                table.do(hero, answers.answer, prompt.id, choice.key)
    raise AssertionError(f"The party is stuck: {offered(table)}")


def _stir(game):
    game.tell(Waited(game.party[0].who))


def _tries_alone(table, prompt, random):
    now = trip(table)
    heroes = [h for h in now.party if h.can_act and h.id not in now.adventure.improvised]
    if not heroes or random.random() < 0.7:
        return False
    hero = random.choice(heroes)
    if tending.remedy_of(now, hero):
        table.do(hero, tending.tend, prompt.id)
    elif (aims := improvising.aims(now)) and not now.game.has_referee:
        table.do(hero, improvising.attempt, prompt.id, random.choice(aims), "Mental")
    return True
