"""Logs that hold no token and nothing that a player wrote."""

import logging
import re
import sqlite3
import traceback
from copy import copy

import discord
from pydantic import ValidationError

_MOST_CAUSES = 10
_REJECTED_FIELD = re.compile(r"^In ([\w.]+):", re.MULTILINE)
# After their opening words, these quote whatever objects were involved.
_QUOTING_LOGGERS = ("asyncio", "py.warnings")


def describe(error: BaseException) -> str:
    """An error's kind, codes and fields. Never its message, which can quote anything."""
    details: list[object] = []
    if isinstance(error, discord.HTTPException):
        details = [error.status, f"code {error.code}", *_REJECTED_FIELD.findall(error.text)]
    elif isinstance(error, discord.ConnectionClosed):
        details = [f"code {error.code}"]
    elif isinstance(error, sqlite3.Error):
        details = [getattr(error, "sqlite_errorname", "")]
    elif isinstance(error, OSError) and error.errno:
        details = [f"errno {error.errno}"]
    elif isinstance(error, ValidationError):
        details = [error.title, *sorted({each["type"] for each in error.errors()})]
    return " ".join(map(str, [type(error).__name__, *details]))


def trace(error: BaseException | None) -> str:
    """A traceback's frames and kinds of error, with the first cause first."""
    steps: list[str] = []
    while error and len(steps) < _MOST_CAUSES:
        steps.append("".join(traceback.format_tb(error.__traceback__)) + describe(error))
        error = error.__cause__ or error.__context__
    return "\nThat led to:\n".join(reversed(steps))


class RedactingFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        if isinstance(record.args, tuple):
            record.args = tuple(
                describe(each) if isinstance(each, BaseException) else each for each in record.args
            )
        if record.name in _QUOTING_LOGGERS:
            record.msg, record.args = re.split(r"[\n(<'\"]", record.getMessage())[0], ()
        record.exc_text = trace(record.exc_info[1]) if record.exc_info else None
        record.exc_info = None
        return super().format(record).replace(self._token, "[token]")


def start_logging(token: str) -> None:
    """To standard error. discord.py's debug level would print whole payloads, so it stays off."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for name in ("heartseeker", "heartseeker_cogs", "discord.gateway"):
        logging.getLogger(name).setLevel(logging.INFO)
    logging.captureWarnings(True)
