import pytest
from hypothesis import settings

from tests.support.server import running_server
from tests.support.tabletop import Tabletop

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def table():
    return Tabletop()


@pytest.fixture
async def bare_server(tmp_path):
    """A server that has just invited the bot."""
    async with running_server(tmp_path / "heartseeker.db") as server:
        yield server


@pytest.fixture
async def server(bare_server):
    """A server whose referee has started a campaign."""
    await bare_server.run(bare_server.referee, "campaign start", name="The Long Road")
    return bare_server
