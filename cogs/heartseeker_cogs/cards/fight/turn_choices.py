"""The private choices behind the fight card's buttons. None of them takes a turn by surprise."""

from collections.abc import Callable, Sequence

from heartseeker.content.effects import Power
from heartseeker.content.entries import ADJACENT, Item, Spell
from heartseeker.refusal import Refusal
from heartseeker.rules.asking import prompts
from heartseeker.rules.book.describing import what_it_does
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.creatures.modifiers import kind_of, speed
from heartseeker.rules.fight import options
from heartseeker.rules.fight.directing import Direction
from heartseeker.rules.fight.field import OutOfReach, distance, foes_of, is_on_field, members
from heartseeker.rules.fight.fleeing import unable_to_run, within_carrying_reach
from heartseeker.rules.fight.taps import up_for
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character, Creature, Monster
from heartseeker.rules.state.questions import Phase
from heartseeker_cogs.cards.fight.turn_buttons import Choosing, choose_tap, deed_tap, turn_rows
from heartseeker_cogs.cards.ways_on import way_on
from heartseeker_cogs.ui.card import MOST_IN_MENU, Button, Card, Menu, Row, in_rows, notice
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.groups import names_together
from heartseeker_cogs.ui.taps import ENTERED, Address, Tap
from heartseeker_cogs.ui.text import cut_short, plain

_MOST_BUTTONS = 15
_DESCRIPTION_LENGTH = 160


@Tap.named("power")
def power_tap(prompt: int, hero: int, verb: str, name: str) -> None: ...


@Tap.named("aim")
def aim_tap(prompt: int, hero: int, verb: str, name: str, target: int) -> None: ...


@Tap.named("direct")
def direct_tap(prompt: int, monster: int, action: Direction, target: int) -> None: ...


def whose_turn(game: Game, heroes: list[Character], turn_of: Callable[[int], Address]) -> Card:
    buttons = [Button(hero.name, turn_of(hero.id)) for hero in heroes[:MOST_IN_MENU]]
    if heroes[0].owner == game.actor:
        return _choosing("Whose turn is this?", [], in_rows(buttons))
    warning = "You would take it in the player's place, and the table is told so."
    return _choosing("Whose turn do you want to play?", [warning], in_rows(buttons))


def choices_card(game: Game, prompt: int, character: int, what: Choosing) -> Card:
    """Of a player's several characters, it is for the first who can do that."""
    heroes = up_for(game, prompt, character)
    if what in ("cast", "use"):
        hero, *_ = options.able_to(game, heroes, what) or heroes
        return what_to_call_on(game, prompt, hero, what)
    hero = heroes[0]
    if what == "anything":
        rows = turn_rows(game, prompts.open_prompt(game, prompt), hero)
        return _choosing(f"What does {hero.name} do?", [], rows)
    return (where_to if what == "move" else before_fleeing)(game, prompt, hero)


def what_to_call_on(game: Game, prompt: int, hero: Character, verb: str) -> Card:
    things = options.castable(game, hero) if verb == "cast" else options.usable(game, hero)
    if not things:
        raise Refusal(f"{hero.name} has nothing to {verb}.")
    shown = things[:_MOST_BUTTONS]
    lines = [_described(game, hero, thing) for thing in shown]
    if len(shown) < len(things):
        lines.append(f"-# `{'/cast' if verb == 'cast' else '/gear use'}` has the rest.")
    buttons = [Button(t.name, power_tap(game, prompt, hero.id, verb, t.name)) for t in shown]
    return _choosing(f"What does {hero.name} {verb}?", lines, in_rows(buttons, 3))


def how_to_heal(game: Game, prompt: int, healers: list[Character], fallen: Character) -> Card:
    ways = [(hero, thing) for hero in healers for thing in options.remedies(game, hero)]
    if not ways:
        raise Refusal(f"You have no potion or prayer that would heal {fallen.name}.")
    lines, buttons = [], []
    for hero, thing in ways[:_MOST_BUTTONS]:
        verb = "cast" if isinstance(thing, Spell) else "use"
        whose = f"{hero.name}'s " * (len(healers) > 1)
        lines.append(plain(whose) + _described(game, hero, thing))
        aimed = aim_tap(game, prompt, hero.id, verb, thing.name, fallen.id)
        buttons.append(Button(whose + thing.name, aimed))
    return _choosing(f"Heal {fallen.name} with what?", lines, in_rows(buttons, 3))


def _described(game: Game, hero: Character, thing: Spell | Item) -> str:
    if isinstance(thing, Spell):
        left = "at will" if thing.at_will else f"{hero.castings.count(thing.key)} left"
    else:
        left = f"{hero.gear[thing.key]} left"
    does = what_it_does(options.power_in(game, thing)) or thing.text or "No use in a fight."
    return f"**{plain(thing.name)}** · {left}\n-# {plain(cut_short(does, _DESCRIPTION_LENGTH))}"


def at_whom(
    game: Game, prompt: int, hero: Character, verb: str, name: str, targets: list[Creature]
) -> Card:
    choices = [_with_distance(hero, each) for each in targets[:MOST_IN_MENU]]
    menu = Menu("Choose a target", aim_tap(game, prompt, hero.id, verb, name, ENTERED), choices)
    return _choosing(f"{name}, on whom?", [], [menu])


