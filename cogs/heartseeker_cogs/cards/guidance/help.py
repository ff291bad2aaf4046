"""The greeting and `/help`: the next step first, and no more than a phone's screen."""

from heartseeker.rules.game import Game
from heartseeker_cogs.cards.buttons import recap_button, status_button
from heartseeker_cogs.cards.guidance.advice import advice_for, waits_for_actor
from heartseeker_cogs.ui.card import Button, Card, in_rows
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.taps import Tap
from heartseeker_cogs.ui.text import plain

_ABOUT = "I run Heartseeker, a fantasy game, by post: you play whenever you are online."
_EMBEDS = (
    "-# No card below? In Discord's settings, under Chat, turn on “Show embeds and preview "
    "website links”."
)


@Tap.named("begin")
def begin_tap() -> None: ...


@Tap.named("begin alone")
def begin_alone_tap() -> None: ...


@Tap.named("begin as")
def begin_as_tap(name: str) -> None: ...


@Tap.named("begin alone as")
def begin_alone_as_tap(name: str) -> None: ...


_START = [
    Button("Start a campaign", begin_tap(None), primary=True),
    Button("Play with no referee", begin_alone_tap(None)),
]

_ANYWHERE = """`/roll` any dice · `/odds` their chances
`/rules` look anything up"""

_PLAYER = """**Talk** `/say` `/act`
**Roll** `/check` `/save` `/roll`
**Fight** `/attack` `/cast` `/orders`
**Your things** `/character sheet` `/shop` `/gear use` `/hire`
**Catch up** `/status` `/recap` `/party`
**Busy?** `/away`, and nobody waits for you
**Look up** `/rules`"""

_NO_REFEREE = "\n**Travel** `/adventure start` `/settlement visit` `/map`"
_ORGANISER = "\n**Organise** `/campaign settings` `/referee undo`"

_REFEREE = """**Explore** `/referee scene` `/referee call` `/referee vote`
**Speak as anybody** `/say`
**Fight** `/fight start` `/fight forecast`
**Travel** `/adventure start` `/settlement visit`
**Reward** `/referee award` `/referee give`
**Fix** `/referee undo` `/referee set`
**Set up** `/campaign settings`
**Keep ordinary messages as story** `/campaign channels`
**Catch up** `/status` `/recap`
-# To act for a player, use their command and fill in its `character` option."""


def greeting() -> Card:
    step = "**Next:** someone with Manage Server taps below, or uses `/campaign start`."
    return Card([Embed(f"{_ABOUT}\n\n{step}", "Well met!")], [[*_START]])


def help_without_campaign(*, in_server: bool, is_manager: bool) -> Card:
    if not in_server:
        step = "use `/help` in the server where you play."
    elif is_manager:
        step = "start a campaign, with you as its referee. Or I can run the game for you."
    else:
        step = "go to your campaign's channel, or ask a server manager for `/campaign start`."
    return _card("Heartseeker", step, f"{_ABOUT}\n\n{_ANYWHERE}", _START * is_manager)


def help_card(game: Game) -> Card:
    words, buttons = advice_for(game)
    if any(waits_for_actor(game, prompt) for prompt in game.campaign.prompts):
        words, buttons = "a question waits for you.", [status_button(game, primary=True)]
    if game.is_referee:
        rest = _REFEREE
    else:
        rest = _PLAYER if game.current_character() else f"{_ABOUT}\n\n{_ANYWHERE}"
    if not game.has_referee:
        rest += _NO_REFEREE + _ORGANISER * game.is_organiser
    return _card(plain(game.world.name), words, rest, [*buttons, recap_button(game)])


def _card(title: str, step: str, rest: str, buttons: list[Button]) -> Card:
    return Card(
        [Embed(f"**Next:** {step}\n\n{rest}", title, "records")], in_rows(buttons), says=_EMBEDS
    )
