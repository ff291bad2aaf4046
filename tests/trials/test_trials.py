import pytest

from tests.trials.plan import TRIALS


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.name)
async def test_a_short_run_holds(trial, order, tmp_path):
    assert await trial.figures(order, tmp_path, full=False)
