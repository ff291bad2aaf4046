"""A campaign's facts and settings."""

from heartseeker.rules.admin.settings import HOUSE_RULES, show_duration
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import WHOLE_SERVER
from heartseeker_cogs.cards.buttons import party_tap
from heartseeker_cogs.ui.card import Button, Card, Menu, notice
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain


@Tap.named("info")
def info_tap(page: int) -> None: ...


@Tap.named("house rule")
def house_rule_tap(choice: str) -> None: ...


@Tap.named("pause")
def pause_tap(paused: bool) -> None: ...


def info_card(game: Game, page: int = 0) -> Card:
    world = game.world
    players = dict.fromkeys(hero.owner for hero in game.campaign.characters.values())
    named = [f"<@{user}>{' (away)' * game.is_away(user)}" for user in players]
    in_force = [words for rule, words in HOUSE_RULES.items() if getattr(world.house_rules, rule)]
    packs = [plain(pack.name) for pack in world.packs if not pack.removed]
    lines = [
        " · ".join(filter(None, [f"**Day {world.day:,}**", plain(world.place)])),
        _referees(game),
        f"**Players** {', '.join(named) or 'none yet'}",
        _channels(game),
        _deadlines(game),
        f"**House rules** {'; '.join(in_force) or 'none'}",
        *([f"**Packs** {', '.join(packs)}"] if packs else []),
    ]
    card = paged(plain(world.name), lines, page, info_tap(game, ENTERED))
    card.rows.append([Button("Party", party_tap(game, 0))])
    return card


def settings_card(game: Game) -> Card:
    states = {rule: getattr(game.world.house_rules, rule) for rule in HOUSE_RULES}
    lines = [_deadlines(game), "**House rules**"]
    lines += [f"- {HOUSE_RULES[rule]}: {'on' if on else 'off'}" for rule, on in states.items()]
    if not game.is_organiser:
        return notice("\n".join(lines), "Settings")
    lines.append("-# Change a deadline with `/campaign settings fight_deadline:36h`.")
    options = [
        (HOUSE_RULES[rule], f"{rule} {'off' if on else 'on'}", "Turn off" if on else "Turn on")
        for rule, on in states.items()
    ]
    pause = not game.world.deadlines.paused
    label = "Pause deadlines" if pause else "Resume deadlines"
    return Card(
        [Embed("\n".join(lines), "Settings")],
        [
            Menu("Change a house rule", house_rule_tap(game, ENTERED), options),
            [Button(label, pause_tap(game, pause))],
        ],
    )


def channels_card(game: Game) -> Card:
    hint = f"Threads and forum posts follow their channel. {_role(game)} changes it with `action`."
    story = ", ".join(f"<#{channel}>" for channel in game.campaign.ledger.story_channels)
    kept = story and f"\n**Story channels, where I keep what you write** {story}"
    return notice(f"{_channels(game)}{kept}\n-# {hint}", plain(game.world.name))


def referees_card(game: Game) -> Card:
    hint = f"{_role(game)}, or someone with Manage Server, changes this with `action` and `person`."
    return notice(f"{_referees(game)}\n-# {hint}", plain(game.world.name))


def _referees(game: Game) -> str:
    heading = "**Referees**" if game.has_referee else "The bot runs the game. **Organisers**"
    return f"{heading} {', '.join(f'<@{user}>' for user in game.organisers) or 'none'}"


def _role(game: Game) -> str:
    return "A referee" if game.has_referee else "An organiser"


def _channels(game: Game) -> str:
    channels = game.campaign.ledger.channels
    if WHOLE_SERVER in channels:
        return "**Played in** every channel that has no campaign of its own"
    return f"**Played in** {', '.join(f'<#{channel}>' for channel in channels)}"


def _deadlines(game: Game) -> str:
    deadlines = game.world.deadlines
    fight, other = show_duration(deadlines.fight), show_duration(deadlines.other)
    return f"**Deadlines** in a fight: {fight}; outside: {other}{' (paused)' * deadlines.paused}"
