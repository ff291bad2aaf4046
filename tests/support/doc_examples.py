"""Finds the examples in README.md and docs/, so that a new one is tested with no further work."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = {
    page.name: page.read_text("utf-8")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}
_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    return [text for marked, text in _BLOCK.findall(PAGES[page]) if marked == language]


def spans(text):
    """What is between backticks, though it may run over a line's end."""
    return [span.replace("\n", " ") for span in re.findall(r"`([^`]+)`", _BLOCK.sub("", text))]


def code(page):
    """Each line of a page's blocks, then each of its spans."""
    lines = [line for _, text in _BLOCK.findall(PAGES[page]) for line in text.splitlines()]
    return lines + spans(PAGES[page])


def slash_examples(page):
    return [each for each in code(page) if re.match(r"/[a-z-]+( |$)", each)]


def read_example(tree, example):
    """The command that an example names, and its options, typed as Discord would send them."""
    words = example.removeprefix("/").split()
    command = tree.get_command(words[0])
    assert command, f"there is no /{words[0]}"
    if hasattr(command, "commands"):
        if len(words) == 1:
            return command, {}
        command = command.get_command(words[1])
        assert command, f"there is no /{words[0]} {words[1]}"
    known = {option.display_name: option for option in command.parameters}
    _, *pairs = re.split(r" ([a-z_]+): ?", example)
    options = {}
    for name, text in zip(pairs[::2], pairs[1::2], strict=True):
        assert name in known, f"/{command.qualified_name} has no option {name}"
        choices = {choice.name: choice.value for choice in known[name].choices}
        read = {"integer": int, "boolean": {"true": True, "false": False}.__getitem__}
        kind = read.get(known[name].type.name)
        options[name] = choices[text] if choices else kind(text.lower()) if kind else text
    return command, options


def examples_in(description):
    """What an option's description offers to type.

    That is a roll in double brackets, and each item of a list that follows "such as", "Or", or a
    colon that is not followed by more prose.
    """
    opening = r"(?:[Ss]uch as:?|\bOr(?: [^.:]+:)?|:(?= \d| [A-Z][a-z]+ [A-Z]))"
    lists = re.findall(rf"{opening} (.+?)\.(?= |$)", re.sub(r" \(.*?\)", "", description))
    items = [item for each in lists for item in re.split(r",? or |, ", each)]
    return items + re.findall(r"\[\[.+?]]", description)
