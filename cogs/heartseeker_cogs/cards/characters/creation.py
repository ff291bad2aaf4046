"""A character in the making: the scores, and the next choice as buttons."""

import discord

from heartseeker.rules.characters.creation import (
    MOST_CHARACTER_NAME_LENGTH,
    Draft,
    list_scores,
    waiting_scores,
)
from heartseeker.rules.characters.random_character import needs_a_character
from heartseeker.rules.events.campaign import CampaignStarted
from heartseeker.rules.events.characters import LanguagesToChoose
from heartseeker.rules.game import Game, NoCharacter
from heartseeker.rules.money import show_money
from heartseeker_cogs.cards.buttons import (
    create_buttons,
    edit_sheet_tap,
    surprise_tap,
)
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.cards.ways_on import way_on
from heartseeker_cogs.ui.card import Button, Card, in_rows, notice
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

_ABOUT_SCORES = (
    "-# Physical is strength, Mental is wits, Aura is charm, and Spirit is virtue. "
    "Higher is better. These rolls stay yours if you start again."
)


@Tap.named("draft")
def draft_tap(scores: int, class_key: str, bloodline: str, name: str) -> None: ...


@Tap.named("draft name")
def draft_name_tap(scores: int, class_key: str, bloodline: str, name: str) -> None: ...


def draft_card(game: Game, draft: Draft, problem: str = "") -> Card:
    def button(label: str, then: Draft, primary: bool = False) -> Button:
        return Button(label, draft_tap(game, *then), primary)

    rolled = waiting_scores(game, draft)
    lines = [f"**{list_scores(rolled)} · {show_money(rolled.purse)}**"]
    classes, bloodlines = game.catalogue.classes, game.catalogue.bloodlines
    if not draft.class_key:
        lines += [_ABOUT_SCORES, "", "Choose a class. Its die rolls your hit points and damage."]
        lines += [f"**{each.name}** (d{each.die}): {each.text}" for each in classes.all()]
        buttons = [button(c.name, draft._replace(class_key=c.key)) for c in classes.all()]
        if needs_a_character(game) and not draft.name:
            buttons.append(Button("Surprise me", surprise_tap(None)))
    else:
        calling = classes[draft.class_key].name
        if not draft.bloodline:
            lines.append(f"Choose your {calling}'s bloodline. It only decides a language.")
            choices = [(b.name, draft._replace(bloodline=b.key)) for b in bloodlines.all()]
        else:
            lines.append(f"Your {bloodlines[draft.bloodline].name} {calling} needs only a name.")
            choices = [("Choose a name", draft)]
        buttons = [button(label, then, len(choices) == 1) for label, then in choices]
        buttons.append(button("Back", Draft(draft.scores, name=draft.name)))
    if problem:
        lines.append(f"**{plain(problem)}**")
    title = plain(draft.name) or "A new character"
    return Card([Embed("\n".join(lines), title, "question")], in_rows(buttons, width=3))


def finished_card(draft: Draft) -> Card:
    """Takes the place of the last choice, whose buttons would be of no more use."""
    return notice(f"**{plain(draft.name)}** is made. Your next step is just below.")


def name_form(game: Game, draft: Draft) -> discord.ui.Modal:
    waiting_scores(game, draft)
    leads_to = draft_name_tap(game, draft.scores, draft.class_key, draft.bloodline, ENTERED)
    return form("Name your character", leads_to, Box("name", "Name", MOST_CHARACTER_NAME_LENGTH))


@way_on(NoCharacter)
def _offer_a_character(game: Game, refusal: NoCharacter) -> list[Button]:
    return create_buttons()


@next_step(CampaignStarted)
def offer_creation(game: Game, event: CampaignStarted) -> list[Button]:
    return create_buttons()


@next_step(LanguagesToChoose)
def offer_languages(game: Game, event: LanguagesToChoose) -> list[Button]:
    return [Button("Choose languages", edit_sheet_tap(game, event.who.id))]
