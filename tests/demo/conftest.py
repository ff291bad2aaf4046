from functools import partial
from random import Random

import pytest

from heartseeker.demo.simulation import open_simulation


@pytest.fixture
async def demo(tmp_path):
    async with open_simulation(tmp_path / "demo.db", Random(1)) as simulation:
        # The simulator idles 50 ms after an answer that needed no I/O, and has no setting for it.
        simulation.env._settle_internal = partial(simulation.env._settle_internal, idle=0.001)
        yield simulation
    simulation.env.raise_errors()
