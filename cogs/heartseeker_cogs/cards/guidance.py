"""The greeting and `/help`: the next step first, and no more than a phone's screen."""

from heartseeker.rules.game import Game
from heartseeker.rules.places import why_nobody
from heartseeker_cogs.cards.buttons import create_button, kit_button, recap_button, status_button
from heartseeker_cogs.cards.scenes import free_button
from heartseeker_cogs.cards.status import referees_move, waits_for_actor
from heartseeker_cogs.ui.card import Button, Card, embed, in_rows
from heartseeker_cogs.ui.taps import Tap
from heartseeker_cogs.ui.text import plain

_ABOUT = "I run Heartseeker, a fantasy game, by post: you play whenever you are online."


@Tap.named("begin")
def begin_tap() -> None: ...


@Tap.named("begin alone")
def begin_alone_tap() -> None: ...


_START = [
    Button("Start a campaign", begin_tap(None), primary=True),
    Button("Play with no referee", begin_alone_tap(None)),
]

_ANYWHERE = """`/roll` any dice · `/odds` their chances
`/rules` look anything up"""

_PLAYER = """**Talk** `/say` `/act`
**Roll** `/check` `/save` `/roll`
**Fight** `/attack` `/cast` `/orders`
**Your things** `/character sheet` `/shop` `/gear`
**Catch up** `/status` `/recap` `/party`
**Busy?** `/away`, and nobody waits for you
**Look up** `/rules`"""

_REFEREE = """**Explore** `/referee scene` `call` `vote`
**Speak** `/say as:` anyone
**Fight** `/fight start` `forecast`
**Town** `/settlement visit`
**Reward** `/referee award` `give`
**Fix** `/referee undo` `set`
**Set up** `/campaign settings`
**Catch up** `/status` `/recap`
-# Give a player's command a `character` to act for them."""


def greeting() -> Card:
    step = "**Next:** someone with Manage Server taps below, or uses `/campaign start`."
    return Card([embed(f"{_ABOUT}\n\n{step}", "Well met!")], [[*_START]])


def help_without_campaign(*, in_server: bool, is_manager: bool) -> Card:
    if not in_server:
        step = "use `/help` in the server where you play."
    elif is_manager:
        step = "start a campaign, with you as its referee. Or I can run the game for you."
    else:
        step = "go to your campaign's channel, or ask a server manager for `/campaign start`."
    return _card("Heartseeker", step, f"{_ABOUT}\n\n{_ANYWHERE}", _START * is_manager)


def help_card(game: Game) -> Card:
    title = plain(game.world.name)
    is_awaited = any(waits_for_actor(game, prompt) for prompt in game.campaign.prompts)
    catch_up = [
        status_button(game, primary=is_awaited),
        recap_button(game),
    ]
    if game.is_referee:
        step = "the table is waiting for you." if is_awaited else _referees_step(game)
        buttons = referees_move(game) + catch_up
        if not game.party:
            buttons = [*free_button(game), create_button()]
        return _card(title, step, _REFEREE, buttons)
    hero = game.current_character()
    if hero is None:
        return _card(title, "make a character.", f"{_ABOUT}\n\n{_ANYWHERE}", [create_button()])
    if is_awaited:
        return _card(title, "it is your turn. See what waits for you.", _PLAYER, catch_up)
    if not any(each.in_play for each in game.characters_of(game.actor)):
        step = (
            f"{plain(hero.name)} is out of play. Make another character, or wait for the referee."
        )
        return _card(title, step, _PLAYER, [create_button()])
    if hero.outfit is not None and not hero.gear:
        kit = kit_button(game, hero.id)
        return _card(title, f"{plain(hero.name)} needs some gear.", _PLAYER, [kit])
    return _card(title, "nothing waits for you. `/say` something, if you like.", _PLAYER, catch_up)


def _referees_step(game: Game) -> str:
    if not game.campaign.characters:
        return "have each player make a character. You can make one too."
    if not game.party:
        return why_nobody(game)
    if game.campaign.prompts:
        return "the players are up, and you are pinged when you are needed."
    if game.campaign.visits:
        return "the party has finished in the settlement. Leave when you are ready."
    return "set a scene, or try `/fight start monsters: 3 goblins`."


def _card(title: str, step: str, rest: str, buttons: list[Button]) -> Card:
    return Card([embed(f"**Next:** {step}\n\n{rest}", title)], in_rows(buttons))
