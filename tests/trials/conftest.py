import pytest

from tests.trials.rig import launcher, rigged


@pytest.fixture(scope="session")
def order():
    with launcher() as order:
        yield order


@pytest.fixture
async def rig(order, tmp_path):
    async with rigged(order, tmp_path, hurried=True) as rig:
        yield rig
