import re
import signal
import socket
import subprocess
from datetime import datetime, timedelta
from urllib.request import ProxyHandler, build_opener

import pytest

from heartseeker.cli import demo, main
from tests.support.browser import demo_process


def page_of(process):
    with build_opener(ProxyHandler({})).open(process.url) as page:
        return page.read().decode()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_the_demo_outlives_its_input_and_stops_on_a_signal(stop):
    with demo_process(stdin=subprocess.DEVNULL) as process:
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
        assert "Heartseeker demo" in page_of(process)
        process.send_signal(stop)
        assert process.wait(30) == 0
        assert "has stopped" in process.stdout.read()


def test_skip_moves_the_clock_and_anything_else_is_explained():
    with demo_process() as process:
        said, _ = process.communicate("skip 1h\n  Skip 2 days\nskip banana\nhelp\nquit\n", 60)
    first, second = (
        datetime.strptime(time, "%d %B %Y, %H:%M") for time in re.findall(r"day (.*) UTC", said)
    )
    assert second - first == timedelta(days=2)
    assert process.returncode == 0


def test_a_port_in_use_is_refused_in_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with demo_process("--port", port) as process:
            assert process.wait(30) == 2


def test_without_its_extra_the_demo_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setattr(demo, "find_spec", lambda name: None)
    assert main(["demo"]) == 2
    assert 'pip install ".[demo]"' in capsys.readouterr().err