def even_so(game: Game, prompt: int, hero: Character, verb: str, name: str, power: Power) -> Card:
    """Asks before a turn is spent on something that the rules give no effect here."""
    does = "would not affect anybody here"
    if not power.creatures and power.target == "none":
        does = "does nothing in a fight, unless the referee makes something of it"
    buttons = [
        Button("Choose something else", choose_tap(game, prompt, hero.id, "anything"), True),
        Button(f"{verb.title()} it anyway", aim_tap(game, prompt, hero.id, verb, name, 0)),
    ]
    return _choosing(f"Spend {hero.name}'s turn on that?", [f"{plain(name)} {does}."], [buttons])


def where_to(game: Game, prompt: int, hero: Character) -> Card:
    """Of the enemies who stand together, one stands for all."""
    foes = {distance(hero, foe): foe for foe in reversed(foes_of(game, hero))}
    allies = [ally for ally in members(game, "party") if is_on_field(ally)]
    places = [foes[feet] for feet in sorted(foes)] + sorted(allies, key=lambda ally: ally.hp)
    buttons = [
        Button(f"To {each.name} ({feet:,} ft)", deed_tap(game, prompt, hero.id, "move", each.id))
        for each in places
        if (feet := distance(hero, each)) > ADJACENT
    ][: _MOST_BUTTONS - 1]
    text = f"Moving takes the turn, and covers up to {speed(game, hero)} ft."
    if not buttons:
        text = f"Everybody is within reach already. {text}"
    buttons.append(Button("Back away", deed_tap(game, prompt, hero.id, "retreat", 0)))
    return _choosing(f"Where does {hero.name} go?", [text], in_rows(buttons, 3))


def before_fleeing(game: Game, prompt: int, hero: Character) -> Card:
    name, helpless = plain(hero.name), unable_to_run(game, hero)
    lines = [f"The enemy gets one more turn, and then {name} is out of this fight for good."]
    near = within_carrying_reach(game, hero)[: _MOST_BUTTONS - 3]
    if helpless:
        whom = "one of them" if len(helpless) > 1 else "them"
        lines.append(f"**{plain(names_together(h.name for h in helpless))} cannot run.**")
        lines[-1] += f" {name} can carry {whom}." if near else f" {name} is too far off to help."
        lines[-1] += " Whoever is left behind is at the enemy's mercy."
    buttons = [
        Button(f"Flee, carrying {each.name}", deed_tap(game, prompt, hero.id, "flee", each.id))
        for each in near
    ]
    alone = "Flee alone" if helpless else "Flee now"
    buttons.append(Button(alone, deed_tap(game, prompt, hero.id, "flee", 0)))
    buttons[0] = buttons[0]._replace(primary=True)
    buttons.append(Button("Stay and fight", choose_tap(game, prompt, hero.id, "anything")))
    return _choosing(f"Does {hero.name} flee?", lines, in_rows(buttons, 3))


def monsters_turn(game: Game, prompt: int, monster: Monster) -> Card:
    def menu(label: str, action: Direction, targets: Sequence[Creature]) -> list[Row]:
        choices = [_with_distance(monster, each) for each in targets[:MOST_IN_MENU]]
        leads_to = direct_tap(game, prompt, monster.id, action, ENTERED)
        return [Menu(label, leads_to, choices)] if choices else []

    foes = foes_of(game, monster)
    rows = menu("Attack…", "attack", foes)
    rows += menu("Breathe on…", "breathe", foes if kind_of(game, monster).breath else [])
    rows += menu("Move toward…", "move", [f for f in foes if distance(monster, f) > ADJACENT])
    others: dict[Direction, str] = {
        "pass": "Wait",
        "flee": "Run away",
        "yield": "Surrender",
        "automatic": "Leave it to the bot",
    }
    rows.append(
        [Button(label, direct_tap(game, prompt, monster.id, a, 0)) for a, label in others.items()]
    )
    hp = f"It has {monster.hp}/{monster.max_hp} hp."
    return _choosing(f"What does {monster.name} do?", [hp], rows)


def turn_taken(name: str) -> Card:
    """Takes the place of a private choice, whose buttons would be of no more use."""
    return notice(
        f"**{plain(name)}**'s turn is taken. What came of it is just below.", tone="fight"
    )


@way_on(OutOfReach)
def _close_in(game: Game, refusal: OutOfReach) -> list[Button]:
    prompt, mover, target = prompts.find(game, Phase), refusal.mover, refusal.target
    label = f"Move toward {target.name}"
    if prompt and mover.id in prompt.asked:
        return [
            Button(label, deed_tap(game, prompt.id, mover.id, "move", target.id), True),
            Button("Choose something else", choose_tap(game, prompt.id, mover.id, "anything")),
        ]
    if prompt and not prompt.asked and game.is_referee:
        return [Button(label, direct_tap(game, prompt.id, mover.id, "move", target.id), True)]
    return []


def _with_distance(one: Creature, other: Creature) -> tuple[str, str, str]:
    feet = distance(one, other)
    return other.name, str(other.id), health_of(other) + f", {feet:,} ft away" * (feet > ADJACENT)


def _choosing(question: str, lines: list[str], rows: list[Row]) -> Card:
    return Card([Embed("\n".join([f"**{plain(question)}**", *lines]), tone="question")], rows)
