import logging
from types import SimpleNamespace

import discord
import pytest
from pydantic import TypeAdapter

from heartseeker.hosting import login_wait
from heartseeker.logs import RedactingFormatter

WRITTEN = "my secret plan"


def logged(message, *args, name="heartseeker", error=None):
    trace = error and (type(error), error, error.__traceback__)
    return RedactingFormatter("the.token").format(
        logging.LogRecord(name, 40, "", 0, message, args, trace)
    )


def test_a_traceback_keeps_its_frames_and_causes_but_not_what_was_typed():
    with pytest.raises(KeyError) as raised:
        try:
            TypeAdapter(dict[int, int]).validate_python({WRITTEN: WRITTEN})
        except ValueError as invalid:
            raise KeyError(WRITTEN) from invalid
    text = logged("Failed: %s", raised.value, error=raised.value)
    assert WRITTEN not in text
    assert "Failed: KeyError" in text and "int_parsing" in text and "test_logs.py" in text


def test_the_event_loops_complaints_quote_nothing():
    for complaint in (f"Never retrieved\nfuture: <{WRITTEN}>", f"Exception in f('{WRITTEN}')"):
        assert WRITTEN not in logged(complaint, name="asyncio")


def test_the_token_is_struck_out():
    assert logged("Sent %s", "Bot the.token").endswith("Sent Bot [token]")


@pytest.mark.parametrize("shards", [1, 2, 16])
def test_a_bot_that_crashes_at_once_all_day_never_runs_out_of_logins(shards):
    remaining, seconds_left = 1000, 86_400
    while (seconds_left := seconds_left - login_wait(remaining, 1000, seconds_left, shards)) > 0:
        remaining -= shards
    assert 100 <= remaining < 100 + 2 * shards


def test_a_rejected_message_is_logged_with_its_field_but_not_its_words():
    problem = {"_errors": [{"code": "BAD", "message": f"Bad value {WRITTEN}"}]}
    body = {"code": 50035, "message": "Invalid", "errors": {"embeds": {"0": {"title": problem}}}}
    text = logged("%s", discord.HTTPException(SimpleNamespace(status=400, reason=""), body))
    assert text.endswith("400 code 50035 embeds.0.title")
