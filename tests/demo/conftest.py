from functools import partial
from random import Random

import pytest

from heartseeker.demo.table import open_table


@pytest.fixture
async def demo(tmp_path):
    async with open_table(tmp_path / "demo.db", Random(1)) as table:
        # The simulator idles 50 ms after an answer that needed no I/O, and has no setting for it.
        table.env._settle_internal = partial(table.env._settle_internal, idle=0.001)
        yield table
    table.env.raise_errors()
