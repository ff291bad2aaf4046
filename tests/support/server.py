"""The real cogs and a real SQLite file, in a simulated Discord server."""

import re
from contextlib import asynccontextmanager
from functools import partial

import discord
import simcord
from simcord.actors import _component_interaction, _visible_message

from heartseeker.client import create_bot
from heartseeker.play.cache import Location
from heartseeker.play.session import Session
from heartseeker.rules.game import NOBODY
from heartseeker.settings import Settings
from tests.support.scripted_dice import ScriptedDice

ANYWAY = "Start anyway"


def text_of(message):
    """All that a message shows, without its markdown. A tappable command shows as its name."""
    parts = [message.content or ""]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description, embed.footer.text]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
    text = "\n".join(filter(None, parts)).replace("**", "")
    return re.sub(r"<(/[a-z -]+):\d+>", r"\1", text)


class Reply:
    """What one interaction brought: the answer itself, and any messages posted after it."""

    def __init__(self, result, posted):
        assert result.acknowledged, "the interaction was left unanswered"
        self.result = result
        self.message = next(iter(result.followups), None) if result.deferred else result.response
        self.posted = posted
        self.private = result.ephemeral or bool(self.message and self.message.ephemeral)
        self.text = text_of(self.message) if self.message else ""
        self.public_text = "\n".join(map(text_of, posted))
        assert "Something went wrong" not in self.text

    @property
    def refused(self):
        return bool(self.text) and self.private and self.message.embeds[0].colour.value == 0x80848E


class Server:
    def __init__(self, env, settings, seed):
        self.env, self.settings = env, settings
        self.dice = self.bot.services.dice = ScriptedDice(seed)
        self._buttons_seen = {}
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.managers = self.guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.referee = self.join("referee", roles=[self.managers])
        self.ann, self.bob, self.cat = map(self.join, ["ann", "bob", "cat"])

    @property
    def bot(self):
        return self.env.bot

    def join(self, name, roles=()):
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    async def run(self, who, command, /, *, faces=None, where=None, **options):
        """A slash command. With `faces`, exactly those must be rolled."""
        where = where or self.channel
        return await self._watch(type_command(who, where, command, options), where, faces)

    async def tap(self, who, label, on=None, *, faces=None, where=None):
        """A button on a reply or a message, or else on the newest message that has it.

        One that has since been edited away is tapped as on a phone that still shows it.
        """
        where = where or self.channel
        message = on.message if isinstance(on, Reply) else on
        message = message or next(
            m for m in reversed(where.history(viewer=who)) if label in labels(m)
        )
        stored = _visible_message(who, message)
        address = self._buttons_seen.get((message.id, label))
        shown = [item.get("label") for row in stored.components for item in row["components"]]
        if address and label not in shown:
            late = _component_interaction(who, stored, {"custom_id": address, "component_type": 2})
            return await self._watch(late, where, faces)
        return await self._watch(who.click(message, label=label), where, faces)

    async def choose(self, who, value, on, *, custom_id=None, faces=None):
        message = on.message if isinstance(on, Reply) else on
        return await self._watch(
            who.select(message, [value], custom_id=custom_id), self.channel, faces
        )

    async def submit(self, who, form, faces=None, **values):
        return await self._watch(who.submit_modal(form.result, values), self.channel, faces)

    async def cached(self, where=None):
        return await self.bot.services.cache.at(Location(self.guild.id, (where or self.channel).id))

    async def session(self, who=None, where=None):
        channel = (where or self.channel).id
        return Session(
            self.bot.services, await self.cached(where), who.id if who else NOBODY, channel
        )

    async def perform(self, who, rule, *args, where=None):
        """Runs a rule with no command, and posts nothing."""
        return await (await self.session(who, where)).perform(rule, *args)

    async def campaign(self, where=None):
        return (await (await self.session(where=where)).look()).campaign

    async def hero(self, name):
        return next(h for h in (await self.campaign()).characters.values() if h.name == name)

    async def wait(self, hours):
        await self.env.advance_time(hours * 3600)

    async def restart(self, down_for_hours=0):
        with self.env.time_context():  # so that the bot stops by the simulator's clock
            await self.env.settle()
            await self.bot.close_store()
            await self.env.advance_time(down_for_hours * 3600)
            await self.env.restart_bot(create_bot(self.settings))
        self.bot.services.dice = self.dice

    async def _watch(self, interaction, where, faces):
        newest = max((message.id for message in where.history()), default=0)
        with self.dice.showing(faces):
            result = await interaction
        posted = [m for m in where.history() if m.id > newest and not m.flags.ephemeral]
        for message in posted:
            for item in (item for row in message.components for item in row.children):
                self._buttons_seen[message.id, getattr(item, "label", None)] = item.custom_id
        return Reply(result, posted)


def mentions(message):
    """The mentions that open a message, which has to say something beside them."""
    found = re.fullmatch(r"((?:<@\d+> )+)[^<].*", message.content)
    return found[1].strip() if found else ""


async def type_command(who, where, command, options):
    """A fight starts even if its characters have bought nothing."""
    result = await who.slash(where, command, **options)
    if command == "fight start" and result.response and ANYWAY in labels(result.response):
        return await who.click(result.response, label=ANYWAY)
    return result


def labels(message):
    """The labels of a message's buttons."""
    message = getattr(message, "message", message)
    message = getattr(message, "message", message)
    return [getattr(item, "label", None) for row in message.components for item in row.children]


@asynccontextmanager
async def running_server(database, seed=0, read_posts=False):
    settings = Settings(database=database, read_posts=read_posts, _env_file=None)
    env = simcord.Env(create_bot(settings), settle_timeout=30)
    # The simulator idles 50 ms after an answer that needed no I/O, and has no setting for it.
    env._settle_internal = partial(env._settle_internal, idle=0.001)
    try:
        await env.start()
        yield Server(env, settings, seed)
    finally:
        await env.bot.close_store()
        await env.shutdown()
    env.raise_errors()
