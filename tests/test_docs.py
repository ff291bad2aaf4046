"""The manual's examples, held against the real commands."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"(?:^|`)/([a-z][^`\n]*)", re.MULTILINE)


def read_example(tree, example):
    """The command that an example names, and its options, typed as Discord would send them."""
    words = example.split()
    command = tree.get_command(words[0])
    assert command, f"there is no /{words[0]}"
    if hasattr(command, "commands"):
        if len(words) == 1:
            return command, {}
        command = command.get_command(words[1])
        assert command, f"there is no /{words[0]} {words[1]}"
    known = {option.display_name: option for option in command.parameters}
    _, *pairs = re.split(r" ([a-z_]+): ?", example.removeprefix(command.qualified_name))
    options = {}
    for name, text in zip(pairs[::2], pairs[1::2], strict=True):
        assert name in known, f"/{command.qualified_name} has no option {name}"
        choices = {choice.name: choice.value for choice in known[name].choices}
        read = {"integer": int, "boolean": {"true": True, "false": False}.__getitem__}
        kind = read.get(known[name].type.name)
        options[name] = choices[text] if choices else kind(text.lower()) if kind else text
    return command, options


async def test_every_example_names_a_real_command_and_options(bare_server):
    examples = [each for page in PAGES for each in EXAMPLE.findall(page.read_text("utf-8"))]
    examples = [each for each in examples if not re.match(r"\S*[/.]|data\b", each)]  # paths
    assert len(examples) > 50
    for example in examples:
        read_example(bare_server.bot.tree, example)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_file_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


async def test_the_starter_adventure_plays_from_hook_to_town(server):
    for player, calling in [(server.ann, "Warrior"), (server.bob, "Thief"), (server.cat, "Cleric")]:
        options = {"name": player.name, "class": calling, "bloodline": "Human"}
        await server.tap(
            player, "Buy the starting kit", await server.run(player, "character create", **options)
        )
    page = (ROOT / "docs" / "adventure.md").read_text("utf-8")
    for example in re.findall(r"^/(.+)", page, re.MULTILINE):
        command, options = read_example(server.bot.tree, example)
        reply = await server.run(server.referee, command.qualified_name, **options)
        assert not reply.refused, f"{example}: {reply.text}"
        while (await server.campaign()).fight:
            assert not (await server.run(server.referee, "fight next")).refused
    campaign = await server.campaign()
    assert campaign.world.quests[0].status == "done"
    assert all(hero.xp >= (40 + 60 + 120) // 3 for hero in campaign.characters.values())
