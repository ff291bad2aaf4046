"""Every text option and form, given awkward text. New ones are found by themselves."""

import re

import discord
import pytest

from tests.support.discord_limits import check_choices
from tests.support.exports import bring_in, create, export_of
from tests.support.marked_campaign import begin_marked_campaign
from tests.support.random_users import OptionType, commands_of

AWKWARD = {
    "mentions": "@everyone <@42> <@&42> <#42>",
    "markdown": "**qq** ||qq|| `qq`\n# qq",
    "links": "[qq](https://qq.test)",
    "SQL": "'); DROP TABLE state;-- %s {0}",
    "right to left": "\u202eqq שלום e" + "\u0301\u0336" * 8,
    "longest": "qq " * 2000,
    "longest word": "*" * 6000,
    "long": "_" * 1900,
    "blank": "\u200b \u2800",
}
_TAKES_EFFECT = re.compile(
    r"@everyone|(?<!\\)<(@&?|#)42>|\*\*qq\*\* \\?\||\|\|qq|(?<!\\)`qq|^# qq|https://qq|\u202e", re.M
)
_PROSE = {"say text", "referee scene text", "referee note text", "act action"}
_PROSE_OPTIONS = {"says"}
_HIDES_AN_ADDRESS = re.compile(r"(?<!\\)\[pp]\(")
_CODE_BLOCK = re.compile(r"^```\n((?!```)[^\u202e])*\n```$", re.M)
"""Nothing formats or pings in one, though a change of direction still shows."""
_VIEWS = ("party", "status", "recap", "character sheet", "character list", "campaign info")


def formatted_texts(answer):
    """The parts of messages in which Discord applies markdown and mentions."""
    for request in answer.requests:
        body = request.json if isinstance(request.json, dict) else {}
        message = body.get("data") or body
        assert not message.get("allowed_mentions", {}).get("parse")
        yield message.get("content") or ""
        for embed in message.get("embeds") or []:
            yield embed.get("title", "")
            yield _CODE_BLOCK.sub("", embed.get("description", ""))
            yield from (text for f in embed.get("fields", []) for text in (f["name"], f["value"]))


def as_prose(text):
    """Prose keeps its formatting and its silent mentions, so it gets markers of its own."""
    return text.replace("qq", "pp").replace("42>", "43>")


def in_form(command, text):
    return as_prose(text) if f"{command} text" in _PROSE else text


def assert_stays_text(answer, *where):
    for text in formatted_texts(answer):
        assert not _TAKES_EFFECT.search(text), (*where, text[:300])
        assert not _HIDES_AN_ADDRESS.search(text), (*where, text[:300])


@pytest.mark.parametrize("scene", ["road", "fight"])
async def test_whatever_is_typed_stays_text_and_fits(server, scene):
    roamer, referee = await begin_marked_campaign(server, scene=scene), server.referee
    await create(server, referee, "Solo", "cleric")
    for name, command in commands_of(server.bot).items():
        texts = [o for o in command.parameters if o.type is OptionType.string and not o.choices]
        for option in texts:
            for kind, text in AWKWARD.items():
                typed = text[: option.max_value or 6000]
                if f"{name} {option.name}" in _PROSE or option.name in _PROSE_OPTIONS:
                    typed = as_prose(typed)
                options = await roamer.options(referee, name, 0) | {option.display_name: typed}
                answer = await roamer.run(referee, name, **options)
                if answer.result.modal:
                    answer = await roamer.fill(referee, answer, in_form(name, text))
                assert_stays_text(answer, name, option.name, kind)
                if option.autocomplete:
                    check_choices(
                        await roamer.suggestions(referee, name, option.display_name, typed)
                    )
        for view in _VIEWS if texts else ():
            assert_stays_text(await roamer.run(referee, view), view, "after", name)
    await bring_in(server, await export_of(server))


@pytest.mark.parametrize("kind", ["mentions", "markdown", "links", "right to left"])
async def test_an_awkward_name_stays_text_wherever_it_is_shown(server, kind):
    roamer, referee = await begin_marked_campaign(server), server.referee
    await create(server, referee, AWKWARD[kind], "cleric")
    await roamer.run(referee, "fight start", monsters=f"{AWKWARD[kind].replace(chr(10), ' ')} hd1")
    for name in commands_of(server.bot):
        if name not in ("odds", "rolls", "fight forecast", "fight end", "fight remove"):
            answer = await roamer.run(referee, name, **await roamer.options(referee, name, 0))
            assert_stays_text(answer, name)


async def test_whatever_is_typed_in_a_form_stays_text_and_fits(server):
    roamer, forms = await begin_marked_campaign(server), 0
    for name in commands_of(server.bot):
        if name.split()[0] not in ("character", "say", "act", "referee"):
            continue
        who = server.referee if name.startswith("referee") else server.ann
        options = await roamer.options(who, name, 0)
        for kind, text in AWKWARD.items():
            answer = await roamer.run(who, name, **options)
            if not answer.result.modal:
                break
            forms += 1
            assert_stays_text(await roamer.fill(who, answer, in_form(name, text)), name, kind)
    assert forms >= 2 * len(AWKWARD)


async def test_the_command_tree_is_described_and_within_discords_limits(bare_server):
    tree = bare_server.bot.tree

    def checked_length(node):
        inner, choices = node.get("options", []), node.get("choices", [])
        assert re.fullmatch("[a-z0-9_-]{1,32}", node["name"])
        assert 5 <= len(node["description"]) <= 100, node["name"]
        assert not node["description"].endswith("…"), f"{node['name']} is cut short"
        assert len(inner) <= 25
        check_choices(choices)
        texts = [node["name"], node["description"]]
        texts += [f"{choice['name']}{choice['value']}" for choice in choices]
        return sum(map(len, texts)) + sum(map(checked_length, inner))

    assert len(tree.get_commands()) <= 100
    for command in tree.get_commands(type=discord.AppCommandType.chat_input):
        assert checked_length(command.to_dict(tree)) <= 8000, command.name
