"""The manual's `heartseeker` lines, those inside `docker` lines too, on a database of their own."""

import asyncio
import re
import shlex
import time

import pytest

from heartseeker.cli import VERBS, main
from heartseeker.store import backups, departures
from heartseeker.store.paths import Home
from tests.support.doc_examples import PAGES, ROOT, code
from tests.support.server import running_server

_LINE = re.compile(r"(?:^|\s|bin/)heartseeker (?!heartseeker)([a-z].*?)(?:\s+#.*)?$")
LINES = sorted({found[1] for page in PAGES for found in map(_LINE.search, code(page)) if found})
NEVER_END = ("run", "demo")
"""tests/trials/test_hosting.py and tests/cli/test_demo.py run these."""


@pytest.fixture
async def placeholders(tmp_path, monkeypatch):
    """A host with a daily backup, and a server that left. Gives what each verb's capitals mean."""
    home = Home(tmp_path / "heartseeker.db")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HEARTSEEKER_DATABASE", str(home.database))
    async with running_server(home.database) as server:
        await server.run(server.referee, "campaign start", name="The Long Road")
        await departures.mark(server.bot.services.database, server.guild.id, time.time())
    home.online.touch()
    return {
        "backup": "copy.db",
        "restore": backups.back_up_daily(home, time.time()),
        "erase": server.guild.id,
        "check-pack": ROOT / "docs" / "example-pack.toml",
    }


def test_the_lines_are_found_and_name_real_verbs():
    assert {"backup FILE", "backup /data/by-hand.db", "restore", "run"} <= set(LINES)
    assert {line.split()[0] for line in LINES} <= set(VERBS)


@pytest.mark.parametrize("line", [line for line in LINES if line not in NEVER_END])
async def test_every_line_runs(line, placeholders, capsys):
    verb, *words = shlex.split(line)
    assert verb not in NEVER_END, "that needs a test of its own"
    if not words and any(other.startswith(f"{verb} SERVER") for other in LINES):
        words = ["SERVER"]  # prose names the verb alone
    stands_in = re.compile(r"\[?[A-Z]+\b|[~/]").match
    words = [str(placeholders[verb]) if stands_in(word) else word for word in words]
    status = await asyncio.to_thread(main, [verb, *words])
    said = "".join(capsys.readouterr())
    assert status == 0, said
    if line == "restore":
        assert placeholders["restore"].name in said
