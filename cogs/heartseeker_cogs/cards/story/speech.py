"""The forms that write and correct a post."""

import discord

from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.taps import Address


def post_form(title: str, leads_to: Address, words: str = "") -> discord.ui.Modal:
    hint = "[[d20+1]] rolls dice inside the post, and [[Physical]] makes a check."
    return form(title, leads_to, Box("text", "Your post", MOST_POST_LENGTH, words, hint, tall=True))
